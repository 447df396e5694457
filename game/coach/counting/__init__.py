"""This package has the counting systems, and the bets and plays that follow a count."""
