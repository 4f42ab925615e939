"""Changing a maze by hand, and walking through one."""
