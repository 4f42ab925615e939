"""Grids, mazes, events and the small types that algorithms keep their books in."""
