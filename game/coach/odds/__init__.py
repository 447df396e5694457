"""The Casino's odds, exactly, as arrays. Only this package uses NumPy.

NumPy takes longer to load than the rest of the game, so others import this package only where they
call it, and in the window never on the main thread. Each file builds on the one before:
sets, dealer, hands, splits, solver, cells, true_counts, plan.
"""
