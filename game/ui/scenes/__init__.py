"""The title screen, the table and the summary are at the top of this package.

Each folder has the screens of one feature.
"""
