"""The chart for the rules and deck in force: worked out once, and kept."""

from functools import partial

from game.coach.chart import Chart, work_out
from game.coach.edge import TooFewCardsError
from game.rules.house import Rules
from game.rules.shoe import Counts
from game.session.saver import Saver
from game.session.worker import Worker
from game.storage import training


class Charts:
    def __init__(self, saver: Saver) -> None:
        self._saver, self._worker = saver, Worker("chart")
        self._name = ""
        self.chart: Chart | None = None  # empty if the deck is too small
        self.rough = False  # while resplits, which take longest, are still left out

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def want(self, shoe: Counts, rules: Rules) -> None:
        usual = Rules()
        rules = rules.for_odds._replace(blackjack_pays=usual.blackjack_pays)  # it changes no move
        if (name := repr((shoe, *rules))) == self._name:
            return
        self._worker.cancel()
        self._name, self.chart = name, None
        # Start at once: the saves may not have it, or may not answer.
        for step in dict.fromkeys([rules._replace(split_hands=usual.split_hands), rules]):
            self._worker.run_later(
                partial(self._work_out, shoe, step), partial(self._take, step != rules)
            )
        self._saver.ask(partial(training.load_chart, name=name), partial(self._take_stored, name))

    def deliver(self) -> bool:
        return self._worker.deliver()

    def close(self) -> None:
        self._worker.close()

    def _work_out(self, shoe: Counts, rules: Rules) -> Chart:
        try:
            return work_out(shoe, rules, self._worker.check)
        except TooFewCardsError:
            return {}

    def _take(self, rough: bool, chart: Chart) -> None:
        self.chart, self.rough = chart, rough
        if not rough:
            self._saver.write(
                self._name, partial(training.store_chart, name=self._name, chart=chart)
            )

    def _take_stored(self, name: str, chart: Chart | None) -> None:
        if chart is not None and name == self._name:
            self._worker.cancel()
            self.chart, self.rough = chart, False
