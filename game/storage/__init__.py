"""The game folder and all that is kept in it."""
