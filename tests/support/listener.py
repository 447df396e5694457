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


def answer(*_):
    line = sys.stdin.readline()
    if not line:
        return pyatspi.Registry.stop()
    request = json.loads(line)
    programs = list(pyatspi.Registry.getDesktop(0))
    for program in programs:
        program.clear_cache()
    nodes = [node for program in programs for window in program for node in window if node]
    nodes.sort(key=lambda node: node.getRoleName() != "label")  # a label may have a button's name
    for node in nodes:
        if node.getRoleName() == "label":
            continue
        if node.name == request.get("press"):
            node.queryAction().doAction(0)
        if node.name == request.get("focus"):
            node.queryComponent().grabFocus()
    things = {
        node.name: [node.getRoleName()]
        + [name for name, state in STATES.items() if node.getState().contains(state)]
        for node in nodes
    }
    print(json.dumps({"things": things, "heard": heard}), flush=True)
    return True


def hear(event):
    heard.append(event.any_data)


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(hear, "object:announcement")
    GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, answer)
    pyatspi.Registry.start()
