"""One screen for each tab."""
