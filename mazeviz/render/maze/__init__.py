"""Drawing one maze."""
