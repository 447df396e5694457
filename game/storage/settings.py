"""What the game remembers between runs, and the defaults."""

from typing import NamedTuple


class Settings(NamedTuple):
    name: str = ""
    table: str = "twenty-one"
    twenty_one_deck: str = "input_deck.txt"
    casino_deck: str = "six_deck_shoe.txt"
    automatic_aces: bool = False
    hits_soft_17: bool = False
    sound: bool = True
    motion: bool = True
    four_colours: bool = False
    coach: bool = False
    window: str = ""  # its size and place when not maximised, as 1280x800+320+140
    maximised: bool = False
    full_screen: bool = False
