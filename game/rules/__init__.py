"""The games. No words, files, clock or pygame."""
