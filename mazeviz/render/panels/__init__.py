"""Drawing what goes round the mazes."""
