"""This package plays the games. It has no wording, and uses no files, clock or pygame."""
