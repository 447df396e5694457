"""A session is one run of the game. It joins the rules to the files, and needs no window."""
