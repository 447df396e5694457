"""In the workshop, typing goes into the title while that has the focus, or else adds cards."""

from game.session.workshop.workbench import Workbench
from game.ui.widgets.text_field import TextField

LONGEST_TITLE = 80


class Typing:
    title: TextField
    _shown: str  # The field held this text when it last agreed with the workbench.

    def __init__(self, bench: Workbench) -> None:
        self.naming = not (bench.draft.cards or bench.draft.title)
        self._bench, self._cards = bench, bench.draft.cards
        self._old_title = bench.draft.title
        self._show(bench.draft.title)

    @property
    def field(self) -> TextField | None:
        return self.title if self.naming else None

    @property
    def has_typed(self) -> bool:
        """Tells whether the title has changed since it got the focus."""
        return self.naming and self.title.text != self._old_title

    def start_naming(self) -> None:
        if not self.naming:
            self.naming = True
            self._bench.start_title()
            self._old_title, self._cards = self._bench.draft.title, self._bench.draft.cards

    def stop_naming(self) -> None:
        self.naming = False
        self.title.let_go()

    def update(self) -> None:
        """Copies the title from the field to the workbench or back, whichever has changed."""
        bench = self._bench
        if self.title.text != self._shown:
            self._shown = self.title.text
            bench.retitle(self._shown)
        elif bench.draft.title != self._shown:
            self._show(bench.draft.title)
        # A change to the cards ends the typing of the title.
        if bench.draft.cards is not self._cards:
            self.stop_naming()

    def _show(self, title: str) -> None:
        self.title, self._shown = TextField(title, max(LONGEST_TITLE, len(title))), title
