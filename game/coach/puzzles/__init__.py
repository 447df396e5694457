"""This package solves puzzles, makes new ones and gives hints."""
