"""The three screens and the panels that open over them."""
