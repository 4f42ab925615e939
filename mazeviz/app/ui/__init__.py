"""The widget kit and the dialogs."""
