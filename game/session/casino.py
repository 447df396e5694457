"""A sitting at the Casino has a bankroll and a bet, and its moves count as training."""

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
        """Returns the strategy chart's move for the hand of another player at the table.

        The table deals to the other players only once the chart has been worked out.
        """
        return playing_by(chart_for(self.view.full, self.view.rules.for_odds))(hand, up, legal)

    def set_bet(self, chips: int) -> None:
        self._news += self.table.set_bet(chips)

    def fund(self, bankroll: int) -> None:
        """Tops the player's chips up to `bankroll`. During a round, nothing happens."""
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
        """Asks for this table's counting plan, and returns a function that waits for it.

        The function is for the coach's thread to call, and returns None if there is no plan.
        """
        self._planner.want(self.deck, self.view.rules, self._player.settings.counting)
        return partial(finished_plan, self._planner.coming)

    def ramps(self, own: OwnPlan, view: View) -> list[dict[int, int]]:
        """Returns the ramps (bets by true count) against which the player's bet is judged.

        The coach recommends the first, and accepts the others too. If the list is empty, no bet is
        judged.
        """
        return own.ramps_at_table(view.bankroll, view.rules.company)

    def _before_deal(self, action: Action) -> None:
        """Has the coach judge the bet, or the choice to sit out, against the counting plan."""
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
        """Records the move as an answer about the strategy chart or about an index play.

        A card counter's move is an answer about the chart only where the count agrees with the
        chart.
        """
        assert isinstance(advice.position, CasinoPosition)
        if not advice.chart:
            return
        cost, counters_move = advice.blame(action) / advice.position.stake, advice.counters_move
        skill = counters_move.skill(action) if counters_move else "chart"
        if skill == "indices" and counters_move and counters_move.play:
            self._people.learn(self.name, skill, counters_move.play.name, cost)
        elif skill == "chart" and advice.cell:
            self._people.learn(self.name, skill, name_of(*advice.cell), cost)
