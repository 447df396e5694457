"""These messages and steps are used by the screens of every feature."""
