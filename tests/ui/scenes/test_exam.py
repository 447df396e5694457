"""The Trainer's test of one whole shoe, played by scripted players."""

import re

import pytest

from game.coach.advice import advise_by_chart
from game.coach.chart import cell_of, chart_move
from game.coach.review import Review
from game.coach.trainer.exam import Exam, is_over
from game.coach.values import chart_for
from game.rules.actions import Action
from game.rules.house import Rules
from game.rules.position import CasinoPosition
from game.rules.shoe import cards_by_value
from game.rules.view import View
from tests.support.helpers import STANDARD, cards, slow
from tests.support.tidy import assert_tidy
from tests.ui.test_access import Ears

SKILLS = ("chart", "running", "true", "bets", "indices")
HI_LO = {1: -1, 7: 0, 8: 0, 9: 0} | dict.fromkeys(range(2, 7), 1) | dict.fromkeys(range(10, 14), -1)


class Candidate:
    """Counts the cards on the table itself, and knows the lists that the game gives a player."""

    def __init__(self, game, weakness=None):
        self.game, self.weakness = game, weakness
        self.earlier, self.true_counts = [], []

    @property
    def counts(self):
        view = self.game.view
        on_table = [card for hand in view.spots.values() for card in hand.cards]
        seen = self.earlier + on_table
        running = sum(HI_LO[card.rank] for card in seen)
        return running, running * 52 // (312 - len(seen)), on_table

    def sit(self):
        game = self.game
        game.press("X")
        game.settle()
        game.press("Enter")
        self.exam = game.session.sitting.exam
        while "See how you did" not in game.shown():
            self.move() if game.view.in_play else self.deal()
            game.tick(9)
        game.press("Enter")
        return game.session.sitting.scores

    def deal(self):
        game, (running, true, on_table) = self.game, self.counts
        self.true_counts.append(true)
        ramp, bet = self.exam.ramp or {0: 10}, 10
        if self.weakness != "bets":
            bet = ramp[max([min(ramp), *(step for step in ramp if step <= true)])]
        game.session.sitting.set_bet(bet)
        game.press(key := "Enter" if bet else "O", dt=0)
        if game.scene == "CountCheck":
            for skill, answer in (("running", running), ("true", true)):
                game.type(f"{answer + 4 * (skill == self.weakness)}")
                game.press("Enter Enter", dt=0)
            game.press(key, dt=0)
        self.earlier += on_table

    def move(self):
        sitting, (_, true, _) = self.game.session.sitting, self.counts
        at, move, cell = sitting.table.position(), Action.DECLINE, ("insurance", 0, 1)
        drawn = len(at.hand) > 2
        if Action.DECLINE not in at.legal:
            cell = cell_of(at.hand, at.up, Action.SPLIT in at.legal)
            entry = chart_for(sitting.view.full, at.rules.for_odds).get(cell)
            move = chart_move(entry, at.legal) if entry else Action.HIT
            drawn |= bool(entry) and entry.best not in at.legal
        plays = [
            p for p in (self.exam.counter.plays if self.exam.counter else ()) if p.cell == cell
        ]
        if self.weakness == "chart" and not plays and move is Action.HIT:
            move = Action.STAND
        for play in plays if self.weakness != "indices" else ():
            if play.is_for(drawn) and play.usual is move and play.move(true) in at.legal:
                move = play.move(true)
        sitting.play(move)


def candidate(start, seed, weakness=None, **settings):
    game = start(name="Ada", table="trainer", seed=seed)
    game.change(**{"counting": "hi-lo", "motion": False} | settings)
    game.stage.draw = lambda: None  # This is for speed.
    game.stage.outdate()
    return game, Candidate(game, weakness)


@pytest.mark.parametrize("seed", [1, 2, *slow(*range(3, 31))])
def test_a_perfect_player_passes_a_shoe_whose_count_goes_up_and_down(start, seed):
    game, player = candidate(start, seed, sit_out_below=-1 if seed % 2 else -99)
    scores = player.sit()
    assert tuple(scores) == SKILLS and all(s.right == s.asked > 0 for s in scores.values())
    assert max(player.true_counts) >= 3 and min(player.true_counts) <= -2
    assert "Passed, with no mistake" in game.words() and "Such play is perfect" in game.words()
    assert game.close() == [] and start().bankrolls == {"Ada": 1000}


