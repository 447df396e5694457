"""Each step takes saves.db from one format to the next.

Each module has one public function, `step`, which knows only the two formats that it joins. A step
imports nothing from the game, so no later change to the game can break it. Once a step is released,
its code is not edited.
"""
