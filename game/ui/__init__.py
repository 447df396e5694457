"""The window: everything that touches pygame."""
