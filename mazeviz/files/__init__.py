"""Readers and writers of mazes."""
