import os
import shutil
import signal
import subprocess
import sys
import time

import pygame
import pytest

from game import __version__
from game.__main__ import main
from game.desktop.shortcut import install_shortcut
from game.rules.actions import Action
from game.ui import app, launch, system
from tests.support.driver import read_results, tally

linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
GAME = [sys.executable, "-m", "game"]


def run(*arguments, **options):
    return subprocess.run(
        [*GAME, *arguments], capture_output=True, text=True, timeout=60, **options
    )


def test_version():
    assert run("--version").stdout == f"blackjack {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "status", "shown"),
    [
        (["--help"], 0, "--check-deck FILE"),
        (["--table", "стол"], 2, "'????'"),
        (["--check-deck", "колода.txt"], 1, "??????.txt"),
    ],
)
def test_what_the_terminal_cannot_show_gets_stand_ins(arguments, status, shown):
    environment = os.environ | {"LANGUAGE": "ru", "PYTHONIOENCODING": "cp1252"}
    done = run(*arguments, env=environment, encoding="cp1252")
    assert done.returncode == status and shown in done.stdout + done.stderr


def test_check_deck_prints_cards_and_notices_apart(tmp_path):
    (tmp_path / "deck.txt").write_text("AS joker 10h")
    done = run("--check-deck", tmp_path / "deck.txt")
    assert (done.returncode, done.stdout) == (0, "Ace of Spades\nTen of Hearts\n")
    assert "1 joker" in done.stderr


@pytest.mark.parametrize("flag", [["--check-deck"], []])
def test_a_bad_deck_gets_its_file_line_and_cause(tmp_path, flag):
    (tmp_path / "bad.txt").write_text("AS\nQuen of Hearts")
    done = run("--data-dir", tmp_path, *flag, tmp_path / "bad.txt")
    assert (done.returncode, done.stdout) == (1, "")
    assert 'bad.txt: line 2: "Quen of Hearts"' in done.stderr and "Traceback" not in done.stderr


@linux
def test_with_no_display_it_says_so(tmp_path):
    done = run("--data-dir", tmp_path, env={"XDG_RUNTIME_DIR": str(tmp_path)})
    assert done.returncode == 1 and "cannot open a window" in done.stderr


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_saves_at_once_from_any_folder_with_no_audio(start, tmp_path, name):
    game = start()
    game.change(automatic_aces=True)
    game.close()
    (tmp_path / "won.txt").write_text("AS KS")
    arguments = ["won.txt", "--name", "Ada", "--data-dir", "game", "--results", "mine.txt"]
    environment = os.environ | {"SDL_AUDIODRIVER": "nonexistent", "PYTHONPATH": os.getcwd()}
    with subprocess.Popen(
        [*GAME, *arguments],
        cwd=tmp_path,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        while not list(game.folder.waiting.glob("*.json")) and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(getattr(signal, name))
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (0, "")
    assert str(tmp_path / "mine.txt") in out
    assert [tally(line) for line in read_results(tmp_path / "mine.txt")] == [(1, 1, 0, 0)]


def test_an_unexpected_error_saves_logs_and_tells_the_player_with_no_console(tmp_path, monkeypatch):
    def break_down(self, until):
        self.session.sitting.play(Action.ACES_LOW)
        raise RuntimeError("boom")

    alerts = []
    monkeypatch.setattr(app.App, "run", break_down)
    monkeypatch.setattr(system, "open_display", lambda real=system.open_display: real() or True)
    monkeypatch.setattr(system, "alert", lambda _, words: alerts.append(words))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["--name", "Ada", "--data-dir", str(tmp_path), "--no-shuffle"]) == 1
    assert "RuntimeError: boom" in (tmp_path / "error.log").read_text()
    assert str(tmp_path / "error.log") in alerts[0]
    assert [tally(line) for line in read_results(tmp_path / "results.txt")] == [(1, 0, 0, 1)]


@pytest.fixture
def crash(monkeypatch, capsys):
    """Fails before anything is in the game folder, and returns what the terminal is told."""

    def crash(folder):
        monkeypatch.setattr(launch, "Session", lambda *_: 1 / 0)
        monkeypatch.setattr(signal, "signal", lambda *_: None)
        assert main(["--data-dir", str(folder)]) == 1
        return capsys.readouterr().err

    return crash


def test_the_log_is_written_before_there_is_a_game_folder(crash, tmp_path):
    log = tmp_path / "not" / "yet" / "error.log"
    assert str(log) in crash(log.parent) and "ZeroDivisionError" in log.read_text()


@pytest.mark.parametrize("obstacle", ["file", "folder", pytest.param("full disk", marks=linux)])
def test_a_log_that_cannot_be_written_is_not_named(crash, tmp_path, obstacle):
    if obstacle == "file":
        (tmp_path := tmp_path / "file").touch()
    elif obstacle == "folder":
        (tmp_path / "error.log").mkdir()
    else:
        (tmp_path / "error.log").symlink_to("/dev/full")
    said = crash(tmp_path)
    assert "error.log" not in said and "could not be saved" in said and "Traceback" in said


@pytest.mark.skipif(sys.platform != "win32", reason="about Windows")
def test_sdl_is_found_when_it_is_not_beside_pygame(monkeypatch, tmp_path):
    monkeypatch.setattr(pygame.display, "__file__", str(tmp_path / "display.pyd"))
    system._library.cache_clear()
    system.open_display()
    assert system._sdl().SDL_WasInit(0)  # the copy that pygame started, and no other


@linux
def test_install_shortcut(tmp_path):
    assert (
        run("--install-shortcut", env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}).returncode == 0
    )
    path = tmp_path / "applications" / "blackjack.desktop"
    entry = dict(line.split("=", 1) for line in path.read_text().splitlines()[1:])
    assert os.path.isfile(entry["Icon"]) and entry["Exec"].startswith(f'"{sys.executable}" "-P"')
    if shutil.which("desktop-file-validate"):
        assert subprocess.call(["desktop-file-validate", path]) == 0


@pytest.mark.skipif(sys.platform != "win32", reason="about Windows")
def test_install_shortcut_in_the_start_menu(tmp_path):
    assert (
        run("--install-shortcut", env=os.environ | {"APPDATA": f"{tmp_path}/민수"}).returncode == 0
    )
    (link,) = tmp_path.glob("민수/**/Blackjack.lnk")
    assert "-P -m game".encode("utf-16-le") in link.read_bytes()


@linux
def test_a_percent_sign_in_the_programs_path_is_no_field_code(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/opt/100%fun/python")
    assert 'Exec="/opt/100%%fun/python" ' in install_shortcut().read_text()
