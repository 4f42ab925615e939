"""The panels of the Lessons tab."""
