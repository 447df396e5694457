"""These words tell how a puzzle's row has been cut, and what to do next."""

from collections.abc import Sequence

from game.coach.puzzles.hints import Shows
from game.rules.card import ACE_BONUS, TARGET, Card, score_hand
from game.rules.outcome import Outcome
from game.rules.puzzle import Piece, PieceKind, Rare
from game.rules.puzzle_cutting import Cutting
from game.wording import cards, table
from game.wording.language import _, number, plural
from game.wording.puzzles import Puzzles


def prompt(cutting: Cutting, may_swap: bool, par: int) -> str:
    if may_swap and not cutting.swap:
        return _("You have one swap: click two cards. Drag across a 21 to cut it out.")
    if len(cutting.cards) - max(cutting.cuts, default=-9) < 2:
        return _("You have {score} so far, and {par} is possible", score=cutting.score, par=par)
    if any(piece.kind is PieceKind.TIES for piece in cutting.pieces):
        return _("A piece over 21 is split for you into hands under 21, which score 0.")
    return _("Drag across cards that make 21, or click the first and the last.")


def about_aces(held: Sequence[Card]) -> str:
    """Explains cards that would make 21 at a casino and do not here, or else says nothing."""
    mixed = sum(card.soft for card in held) > 1 and score_hand(held, False) + ACE_BONUS == TARGET
    return _("These do not make 21: a hand's aces all count 1, or all count 11.") if mixed else ""


def rare(kind: Rare) -> str:
    return {
        Rare.SEVENS: _("Three sevens!"),
        Rare.ONE_SUIT: _("21 in three or more of one suit!"),
        Rare.FIVE_CARDS: _("21 in five cards or more!"),
    }[kind]


def rare_wins(kinds: Sequence[Rare]) -> str:
    earned = plural("That earns {n} spare move.", "That earns {n} spare moves.", len(kinds))
    return " ".join([*map(rare, dict.fromkeys(kinds)), earned])


def rare_wins_to_come(count: int) -> str:
    return plural(
        "Solving this row will earn {n} spare move, for a rare 21.",
        "Solving this row will earn {n} spare moves, for rare 21s.",
        count,
    )


def trouble(cutting: Cutting) -> str:
    """Returns what is wrong with the first piece that cannot be dealt, or an empty string."""
    return next((_why_not(piece) for piece in cutting.pieces if not piece.in_score), "")


def _why_not(piece: Piece) -> str:
    if piece.kind is PieceKind.ALONE:
        return _("One card alone is no hand, so nothing after it scores.")
    return _("Too long for one hand. Until it is cut up, nothing after it scores.")


def label(piece: Piece) -> str:
    return {
        PieceKind.TIES: _("Ties"),
        PieceKind.REST: _("Left over"),
        PieceKind.ALONE: _("Alone"),
        PieceKind.STUCK: _("Too long"),
    }[piece.kind]


def about_piece(cutting: Cutting, piece: Piece) -> str:
    if piece.kind is not PieceKind.HAND:
        first, last = piece.places[0] + 1, piece.places.stop
        where = _("Cards {first} to {last}", first=first, last=last)
        return table.labelled(
            where if first < last else cards.name(cutting.cards[first - 1]), label(piece)
        )
    (hand,), names = piece.hands, cards.names(cutting.cards[n] for n in piece.places)
    return {
        Outcome.WIN: _("{cards}: 21, a win", cards=names),
        Outcome.DRAW: _("{cards}: {total}, a tie", cards=names, total=hand.total),
        Outcome.LOSS: _("{cards}: {total}, a bust", cards=names, total=hand.total),
    }[hand.outcome]


def changes(before: Cutting, after: Cutting) -> list[str]:
    """Returns sentences for a screen reader on what a move has changed, and the score."""
    said = []
    if pair := before.swap != after.swap and (after.swap or before.swap):
        first, second = (f"{n + 1}. {cards.name(after.cards[n])}" for n in pair)
        said.append(_("Swapped. Now {first} and {second}", first=first, second=second))
    gone = sorted(set(before.cuts) - set(after.cuts))
    if gone:
        said.append(_("No cut now after card {numbers}", numbers=", ".join(map(str, gone))))
    new = (piece for piece in after.pieces if piece not in before.pieces)
    said += [about_piece(after, piece) for piece in new if piece.kind is not PieceKind.REST]
    return [*said, table.labelled(Puzzles.score, number(after.score))]


def row(cutting: Cutting, may_swap: bool) -> str:
    """Returns the keys and all the cards, for a screen reader."""
    keys = _("The arrows go from card to card, and Enter cuts after one.")
    swap = [_("X picks a card to swap.")] if may_swap else []
    held = table.labelled(cards.count(len(cutting.cards)), cards.names(cutting.cards))
    return " ".join([keys, *swap, held])


def at_card(cutting: Cutting, place: int) -> str:
    """Returns the card at that place and the total since the last cut, for a screen reader."""
    start = max((cut for cut in cutting.cuts if cut <= place), default=0)
    held, words = (
        cutting.cards[start : place + 1],
        f"{place + 1}. {cards.name(cutting.cards[place])}",
    )
    if held[1:] and score_hand(held[:-1], False) < TARGET:
        words = _("{card}, making {total}", card=words, total=cards.total(held, None))
    return _("{card}, then a cut", card=words) if place + 1 in cutting.cuts else words


def gap(after: int, made: bool) -> str:
    if made:
        return _("Take back the cut after card {number}", number=after)
    return _("Cut after card {number}", number=after)


def hint(shows: Shows) -> str:
    return {
        Shows.WIN: _("Hint: make the gold cards one hand."),
        Shows.WIN_AFTER_SWAP: _("Hint: the gold cards make 21 once one of them is swapped."),
        Shows.SWAP: _("Hint: swap the two gold cards."),
        Shows.OTHER_HAND: _("Hint: you have every win. Make the gold cards a hand too."),
    }[shows]
