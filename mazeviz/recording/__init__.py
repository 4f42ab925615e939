"""A job's events, kept so that any step can be shown again."""
