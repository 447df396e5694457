"""This package reads and writes the files in the player's game folder."""
