"""From text to cards, and the library of deck files."""
