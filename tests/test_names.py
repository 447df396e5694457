import ast
from collections import Counter
from pathlib import Path

import game


def test_no_two_public_classes_share_a_name():
    trees = [ast.parse(p.read_text("utf-8")) for p in Path(game.__file__).parent.rglob("*.py")]
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    assert not [name for name, count in names.items() if count > 1 and name[0] != "_"]
