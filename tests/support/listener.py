"""Stands in for a screen reader. Debian's own Python runs it, as only that has pyatspi.

It reads one JSON request a line, does it through AT-SPI, and answers with all that it can perceive.
It says what Orca 48 says, and drops what Orca drops: see `event_manager.py` and
`scripts/default.py` in Orca's source.
"""

import json
import sys
import time
from contextlib import suppress

import pyatspi
from gi.repository import GLib

TOO_SOON = 0.1  # seconds after the last announcement, within which Orca ignores all but alerts
LAG = 250  # milliseconds that a busy Orca takes to come to an announcement
heard = []
waiting = []  # the announcements that it has yet to come to
last_at = 0.0
STATES = {
    "on": pyatspi.STATE_PRESSED,
    "focused": pyatspi.STATE_FOCUSED,
    "enabled": pyatspi.STATE_ENABLED,
}


def walk():
    """Each node with its name, role and states, or None if one went while they were being read."""
    programs = list(pyatspi.Registry.getDesktop(0))
    for program in programs:
        program.clear_cache()
    try:
        nodes = [node for program in programs for window in program for node in window if node]
        return [(node, node.name, node.getRoleName(), states(node)) for node in nodes]
    except (GLib.Error, IndexError):
        return None


def states(node):
    found = node.getState()
    return [name for name, state in STATES.items() if found.contains(state)]


def steady():
    """The game goes on during a walk, so only two that agree are believed."""
    before, now = None, walk()
    while now is None or now != before:
        before, now = now, walk()
    return now


def answer(*_):
    line = sys.stdin.readline()
    if not line:
        return pyatspi.Registry.stop()
    request, things = json.loads(line), {}
    for node, name, role, its_states in steady():
        if role == "notification":
            continue
        if role == "label":  # it may have a button's name
            things.setdefault(name, [role, *its_states])
            continue
        things[name] = [role, *its_states]
        if name == request.get("press"):
            node.queryAction().doAction(0)
        if name == request.get("focus"):
            node.queryComponent().grabFocus()
    print(json.dumps({"things": things, "heard": heard}), flush=True)
    return True


def hear(event):
    global last_at
    soon, last_at = time.monotonic() - last_at < TOO_SOON, time.monotonic()
    with suppress(GLib.Error):
        if not soon or event.source.getRoleName() == "notification":
            waiting.append(said := (event.source, event.any_data))
            GLib.timeout_add(LAG, speak, said)


def speak(said):
    """Not if it was cut off, its node has gone, or its window lacks the keyboard."""
    if said in waiting:
        waiting.remove(said)
        node, words = said
        with suppress(GLib.Error):
            node.clear_cache()
            if node.parent and node.parent.getState().contains(pyatspi.STATE_ACTIVE):
                heard.append(words)


def follow_focus(event):
    """It cuts speech off. A key is heard only in a description, and text only from a text run."""
    if event.detail1:
        waiting.clear()
        with suppress(GLib.Error):
            node = event.source
            text = node.queryText().getText(0, -1) if "Text" in node.get_interfaces() else ""
            parts = node.name, node.getRoleName(), text, node.description
            heard.append(" ".join(filter(None, parts)) + ".")


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(hear, "object:announcement")
    pyatspi.Registry.registerEventListener(follow_focus, "object:state-changed:focused")
    GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, answer)
    pyatspi.Registry.start()
