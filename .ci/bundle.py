"""Builds the standalone folder, .bundle/Blackjack, and an archive of it, for this system.

A bundle holds pygame-ce, which draws sharply on dense screens. The two editions cannot share an
environment, so this makes one of its own and runs again inside it.
"""

import platform
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OUT = ROOT / ".bundle"
WORK, FOLDER = OUT / "work", OUT / "Blackjack"
MAC, WINDOWS = sys.platform == "darwin", sys.platform == "win32"


def build_in_own_environment() -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = [
        need.partition(";")[0] if need.startswith("pygame-ce") else need
        for need in project["dependencies"] + project["optional-dependencies"]["bundle"]
        if not need.startswith("pygame>")
    ]
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True, symlinks=not WINDOWS)
        python = Path(folder, "Scripts" if WINDOWS else "bin", "python")
        subprocess.run([python, "-m", "pip", "install", "-q", *needs], check=True)
        return subprocess.call([python, __file__, "--here"])


def build() -> None:
    import PyInstaller.__main__
    from font_source_serif_pro import font_directory

    fonts = [f"SourceSerifPro-{weight}.otf" for weight in ("Regular", "Semibold")] + ["LICENSE.txt"]
    data = {
        ROOT / "sprites" / "*.*": "game/shipped/sprites",
        ROOT / "sprites" / "sounds": "game/shipped/sprites/sounds",
        ROOT / "sprites" / "large": "game/shipped/sprites/large",
        ROOT / "game" / "wording" / "locales": "game/wording/locales",
        ROOT / "decks": "game/shipped/decks",
    } | {Path(font_directory, name): "font_source_serif_pro/files" for name in fonts}
    # pygame would import the first if it were there; the game uses none.
    unused = ("pkg_resources", "setuptools", "ssl", "_hashlib")

    shutil.rmtree(OUT, ignore_errors=True)
    PyInstaller.__main__.run(
        [
            str(ROOT / "game" / "__main__.py"),
            "--name=Blackjack",
            "--onedir",  # one file would unpack itself at every start, four times slower
            "--windowed",
            "--log-level=WARN",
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
    kind = "zip" if WINDOWS else "gztar"  # tar keeps links and the right to run
    name = f"Blackjack-{'macOS' if MAC else platform.system()}-{platform.machine().lower()}"
    print(shutil.make_archive(str(OUT / name), kind, OUT, FOLDER.name))


if __name__ == "__main__":
    if "--here" not in sys.argv:
        sys.exit(build_in_own_environment())
    build()
