"""These screens show a player's records, and replay their hands."""
