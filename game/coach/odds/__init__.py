"""This package works out the Casino's exact odds in arrays. No other package uses NumPy.

NumPy takes longer to load than the rest of the game, so others import this package only where they
call it, and in the window never on the main thread. Each file builds on the one before, in this
order: sets, dealer, hands, splits, solver, cells, true_counts, by_count, curves, plan.

A list such as [hand, up] names the axes of an array. A "kind" is one of the ten card values, from
ace to ten, and "up" is the kind of the dealer's up card.
"""

import warnings

# On Apple's M4, NumPy from before late 2025 warns of errors in products that have none.
warnings.filterwarnings("ignore", r".*\bmatmul", RuntimeWarning, r"game\.coach\.odds")
