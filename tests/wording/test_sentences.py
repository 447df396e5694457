import ast
import re
from pathlib import Path

import game

# Messages to a programmer, SQL and the results line are not sentences for a player.
NOT_FOR_PLAYERS = re.compile(r"[A-Z]{3,} |[<\\]|^notosans")


def test_no_sentence_is_made_outside_the_wording_package():
    found = []
    for path in Path(game.__file__).parent.rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        passed = set()
        for node in ast.walk(tree):
            raised = isinstance(node, ast.Raise) and "Deck" not in ast.unparse(node)
            if raised or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
                passed.update(ast.walk(node))
        for node in set(ast.walk(tree)) - passed:
            text = node.value if isinstance(node, ast.Constant) else None
            words = isinstance(text, str) and re.search(r"[A-Za-z]{2,} [a-z]+ [a-z]{2,}", text)
            if (
                words
                and {"wording", "languages.py"}.isdisjoint(path.parts)
                and not NOT_FOR_PLAYERS.search(text)
            ):
                found.append((path.name, text))
    assert not found
