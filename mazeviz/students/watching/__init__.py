"""The watcher: from the stores, pushes and pops of a program to events."""
