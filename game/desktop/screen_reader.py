"""The game talks to screen readers through accesskit, and is silent if that is not installed."""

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
# This many announcements stay in the tree. When the Orca screen reader is busy it comes to an
# announcement late, and drops it if its node has gone.
NEWS_KEPT = 8


class Spoken(NamedTuple):
    """Describes one thing on the screen to a screen reader."""

    id: Hashable
    role: Literal["LABEL", "BUTTON", "TEXT_INPUT", "GROUP"]
    words: str
    pixels: tuple[int, int, int, int]  # The order is left, top, right, bottom.
    enabled: bool = True
    on: bool | None = None
    key: str = ""
    # A text field gives its text, the start of its selection and the place of its caret.
    typed: tuple[str, int, int] = ("", 0, 0)
    about: str = ""


class Request(NamedTuple):
    id: Hashable
    press: bool  # If this is False, the screen reader asks only to move the focus there.


class ScreenReader:
    def __init__(self, title: str) -> None:
        self._title = title
        self._adapter: Any = None
        self.listening = False
        # Each thing on the screen has a node number, which is kept here by the thing's id.
        self._numbers: dict[Hashable, int] = {}
        self._last_number = ROOT
        self._news: list[tuple[int, str]] = []
        self._scale = 1.0
        self._requests: SimpleQueue[tuple[int, bool]] = SimpleQueue()

    def attach(self, handle: Callable[[], object]) -> None:
        """Connects screen readers to the window, which must not have been shown yet.

        `handle` returns the system's handle for the window. Without accesskit, nothing happens.
        """
        if accesskit is None:
            return
        # On Linux the first handler is called under a lock that `show` needs. A Python function
        # could be interrupted after setting the flag, and the two threads would wait for each
        # other.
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
        """Passes on whether the window has the keyboard, and its `density` in pixels a point."""
        if sys.platform == "darwin":
            # AccessKit measures in the screen's own pixels. On a Retina screen, the pixels of plain
            # pygame are twice as wide.
            self._scale = _mac_pixels_a_point() / density
            _raise(self._adapter.update_view_focus_state(focused))
        elif sys.platform != "win32":  # On Windows, AccessKit follows the window by itself.
            self._adapter.update_window_focus_state(focused)

    def show(self, things: Sequence[Spoken], focus: Hashable, say: str) -> None:
        """Tells the screen reader what is on the screen and has the focus, and announces `say`.

        `things` must include one whose id is None, which has the focus when no other does. If the
        window itself had the focus, Orca would read out its title and then miss the next Tab.
        """
        self._numbers = {t.id: self._numbers.get(t.id) or self._next_number() for t in things}
        at = self._numbers.get(focus) or self._numbers[None]
        # The tree is sent before the announcement, because a move of the focus cuts speech off, and
        # nothing in a first tree is announced.
        self._send(things, at)
        if say:  # Each announcement gets a new node, so that repeated words are said again.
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
        """Returns an unused node number, and leaves the one after it free for a field's text."""
        self._last_number += 2
        return self._last_number

    # `_deactivate` and `_act` may be called on any thread.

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
    """Returns a node that makes the screen reader say the words.

    For Orca the node is an alert, as it ignores any other that comes within 0.1 s of the last.
    """
    for_orca = sys.platform not in ("win32", "darwin")
    node = accesskit.Node(accesskit.Role.ALERT if for_orca else accesskit.Role.LABEL)
    (node.set_label if for_orca else node.set_value)(words)
    node.set_live(accesskit.Live.POLITE)
    return node


def _add_text(field: Any, number: int, thing: Spoken) -> Any:
    """Gives the field a text run as its child, and returns the run.

    A screen reader speaks a field's text only from such a run.
    """
    text, *ends = thing.typed
    run = accesskit.Node(accesskit.Role.TEXT_RUN)
    run.set_value(text)
    run.set_bounds(field.bounds)
    run.set_character_lengths([len(character.encode()) for character in text])
    words = re.findall(r"\S{1,99}\s?|\s", text)  # The length of a word must fit in a byte.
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
    """Returns the pixels a point of the Mac screen that has the keyboard.

    The figure comes from `[[NSScreen mainScreen] backingScaleFactor]`.
    """
    objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
    objc.objc_getClass.restype = objc.sel_registerName.restype = pointer

    def send(to: int, message: bytes, answer: Any) -> Any:
        call = ctypes.CFUNCTYPE(answer, pointer, pointer)(("objc_msgSend", objc))
        return call(to, objc.sel_registerName(message))

    screen = send(objc.objc_getClass(b"NSScreen"), b"mainScreen", pointer)
    return float(send(screen, b"backingScaleFactor", ctypes.c_double) or 1)
