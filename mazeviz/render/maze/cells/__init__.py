"""The colour of each cell, and the painting of cells and walls."""
