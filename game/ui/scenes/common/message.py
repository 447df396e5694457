"""These panels show a message, or ask a question and offer its answers."""

from game.ui.drawing import theme
from game.ui.route import Press
from game.ui.scene import Panel, Scene
from game.ui.widgets import Button, Page
from game.ui.widgets.page import PARAGRAPH_GAP
from game.wording import saves

WIDTH = 640


class Message(Panel):
    _back = ""  # This labels the way back, where the usual words would be unclear.

    def __init__(
        self,
        over: Scene,
        title: str,
        words: str,
        yes: str = "",
        then: Press | None = None,
        risky: bool = False,
    ) -> None:
        """Shows `words`, with a button labelled `yes` that calls `then`, if that is given.

        If `risky` is true, the button's key is Y, because Enter may be pressed in a hurry.
        """
        super().__init__(over)
        self._title, self._paragraphs = title, words.split("\n")
        self._answers = (
            [Button("yes", yes, then, "Y" if risky else "Enter", main=not risky)] if then else []
        )

    def compose(self, page: Page) -> None:
        height = sum(
            page.height(words, WIDTH - 52, theme.BODY) + PARAGRAPH_GAP for words in self._paragraphs
        )
        page.paragraphs(self._paragraphs, self.open(page, self._title, WIDTH, 144 + height))
        self.finish(page, *self._answers, back=self._back)


class Options(Message):
    """This message offers several answers besides going back."""

    def __init__(
        self, over: Scene, title: str, words: str, *answers: Button, back: str = ""
    ) -> None:
        super().__init__(over, title, words)
        self._answers, self._back = list(answers), back


def about_trouble(over: Scene) -> Message:
    return Message(over, saves.Saving.failed, saves.troubles(over.session.saver.troubles))
