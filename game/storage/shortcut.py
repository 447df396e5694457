"""Puts the game, with its icon, in the system's applications menu."""

import os
import platform
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_data_path

from game.storage.folders import FROZEN, SPRITES

ABOUT = "Twenty-One and casino blackjack"


def install_shortcut() -> Path:
    """Returns the shortcut's path."""
    # -P keeps a folder called "game" in the working directory from being imported instead.
    command = [sys.executable] if FROZEN else [sys.executable, "-P", "-m", "game"]
    return {"win32": _start_menu, "darwin": _applications}.get(sys.platform, _desktop)(command)


def _desktop(command: list[str]) -> Path:
    path = user_data_path("applications") / "blackjack.desktop"
    path.parent.mkdir(parents=True, exist_ok=True)
    # The Desktop Entry format escapes twice: once for the argument, once for the value.
    quoted = " ".join('"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"' for word in command)
    entry = {
        "Type": "Application",
        "Name": "Blackjack",
        "Comment": ABOUT,
        "Exec": quoted.replace("%", "%%") + " %f",
        "Icon": str(SPRITES / "icon.png"),
        "Categories": "Game;CardGame;",
        "StartupWMClass": "blackjack",
    }
    lines = "".join(f"{key}={value}\n" for key, value in entry.items()).replace("\\", "\\\\")
    path.write_text(f"[Desktop Entry]\n{lines}", encoding="utf-8")
    return path


def _start_menu(command: list[str]) -> Path:
    path = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Blackjack.lnk")
    program = Path(command[0])
    # Paths travel in the environment, where PowerShell cannot take them for code.
    values = {
        "LINK": str(path),
        "TARGET": str(program if FROZEN else program.with_name("pythonw.exe")),
        "ARGUMENTS": " ".join(command[1:]),
        "ICON": str(SPRITES / "icon.ico"),
    }
    script = (
        "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK);"
        "$link.TargetPath = $env:TARGET; $link.Arguments = [string]$env:ARGUMENTS;"
        "$link.IconLocation = $env:ICON; $link.Save()"
    )
    if subprocess.call(["powershell", "-NoProfile", "-Command", script], env=os.environ | values):
        raise OSError("PowerShell could not write it")
    return path


def _applications(command: list[str]) -> Path:
    path = Path.home() / "Applications" / "Blackjack.app"
    contents = path / "Contents"
    if (contents / "Frameworks").exists():
        return path  # the standalone app is there already
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    launcher = contents / "MacOS" / "Blackjack"
    launcher.write_text(f"#!/bin/sh\nexec {shlex.join(command)}\n", encoding="utf-8")
    launcher.chmod(0o755)
    shutil.copyfile(SPRITES / "icon.icns", contents / "Resources" / "icon.icns")
    details = {
        "CFBundleName": "Blackjack",
        "CFBundleExecutable": launcher.name,
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "LSArchitecturePriority": [platform.machine()],  # or a script asks for Rosetta
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(details))
    return path
