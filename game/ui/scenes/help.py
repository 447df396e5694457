"""How to play at the chosen table, in a few lines."""

from game.ui import theme
from game.ui.scene import Button, Go, Panel

ANY_TABLE = (
    "The coach (C) knows which cards have been seen, never the order of the rest. It takes them "
    "to be shuffled, even when the deck is dealt in file order. Its figures are averages over "
    "all the ways that they could fall.",
    "Each button shows its key. Tab moves between buttons, and F11 fills the screen. To swap "
    "decks, drop a deck file on the window.",
)


class Help(Panel):
    size = (660, 440)

    def enter(self) -> None:
        self.title = f"How to play: {self.session.table.title}"

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Close", self.footer.sized(150, 50), lambda: Go.BACK, "main")]

    def draw(self) -> None:
        super().draw()
        top = 4.0
        for words in self.session.table.help:
            top += self.canvas.paragraph(words, self.body.row(top, 92), theme.BODY) + 14
        for words in ANY_TABLE:
            top += (
                self.canvas.paragraph(words, self.body.row(top, 58), theme.SMALL, theme.MUTED) + 10
            )
