"""This package reads and writes deck files, keeps their library, and supplies puzzles."""