@pytest.mark.parametrize("seed", [1, *slow(2, 3, 4, 5)])
@pytest.mark.parametrize("weakness", SKILLS)
def test_a_weakness_fails_its_skill_and_no_other(start, weakness, seed):
    game, player = candidate(start, seed, weakness)
    assert [skill for skill, s in player.sit().items() if s.right < s.asked] == [weakness]
    words = game.words().replace("−", "-")
    assert re.search(r"true count of|running count was", words) and "Not yet" in words
    assert game.session.player.training.cells["test hi-lo"].run == 0
    if weakness not in ("running", "true"):
        played, perfect = re.search(r"about (\S+) chips an hour, beside (\S+)", words).groups()
        assert float(played) < float(perfect)
    game.press("Enter")
    drills = {"running": "RunningCount", "true": "TrueCount", "bets": "BetDrill"}
    assert game.scene == drills.get(weakness, "DrillScene")


@pytest.mark.parametrize("weakness", [None, "chart"])
def test_someone_who_does_not_count_is_tested_on_the_chart_alone(start, weakness):
    game, player = candidate(start, 4, weakness, counting="")
    ((skill, score),) = player.sit().items()
    assert (skill, score.right < score.asked) == ("chart", bool(weakness))
    del game.stage.draw
    assert_tidy(game)
    assert "count" not in game.words()


def test_being_ready_takes_three_passes_in_a_row(start):
    game, _ = candidate(start, 4, counting="")
    for weakness, standing in ((None, 1), ("chart", 0), (None, 1), (None, 2), (None, 3)):
        Candidate(game, weakness).sit()
        assert f"you have {standing}" in game.words()
        assert ("You are ready" in game.words()) == (standing == 3)
        game.press("Esc")
    assert "The test, Ready, learnt" in game.words()


def test_the_table_gives_no_help_to_eye_or_ear_and_leaving_records_no_test(start, monkeypatch):
    game = start(name="Ada", table="trainer", seed=1)
    game.change(counting="hi-lo", coach=True, show_count=True)
    ears = Ears(game, monkeypatch)
    game.press("X")
    game.settle()
    game.press("Enter")
    ears.after("Enter B C K")
    assert game.view.in_play and len(game.view.company) == 2 and game.scene == "TableScene"
    assert not re.search(r"Coach|Chart|count: |making|cards left", game.words() + ears.said)
    assert not [
        text
        for text in game.texts()
        if text.box.y > 62 and re.fullmatch(r"(Soft )?\d+", text.words) and text.words != "10"
    ]
    game.press("Esc Enter")
    assert game.scene == "TrainerScene" and not game.session.seated
    assert not game.session.player.training.cells and game.close() == []


def test_a_question_that_is_closed_unanswered_is_wrong(start):
    game, _ = candidate(start, 1)
    game.press("X")
    game.settle()
    game.press("Enter")
    while game.scene != "CountCheck":
        game.press("N S Enter")
    game.press("Esc")
    assert [game.session.sitting.scores[skill] for skill in ("running", "true")] == [(0, 1)] * 2


@pytest.mark.parametrize(("rounds", "over"), [(9, False), (10, True)])
def test_a_shoe_of_under_ten_rounds_is_dealt_again(rounds, over):
    assert is_over(View(Rules(), (), (), 0, started_over=True, number=rounds)) is over


def test_a_chart_mistake_is_priced_alike_whatever_was_staked_on_it():
    def played_wins(stake):
        shoe, (*hand, up) = cards_by_value(STANDARD * 6), cards("KS 9D 6H")
        legal, review = frozenset([Action.HIT, Action.STAND]), Review()
        position = CasinoPosition(Rules(), tuple(hand), up, shoe, legal)._replace(stake=stake)
        review.judge(advise_by_chart(position, shoe), Action.HIT)
        return Exam(Rules(), 1, 0.0, None, None).wins(review, rounds=1)[1]

    assert played_wins(100) == pytest.approx(played_wins(10)) and played_wins(10) < -10
