"""This package joins puzzles and runs to the player's files."""
