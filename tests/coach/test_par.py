from datetime import date, datetime, timedelta
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

from game import Card, daily_puzzle, par
from game.coach.puzzles.hints import Guide, Shows
from game.coach.puzzles.maker import easiness
from game.coach.puzzles.par import best_with_cuts, points_of
from game.decks import puzzles
from game.rules.codes import spell
from game.rules.puzzle import PuzzleDeck
from game.rules.puzzle_cutting import Cutting
from tests.support.helpers import STANDARD, cards, reference, slow
from tests.support.planner import planned


def test_the_reference_file():
    rows = reference("par.csv")
    assert len(rows) == 30
    for row in rows:
        deck = cards(row.pop("cards"))
        assert [par(deck), planned(deck, 1), planned(deck, 2)] == [*map(int, row.values())]


def brute(deck, hand=(), high=None):
    """Every sequence of moves, on bare ranks."""
    if not hand:
        return max(brute(deck[2:], deck[:2], high) for high in (0, 1)) if len(deck) > 1 else 0
    total = sum(11 if rank == 1 and high else rank for rank in hand)
    if total >= 21:
        return brute(deck) + (1 if total == 21 else -1)
    return max([brute(deck), *([brute(deck[1:], hand + deck[:1], high)] if deck else [])])


def test_par_is_the_best_of_every_sequence_of_moves_and_the_guide_reaches_it():
    rng = Random(1)
    for _ in range(250):
        ranks = rng.choices([1, 1, 2, 3, 5, 6, 9, 10, 10], k=rng.randint(0, 10))
        deck = [*map(Card, ranks)]
        assert par(iter(deck)) == brute(ranks)
        guide = Guide(PuzzleDeck(tuple(deck), ""))
        assert guide.solved(Cutting(tuple(deck))).score == brute(ranks)


def each_swap(deck):
    for first, second in combinations(range(len(deck)), 2):
        order = list(deck)
        order[first], order[second] = order[second], order[first]
        yield order


def test_par_with_a_swap_is_the_best_of_every_swap():
    for row in reference("swaps.csv"):
        deck = cards(row["cards"].replace("10", "T"))
        assert [par(deck), par(deck, swap=True)] == [int(row["par"]), int(row["par_with_a_swap"])]
    rng = Random(2)
    for _ in range(300):
        deck = [*map(Card, rng.choices([1, 1, 2, 3, 5, 6, 9, 10, 10], k=rng.randint(0, 13)))]
        assert par(deck, swap=True) == max(map(par, [deck, *each_swap(deck)]))
    with pytest.raises(ValueError, match="416 cards at most"):
        par([Card(5)] * 417, swap=True)


def test_the_ease_of_a_puzzle_worked_by_hand():
    # A win is taken half the time, and else one of two stops is chosen: 1/2 + 1/2 * 1/2.
    assert easiness([7, 4, 10, 9, 8]) == 0.75
    assert easiness([2, 3, 4, 1, 10]) == 1 / 4  # one of four stops leaves the ace and the king


def test_the_ladder_is_graded():
    (lessons, *others), ladder = puzzles.chapters().values(), puzzles.ladder()
    assert len(ladder) == len({puzzle.title for puzzle in ladder}) == 46
    assert all(puzzle.notes for puzzle in lessons)
    assert any(puzzle.swap for puzzle in lessons[:5])
    later = [puzzle for chapter in others for puzzle in chapter]
    cuts, swaps = ([puzzle for puzzle in later if puzzle.swap == kind] for kind in (False, True))
    # A row with no swap is measured for each win, so that its length does not count.
    chapters = [[puzzle.cards for puzzle in chapter if not puzzle.swap] for chapter in others]
    for_each_win = [[easiness(points_of(one)) ** (1 / par(one)) for one in c] for c in chapters]
    assert all(min(easier) > max(harder) for easier, harder in pairwise(for_each_win))
    eases = [easiness(points_of(puzzle.cards), True) for puzzle in swaps]
    assert eases == sorted(eases, reverse=True)
    assert all(planned(puzzle.cards, 1) < par(puzzle.cards) for puzzle in cuts)
    all_swaps = [puzzle for puzzle in ladder if puzzle.swap]
    assert len(all_swaps) == 15
    for puzzle in all_swaps:
        pars = sorted(map(par, each_swap(puzzle.cards)))
        assert par(puzzle.cards) < pars[-1] > pars[-2]


