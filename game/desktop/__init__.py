"""The desktop around the window: its terminal, screen reader, menu, dialogs and file manager."""
