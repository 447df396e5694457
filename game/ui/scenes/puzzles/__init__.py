"""These are the screens of the puzzles: the ladder, the dailies and the runs."""
