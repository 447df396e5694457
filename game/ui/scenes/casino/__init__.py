"""These are the Casino's table, and the panels that open over it."""
