"""A session is one launch of the game. It joins the rules to the files, and needs no window."""
