"""Measures of mazes, statistics over many, and checks of users' algorithms."""
