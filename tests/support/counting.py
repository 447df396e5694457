"""Plans that tests share, and simulated players at the real table."""

from functools import cache
from random import Random

from game import count_plan
from game.coach.advice import advise_at_casino
from game.coach.counter import Counter, planned_bet
from game.coach.counting.systems import count_now
from game.coach.review import Review
from game.rules.actions import Action
from game.rules.casino import Casino
from game.rules.house import Rules
from game.rules.shoe import Shoe
from tests.support.helpers import STANDARD

RAMP = {0: 10, 2: 40, 4: 120}
PLENTY = 10**9


@cache
def _plan(decks, options):
    return count_plan(STANDARD * decks, **dict(options))


def plan(decks=6, **options):
    usual = Rules()._asdict()
    return _plan(decks, frozenset(pair for pair in options.items() if pair not in usual.items()))


@cache
def counter():
    return Counter(plan(), plan().plays[:24])


def by_the_plan(advice):
    return advice.better


def by_the_chart(advice):
    return advice.chart or advice.better


def never_drawing(advice):
    return Action.STAND if Action.STAND in advice.position.legal else Action.INSURE


def sitting(rounds, move, bets=RAMP, seed=1):
    """Plays our table with these bets, judged against RAMP. Returns the review and the result."""
    table, review = Casino(Shoe(STANDARD * 6, Random(seed)), Rules(), PLENTY), Review()
    for _ in range(rounds):
        count = count_now("hi-lo", table.view.full, table.view.unseen)
        table.set_bet(chips := planned_bet(bets, count.true, PLENTY))
        bet = counter().judge_bet([RAMP], count, chips, PLENTY)
        review.note_round(chips, 10, counter().chart_gains.at(count.true), bet)
        table.play(Action.DEAL)
        while position := table.position():
            advice = advise_at_casino(position, table.view.full, counter())
            review.judge(advice, action := move(advice))
            table.play(action)
    return review, table.view.net
