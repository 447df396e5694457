"""These words describe a Casino table's rules, and what they cost."""

from typing import Any

from game.rules.house import ODDS_RULES, Rules
from game.wording.language import Phrase, _, number, percent, plural, signed


class House:
    title = Phrase("Table rules")
    custom = Phrase("Custom")
    decks = Phrase("Number of decks")

    adds = Phrase("Extra cost")
    about_adds = Phrase(
        "Extra cost: what that one rule at its best would save you, for every 100 bet."
    )
    working = Phrase("Working out what this table costs…")
    too_few = Phrase("This deck is too small to work out what the table costs.")
    next_round = Phrase("Changes start with the next round. Other decks start a new sitting.")


def real_table(name: str) -> str:
    return {
        "ours": _("Our table"),
        "strip": _("Strip 6:5"),
        "shoe": _("Good 3:2 shoe"),
        "downtown": _("Downtown, two decks"),
        "single deck": _("Single deck, 6:5"),
        "european": _("European"),
    }[name]


def rule(name: str) -> str:
    return {
        "decks": House.decks,
        "hits_soft_17": _("Dealer's soft 17"),
        "blackjack_pays": _("Blackjack pays"),
        "double": _("Double on"),
        "double_after_split": _("Double after a split"),
        "split_hands": _("Split up to"),
        "resplit_aces": _("Split aces again"),
        "surrender": _("Surrender"),
        "hole_card": _("Dealer peeks for blackjack"),
        "original_bets_only": _("Blackjack takes one bet only"),
        "early_surrender": _("Early surrender"),
        "company": _("Others at the table"),
        "dealt_share": _("Dealt before a shuffle"),
    }[name]


def choice(name: str, value: Any) -> str:
    match name:
        case "hits_soft_17":
            return _("Hits") if value else _("Stands")
        case "blackjack_pays":
            return _("3 to 2") if value == 1.5 else _("6 to 5")
        case "double":
            return _("Any") if value == "any" else str(value).replace("-", "–")
        case "split_hands":
            return plural("{n} hand", "{n} hands", value)
    return (_("Yes") if value else _("No")) if isinstance(value, bool) else str(value)


def edge(loss: float) -> str:
    if loss < 0:
        return _(
            "With best play, a fresh shoe here pays about {chips} chips in every 100 that you bet.",
            chips=number(-100 * loss, 2),
        )
    return _(
        "With best play, a fresh shoe here costs about {chips} chips in every 100 that you bet.",
        chips=number(100 * loss, 2),
    )


def adds(loss: float) -> str:
    return signed(100 * loss, 2)


def pays(rules: Rules) -> str:
    return _("BLACKJACK PAYS 3 TO 2") if rules.blackjack_pays == 1.5 else _("BLACKJACK PAYS 6 TO 5")


def on_the_cloth(rules: Rules) -> str:
    second = _("Insurance pays 2 to 1") if rules.hole_card else _("No hole card")
    return f"{soft_17(rules)}  ·  {second}"


def soft_17(rules: Rules) -> str:
    return _("Dealer hits soft 17") if rules.hits_soft_17 else _("Dealer stands on soft 17")


def room_for(seats: int) -> str:
    if not seats:
        return _("This deck is too short for company.")
    return plural(
        "This deck is enough for {n} other.", "This deck is enough for {n} others.", seats
    )


def dealt(kept_back: int, cards: int) -> str:
    return percent(1 - kept_back / cards) if kept_back < cards else _("1 round")


def shuffled_at(cards: int, kept_back: int | None) -> str:
    if kept_back is None:
        return _("This deck is dealt in file order, and starts over when it runs out.")
    if kept_back >= cards:
        return _("The cards are shuffled after every round.")
    return _(
        "The {cards} cards are shuffled once fewer than {left} are left.",
        cards=cards,
        left=kept_back,
    )


def summary(rules: Rules, only_unusual: bool = False) -> str:
    usual = Rules()._asdict() if only_unusual else {}
    names = [n for n in ODDS_RULES if n not in rules.idle and getattr(rules, n) != usual.get(n)]
    return " · ".join(stated(name, rules) for name in names) or real_table("ours")


def stated(name: str, rules: Rules) -> str:
    return _("{rule}: {choice}", rule=rule(name), choice=choice(name, getattr(rules, name)))
