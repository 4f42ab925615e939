"""Running algorithms: at once, or recorded so that they can be played both ways."""
