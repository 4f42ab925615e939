"""Grids, mazes, events, recipes and randomness."""
