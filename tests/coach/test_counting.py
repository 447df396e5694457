"""The plan for counting, against simulations and published indices."""

import math
from itertools import groupby

import pytest

from game import Card, count_plan, load_deck, strategy_chart
from game.coach.counting.bets import outlook
from game.coach.counting.indices import Held
from game.coach.odds.solver import Openings, WholeShoe
from game.rules.actions import Action
from game.rules.house import Rules
from game.storage.folders import shipped_decks
from tests.support.counting import RAMP, plan
from tests.support.helpers import STANDARD, cards, reference, slow
from tests.support.tables import rules_of, shoe_of

TABLES = [[*rows] for _, rows in groupby(reference("counts.csv"), lambda row: [*row.values()][:6])]


@pytest.mark.parametrize("at", [2, *slow(0, 1, 3, 4)])
def test_a_plan_agrees_with_a_billion_simulated_rounds(at):
    rows, table = {int(row["true_count"]): row for row in TABLES[at]}, TABLES[at][0]
    made = count_plan(shoe_of(table), table["count"], float(table["dealt"]), **rules_of(table))
    within = {"1": 0.2, "2": 0.15}.get(table["decks"], 0.1)
    win = variance = bet = 0
    for count, row in rows.items():
        chance, gain = float(row["chance"]), float(row["gain_percent"])
        assert made.counts[count][0] == pytest.approx(chance, abs=0.012)
        assert chance < 0.01 or 100 * made.counts[count][1] == pytest.approx(gain, abs=within)
        chips = 120 if count >= 4 else 40 if count >= 2 else 10
        win, bet = win + chance * gain * chips, bet + chance * chips
        variance += chance * float(row["variance"]) * chips**2
    won, deviation, _ = made.outlook(RAMP, bankroll=5000)
    assert won / bet == pytest.approx(win / bet, abs=within)
    assert deviation == pytest.approx(math.sqrt(100 * variance), rel=0.02)
    assert sum(chance for chance, _ in made.counts.values()) == pytest.approx(1)


@pytest.mark.parametrize("row", reference("indices.csv"), ids=lambda r: f"{r['hand']}v{r['up']}")
def test_the_published_indices(row):
    made, cell = (
        plan(surrender=row["late_surrender"] == "yes"),
        (row["kind"], int(row["hand"]), int(row["up"])),
    )
    moves = [made.chart(int(row["index"]) + off)[cell][0] for off in (-1.25, 1.25)]
    assert moves == [row["below"], row["from_index"]]


def test_insurance_comes_first_and_a_neutral_count_gives_nearly_the_chart():
    assert plan().insurance == pytest.approx(3, abs=1.25)
    assert [play.cell for play in plan().plays[:2]] == [("insurance", 0, 1), ("hard", 16, 10)]
    basic = strategy_chart(STANDARD * 6)
    assert (
        len(basic.items() - plan().chart(0).items()) < 8 and plan().chart(0).keys() == basic.keys()
    )


@pytest.mark.parametrize("row", reference("turns.csv"), ids=lambda row: " ".join(row.values()))
def test_moves_turn_where_a_simulation_turns_them(row):
    made = plan(int(row["decks"]), dealt=float(row["dealt"]), hits_soft_17=True, surrender=False)
    index, within = float(row["index"]), 0.4 if row["decks"] == "1" else 0.25
    if row["kind"] == "insurance":
        assert made.insurance == pytest.approx(index, abs=0.05)
        return
    cell, drawn = (row["kind"], int(row["hand"]), int(row["up"])), row["cards"] == "3+"
    assert [made.chart(index + off, drawn=drawn)[cell] for off in (-within, within)] == ["H", "S"]


@pytest.mark.parametrize(
    ("decks", "dealt", "listed"),
    [(6, 0.75, {Held.ANY: 0}), (1, 0.5, {Held.TWO: 2, Held.LONGER: -1})],
)
def test_longer_hands_have_their_own_index_only_where_it_differs(decks, dealt, listed):
    plays = plan(decks, dealt=dealt, hits_soft_17=True, surrender=False).plays
    assert {play.held: play.at for play in plays if play.cell == ("hard", 16, 10)} == listed


def test_a_longer_hand_can_only_hit_or_stand():
    chart = plan().chart(3, drawn=True)
    assert set(chart.values()) == {"H", "S"} and chart["hard", 11, 6] == "H"
    assert chart["soft", 18, 6] == "S" and not [cell for cell in chart if cell[0] == "pair"]


def test_resplits_that_are_estimated_from_the_fresh_shoe_are_close_to_the_exact_ones():
    fresh, rich = [24] * 9 + [96], [28] + [20] * 5 + [24] * 3 + [112]
    four_hands, like = Rules(split_hands=4, resplit_aces=True), WholeShoe(fresh, False)
    exact, two_hands = (Openings(WholeShoe(rich, False), r).gains for r in (four_hands, Rules()))
    estimated = Openings(WholeShoe(rich, False, like), four_hands).gains
    assert abs(estimated - exact).max() < 0.003 and abs(two_hands - exact).max() > 0.1


def test_each_play_adds_less_than_the_last_and_together_they_add_nearly_all():
    made = plan(surrender=False)

    def win(plays):
        return outlook(made.gains(plays), RAMP, 0).win

    wins = [win(made.plays[:n]) for n in (0, 6, 12, 18, 48)] + [made.outlook(RAMP, 0).win]
    assert wins == sorted(wins) and wins[1] - wins[0] > 2 * (wins[2] - wins[1])
    # Schlesinger finds that 18 plays bring about four fifths of the gain of all of them.
    assert 0.75 < (wins[3] - wins[0]) / (wins[-1] - wins[0]) < 0.9
    insurance = made.plays[0]
    assert insurance.above is Action.INSURE
    assert win([insurance._replace(at=-5)]) < wins[0] < win([insurance._replace(at=6)])
    assert win([insurance._replace(at=6)]) < win([insurance])


@pytest.mark.parametrize(
    ("deck", "options", "said"),
    [
        (load_deck(shipped_decks() / "spanish_48.txt") * 6, {}, "add up to 24, not to 0"),
        ([Card(8)] * 99, {}, "no card that hi-lo counts"),
        (STANDARD * 17, {}, "832 cards at most"),
        (cards("2 K"), {}, "run out"),
        (STANDARD, {"count": "ko"}, "count is"),
        (STANDARD, {"dealt": 75}, "dealt is"),
    ],
    ids=range(6),
)
def test_where_there_can_be_no_plan_it_says_why(deck, options, said):
    with pytest.raises(ValueError, match=said):
        count_plan(deck, **options)


def test_resplits_do_not_move_the_count_from_which_tens_are_split():
    """At that count a split is worth just what standing is, so a second split adds nothing."""
    tables = (plan(2, dealt=0.65, hits_soft_17=True, split_hands=hands) for hands in (2, 4))
    counts = [n / 4 for n in range(12, 28)]
    two, four = ([table.chart(count)["pair", 10, 6] for count in counts] for table in tables)
    assert two == four and set(two) == {"S", "P"}
