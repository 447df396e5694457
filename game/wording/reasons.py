"""These sentences say why the chart's move is best, and what is wrong with another."""

from game.coach.chart import Cell, Entry
from game.rules.actions import Action
from game.wording import table
from game.wording.language import _, percent


def why(cell: Cell, entry: Entry, played: Action | None = None) -> str:
    """Returns what is wrong with `played` if it is a mistake, or else why the best move is best."""
    if not played or not entry.cost(played):
        return _why_best(cell, entry)
    if played is Action.SURRENDER:
        return _("Playing on does better than giving up half the bet.")
    if entry.best is Action.SURRENDER:
        move = table.move(played)
        return _("On average “{move}” loses more than half the bet here.", move=move)
    if played is Action.SPLIT:
        return _why_not_split(entry)
    if played is Action.DOUBLE:
        return _why_not_double(entry)
    return _why_not_hit_or_stand(cell, entry, played)


def _total(cell: Cell) -> tuple[int, bool]:
    """Returns the hand's total, and whether one card could bust it."""
    name, total, _up = cell
    if name == "pair":
        name, total = ("soft", 12) if total == 1 else ("hard", 2 * total)
    return total, name == "hard" and total >= 12


def _dealer_busts(entry: Entry) -> float:
    """Returns the chance that the dealer busts, from the worth of standing.

    This holds only for a total under 17, which wins if the dealer busts and otherwise loses.
    """
    return (1 + entry.worths[Action.STAND]) / 2


def _why_not_split(entry: Entry) -> str:
    if entry.worths[Action.SPLIT] >= 0:
        return _("Splitting makes two hands that together win less than this one would.")
    if entry.worths[entry.best] > 0:
        return _("Splitting turns a hand that wins on average into two that lose.")
    return _("Splitting makes two hands that together lose more than this one would.")


def _why_not_double(entry: Entry) -> str:
    if entry.worths[Action.DOUBLE] <= 0:
        return _("With just one more card you are not the favourite, so doubling does not pay.")
    if entry.best is Action.SPLIT:
        return _("Doubling wins on average here, but two hands win more.")
    if entry.best is Action.STAND:
        return _("Doubling forces a card on a hand that wins more as it is.")
    return _("Doubling allows only one card, and the freedom to take more is worth more here.")


def _why_not_hit_or_stand(cell: Cell, entry: Entry, played: Action) -> str:
    (total, can_bust), move = _total(cell), table.move(played)
    if entry.best is Action.SPLIT:
        return _("“{move}” keeps the pair together, and it does better as two hands.", move=move)
    if entry.best is Action.DOUBLE:
        return _("“{move}” misses the chance to bet more while you are the favourite.", move=move)
    if played is Action.STAND and total < 17:
        return _(
            "Standing wins only if the dealer busts, and the chance of that is {chance}.",
            chance=percent(_dealer_busts(entry)),
        )
    if played is Action.STAND:
        return _("This total is too weak to stand on here.")
    if can_bust and total < 17:
        return _(
            "Hitting could bust you, while the dealer's chance of busting is {chance}.",
            chance=percent(_dealer_busts(entry)),
        )
    return _("On average, hitting makes this hand worse.")


def _why_best(cell: Cell, entry: Entry) -> str:
    total, can_bust = _total(cell)
    often_busts = total < 17 and _dealer_busts(entry) > 1 / 3
    match entry.best:
        case Action.SURRENDER:
            return _("Playing on loses more than half the bet.")
        case Action.SPLIT if entry.worths[Action.SPLIT] < 0:
            return _("Two hands lose less than this one would.")
        case Action.SPLIT:
            return _("Two hands win more than this one would.")
        case Action.DOUBLE:
            return _("With just one more card you are the favourite, so it pays to bet more.")
        case Action.STAND if can_bust and often_busts:
            return _("A card could bust you, and the dealer often busts from here.")
        case Action.STAND:
            return _("Another card would hurt this hand more often than help it.")
    if total >= 17 and can_bust:
        return _("This total is too weak to stand on here.")
    if total >= 17:
        return _("No card can bust you, and this total is too weak to stand on here.")
    if not can_bust:
        if Action.DOUBLE not in entry.worths:
            return _("No card can bust you.")
        return _("No card can bust you, and a double would not pay here.")
    if often_busts:
        return _("The dealer does not bust often enough from here for you to stand.")
    return _("The dealer usually makes 17 or more from here, so standing loses more than hitting.")
