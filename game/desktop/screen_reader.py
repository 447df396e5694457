"""Screen readers, through accesskit. Where that is not installed, there are none."""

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


class Spoken(NamedTuple):
    """One thing on the screen."""

    id: Hashable
    role: Literal["LABEL", "BUTTON", "TEXT_INPUT"]
    words: str
    pixels: tuple[int, int, int, int]  # left, top, right, bottom
    enabled: bool = True
    on: bool | None = None
    key: str = ""
    value: str = ""
    about: str = ""


class Request(NamedTuple):
    id: Hashable
    press: bool  # or else, only move the focus there


class ScreenReader:
    def __init__(self, title: str) -> None:
        self._title = title
        self._adapter: Any = None
        self.listening = self._greeted = False
        self._numbers: dict[Hashable, int] = {}  # of what is showing now
        self._last_number = ROOT
        self._said: tuple[int, str] | None = None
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

    def show(self, things: Sequence[Spoken], focus: Hashable, say: str, focused: bool) -> None:
        """`focused` is whether the window has the keyboard."""
        self._numbers = {t.id: self._numbers.get(t.id) or self._next_number() for t in things}
        nodes = {self._numbers[thing.id]: _node(thing) for thing in things}
        if say:  # a new node, so that the same words twice are said twice
            self._said = self._next_number(), say
        if self._said:
            nodes[self._said[0]] = news = _node(Spoken("", "LABEL", self._said[1], (0, 0, 0, 0)))
            news.set_live(accesskit.Live.POLITE)
        if not self._greeted:  # nothing in a first tree is announced
            self._send({}, ROOT)
            self._greeted = True
        self._send(nodes, self._numbers.get(focus, ROOT))
        if sys.platform not in ("win32", "darwin"):  # there, it follows the window by itself
            self._adapter.update_window_focus_state(focused)

    def _send(self, nodes: dict[int, Any], focus: int) -> None:
        root = accesskit.Node(accesskit.Role.WINDOW)
        root.set_label(self._title)
        root.set_children(list(nodes))
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(ROOT)
        for numbered in ((ROOT, root), *nodes.items()):
            update.nodes.append(numbered)
        if queued := self._adapter.update_if_active(lambda: update):
            queued.raise_events()

    def _next_number(self) -> int:
        self._last_number += 1
        return self._last_number

    # These two may be called on any thread.

    def _deactivate(self) -> None:
        self.listening = self._greeted = False

    def _act(self, request: Any) -> None:
        if request.action in (accesskit.Action.CLICK, accesskit.Action.FOCUS):
            self._requests.put((request.target, request.action == accesskit.Action.CLICK))


def _node(thing: Spoken) -> Any:
    node = accesskit.Node(getattr(accesskit.Role, thing.role))
    node.set_bounds(accesskit.Rect(*thing.pixels))
    if thing.role == "LABEL":
        node.set_value(thing.words)
        return node
    node.set_label(thing.words)
    if thing.role == "TEXT_INPUT":
        node.set_value(thing.value)
    if thing.on is not None:
        node.set_toggled(accesskit.Toggled.TRUE if thing.on else accesskit.Toggled.FALSE)
    if thing.about:
        node.set_description(thing.about)
    if thing.key:
        node.set_keyboard_shortcut(thing.key)
    if thing.enabled:
        node.add_action(accesskit.Action.FOCUS)
        node.add_action(accesskit.Action.CLICK)
    else:
        node.set_disabled()
    return node
