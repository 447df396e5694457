"""The Trainer tests a player on a whole shoe. This module picks the shoe and prices mistakes."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from game.coach.advice import advise_at_casino
from game.coach.chart import playing_by
from game.coach.counter import Bet, Counter
from game.coach.counting import bets
from game.coach.counting.systems import Count, count_now, step_of
from game.coach.review import Decision, Review, Score
from game.coach.values import chart_for, edges
from game.rules.actions import Action
from game.rules.card import Card
from game.rules.casino import Casino
from game.rules.company import with_room_for
from game.rules.house import MAXIMUM_BET, MINIMUM_BET, Rules, kept_back
from game.rules.position import CasinoPosition
from game.rules.shoe import Shoe, cards_by_value
from game.rules.view import View

USUAL_COMPANY = 2  # So many others join a player who sits alone.
FEWEST_ROUNDS, MOST_ROUNDS = 10, 60  # A short shoe is dealt again, and a huge one is cut short.
READY_AFTER = 3  # A player is ready after this many tests in a row with no mistake.
# Up to SHOES_PLAYED shoes are played through. Each is the most promising of SHOES_COUNTED shuffles.
SHOES_PLAYED, SHOES_COUNTED = 30, 30
CARDS_A_HAND = 2.7
# A good shoe has at least this many rounds at a high count and at a low one, and this many hands
# at which following the chart instead of an index play would be a mistake.
HIGH_ROUNDS, LOW_ROUNDS, INDEX_PLAYS = 4, 2, 3
HIGH, LOW = 3, -2  # These true counts are high and low for a system whose largest tag is 1.
CHIPS = 40 * MAXIMUM_BET


class Miscount(NamedTuple):
    """A miscount is a wrong answer about the count. Its `skill` is "running" or "true"."""

    skill: str
    stood_at: Count
    given: int | None  # The answer is None if the player gave none.


class Exam(NamedTuple):
    rules: Rules
    seed: int  # The seed decides how the shoe is shuffled.
    edge: float  # This is the house edge on a fresh shoe.
    counter: Counter | None  # Without a counter, only the chart is tested.
    ramp: dict[int, int] | None  # Without a ramp of bets by true count, bets are not tested.

    @property
    def name(self) -> str:
        return record_name(self.counter.plan.count if self.counter else "")

    def table(self, cards: Sequence[Card]) -> Casino:
        shoe = Shoe(cards, Random(self.seed))
        company = playing_by(chart_for(shoe.full, self.rules.for_odds))
        return Casino(shoe, self.rules, CHIPS, MINIMUM_BET, company)

    def wins(self, review: Review, rounds: int) -> tuple[float, float]:
        """Returns the chips that perfect play wins in a round, and that the play in `review` would.

        The shoe was chosen for its high counts, so mistakes in index plays and bets are not priced
        at their own cost. Each of those skills loses the same share of all that it adds as the
        share of its questions that were missed.
        """
        perfect, stake, added = -self.edge * MINIMUM_BET, float(MINIMUM_BET), {}
        if self.counter:
            ramp = self.ramp or {0: MINIMUM_BET}
            gains, flat = self.counter.gains, {0: min(filter(None, ramp.values()))}
            perfect, by_chart, by_flat_bets = (
                bets.outlook(*way, 0).win / bets.ROUNDS
                for way in ((gains, ramp), (self.counter.chart_gains, ramp), (gains, flat))
            )
            stake = sum(chance * bets.bet_at(ramp, n) for n, (chance, _) in gains.by_count.items())
            added = {"indices": perfect - by_chart, "bets": max(0, perfect - by_flat_bets)}
        missed = sum(_share_wrong(review.scores[skill]) * worth for skill, worth in added.items())
        chart_costs = (_cost_in_bets(one) for one in review.costliest if skill_of(one) == "chart")
        return perfect, perfect - missed - stake * sum(chart_costs) / rounds


def record_name(count: str) -> str:
    """Returns the name under which a player's tests with that count, or with none, are stored."""
    return f"test {count or 'chart'}"


