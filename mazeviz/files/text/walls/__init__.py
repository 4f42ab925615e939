"""Text that has thin walls between its cells."""
