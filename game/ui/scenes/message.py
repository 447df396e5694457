"""A message, or a question with two answers."""

from game.ui.drawing import theme
from game.ui.route import Press
from game.ui.scene import NOWHERE, Panel, Scene
from game.ui.widgets.page import Button, Page

WIDTH = 640


class Message(Panel):
    def __init__(
        self, over: Scene, title: str, words: str, yes: str = "", then: Press | None = None
    ) -> None:
        super().__init__(over.session, over.canvas)
        self._title, self._paragraphs = title, words.split("\n")
        self._answers = [Button("yes", yes, NOWHERE, then, "Enter", main=True)] if then else []

    def compose(self, page: Page) -> None:
        wishes = [page.height(words, WIDTH - 52, theme.BODY) + 8 for words in self._paragraphs]
        body = self.open(page, self._title, WIDTH, 144 + sum(wishes))
        squeeze = min(1, body.h / sum(wishes))
        for words, wish in zip(self._paragraphs, wishes, strict=True):
            page.text(words, body.row(0, wish * squeeze), align="left")
            body = body.cut(top=wish * squeeze)
        self.finish(page, *self._answers)
