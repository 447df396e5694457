"""This package makes a counter's plan for the table that they have chosen."""
