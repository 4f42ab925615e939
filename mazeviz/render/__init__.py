"""State to pygame surfaces. No window and no input."""
