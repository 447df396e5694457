"""Each cell of the strategy chart is the average of the opening deals that make it."""

import numpy as np

from game.coach.chart import ROWS, TWO_TENS, Chart, Entry, cell_of
from game.coach.odds.sets import Array, ratio
from game.coach.odds.solver import BLACKJACK, MOVES, OPENINGS, PAIRS, Openings
from game.rules.actions import Action
from game.rules.card import Card

CHART_ROWS = [(name, total) for name, totals in ROWS.items() for total in totals]


def _members() -> Array:
    """Returns whether each opening belongs to each row of the chart, as [chart row, opening].

    A pair is not in its total's row, except for two tens, as no other opening makes hard 20.
    """
    rows = [cell_of(hand, Card(), pair)[:2] for hand, pair in zip(OPENINGS, PAIRS, strict=True)]
    members = np.array([[row == own for own in rows] for row in CHART_ROWS]) & ~BLACKJACK
    members[CHART_ROWS.index(TWO_TENS), rows.index(("pair", 10))] = True
    return np.asarray(members)


MEMBERS = _members()
LEGAL_AS = MEMBERS.argmax(1)  # Each row's first opening has the same legal moves as its others.


def cell_worths(deals: Openings) -> tuple[Array, Array, Array]:
    """Returns the chance of each cell, each move's worth there, and whether the move is legal.

    The chances are [chart row, up], and the other two arrays are [move, chart row, up].
    """
    reached = MEMBERS @ (deals.chance * deals.reached)
    legal = deals.legal[:, LEGAL_AS]
    legal[MOVES.index(Action.SPLIT)] &= np.array([[name == "pair"] for name, _ in CHART_ROWS])
    return reached, ratio(MEMBERS @ (deals.chance * deals.gains), reached), legal


def chart_of(reached: Array, worths: Array, legal: Array) -> Chart:
    """Returns the chart for the arrays from `cell_worths`, without cells that cannot be dealt."""
    chart = {}
    for row, up in np.argwhere(reached > 1e-18).tolist():
        moves = zip(MOVES, worths[:, row, up].tolist(), legal[:, row, up], strict=True)
        ranked = sorted((move for move in moves if move[2]), key=lambda move: -round(move[1], 12))
        entry = Entry(reached[row, up].item(), {move: worth for move, worth, _ in ranked})
        chart[*CHART_ROWS[row], up + 1] = entry
    return chart
