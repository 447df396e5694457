"""These are the Trainer's path, its drills and its test."""
