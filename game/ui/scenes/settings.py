"""The settings panel."""

from functools import partial

from game.ui import theme
from game.ui.scene import Button, Go, Panel

SWITCHES = (
    ("A", "Automatic aces: do not ask each hand", "automatic_aces"),
    ("H", "Casino dealer hits soft 17", "hits_soft_17"),
    ("M", "Sound", "sound"),
    ("O", "Motion", "motion"),
    ("F", "Four-colour suits", "four_colours"),
)


class SettingsPanel(Panel):
    title = "Settings"
    size = (500, 440)

    def buttons(self) -> list[Button]:
        session = self.session
        switches = [
            Button(
                key,
                label,
                self.body.row(2 + n * 53, 46),
                partial(session.toggle, setting),
                "switch",
                on=getattr(session.settings, setting),
            )
            for n, (key, label, setting) in enumerate(SWITCHES)
        ]
        full_screen, close = self.footer.spread([190, 150], 12)
        return [
            *switches,
            Button("F11", "Full screen on/off", full_screen, lambda: Go.FULL_SCREEN),
            Button("Esc", "Close", close, lambda: Go.BACK, "main"),
        ]

    def draw(self) -> None:
        super().draw()
        note = "A change of rule starts with the next hand."
        self.canvas.text(note, self.body.row(270, 20), theme.SMALL, theme.MUTED)
