"""These panels open over any game: help, the settings and the list of players."""
