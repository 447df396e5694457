"""A sitting at the Casino: it has a bankroll and a bet, and its moves count as training."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.coach.advice import Advice, advise_at_casino
from game.coach.chart import playing_by
from game.coach.counting.systems import count_now
from game.coach.trainer.drills import name_of
from game.coach.values import chart_for
from game.rules.actions import Action
from game.rules.card import Card
from game.rules.casino import Casino
from game.rules.company import with_room_for
from game.rules.events import Events
from game.rules.games import Game
from game.rules.house import Rules
from game.rules.position import CasinoPosition, Position
from game.rules.shoe import Shoe
from game.rules.view import View
from game.session.counting.own_plan import OwnPlan, own_plan
from game.session.counting.planning import finished_plan
from game.session.sitting import Sitting

if TYPE_CHECKING:
    from game.coach.odds.plan import CountPlan


class CasinoSitting(Sitting):
    game = Game.CASINO
    table: Casino

    def _open(self, shoe: Shoe) -> Casino:
        settings, bankroll = self._player.settings, self._saver.claim_bankroll(self._player.name)
        return Casino(shoe, self._rules, bankroll, settings.bet, self._by_the_chart)

    @property
    def _rules(self) -> Rules:
        return with_room_for(self._player.settings.rules, len(self.deck.cards))

    def _by_the_chart(self, hand: tuple[Card, ...], up: Card, legal: frozenset[Action]) -> Action:
        """How the others play. The table deals to them only once the chart has been worked out."""
        return playing_by(chart_for(self.view.full, self.view.rules.for_odds))(hand, up, legal)

    def set_bet(self, chips: int) -> None:
        self._news += self.table.set_bet(chips)

    def fund(self, bankroll: int) -> None:
        """Between rounds, grants whatever the player's chips fall short of that bankroll."""
        before = self.view
        self._record(self.table.fund(bankroll), before)

    def end(self) -> None:
        super().end()
        self._player.change(bet=self.view.bet)

    def _update_result(self, events: Events, before: View, ending: View) -> None:
        self._peak = max(self._peak or 0, before.bankroll, self.view.bankroll)
        granted = ending.bankroll - self.opening.bankroll - ending.net
        self.result = self.result._replace(
            chips=ending.net, granted=granted, bankroll=ending.bankroll
        )

    def _plan(self) -> Callable[[], "CountPlan | None"]:
        """For the coach's thread to call. It waits if the plan is still being made."""
        self._planner.want(self.deck, self.view.rules, self._player.settings.counting)
        return partial(finished_plan, self._planner.coming)

    def ramps(self, own: OwnPlan, view: View) -> list[dict[int, int]]:
        """Returns the bets to urge, and then others that are right. With none, none is judged."""
        return own.ramps_at_table(view.bankroll, view.rules.company)

    def _before_deal(self, action: Action) -> None:
        """The bet is weighed against the plan."""
        view, settings = self.view, self._player.settings
        made = view.bet if action is Action.DEAL else 0

        def take(plan: "CountPlan | None") -> None:
            if plan:
                own, count = own_plan(plan, settings), count_now(plan.count, view.full, view.unseen)
                ramps = self.ramps(own, view)
                bet = own.counter.judge_bet(ramps, count, made, view.bankroll) if ramps else None
                gain = own.counter.chart_gains.at(count.true)
                self.review.note_round(made, settings.least_bet, gain, bet)

        self._coach.run(self._plan(), take)

    def _advice_on(self, position: Position) -> Callable[[], Advice]:
        assert isinstance(position, CasinoPosition)
        shoe, settings, wait_for_plan = self.view.full, self._player.settings, self._plan()

        def advise() -> Advice:
            plan = wait_for_plan()
            return advise_at_casino(
                position, shoe, own_plan(plan, settings).counter if plan else None
            )

        return advise

    def _record_training(self, advice: Advice, action: Action) -> None:
        """A counter's move is an answer about the chart only where the count agrees with that."""
        assert isinstance(advice.position, CasinoPosition)
        if not advice.chart:
            return
        cost, counters_move = advice.blame(action) / advice.position.stake, advice.counters_move
        skill = counters_move.skill(action) if counters_move else "chart"
        if skill == "indices" and counters_move and counters_move.play:
            self._people.learn(self.name, skill, counters_move.play.name, cost)
        elif skill == "chart" and advice.cell:
            self._people.learn(self.name, skill, name_of(*advice.cell), cost)
