"""The controls that choose a plan and its view."""
