"""Plays the real game with no display, by posting events to it."""

import re
import time

import pygame

from game.session.session import Session
from game.storage import bankrolls, players
from game.storage.folders import GameFolder
from game.ui.app import App
from game.ui.scenes.table import TableScene
from game.ui.system import open_display
from game.ui.widgets.page import Page, Text
from game.ui.window import Window

MODIFIERS = {"Ctrl": pygame.KMOD_CTRL, "Shift": pygame.KMOD_SHIFT}
CODES = {"Enter": "return", "Esc": "escape", "PgUp": "page up", "PgDn": "page down"}


def key_event(chord, mod=0):
    """Returns the press of a key that is named as Help names it, such as "Ctrl-Shift-Z"."""
    *modifiers, key = re.split(r"(?<=Ctrl)-|(?<=Shift)-", chord)
    code = pygame.key.key_code(CODES.get(key, key.lower()))
    held = mod | sum(MODIFIERS[each] for each in modifiers)
    return pygame.event.Event(pygame.KEYDOWN, key=code, mod=held)


class Driver:
    def __init__(self, folder, deck=None, name=None, size=(800, 600), **options):
        """`deck` is the text of a deck file."""
        if deck:
            folder.mkdir(parents=True, exist_ok=True)
            options["deck"] = folder / "stacked.txt"
            options["deck"].write_text(deck, encoding="utf-8")
        self.folder = GameFolder(folder)
        open_display()
        self.session = Session(self.folder, **options)
        window = Window(self.session.player.settings._replace(window="{}x{}+0+0".format(*size)))
        window.resize(size)
        pygame.event.clear()
        self.app = App(self.session, window, name)
        self.stage, self.canvas, self.closed = self.app.stage, self.app.stage.canvas, False
        self.tick(0)
        self.session.people.catch_up()
        self.finish_saving()

    @property
    def scene(self):
        return "TableScene" if isinstance(self.top, TableScene) else type(self.top).__name__

    @property
    def top(self):
        return self.stage.scene

    @property
    def page(self):
        return self.stage.page

    def as_counter(self):
        self.change(counting="hi-lo")
        self.settle()
        return self

    def make_the_dealer_hit_soft_17(self):
        self.press("F2 R")
        self.click_id(("hits_soft_17", True))
        self.press("Esc Esc")

    def change(self, **settings):
        self.session.player.change(**settings)
        self.stage.outdate()

    @property
    def view(self):
        return self.session.sitting.view

    @property
    def held(self):
        return [card.name for card in self.view.hands[0].cards]

    @property
    def bankrolls(self):
        return bankrolls_in(self.session)

    def tick(self, dt=1 / 60):
        self.app.step(pygame.event.get(), dt)

    def post(self, kind, dt=1 / 60, **details):
        pygame.event.post(pygame.event.Event(kind, **details))
        self.tick(dt)

    def press(self, keys, mod=0, dt=9):
        """By default, a player who waits for the cards."""
        for chord in keys.split():
            pygame.event.post(down := key_event(chord, mod))
            self.post(pygame.KEYUP, dt, key=down.key, mod=down.mod)
            if dt > 1:
                self.finish_saving()

    def finish_saving(self):
        while self.session.saver.busy:
            time.sleep(0.001)
            self.tick(0)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    @property
    def buttons(self):
        """The words of those that are drawn and can be pressed."""
        return [button.words for button in self.page.buttons if button.enabled and button.words]

    def button(self, label):
        buttons = [b for b in self.page.buttons if label in (b.words, b.words.split(", ")[0])]
        assert buttons, f"no {label} among {self.buttons}"
        return buttons[0]

    def where(self, label):
        return self.canvas.rect(self.button(label).box).center

    def click_at(self, pos, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def click(self, *labels):
        for label in labels:
            self.settle()
            self.click_at(self.where(label))

    def rect_of(self, id_):
        (box,) = (button.box for button in self.page.buttons if button.id == id_)
        return self.canvas.rect(box)

    def click_id(self, id_):
        self.settle()
        self.click_at(self.rect_of(id_).center)
        self.tick(9)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def resize(self, size):
        self.app.window.resize(size)
        self.tick()

    def settle(self):
        """Let the motion and the other threads finish."""
        session, deadline = self.session, time.monotonic() + 60
        for dt in (0, 30, 0.5):
            self.tick(dt)
            while (
                session.saver.busy
                or session.odds.busy
                or session.planner.busy
                or (session.sitting and session.sitting.thinking)
                or any(scene.busy for scene in self.stage.scenes)
            ):
                assert time.monotonic() < deadline
                time.sleep(0.001)
                self.tick(0)
        self.tick(0)

    def texts(self):
        return [item for item in self.page.items if isinstance(item, Text)]

    def shown(self):
        """What the top scene says at this moment."""
        self.top.compose(page := Page(self.canvas))
        shown = (item for item in page.items if not (isinstance(item, Text) and item.caption))
        return [item.words for item in shown if item.words]

    def words(self):
        self.settle()
        return " | ".join(self.shown())

    def kill(self):
        """What the system does to a process: nothing more is written, and its locks are freed."""
        self.finish_saving()
        self.closed, saver = True, self.session.saver
        if saver._ledger._lock:
            saver._ledger._lock.close()
        saver._bankroll_claim.release()
        self.session._puzzle_claim.release()
        self.session.people.presence.release()
        self.app.sounds.close()

    def close(self):
        """Returns the lines of the results file, as dictionaries."""
        if not self.closed:
            self.closed = True
            self.app.close()
            self.session.close()
        return read_results(self.folder.results)


def ask(session, job):
    """The saves' answer, with every line taken in."""
    answers = []
    session.saver.ask(job, answers.append)
    while not answers:
        time.sleep(0.0005)
        session.saver.deliver()
    return answers[0]


def bankrolls_in(session):
    return ask(session, lambda db: {n: bankrolls.bankroll(db, n) for n in players.names(db)})


def read_results(path):
    lines = path.read_text("utf-8", "replace").split("\n")[:-1] if path.is_file() else []
    return [
        dict(field.split(": ", 1) for field in line.split("\t")) for line in lines if line[0] != "#"
    ]


def tally(result):
    return tuple(int(result[label]) for label in ("Hands", "Wins", "Losses", "Draws"))
