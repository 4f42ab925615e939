"""Text in which each cell is floor or rock."""
