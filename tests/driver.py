"""Plays the real game with no display, by posting events to it."""

import time

import pygame

from game.session.background import lane
from game.session.session import Session
from game.storage.folders import GameFolder
from game.ui.app import App
from game.ui.system import open_display
from game.ui.window import Window

CODES = {"Enter": "return", "Esc": "escape", "PgUp": "page up", "PgDn": "page down"}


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
        window = Window(self.session.settings)
        window.resize(size)
        pygame.event.clear()
        self.app = App(self.session, window, name)
        self.closed = False
        self.tick(0)

    @property
    def scene(self):
        return type(self.app.scene).__name__

    @property
    def view(self):
        return self.session.sitting.view

    @property
    def held(self):
        return [card.name for card in self.view.hands[0].cards.values()]

    def tick(self, dt=1 / 60):
        self.app.step(pygame.event.get(), dt)

    def post(self, kind, dt=1 / 60, **details):
        pygame.event.post(pygame.event.Event(kind, **details))
        self.tick(dt)

    def press(self, keys, mod=0, dt=1 / 60):
        for key in keys.split():
            code = pygame.key.key_code(CODES.get(key, key.lower()))
            self.post(pygame.KEYDOWN, dt, key=code, mod=mod)
            self.post(pygame.KEYUP, dt, key=code, mod=mod)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def button(self, label):
        buttons = self.app.scene.buttons()
        return next(b for b in buttons if b.label.partition(" ·")[0] == label)

    def where(self, label):
        return self.app.canvas.rect(self.button(label).box).center

    def click_at(self, pos, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def click(self, *labels):
        for label in labels:
            self.tick(1)
            self.click_at(self.where(label))

    def resize(self, size):
        self.app.window.resize(size)
        self.tick()

    def settle(self):
        """Let the motion and the other threads finish."""
        for _ in range(5):
            for name in ("saves", "coach", "reading", "art"):
                lane(name).submit(time.sleep, 0).result()
            self.tick(30)

    def texts(self):
        """Every line of text on the top scene, with its box in units."""
        canvas, found = self.app.canvas, []
        text, dim = canvas.text, canvas.dim

        def record(line, box, style, colour="#ffffff", align="centre"):
            width = min(box.w, canvas.width(line, style))
            left = {"left": 0, "centre": (box.w - width) / 2, "right": box.w - width}[align]
            if line:
                found.append(
                    (
                        line,
                        box.column(left, width).sized(width, style.size),
                        canvas.width(line, style) <= box.w + 2,
                    )
                )
            text(line, box, style, colour, align)

        canvas.text, canvas.dim = record, lambda: (found.clear(), dim())
        self.app.draw()
        del canvas.text, canvas.dim
        return found

    def words(self):
        self.settle()
        return " ".join(line for line, *_ in self.texts())

    def close(self):
        """Returns the lines of the results file, as dictionaries."""
        if not self.closed:
            self.closed = True
            self.app.close()
            self.session.close()
        return read_results(self.folder.results)


def read_results(path):
    lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.is_file() else []
    return [dict(field.split(": ", 1) for field in line.split("\t")) for line in lines]


def tally(result):
    return tuple(int(result[label]) for label in ("Hands", "Wins", "Losses", "Draws"))
