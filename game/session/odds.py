"""The long sums about a whole table, its chart and its house edge: worked out once, and kept.

They share a thread, as a screen shows one or the other. Asking for one stops work on the other.
"""

from collections.abc import Iterable
from functools import partial

from game.coach.chart import Chart, work_out
from game.coach.edge import TooFewCardsError, edges
from game.decks.reader import Deck
from game.rules.house import Rules
from game.rules.shoe import Counts, count
from game.session.saver import Saver
from game.session.worker import Worker
from game.storage import training

ShoeAndRules = tuple[Counts, Rules]


class Odds:
    def __init__(self, saver: Saver) -> None:
        self._saver, self._worker = saver, Worker("odds")
        self._counted: tuple[Deck | None, Counts] = None, count(())
        self._name = ""  # of the chart that is here or on its way
        self.chart: Chart | None = None  # empty if the deck is too small
        self.rough = False  # while resplits, which take longest, are still left out
        self.edges: dict[ShoeAndRules, float | None] = {}  # None where there are too few cards

    @property
    def busy(self) -> bool:
        return self._worker.busy

    @property
    def _charted(self) -> bool:
        return self.chart is not None and not self.rough

    def want_chart(self, deck: Deck | None, rules: Rules) -> None:
        if deck is not self._counted[0]:
            self._counted = deck, count(deck.cards if deck else ())
        shoe = self._counted[1]
        usual = Rules()
        rules = rules.for_odds._replace(blackjack_pays=usual.blackjack_pays)  # it changes no move
        if (name := repr((shoe, *rules))) == self._name:
            return
        self.stop()
        self._name, self.chart = name, None
        # Start at once: the saves may not have it, or may not answer.
        for step in dict.fromkeys([rules._replace(split_hands=usual.split_hands), rules]):
            self._worker.run(
                partial(self._work_out, shoe, step), partial(self._take, step != rules)
            )
        self._saver.ask(partial(training.load_chart, name=name), partial(self._take_stored, name))

    def want_edges(self, first: ShoeAndRules, others: Iterable[ShoeAndRules]) -> None:
        """Of the others, those that can share a search are worked out together."""
        self.stop()
        batches: dict[object, list[ShoeAndRules]] = {None: [first]}
        for shoe, rules in set(others) - {first}:
            search = shoe, rules.hits_soft_17, rules.split_hands
            batches.setdefault(search, []).append((shoe, rules))
        for batch in batches.values():
            if unknown := [question for question in batch if question not in self.edges]:
                self._worker.run(partial(self._solve, unknown), self.edges.update)

    def stop(self) -> None:
        self._worker.cancel()
        self._name = self._name if self._charted else ""

    def deliver(self) -> bool:
        return self._worker.deliver()

    def close(self) -> None:
        self._worker.close()

    def _work_out(self, shoe: Counts, rules: Rules) -> Chart:
        try:
            return work_out(shoe, rules, self._worker.check)
        except TooFewCardsError:
            return {}

    def _solve(self, batch: list[ShoeAndRules]) -> dict[ShoeAndRules, float | None]:
        shoe = batch[0][0]
        try:
            found = edges(shoe, [rules for _, rules in batch], self._worker.check)
        except TooFewCardsError:
            return dict.fromkeys(batch)
        return {(shoe, rules): loss for rules, loss in found.items()}

    def _take(self, rough: bool, chart: Chart) -> None:
        self.chart, self.rough = chart, rough
        if not rough:
            self._saver.write(
                self._name, partial(training.store_chart, name=self._name, chart=chart)
            )

    def _take_stored(self, name: str, chart: Chart | None) -> None:
        if chart is not None and name == self._name and not self._charted:
            self._worker.cancel()
            self.chart, self.rough = chart, False
