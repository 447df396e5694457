"""Screen readers, through accesskit. Where that is not installed, there are none."""

import ctypes
import re
import sys
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, Literal, NamedTuple

accesskit: Any = None
with suppress(ImportError):
    import accesskit  # type: ignore[no-redef]

ROOT = 0
NEWS_KEPT = 8  # a busy Orca comes to an announcement late, and drops it if its node has gone


class Spoken(NamedTuple):
    """One thing on the screen."""

    id: Hashable
    role: Literal["LABEL", "BUTTON", "TEXT_INPUT", "GROUP"]
    words: str
    pixels: tuple[int, int, int, int]  # left, top, right, bottom
    enabled: bool = True
    on: bool | None = None
    key: str = ""
    typed: tuple[str, int, int] = ("", 0, 0)  # the text, where its selection starts, the caret
    about: str = ""


class Request(NamedTuple):
    id: Hashable
    press: bool  # or else, only move the focus there


class ScreenReader:
    def __init__(self, title: str) -> None:
        self._title = title
        self._adapter: Any = None
        self.listening = False
        self._numbers: dict[Hashable, int] = {}  # of what is showing now
        self._last_number = ROOT
        self._news: list[tuple[int, str]] = []
        self._scale = 1.0
        self._requests: SimpleQueue[tuple[int, bool]] = SimpleQueue()

    def attach(self, handle: Callable[[], object]) -> None:
        """To a window that has not been shown yet."""
        if accesskit is None:
            return
        # On Linux this is called under a lock that `show` needs. A Python function could be
        # interrupted after setting the flag, and the two threads would wait for each other.
        handlers = partial(setattr, self, "listening", True), self._act
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(handle(), *handlers)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(handle(), *handlers)
        else:
            self._adapter = accesskit.unix.Adapter(*handlers, self._deactivate)

    @property
    def asked(self) -> bool:
        return not self._requests.empty()

    def requests(self) -> list[Request]:
        ids = {number: id_ for id_, number in self._numbers.items()} if self.asked else {}
        taken = [self._requests.get() for _ in range(self._requests.qsize())]
        return [Request(ids[number], press) for number, press in taken if number in ids]

    def follow_window(self, focused: bool, density: float) -> None:
        """Whether it has the keyboard, and its pixels a point."""
        if sys.platform == "darwin":
            # AccessKit takes the screen's own pixels. On Retina, plain pygame's are twice as wide.
            self._scale = _mac_pixels_a_point() / density
            _raise(self._adapter.update_view_focus_state(focused))
        elif sys.platform != "win32":  # there, it follows the window by itself
            self._adapter.update_window_focus_state(focused)

    def show(self, things: Sequence[Spoken], focus: Hashable, say: str) -> None:
        """The thing whose id is None has the focus when no other does.

        If the window itself had it, Orca would read out its title and then miss the next Tab.
        """
        self._numbers = {t.id: self._numbers.get(t.id) or self._next_number() for t in things}
        at = self._numbers.get(focus) or self._numbers[None]
        # A move of the focus cuts speech off, and nothing in a first tree is announced.
        self._send(things, at)
        if say:  # a new node, so that the same words twice are said twice
            self._news = [*self._news, (self._next_number(), say)][-NEWS_KEPT:]
            self._send(things, at)

    def _send(self, things: Sequence[Spoken], focus: int) -> None:
        nodes = {self._numbers[thing.id]: _node(thing, self._scale) for thing in things}
        nodes |= {number: _announcement(words) for number, words in self._news}
        root = accesskit.Node(accesskit.Role.WINDOW)
        root.set_label(self._title)
        root.set_children(list(nodes))
        for thing in things:
            if thing.role == "TEXT_INPUT":
                number = self._numbers[thing.id]
                nodes[number + 1] = _add_text(nodes[number], number + 1, thing)
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(ROOT)
        for numbered in ((ROOT, root), *nodes.items()):
            update.nodes.append(numbered)
        _raise(self._adapter.update_if_active(lambda: update))

    def _next_number(self) -> int:
        """The one after it is left free, for a field's text."""
        self._last_number += 2
        return self._last_number

    # These two may be called on any thread.

    def _deactivate(self) -> None:
        self.listening = False
        self._news = []

    def _act(self, request: Any) -> None:
        if request.action in (accesskit.Action.CLICK, accesskit.Action.FOCUS):
            self._requests.put((request.target, request.action == accesskit.Action.CLICK))


def _node(thing: Spoken, scale: float) -> Any:
    node = accesskit.Node(getattr(accesskit.Role, thing.role))
    node.set_bounds(accesskit.Rect(*(scale * side for side in thing.pixels)))
    if thing.role == "LABEL":
        node.set_value(thing.words)
        return node
    node.set_label(thing.words)
    if thing.on is not None:
        node.set_toggled(accesskit.Toggled.TRUE if thing.on else accesskit.Toggled.FALSE)
    if thing.about:
        node.set_description(thing.about)
    if thing.role == "GROUP":
        node.add_action(accesskit.Action.FOCUS)
    elif thing.enabled:
        node.add_action(accesskit.Action.FOCUS)
        node.add_action(accesskit.Action.CLICK)
    else:
        node.set_disabled()
    return node


def _announcement(words: str) -> Any:
    """Orca ignores one that comes within 0.1 s of the last, unless it is an alert."""
    for_orca = sys.platform not in ("win32", "darwin")
    node = accesskit.Node(accesskit.Role.ALERT if for_orca else accesskit.Role.LABEL)
    (node.set_label if for_orca else node.set_value)(words)
    node.set_live(accesskit.Live.POLITE)
    return node


def _add_text(field: Any, number: int, thing: Spoken) -> Any:
    """A field's text is spoken only from a text run inside it. Returns the run."""
    text, *ends = thing.typed
    run = accesskit.Node(accesskit.Role.TEXT_RUN)
    run.set_value(text)
    run.set_bounds(field.bounds)
    run.set_character_lengths([len(character.encode()) for character in text])
    words = re.findall(r"\S{1,99}\s?|\s", text)  # a length must fit in a byte
    run.set_word_lengths([len(word) for word in words])
    field.set_children([number])
    field.set_text_selection(
        accesskit.TextSelection(*(accesskit.TextPosition(number, end) for end in ends))
    )
    return run


def _raise(queued: Any) -> None:
    if queued:
        queued.raise_events()


def _mac_pixels_a_point() -> float:
    """Of the screen that has the keyboard: `[[NSScreen mainScreen] backingScaleFactor]`."""
    objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
    objc.objc_getClass.restype = objc.sel_registerName.restype = pointer

    def send(to: int, message: bytes, answer: Any) -> Any:
        call = ctypes.CFUNCTYPE(answer, pointer, pointer)(("objc_msgSend", objc))
        return call(to, objc.sel_registerName(message))

    screen = send(objc.objc_getClass(b"NSScreen"), b"mainScreen", pointer)
    return float(send(screen, b"backingScaleFactor", ctypes.c_double) or 1)
