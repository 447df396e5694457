"""This package chooses the Trainer's questions and marks the player's progress."""
