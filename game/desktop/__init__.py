"""The desktop around the window: its menu, dialogs and file manager."""
