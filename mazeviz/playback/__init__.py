"""What runs, how it is shown, and the player that moves through it."""
