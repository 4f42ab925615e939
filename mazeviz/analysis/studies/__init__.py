"""Studies: the same cases, measured on many seeds."""
