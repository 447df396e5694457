"""A card counter's plan of bets and index plays is made here, for the table that they chose."""
