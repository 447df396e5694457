"""The game reaches the terminal, screen reader, menu, dialogs and file manager from here."""
