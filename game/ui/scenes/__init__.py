"""The owner's three scenes are at the top. Each folder has the screens of one feature."""
