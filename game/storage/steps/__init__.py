"""The steps from each format of saves.db to the next.

Each module has one function, `step`, which knows only the two formats that it joins. A step imports
nothing from the game, so no later change to the game can break it. Once released, it is not edited.
"""
