"""Readers of pictures of mazes."""
