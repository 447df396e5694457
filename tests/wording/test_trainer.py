from game.coach.chart import Entry
from game.rules.house import Action
from game.wording import trainer


def test_a_reason_names_no_double_where_the_table_allows_none():
    worths = {Action.HIT: 0.1, Action.STAND: -0.5}
    assert "double" not in trainer.why(("soft", 15, 8), Entry(0.01, worths))
    assert "double" in trainer.why(("soft", 15, 8), Entry(0.01, worths | {Action.DOUBLE: -0.6}))
