"""A message, or a question with two answers."""

from game.ui.drawing import theme
from game.ui.route import Press
from game.ui.scene import NOWHERE, Panel, Scene
from game.ui.widgets.page import PARAGRAPH_GAP, Button, Page

WIDTH = 640


class Message(Panel):
    def __init__(
        self, over: Scene, title: str, words: str, yes: str = "", then: Press | None = None
    ) -> None:
        super().__init__(over.session, over.canvas)
        self._title, self._paragraphs = title, words.split("\n")
        self._answers = [Button("yes", yes, NOWHERE, then, "Enter", main=True)] if then else []

    def compose(self, page: Page) -> None:
        height = sum(
            page.height(words, WIDTH - 52, theme.BODY) + PARAGRAPH_GAP for words in self._paragraphs
        )
        page.paragraphs(self._paragraphs, self.open(page, self._title, WIDTH, 144 + height))
        self.finish(page, *self._answers)
