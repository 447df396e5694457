"""A message, or a question with two answers."""

from game.session.session import Session
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scene import Button, Go, Panel, Say

WIDTH = 600
ROOM = Box(0, 0, WIDTH - 56, 190)  # for one paragraph


class Message(Panel):
    def __init__(self, session: Session, canvas: Canvas, said: Say) -> None:
        super().__init__(session, canvas)
        self.said, self.title = said, said.title
        self._paragraphs = said.words.rsplit("\n", 1)
        lines = sum(len(canvas.lines(words, ROOM, theme.BODY)) + 0.5 for words in self._paragraphs)
        self.size = (WIDTH, 150 + lines * theme.BODY.leading)

    def buttons(self) -> list[Button]:
        if self.said.then is None:
            return [Button("Esc", "Close", self.footer.sized(150, 50), lambda: Go.BACK, "main")]
        yes, no = self.footer.spread([170, 170], 12)
        return [
            Button("Enter", self.said.yes, yes, self.said.then, "main"),
            Button("Esc", "Not now", no, lambda: Go.BACK),
        ]

    def draw(self) -> None:
        super().draw()
        top = 2.0
        for words in self._paragraphs:
            top += self.canvas.paragraph(words, self.body.row(top, ROOM.h), theme.BODY) + 11
