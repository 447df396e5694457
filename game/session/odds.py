"""A table's strategy chart and house edge are worked out off the main thread."""

from collections.abc import Iterable
from functools import partial

from game.coach.chart import Chart
from game.coach.values import chart_for, edges
from game.decks.reader import Deck
from game.rules.house import Rules
from game.rules.shoe import CardsByValue, cards_by_value
from game.session.worker import Worker

ShoeAndRules = tuple[CardsByValue, Rules]
# This many house edges are kept. A player who counts cards asks for a new one in every round.
REMEMBERED = 200


class Odds:
    def __init__(self) -> None:
        self._charts = Worker("odds")
        # The two workers share a thread, as each thread that solves holds on to the memory that it
        # frees.
        self._edges = Worker("odds", self._charts)
        self._charted: tuple[Deck | None, Rules] | None = None
        self.chart: Chart | None = None  # The chart is empty if the deck is too small.
        # An edge is None where the shoe has too few cards.
        self.edges: dict[ShoeAndRules, float | None] = {}

    @property
    def busy(self) -> bool:
        return self._charts.busy or self._edges.busy

    def want_chart(self, deck: Deck | None, rules: Rules) -> None:
        before, self._charted = self._charted, (deck, rules.for_odds)
        if before != self._charted:
            self.chart = None
            self._charts.cancel()
            job = partial(chart_for, cards_by_value(deck.cards if deck else ()), rules.for_odds)
            self._charts.run(job, partial(setattr, self, "chart"))

    def want_edges(self, tables: Iterable[ShoeAndRules]) -> None:
        """Starts to work out the house edges that `edges` lacks for these tables, in their order.

        Earlier requests are cancelled. Tables with the same shoe and the same rule for soft 17 are
        done together, as they share most of the work.
        """
        self._edges.cancel()
        self.edges = dict(list(self.edges.items())[-REMEMBERED:])
        groups: dict[tuple[CardsByValue, bool], list[Rules]] = {}
        for shoe, rules in tables:
            if (shoe, rules) not in self.edges:
                groups.setdefault((shoe, rules.hits_soft_17), []).append(rules)
        for (shoe, _), group in groups.items():
            self._edges.run(partial(edges, shoe, group), partial(self._keep, shoe))

    def deliver(self) -> bool:
        return self._charts.deliver() | self._edges.deliver()

    def close(self) -> None:
        self._charts.close()
        self._edges.close()

    def _keep(self, shoe: CardsByValue, found: dict[Rules, float | None]) -> None:
        self.edges |= {(shoe, rules): edge for rules, edge in found.items()}
