import re

import pytest

from game.coach.chart import Entry
from game.coach.values import work_out
from game.rules.actions import Action
from game.rules.house import Rules
from game.wording import reasons
from tests.coach.test_chart import chart

HIT, STAND, DOUBLE, SPLIT = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT
NAMES = {HIT: "hit", STAND: "stand", DOUBLE: "doubl", SPLIT: "split", Action.SURRENDER: "giving up"}
# What each reason claims, from the worths, the move played, the best move and the risk of a bust.
CLAIMS = {
    "better than giving up half": lambda w, p, b, bust: w[b] > -0.5,
    "loses more than half": lambda w, p, b, bust: w[p] < -0.5,
    "together win less": lambda w, p, b, bust: 0 <= w[SPLIT] < w[b],
    "wins on average into two that lose": lambda w, p, b, bust: w[SPLIT] < 0 < w[b],
    "together lose more": lambda w, p, b, bust: w[SPLIT] < w[b] <= 0,
    "you are not the favourite": lambda w, p, b, bust: w[DOUBLE] <= 0,
    "but two hands win more": lambda w, p, b, bust: 0 < w[DOUBLE] < w[SPLIT],
    "wins more as it is": lambda w, p, b, bust: w[STAND] > max(0, w[DOUBLE]),
    "freedom to take more": lambda w, p, b, bust: w[HIT] > w[DOUBLE] > 0 and not bust,
    "better as two hands": lambda w, p, b, bust: w[SPLIT] > w[p],
    "while you are the favourite": lambda w, p, b, bust: w[DOUBLE] > max(0, w[p]),
    "only if the dealer busts": lambda w, p, b, bust: w[STAND] < w[HIT],
    "too weak to stand": lambda w, p, b, bust: w[STAND] < w[HIT],
    "could bust you": lambda w, p, b, bust: bust and w[HIT] < w[STAND],
    "makes this hand worse": lambda w, p, b, bust: w[HIT] < w[STAND],
}
OTHER_TABLES = {
    "one deck": ((4,) * 9 + (16,), Rules(hits_soft_17=True, surrender=False)),
    "no hole card": ((24,) * 9 + (96,), Rules(hole_card=False, double="9-11")),
    "few tens": ((24,) * 9 + (24,), Rules()),
}


def test_a_reason_names_no_double_where_the_table_allows_none():
    worths = {Action.HIT: 0.1, Action.STAND: -0.5}
    assert "double" not in reasons.why(("soft", 15, 8), Entry(0.01, worths))
    assert "double" in reasons.why(("soft", 15, 8), Entry(0.01, worths | {Action.DOUBLE: -0.6}))


@pytest.mark.parametrize(
    "table", [None, *(pytest.param(name, marks=pytest.mark.slow) for name in OTHER_TABLES)]
)
def test_every_wrong_move_gets_a_true_reason_about_that_move(table):
    for cell, entry in (work_out(*OTHER_TABLES[table]) if table else chart()).items():
        kind, total, _ = cell
        can_bust = total >= {"hard": 12, "pair": 6, "soft": 99}[kind]
        for played in filter(entry.cost, entry.worths):
            reason = reasons.why(cell, entry, played)
            (claim,) = (claim for words, claim in CLAIMS.items() if words in reason)
            assert NAMES[played] in reason.lower(), (cell, reason)
            assert claim(entry.worths, played, entry.best, can_bust), (cell, reason)


def test_a_needless_split_is_answered_as_one():
    cell = ("pair", 3, 10)
    assert "two hands that together lose more" in reasons.why(cell, chart()[cell], SPLIT)


@pytest.mark.parametrize(("up", "played", "chance"), [(6, HIT, 42), (7, STAND, 26)])
def test_a_reason_gives_the_dealers_well_known_chance_of_busting(up, played, chance):
    cell = ("hard", 14, up)
    said = re.search(r"(\d+)%", reasons.why(cell, chart()[cell], played))
    assert abs(int(said[1]) - chance) <= 2  # the hand's own cards, and soft 17, move it a little


def test_a_dealer_who_seldom_busts_is_not_said_to_bust_often():
    """With one deck, 7,7 stands against a ten only because so few sevens are left."""
    assert "often busts" not in reasons.why(
        ("pair", 7, 10), Entry(0.01, {STAND: -0.51, HIT: -0.52})
    )
