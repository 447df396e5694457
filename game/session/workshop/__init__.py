"""This package keeps the deck that is being edited in the workshop."""
