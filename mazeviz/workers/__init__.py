"""The one way to run work in another process."""
