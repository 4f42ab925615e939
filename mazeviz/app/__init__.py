"""The window: screens, panels and key bindings."""
