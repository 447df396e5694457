"""The title screen, the summary, and the panels that open over any screen."""

from pathlib import Path

from game.rules.house import Game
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


class Title:
    welcome = Phrase("Welcome to the table. What is your name?")
    welcome_back = Phrase("Welcome back. Who is playing?")
    name = Phrase("Your name")
    play = Phrase("Play")
    decks = Phrase("Decks")


class Summary:
    again = Phrase("Play again")
    title = Phrase("Title screen")
    quit = Phrase("Quit")
    hands = Phrase("Hands")
    chips = Phrase("Chips")
    chart = Phrase("Hand by hand")
    standing = Phrase("Wins minus losses")
    decisions = Phrase("Your decisions")
    against = Phrase("vs")
    earlier = Phrase("Earlier sittings")
    first = Phrase("None yet: this one is your first.")
    saving = Phrase("Saving…")


class Settings:
    automatic_aces = Phrase("Count aces for me")
    hits_soft_17 = Phrase("Dealer hits soft 17")
    sound = Phrase("Sound")
    speed = Phrase("Speed")
    full_screen = Phrase("Full screen")
    cloth = Phrase("Cloth")
    back = Phrase("Card back")
    four_colours = Phrase("Four-colour suits")
    large_print = Phrase("Large-print cards")
    large_text = Phrase("Larger text")
    coach_after = Phrase("Coach speaks after I decide")
    show_count = Phrase("Show the count")
    ask_count = Phrase("Ask me the count")
    system_language = Phrase("As the system")
    next_hand = Phrase("A change of rule starts with the next hand.")


def kept_for(player: str) -> str:
    return _("Kept for {name}", name=player) if player else _("Kept for new players")


def speed(name: str) -> str:
    return {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "off": _("Instant")}[name]


def colour(name: str) -> str:
    """Of a cloth or a card back. One that a player has added goes by its own name."""
    names = {
        "green": _("Green"),
        "blue": _("Blue"),
        "plum": _("Plum"),
        "wine": _("Wine red"),
        "navy": _("Navy"),
        "onyx": _("Black"),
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


def tally(counts: Tally) -> str:
    return plural(
        "{n} hand: {wins} won, {losses} lost, {draws} tied",
        "{n} hands: {wins} won, {losses} lost, {draws} tied",
        counts.hands,
        **counts._asdict(),
    )


def help_title(game: str) -> str:
    return _("How to play: {game}", game=game)


def how_to_play(game: Game) -> list[str]:
    if game is Game.TRAINER:
        return [
            _(
                "The chart gives the best move for each hand against each card that the dealer "
                "shows. It is worked out for the table rules and the deck that you have chosen."
            ),
            _(
                "Drills ask first about the hands where your mistakes cost most. Your moves at the "
                "Casino count too. A soft hand has an ace that counts 11; any other is hard."
            ),
            _(
                "Counting keeps track of the high cards still to come, which favour you. The "
                "higher the true count, the better the next round is for a large bet."
            ),
            _("Drills never touch your chips or your results."),
        ]
    if game is Game.PUZZLE:
        return [
            _(
                "The whole deck is face up, and is played once, in order. Each hand starts with "
                "the next two cards. Draw up to exactly 21 for a win, or stand to start a new hand."
            ),
            _(
                "A win scores 1, going over 21 costs 1, and standing costs nothing. Where a hand "
                "ends decides where the next begins, so a win now can cost you two later."
            ),
            _(
                "Reach the best possible score, called par, for a star. Do it with no hint, or "
                "with no undo, for two more. Click a card ahead to draw up to it."
            ),
        ]
    if game is Game.CASINO:
        return [
            _(
                "Get closer to 21 than the dealer without going over, which is a bust. Jacks, "
                "queens and kings count 10. An ace counts 11, making the hand “soft”, or 1."
            ),
            _(
                "Hit takes a card, and Stand keeps what you have. Double doubles the bet for "
                "one more card. Split plays a pair as two hands. Surrender gives back half the bet."
            ),
            _(
                "The dealer takes cards until reaching 17 or more. A win pays your bet, and "
                "blackjack, 21 in two cards, pays more. Insurance is a side bet that a dealer who "
                "shows an ace has blackjack."
            ),
            _(
                "Click chips to bet, and the bet to take a chip back. A right-click on a chip "
                "takes that much off."
            ),
        ]
    return [
        _(
            "Make exactly 21 to win. Go over and you lose. Stand below 21 and the hand is "
            "neither won nor lost: it counts as a tie."
        ),
        _("Number cards count as marked. Jacks, queens and kings count 10."),
        _(
            "First choose aces high (11) or low (1). The choice binds every ace in that hand, even "
            "one drawn later, so two aces played high make 22: a bust."
        ),
    ]


def about_the_coach() -> str:
    return _("The coach knows which cards have been seen, never the order of the rest.")


class Keys:
    rules = Phrase("Rules")
    title = Phrase("Keys")
    bet_10 = Phrase("10 more or less")
    bet_50 = Phrase("50 more or less")
    bet_100 = Phrase("100 more or less")
    bet_limits = Phrase("Most or least")
    say_again = Phrase("Screen reader: say it again")
    next_button = Phrase("Next button")
