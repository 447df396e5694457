"""These are the screens of the workshop, where a deck is made or changed."""
