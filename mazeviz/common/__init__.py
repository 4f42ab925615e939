"""What every layer uses, none of it about mazes."""
