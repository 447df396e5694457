"""A mistake is shown as a row with its cards or chips, what was wrong, and what that cost."""

from game.coach.counter import Bet
from game.coach.review import Decision
from game.coach.trainer.exam import Miscount
from game.rules.position import CasinoPosition
from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.widgets import Page
from game.ui.widgets.figures import small_cards
from game.wording import coach, counting, trainer_exam
from game.wording.screens import SummaryWords


def add_mistake(page: Page, mistake: Decision | Bet | Miscount, box: Box) -> None:
    lines = box.cut(left=box.h + 10)
    if isinstance(mistake, Decision):
        lines, said = _add_hand(page, mistake, box), (coach.better(mistake), coach.cost(mistake))
    elif isinstance(mistake, Bet):
        page.shape(shapes.pile(mistake.made or mistake.planned), box.column(0, box.h))
        said = counting.bad_bet(mistake)
    else:
        page.shape(shapes.DECK, box.column(0, box.h).inset(7, 7), Ink.BRASS)
        said = trainer_exam.miscount(mistake)
    page.text(said[0], lines.row(0, 21), theme.ACCENT.left)
    page.text(said[1], lines.foot(21), theme.SMALL.left)


def _add_hand(page: Page, mistake: Decision, box: Box) -> Box:
    """Adds the mistake's hand and any dealer's card, and returns the room left beside them."""
    position = mistake.advice.position
    up = position.up if isinstance(position, CasinoPosition) else None
    line = box.inset(0, 1.5)
    line = line.cut(
        left=small_cards(page, position.hand, line.column(0, 120 if up is None else 76))
    )
    if up is not None:
        page.caption(SummaryWords.against, line.column(0, 28), theme.NOTE)
        line = line.cut(left=28 + small_cards(page, [up], line.cut(left=28), dealers=True))
    return box.end(line.w - 10)
