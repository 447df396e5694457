"""In this panel a counter chooses which index plays to learn, and at what indices."""

from functools import partial

from game.coach.counting import bets
from game.coach.counting.indices import IndexPlay, OwnPlays
from game.session.counting.own_plan import OwnPlan, as_setting, own_plays
from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.printing import save_picture
from game.ui.scene import Panel, Scene
from game.ui.widgets import Button, Page, Scroller, tile
from game.ui.widgets.figures import add_progress
from game.ui.widgets.stepper import stepper
from game.wording import counting, speech, table
from game.wording.counting import Counting, Indices
from game.wording.language import percent
from game.wording.trainer import ChartWords

ROW = 32
INDICES = range(-30, 31)


class IndexPlays(Panel):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._scroller, self._note = Scroller(), ""

    def update(self, dt: float) -> bool:
        self.session.want_plan()
        return False

    def _keep(self, plays: OwnPlays) -> None:
        self._note = ""
        self.player.change(plays_learnt=plays.how_many, own_plays=as_setting(plays, self.settings))

    def _learn(self, how_many: int) -> None:
        self._keep(own_plays(self.settings)._replace(how_many=how_many))
        self._scroller.show(max(0, how_many - 1), fit=8)

    def _switch(self, place: int, play: IndexPlay) -> None:
        plays = own_plays(self.settings)
        switched = {**plays.switched, play.name: not plays.uses(place, play)}
        if switched[play.name] == (place < plays.how_many):
            del switched[play.name]
        self._keep(plays._replace(switched=switched))

    def _set_index(self, play: IndexPlay, index: int) -> None:
        plays = own_plays(self.settings)
        indices = {**plays.indices, play.name: index}
        if index == play.at:
            del indices[play.name]
        self._keep(plays._replace(indices=indices))

    def _save(self, own: OwnPlan) -> None:
        count, add = self.settings.counting, partial(_add_printed, own)
        self._note = save_picture(self.session, counting.name(count), f"-{count}", add)

    def compose(self, page: Page) -> None:
        own, planner = self.session.own_plan, self.session.planner
        title = f"{Counting.indices} · {counting.name(self.settings.counting)}"
        body = self.open(page, title, 784, 640)
        if not (own and (listed := own.counter.plan.plays)):
            why = Counting.no_indices if own else counting.no_plan(planner.trouble)
            add_progress(page, body, why, 0 if own else planner.progress)
            self.finish(page)
            return
        plays, top = own_plays(self.settings), body.row(-6, 56)
        how_many, choices = min(plays.how_many, len(listed)), range(len(listed) + 1)
        stepper(page, top.column(0, 170), Indices.how_many, how_many, choices, self._learn)
        page.announce(self._worth(own), top.cut(left=190), theme.BOLD.inked(Ink.BRASS_LIGHT).left)
        page.text(self._note or Indices.how_to_read, body.row(54, 38), theme.NOTE.left)
        for place, row in self._scroller.rows(page, body.cut(top=96), len(listed), ROW):
            self._add_row(page, row, place, listed[place], listed[0].share)
        afresh = Button(
            "afresh", Indices.afresh, partial(self._keep, OwnPlays(how_many, {}, {})), "R"
        )
        save = Button("save", ChartWords.save, partial(self._save, own), "P")
        self.finish(page, *([afresh] if plays.switched or plays.indices else []), save)

    def _worth(self, own: OwnPlan) -> str:
        counter = own.counter
        share = sum(map(counter.plan.share_of, counter.plays))
        if not own.ramp:
            return counting.plays_add(len(counter.plays), share, None)
        added = own.outlook.win - bets.outlook(counter.chart_gains, own.ramp, 0).win
        an_hour = added * self.settings.rounds_an_hour / bets.ROUNDS
        return counting.plays_add(len(counter.plays), share, an_hour)

    def _add_row(self, page: Page, row: Box, place: int, listed: IndexPlay, largest: float) -> None:
        assert self.session.planner.plan is not None
        plays = own_plays(self.settings)
        on, play, hand = (
            plays.uses(place, listed),
            plays.with_own_index(listed),
            counting.hand(listed),
        )
        name, index, adds = row.spread([row.w * part - 6 for part in (0.44, 0.35, 0.21)], 8)
        tile(page, name, Button(listed.name, hand, partial(self._switch, place, listed), on=on), 7)
        if on:
            page.shape(shapes.TICK, name.column(8, 16).sized(16, 16), Ink.BRASS)
        else:
            page.say(speech.switched(hand, on), name)
        page.caption(hand, name.cut(left=30, right=4), (theme.SMALL if on else theme.NOTE).left)

        def rule(at: int) -> str:
            return counting.rule(play._replace(at=at), listed.at)

        stepper(page, index, hand, play.at, INDICES, partial(self._set_index, listed), rule)
        share = self.session.planner.plan.share_of(play)
        page.say(table.labelled(Indices.adds, percent(share, 1)), adds)
        page.caption(percent(share, 1), adds.column(0, 58), theme.SMALL.right)
        bar = adds.cut(left=64).inset(0, 9)
        page.fill(bar.column(0, bar.w * max(0, share) / largest), Ink.BRASS if on else Ink.MUTED)


def _add_printed(own: OwnPlan, page: Page, box: Box) -> None:
    plays, style = own.counter.plays, theme.SMALL.inked(Ink.BLACK)
    page.text(Indices.on_paper, box.row(0, 30), style.left)
    rows, box = max(12, -(-len(plays) // 2)), box.cut(top=34)
    for n, play in enumerate(plays):
        row = box.columns(2, 30)[n // rows].row(n % rows * box.h / rows, box.h / rows - 2)
        move, rule = play.below if play.usual is play.above else play.above, row.end(row.w * 0.43)
        page.text(counting.hand(play), row.cut(right=row.w * 0.44), style.left)
        page.fill(rule, theme.MOVES.get(move.value, Ink.CREAM))
        page.text(counting.rule(play), rule.inset(3, 0), theme.SMALL_BOLD.inked(Ink.BLACK))
