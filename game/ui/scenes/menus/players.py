"""These panels let someone choose, rename or remove a player."""

from collections.abc import Callable
from functools import partial

from game.session.people import LONGEST_NAME, clean_name
from game.ui.drawing import theme
from game.ui.route import Go, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.common.message import Message
from game.ui.widgets import Button, Page, Scroller, flat, tile
from game.ui.widgets.text_field import TextField
from game.wording import records
from game.wording.records import Players

ROW = 50


def _busy_elsewhere(scene: Scene, name: str) -> Route:
    """Returns a refusal if the player is playing in another window, or else None.

    After a rename or a removal, that window would go on saving under the old name.
    """
    busy = scene.session.people.presence.is_taken(name)
    return Message(scene, Players.elsewhere, Players.finish_there) if busy else None


class PlayersPanel(Panel):
    def __init__(self, over: Scene, choose: Callable[[str], None]) -> None:
        super().__init__(over)
        self.session.people.refresh()
        self._choose = choose
        self._scroller = Scroller()

    def _pick(self, name: str) -> Route:
        self._choose(name)
        return Go.BACK

    def _rename(self, name: str) -> Route:
        return _busy_elsewhere(self, name) or Rename(self, name, self._choose)

    def _remove(self, name: str) -> Route:
        def remove() -> Route:
            if refusal := _busy_elsewhere(self, name):
                return refusal
            self.session.people.remove(name, lambda: self._choose(""))
            return Go.BACK

        return _busy_elsewhere(self, name) or Message(
            self, records.remove(name), Players.removal, Players.remove, remove, risky=True
        )

    def compose(self, page: Page) -> None:
        names, body = self.session.people.names, self.open(page, Players.title, 660, 480)
        for n, row in self._scroller.rows(page, body.cut(bottom=28), len(names), ROW):
            name, box = names[n], row.cut(right=264)
            pick = Button((name, 0), name, partial(self._pick, name), on=name == self.player.name)
            tile(page, box, pick)
            page.caption(name, box.inset(14, 2), theme.BOLD.left)
            changes = {Players.rename: self._rename, Players.remove: self._remove}
            places = row.end(258).inset(0, 4).columns(2, 6)
            for at, (words, change) in enumerate(changes.items()):
                button = Button((name, at + 1), words, partial(change, name), about=name)
                flat(page, places[at], button)
        page.text(Players.to_add, body.foot(24), theme.NOTE)
        self.finish(page)


class Rename(Panel):
    def __init__(self, over: Scene, name: str, choose: Callable[[str], None]) -> None:
        super().__init__(over)
        self._name, self._choose = name, choose
        self.field: TextField = TextField(name, LONGEST_NAME)

    def _rename(self) -> Route:
        if refusal := _busy_elsewhere(self, self._name):
            return refusal
        new = clean_name(self.field.text)
        if new != self._name:
            self.session.people.rename(self._name, new, partial(self._choose, new))
        return Go.BACK

    def compose(self, page: Page) -> None:
        body = self.open(page, records.rename(self._name), 560, 236)
        self.field.add_to(page, body.row(6, 50), Players.new_name)
        taken = self.session.people.find(self.field.text) not in ("", self._name)
        if taken:
            page.text(Players.taken, body.row(62, 24), theme.ALERT)
        rename = Button("yes", Players.rename, self._rename, "Enter", main=True)
        self.finish(page, rename._replace(enabled=not taken))
