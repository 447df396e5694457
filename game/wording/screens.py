"""These are the words of the title screen, the summary, and the panels over any screen."""

import sys
from pathlib import Path

from game.rules.view import Tally
from game.wording.language import Phrase, _, plural

GAME_NAME = "Blackjack"


class Common:
    help = Phrase("Help")
    settings = Phrase("Settings")
    close = Phrase("Close")
    not_now = Phrase("Not now")
    previous = Phrase("Previous")
    more = Phrase("More")
    lower = Phrase("less")
    higher = Phrase("more")


class Title:
    welcome = Phrase("Welcome to the table. What is your name?")
    welcome_back = Phrase("Welcome back. Who is playing?")
    new_player = Phrase("That name is new here, so it starts a new player.")
    name = Phrase("Your name")
    play = Phrase("Play")
    decks = Phrase("Decks")


class SummaryWords:
    again = Phrase("Play again")
    title = Phrase("Title screen")
    quit = Phrase("Quit")
    hands = Phrase("Hands")
    chips = Phrase("Chips")
    decisions = Phrase("Your decisions")
    against = Phrase("vs")
    earlier = Phrase("Earlier sittings")
    saving = Phrase("Saving…")


class SettingsWords:
    automatic_aces = Phrase("Count aces for me")
    sound = Phrase("Sound")
    speed = Phrase("Speed")
    full_screen = Phrase("Full screen")
    cloth = Phrase("Cloth")
    back = Phrase("Card back")
    four_colours = Phrase("Four-colour suits")
    large_print = Phrase("Large-print cards")
    large_text = Phrase("Larger text")
    coach_after = Phrase("Coach speaks after I decide")
    system_language = Phrase("As the system")
    to_earn = Phrase("Puzzles earn more card backs. Point at one to see how.")
    next_hand = Phrase("A change of rule starts with the next hand.")


def key(name: str) -> str:
    """Returns a key's name as the keyboard has it. On a Mac, Cmd does what Ctrl does elsewhere."""
    return name.replace("Ctrl-", "Cmd-") if sys.platform == "darwin" else name


def kept_for(player: str) -> str:
    return _("Kept for {name}", name=player) if player else _("Kept for new players")


def tab(name: str) -> str:
    return {"play": _("Game"), "looks": _("Looks"), "language": _("Language")}[name]


def speed(name: str) -> str:
    return {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "off": _("Instant")}[name]


def colour(name: str) -> str:
    """Returns the name of a cloth or a card back. One that a player added keeps its own name."""
    names = {
        "green": _("Green"),
        "blue": _("Blue"),
        "plum": _("Plum"),
        "wine": _("Wine red"),
        "navy": _("Navy"),
        "onyx": _("Black"),
        "jade": _("Jade"),
        "amethyst": _("Amethyst"),
        "copper": _("Copper"),
        "sun": _("Sun"),
        "frost": _("Frost"),
    }
    return names.get(name, name)


def name_limit(longest: int) -> str:
    return plural(
        "A name has {n} character at most.", "A name has {n} characters at most.", longest
    )


def thanks(name: str) -> str:
    return _("Thank you for playing, {name}", name=name)


def saved_to(path: Path) -> str:
    return _("Saved to {path}", path=path)


def tally(hands: Tally) -> str:
    return plural(
        "{n} hand: {wins} won, {losses} lost, {draws} tied",
        "{n} hands: {wins} won, {losses} lost, {draws} tied",
        hands.hands,
        **hands._asdict(),
    )


def help_title(game: str) -> str:
    return _("How to play: {game}", game=game)


class Keys:
    rules = Phrase("Rules")
    title = Phrase("Keys")
    bet_10 = Phrase("10 more or less")
    bet_50 = Phrase("50 more or less")
    bet_100 = Phrase("100 more or less")
    bet_limits = Phrase("Most or least")
    say_again = Phrase("Screen reader: say it again")
    next_button = Phrase("Next button")
    press = Phrase("Press the button")
    scroll = Phrase("Scroll the list")
    chart_cell = Phrase("Go to a hand")
    about = Phrase("About")
