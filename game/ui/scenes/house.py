"""The Casino's rules: six real tables or one's own, and what each rule costs."""

from contextlib import suppress
from functools import partial
from typing import Any

from game.decks.reader import DeckError, read_deck
from game.rules.house import DEALT_SHARES, REAL_TABLES, RULE_CHOICES, kept_back
from game.rules.shoe import Counts, count
from game.session.odds import Question
from game.session.session import SHOES, Session
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Ink
from game.ui.scene import Panel
from game.ui.widgets.button import choices, flat
from game.ui.widgets.page import Button, Page
from game.wording import rules as words
from game.wording.language import percent
from game.wording.rules import House

ROW = 34
ONE_DECK = (4,) * 9 + (16,)


class HousePanel(Panel):
    def __init__(self, session: Session, canvas: Canvas) -> None:
        super().__init__(session, canvas)
        self._shuffled = False
        self._work_out()

    def leave(self) -> None:
        self.session.odds.stop()
        self.session.take_new_shoe()

    def _work_out(self) -> None:
        """The table, and the same with one thing at a time as it is best for the player."""
        session, rules = self.session, self.session.rules.for_odds
        shoe: Counts = ()
        with suppress(DeckError):
            deck = read_deck(session.casino_deck)
            shoe, self._shuffled = count(deck.cards), session.shuffles(deck.shuffle)
        self._decks, self._question = session.decks, (shoe, rules)
        self._kindest: dict[str, Question] = {
            name: (shoe, rules._replace(**{name: to[0]}).for_odds)
            for name, to in RULE_CHOICES.items()
        }
        if self._decks:
            self._kindest["decks"] = ONE_DECK, rules
        session.odds.want_edges(self._question, self._kindest.values())

    def _set(self, name: str, value: Any) -> None:
        if name == "decks":
            self.session.choose_shoe(value)
        else:
            self.session.change(**{name: value})
        self._work_out()

    def _set_table(self, name: str) -> None:
        decks, rules = REAL_TABLES[name]
        self.session.change(**{rule: getattr(rules, rule) for rule in RULE_CHOICES})
        self._set("decks", decks)

    def compose(self, page: Page) -> None:
        session, (_, rules) = self.session, self._question
        body = self.open(page, House.title, 780, 580, tabs=130)
        page.text(House.adds, self.tabs, theme.SMALL, Ink.MUTED, "right")
        tables, rows = body.column(0, 170), body.cut(left=186)
        for n, (name, table) in enumerate(REAL_TABLES.items()):
            button = Button(
                name,
                words.real_table(name),
                tables.row(n * 48, 42),
                partial(self._set_table, name),
                f"{n + 1}",
            )
            flat(page, button._replace(on=table == (self._decks, rules)))
        if (self._decks, rules) not in REAL_TABLES.values():
            page.text(House.custom, tables.row(len(REAL_TABLES) * 48, 42), theme.BOLD, Ink.BRASS)
        self._add_row(
            page, rows.row(0, ROW), "decks", House.decks, {n: f"{n}" for n in SHOES}, self._decks
        )
        for n, (name, values) in enumerate(RULE_CHOICES.items(), 1):
            labels = {value: words.choice(name, value) for value in values}
            self._add_row(
                page, rows.row(n * ROW, ROW), name, words.rule(name), labels, getattr(rules, name)
            )
        self._add_shuffle(page, rows.row(9 * ROW, ROW))
        loss, under = self.session.odds.edges.get(self._question), body.cut(top=10 * ROW + 24)
        unknown = House.too_few if self._question in self.session.odds.edges else House.working
        page.text(
            unknown if loss is None else words.edge(loss),
            under.row(-2, 44),
            theme.HEADING,
            Ink.MUTED if loss is None else Ink.BRASS_LIGHT,
            live=True,
        )
        page.text(House.about_adds, under.row(40, 20), theme.SMALL, Ink.MUTED)
        if session.seated:
            page.text(House.next_round, under.row(60, 20), theme.SMALL, Ink.MUTED)
        self.finish(page)

    def _add_shuffle(self, page: Page, row: Box) -> None:
        """Shares that would come to the same for this shoe are offered once, as what they are."""
        cards, chosen = sum(self._question[0]), self.session.rules.dealt_share
        if not cards:
            return
        kept = kept_back(cards, chosen) if self._shuffled else None
        shares = {kept_back(cards, share): share for share in (*DEALT_SHARES, chosen)}
        labels = {
            share: percent(1 - left / cards) for left, share in shares.items() if left < cards
        }
        offered = labels if self._shuffled else {}
        self._add_row(page, row, "dealt_share", House.dealt, offered, chosen)
        page.text(words.shuffled_at(cards, kept), row.row(ROW, 20), theme.SMALL, Ink.MUTED, "left")

    def _add_row(
        self, page: Page, row: Box, name: str, label: str, labels: dict[Any, str], chosen: Any
    ) -> None:
        page.text(label, row.column(0, 208), align="left")
        if not labels or name in self._question[1].idle:
            page.text(House.idle, row.cut(left=214, right=62), theme.SMALL, Ink.MUTED)
            return
        choices(
            page,
            name,
            row.cut(left=214, right=62).inset(0, 2),
            labels,
            chosen,
            partial(self._set, name),
            label,
        )
        kindest, edges = self._kindest.get(name, self._question), self.session.odds.edges
        here, there = edges.get(self._question), edges.get(kindest)
        if kindest == self._question or here is None:
            return
        if kindest not in edges:
            page.text("…", row.tail(58), theme.SMALL_BOLD, Ink.BRASS, "right")
        elif there is not None:
            page.text(words.adds(here - there), row.tail(58), theme.SMALL_BOLD, Ink.BRASS, "right")
