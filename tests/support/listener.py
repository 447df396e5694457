"""Stands in for a screen reader. Debian's own Python runs it, as only that has pyatspi.

It reads one JSON request a line, does it through AT-SPI, and answers with all that it can perceive.
"""

import json
import sys

import pyatspi
from gi.repository import GLib

heard = []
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
    heard.append(event.any_data)


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(hear, "object:announcement")
    GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, answer)
    pyatspi.Registry.start()
