"""One run of the game: joins the rules to the files, with no window."""
