"""The sentences that are said about runs and mazes."""