@pytest.mark.parametrize(
    ("puzzle", "dealt"),
    [
        (daily_puzzle(date(2027, 1, 4)), "2S8C2C9S5CKC6CTCAD8S4SQDAC7D"),
        (daily_puzzle(datetime(2028, 2, 29, 23, 59)), "QDKSAH5HAS2S7HQH9D7D9S8H8CACKH4H2C6S9H5C"),
        (daily_puzzle(date(2040, 12, 30)), "5C9C7CTC3C5H2D9D3S6H6C8S3H2SKC8DASQH"),
        (puzzles.numbered(1), "QD4S2S2C9S9CAH5DJH4H6DAC7H8SKH7STHJD9DQCQS6C4DTCQHAD"),
    ],
)
def test_deals_never_change(puzzle, dealt):
    assert spell(puzzle.cards).startswith(dealt)


def solutions(deck):
    """Par, and every set of winning hands that reaches it, from the rules alone."""

    @cache
    def onward(start):
        ways = set() if len(deck) - start > 1 else {(0, ())}
        for ace in (1, 11):
            total = 0
            for end, card in enumerate(deck[start:], start + 1):
                total += ace if card.rank == 1 else min(card.rank, 10)
                if end - start > 1:
                    score, win = (total == 21) - (total > 21), ((start, end),) * (total == 21)
                    ways |= {(score + rest, win + wins) for rest, wins in onward(end)}
                if total >= 21:
                    break
        return {way for way in ways if way[0] == max(ways)[0]}

    return max(onward(0))[0], [wins for _, wins in onward(0)]


@pytest.mark.parametrize("year", [2027, *slow(2028, 2041)])
def test_a_year_of_dailies_keeps_to_the_rules(year):
    eases = [[], [], [], []]
    for day in (date(year, 1, 1) + timedelta(n) for n in range(365)):
        puzzle = daily_puzzle(day)
        deck = puzzle.cards
        assert puzzle.swap == (day.weekday() >= 4) and len({c.name for c in deck}) == len(deck)
        if puzzle.swap:
            *_, second, deck = sorted(each_swap(deck), key=par)
            assert par(second) < par(deck) >= par(puzzle.cards) + 2
        else:
            eases[day.weekday()].append(easiness(points_of(deck)))
        best, (wins,) = solutions(deck)
        assert best >= 3 and len(deck) - wins[-1][1] <= 3
    assert all(min(earlier) > max(later) for earlier, later in pairwise(eases))


def test_no_deal_falls_to_planning_one_hand():
    for puzzle in map(puzzles.numbered, range(-5, 40)):
        assert planned(puzzle.cards, 1) < par(puzzle.cards)
        assert len({card.name for card in puzzle.cards}) == len(puzzle.cards)


def test_the_best_score_with_cuts_is_that_of_the_best_further_cuts():
    rng = Random(3)
    for _ in range(60):
        deck = tuple(map(Card, rng.choices([1, 1, 2, 5, 6, 9, 10, 10], k=8)))
        cuts = frozenset(rng.sample(range(1, 8), 2))
        more = (set(each) for size in range(4) for each in combinations(range(1, 9), size))
        cuttings = (Cutting(deck, cuts | each) for each in more)
        scores = [one.score for one in cuttings if all(piece.in_score for piece in one.pieces)]
        found = best_with_cuts(points_of(deck), cuts)
        assert found == max(scores) if scores else found < -8


@pytest.mark.parametrize("swap", [False, True])
def test_a_hint_always_asks_for_something_that_has_not_been_done(swap):
    rng = Random(38)
    for _ in range(150):
        deck = tuple(rng.sample(STANDARD, rng.randint(4, 12)))
        guide = Guide(PuzzleDeck(deck, "", swap=swap))
        some_right = {cut for cut in guide.solved(Cutting(deck)).cuts if rng.random() < 0.8}
        now = Cutting(deck, frozenset(some_right ^ {rng.randint(1, len(deck))}))
        if now.score < guide.par:
            for earlier in (0, 1):
                shows, places = guide.hint(now, earlier)
                assert shows is Shows.SWAP or places not in [piece.places for piece in now.pieces]