def skill_of(mistake: Decision | Bet | Miscount) -> str | None:
    if isinstance(mistake, Decision):
        counters_move = mistake.advice.counters_move
        return counters_move.skill(mistake.played) if counters_move else "chart"
    return "bets" if isinstance(mistake, Bet) else mistake.skill


def _share_wrong(score: Score) -> float:
    return 1 - score.right / score.asked if score.asked else 0.0


def _cost_in_bets(mistake: Decision | Bet) -> float:
    assert isinstance(mistake, Decision) and isinstance(mistake.advice.position, CasinoPosition)
    return mistake.cost / mistake.advice.position.stake


def rules_for_exam(rules: Rules, cards: int) -> Rules:
    """Returns the player's rules, with other players added and no shuffle after each round.

    There are only as many other players as a deck of so many `cards` can serve.
    """
    share = rules.dealt_share or Rules().dealt_share
    return with_room_for(
        rules.but(company=rules.company or USUAL_COMPANY, dealt_share=share), cards
    )


def is_over(view: View) -> bool:
    ended = (view.started_over and view.number >= FEWEST_ROUNDS) or view.number >= MOST_ROUNDS
    return ended and not view.in_play


def set_exam(
    cards: Sequence[Card],
    rules: Rules,
    counter: Counter | None,
    ramp: dict[int, int] | None,
    rng: Random,
) -> Exam:
    """Returns an exam on the first shuffle that tests a counter well, or on the best one tried."""
    edge = edges(cards_by_value(cards), [rules.for_odds])[rules.for_odds] or 0.0
    best, least_lacking = None, HIGH_ROUNDS + LOW_ROUNDS + INDEX_PLAYS + 1
    for _ in range(SHOES_PLAYED):
        exams = (
            Exam(rules, rng.getrandbits(32), edge, counter, ramp) for _ in range(SHOES_COUNTED)
        )
        exam = max(exams, key=partial(_swing, cards=cards))
        if (lacking := _lacking(exam, cards)) < least_lacking:
            best, least_lacking = exam, lacking
        if not lacking:
            break
    assert best is not None
    return best


def _swing(exam: Exam, cards: Sequence[Card]) -> float:
    """Returns how far the shoe's true count goes both up and down, without playing it."""
    if not exam.counter:
        return 0
    shoe, count = Shoe(cards, Random(exam.seed)), exam.counter.plan.count
    a_round, true_counts = round(CARDS_A_HAND * (exam.rules.company + 2)), [0.0]
    while (
        shoe.left - a_round >= kept_back(len(cards), exam.rules) and len(true_counts) < MOST_ROUNDS
    ):
        for _ in range(a_round):
            shoe.deal()
        true_counts.append(count_now(count, shoe.full, shoe.unseen()).exact)
    ordered = sorted(true_counts)
    return min(ordered[-HIGH_ROUNDS:][0] / HIGH, ordered[:LOW_ROUNDS][-1] / LOW)


def _lacking(exam: Exam, cards: Sequence[Card]) -> int:
    """Plays the exam perfectly, and returns how far its shoe falls short of a good one.

    That is the number of high rounds, low rounds and index plays that are missing.
    """
    if not (counter := exam.counter):
        return 0
    table, step = exam.table(cards), step_of(counter.plan.count)
    high, low, plays = HIGH_ROUNDS, LOW_ROUNDS, INDEX_PLAYS if counter.plays else 0
    while not is_over(view := table.view):
        true = count_now(counter.plan.count, view.full, view.unseen).true
        if true >= HIGH * step:
            high -= 1
        elif true <= LOW * step:
            low -= 1
        sits_out = exam.ramp and not bets.bet_at(exam.ramp, true) and Action.SIT_OUT in view.legal
        table.play(Action.SIT_OUT if sits_out else Action.DEAL)
        while position := table.position():
            advice = advise_at_casino(position, view.full, counter)
            if (move := advice.counters_move) and move.usual not in move.allowed:
                plays -= 1
            table.play(
                advice.better if advice.moves else min(position.legal, key=list(Action).index)
            )
    return sum(max(0, lacking) for lacking in (high, low, plays))
