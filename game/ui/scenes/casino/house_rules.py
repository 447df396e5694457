"""In this panel a player chooses a real table's rules or their own, and sees what each costs."""

from functools import partial
from typing import Any

from game.rules.company import with_room_for
from game.rules.house import ODDS_RULES, REAL_TABLES, RULES, Rules, kept_back
from game.rules.shoe import cards_by_value
from game.session.deck_choice import SHOES
from game.session.odds import ShoeAndRules
from game.ui.drawing import Box, Ink, theme
from game.ui.scene import Panel, Scene
from game.ui.widgets import Button, Page, choices, flat
from game.wording import rules as words
from game.wording.rules import House

TALLEST_ROW, UNDER_THE_ROWS = 34, 104
# Cut cards that lie within this share of the shoe of each other are offered as one choice.
NEARLY_THE_SAME = 0.05
ONE_DECK = (4,) * 9 + (16,)


class HousePanel(Panel):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._work_out()

    def _work_out(self) -> None:
        """Asks for this table's house edge, and for the edge with each rule in turn at its best."""
        decks, rules = self.session.decks, self.settings.rules.for_odds
        shoe = cards_by_value(decks.deck.cards if decks.deck else ())
        self._table = shoe, rules
        self._kindest: dict[str, ShoeAndRules] = {
            name: (shoe, rules.but(**{name: rule.choices[0]}).for_odds)
            for name, rule in ODDS_RULES.items()
        }
        if decks.standard:
            self._kindest["decks"] = ONE_DECK, rules
        self.session.odds.want_edges([self._table, *self._kindest.values()])

    def _set(self, name: str, value: Any) -> None:
        if name == "decks":
            self.session.decks.choose_shoe(value)
        else:
            self.player.change(**{name: value})
        self._work_out()

    def _set_table(self, name: str) -> None:
        decks, rules = REAL_TABLES[name]
        self.player.change(**{rule: getattr(rules, rule) for rule in ODDS_RULES})
        self._set("decks", decks)

    def compose(self, page: Page) -> None:
        body = self.open(page, House.title, 780, 584, tabs=130)
        page.text(House.adds, self.tabs(page, 130), theme.NOTE.right)
        self._add_tables(page, body.column(0, 170))
        decks, rules = self.session.decks, self._seated
        offered: dict[str, dict[Any, str]] = {"decks": {n: f"{n}" for n in SHOES}}
        # A rule that depends on another comes and goes, so it is below those that never move.
        for name, rule in sorted(ODDS_RULES.items(), key=lambda named: bool(named[1].applies)):
            if name not in self._table[1].idle:
                offered[name] = {value: words.choice(name, value) for value in rule.choices}
        if shares := self._shares():
            offered["dealt_share"] = shares
        step = min(TALLEST_ROW, (body.h - UNDER_THE_ROWS) / (len(ODDS_RULES) + 1))
        for n, (name, labels) in enumerate(offered.items()):
            chosen = getattr(rules, name, decks.standard)
            self._add_row(page, body.cut(left=186).row(n * step, step), name, labels, chosen)
        under = body.cut(top=len(offered) * step)
        if cards := sum(self._table[0]):
            kept = kept_back(cards, rules) if decks.shuffle else None
            page.text(
                words.shuffled_at(cards, kept), under.row(0, 20).cut(left=186), theme.NOTE.left
            )
        self._add_edge(page, body.foot(UNDER_THE_ROWS - 22))
        self.finish(page)

    def _add_tables(self, page: Page, box: Box) -> None:
        here = self.session.decks.standard, self._table[1]
        for n, (name, real) in enumerate(REAL_TABLES.items()):
            button = Button(
                name, words.real_table(name), partial(self._set_table, name), f"{n + 1}"
            )
            flat(page, box.row(n * 42, 37), button._replace(on=real == here))

    @property
    def _seated(self) -> Rules:
        return with_room_for(self.settings.rules, sum(self._table[0]))

    def _shares(self) -> dict[float, str]:
        """Returns the choices of how much of the shoe is dealt, each labelled as it works out.

        Choices that come to nearly the same for this shoe are offered once. An empty or unshuffled
        deck has none.
        """
        cards, rules = sum(self._table[0]), self._seated
        offered: dict[float, int] = {}
        for share in (rules.dealt_share, *RULES["dealt_share"].choices):
            left = min(cards, kept_back(cards, rules.but(dealt_share=share)))
            if all(abs(left - other) > NEARLY_THE_SAME * cards for other in offered.values()):
                offered[share] = left
        if not (cards and self.session.decks.shuffle):
            return {}
        return {share: words.dealt(offered[share], cards) for share in sorted(offered)}

    def _add_row(
        self, page: Page, row: Box, name: str, labels: dict[Any, str], chosen: Any
    ) -> None:
        label, box = words.rule(name), row.cut(left=214, right=62).inset(0, 2)
        page.text(label, row.column(0, 208), theme.BODY.left)
        choices(page, name, box, labels, chosen, partial(self._set, name), label)
        kindest, edges = self._kindest.get(name, self._table), self.session.odds.edges
        here, there = edges.get(self._table), edges.get(kindest)
        if kindest == self._table or here is None:
            return
        if kindest not in edges:
            page.text("…", row.end(58), theme.SMALL_LABEL.right)
        elif there is not None:
            page.text(words.adds(here - there), row.end(58), theme.SMALL_LABEL.right)

    def _add_edge(self, page: Page, box: Box) -> None:
        edges = self.session.odds.edges
        if (loss := edges.get(self._table)) is None:
            unknown = House.too_few if self._table in edges else House.working
            page.announce(unknown, box.row(0, 44), theme.HEADING.inked(Ink.MUTED))
        else:
            page.announce(words.edge(loss), box.row(0, 44), theme.HEADING.inked(Ink.BRASS_LIGHT))
        page.text(House.about_adds, box.row(42, 20), theme.NOTE)
        if self.session.seated:
            page.text(House.next_round, box.row(62, 20), theme.NOTE)
