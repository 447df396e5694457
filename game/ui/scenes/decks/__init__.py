"""This folder has the screen on which a deck is chosen."""
