"""Whole programs, run unchanged and unseen, and read as a maze."""
