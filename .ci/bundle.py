"""Builds the standalone folder, .bundle/Blackjack, and an archive of it, for this system."""

import shutil
import sys
from pathlib import Path

import PyInstaller.__main__
from font_source_serif_pro import font_directory

ROOT = Path(__file__).resolve().parent.parent
OUT = ROOT / ".bundle"
WORK, FOLDER = OUT / "work", OUT / "Blackjack"
MAC = sys.platform == "darwin"

fonts = [f"SourceSerifPro-{weight}.otf" for weight in ("Regular", "Semibold")] + ["LICENSE.txt"]
data = {
    ROOT / "sprites" / "*.*": "game/sprites",
    ROOT / "sprites" / "sounds": "game/sprites/sounds",
    ROOT / "decks": "game/decks",
} | {Path(font_directory, name): "font_source_serif_pro/files" for name in fonts}
# pygame would import the first two if they were there; the game uses none.
unused = ("numpy", "pkg_resources", "setuptools", "ssl", "_hashlib")

scenes = (ROOT / "game" / "ui" / "scenes").glob("[a-z]*.py")  # the game imports them by name

shutil.rmtree(OUT, ignore_errors=True)
PyInstaller.__main__.run(
    [
        str(ROOT / "game" / "__main__.py"),
        "--name=Blackjack",
        "--onedir",  # one file would unpack itself at every start, four times slower
        "--windowed",
        "--log-level=WARN",
        *(f"--hidden-import=game.ui.scenes.{path.stem}" for path in scenes),
        f"--icon={ROOT / 'sprites' / ('icon.icns' if MAC else 'icon.ico')}",
        f"--paths={ROOT}",
        f"--distpath={WORK / 'dist'}",
        f"--workpath={WORK}",
        f"--specpath={WORK}",
        *(f"--add-data={source}:{target}" for source, target in data.items()),
        *(f"--exclude-module={name}" for name in unused),
    ]
)
if MAC:
    FOLDER.mkdir()
    (WORK / "dist" / "Blackjack.app").rename(FOLDER / "Blackjack.app")
else:
    (WORK / "dist" / "Blackjack").rename(FOLDER)
shutil.copytree(ROOT / "decks", FOLDER / "decks")
shutil.copy(ROOT / "docs" / "license.md", FOLDER)
shutil.rmtree(WORK)
kind = "zip" if sys.platform == "win32" else "gztar"  # tar keeps links and the right to run
print(shutil.make_archive(str(OUT / f"Blackjack-{sys.platform}"), kind, OUT, FOLDER.name))
