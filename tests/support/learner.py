"""A simulated learner: it misplays some cells, and learns each half the time that it is asked."""

from random import Random

from game.coach.trainer.drills import Drill, Known, name_of


def questions_needed(chart, seed, uniform):
    """To be rid of nine tenths of what its weak cells cost."""
    rng, knowledge = Random(seed), {}
    cells = [cell for cell in chart if cell[:2] != ("hard", 20)]
    weak = {cell: chart[cell].chance * chart[cell].margin for cell in rng.sample(cells, 25)}
    drill, goal, asked = Drill(chart, None, rng), sum(weak.values()) / 10, 0
    while sum(weak.values()) > goal:
        cell, asked = rng.choice(cells) if uniform else drill.next_cell(knowledge), asked + 1
        name = name_of(cell, chart[cell])
        knowledge[name] = knowledge.get(name, Known()).after(chart[cell].margin * (cell in weak))
        if rng.random() < 0.5:
            weak.pop(cell, None)
    return asked
