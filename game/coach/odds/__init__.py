"""The Casino's odds, exactly, as arrays. Only this package uses NumPy.

NumPy takes longer to load than the rest of the game, so others import this package only where they
call it, and in the window never on the main thread. Each file builds on the one before:
sets, dealer, hands, splits, solver, cells, true_counts, by_count, curves, plan.
"""

import warnings

# On Apple's M4, NumPy from before late 2025 warns of errors in products that have none.
warnings.filterwarnings("ignore", r".*\bmatmul", RuntimeWarning, r"game\.coach\.odds")
