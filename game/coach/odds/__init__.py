"""Exact values of the moves, from the cards that are still unseen."""
