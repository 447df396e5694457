"""This folder describes each game to the screens that all the games share."""
