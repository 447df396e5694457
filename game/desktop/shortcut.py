"""A shortcut puts the game, with its icon, in the system's applications menu."""

import ctypes
import os
import platform
import plistlib
import re
import shlex
import shutil
import sys
from pathlib import Path
from uuid import UUID

from platformdirs import user_data_path

from game.storage.folders import FROZEN, SPRITES
from game.wording.command import Usage

# These are the first parts of Windows' COM identifiers for a shortcut, and the places of the
# shortcut's methods in their tables.
SHELL_LINK, I_SHELL_LINK, I_PERSIST_FILE = 0x21401, 0x214F9, 0x10B
QUERY_INTERFACE, SAVE, SET_ARGUMENTS, SET_ICON, SET_PATH = 0, 6, 11, 17, 20


def install_shortcut() -> Path:
    """Adds the game to the applications menu, and returns the shortcut's path.

    Raises OSError if the shortcut cannot be written.
    """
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
        "Comment": Usage.about,
        "Exec": quoted.replace("%", "%%") + " %f",
        "Icon": str(SPRITES / "icon.png"),
        "Categories": "Game;CardGame;",
        "StartupWMClass": "blackjack",
    }
    lines = "".join(f"{key}={value}\n" for key, value in entry.items()).replace("\\", "\\\\")
    path.write_text(f"[Desktop Entry]\n{lines}", encoding="utf-8")
    return path


def _start_menu(command: list[str]) -> Path:
    """Writes a shortcut in the Windows Start menu, and returns its path.

    The shortcut is made through IShellLinkW, because PowerShell mangles paths that have characters
    outside the system's code page.
    """
    windows = vars(ctypes)  # The names that are taken from this exist only on Windows.
    path = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Blackjack.lnk")
    path.parent.mkdir(parents=True, exist_ok=True)
    program = Path(command[0])
    link, file, ole = ctypes.c_void_p(), ctypes.c_void_p(), windows["oledll"].ole32

    def guid(first: int) -> bytes:
        return UUID(f"{first:08x}-0000-0000-c000-000000000046").bytes_le

    def call(interface: ctypes.c_void_p, slot: int, *arguments: object) -> None:
        methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        pointers = [ctypes.c_void_p] * (1 + len(arguments))  # Text is passed as a wide string.
        windows["WINFUNCTYPE"](windows["HRESULT"], *pointers)(methods[slot])(interface, *arguments)

    ole.CoInitialize(None)
    ole.CoCreateInstance(guid(SHELL_LINK), None, 1, guid(I_SHELL_LINK), ctypes.byref(link))
    call(link, SET_PATH, str(program if FROZEN else program.with_name("pythonw.exe")))
    call(link, SET_ARGUMENTS, " ".join(command[1:]))
    call(link, SET_ICON, str(SPRITES / "icon.ico"), 0)
    call(link, QUERY_INTERFACE, guid(I_PERSIST_FILE), ctypes.byref(file))
    call(file, SAVE, str(path), True)
    return path


def _applications(command: list[str]) -> Path:
    path = Path.home() / "Applications" / "Blackjack.app"
    contents = path / "Contents"
    if (contents / "Frameworks").exists():
        return path  # The standalone app is there already.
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
        # Without this, macOS asks for Rosetta to run an app that is a script.
        "LSArchitecturePriority": [platform.machine()],
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(details))
    return path
