"""Every colour, type style and duration."""

from typing import NamedTuple

from game.rules.view import Outcome

FELT, FELT_EDGE = "#145741", "#07281f"
RAIL, WOOD, WOOD_LIGHT = "#171311", "#3a2114", "#8a5733"
PANEL, PANEL_EDGE, WELL = "#0a2a21", "#2c5a4a", "#061b15"
BRASS, BRASS_LIGHT, BRASS_DARK = "#e6c47c", "#f6dc9f", "#97763a"
CREAM, MUTED, FADED, INK = "#f8f3e4", "#bdd3c6", "#9a9186", "#1d1810"
DIM, BAD = "#7f9c8e", "#ffbcad"
BUTTON, BUTTON_LIGHT, BUTTON_EDGE = "#362c24", "#4c3e31", "#85704c"
DISABLED, DISABLED_EDGE = "#1e1916", "#332b25"
OUTCOMES = {
    Outcome.WIN: (BRASS, INK),
    Outcome.LOSS: ("#7d1d2c", CREAM),
    Outcome.DRAW: (PANEL, CREAM),
}
OUTCOME_INKS = {Outcome.WIN: BRASS_LIGHT, Outcome.LOSS: BAD, Outcome.DRAW: CREAM}
CHIPS = {500: "#6a3d9a", 100: "#23222b", 50: "#b92b34", 10: "#28589c", 5: "#6f6757"}


class Style(NamedTuple):
    size: int
    weight: str

    @property
    def leading(self) -> float:
        return self.size * 1.32


SMALL, SMALL_BOLD = Style(14, "Regular"), Style(14, "Semibold")
BODY, BOLD = Style(17, "Regular"), Style(17, "Semibold")
TITLE = Style(40, "Semibold")
WORDMARK = Style(66, "Semibold")

# Seconds.
FRAME = 1 / 60
SLIDE = 0.23
STAGGER = 0.14
DEALER_PACE = 0.6
PAYOUT = 0.45
FLOURISH = 0.9
DOUBLE_CLICK = 0.4
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.04
