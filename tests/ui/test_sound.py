"""The real audio path, through SDL's driver that writes to a file."""

import os
import sys
from pathlib import Path

import pygame
import pytest

from game.ui import sound
from tests.support.screen import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks in /proc")
TWOS = "2S " * 40


@pytest.fixture
def device(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "device"))
    return tmp_path / "device"


def is_open(device):
    return str(device) in map(os.path.realpath, Path("/proc/self/fd").iterdir())


@pytest.mark.parametrize("why", ["muted", "minimised", "idle"])
def test_the_device_is_open_only_while_someone_plays(start, device, monkeypatch, why):
    monkeypatch.setattr(sound, "IDLE_AFTER", 0.3 if why == "idle" else 999)
    monkeypatch.setattr(sound, "TOO_LATE", 999)
    game = start(TWOS)
    assert not device.exists()
    game.press("Enter L D")
    wait_for(lambda: is_open(device) and any(device.read_bytes()), "a sound")
    if why == "muted":
        game.press("M")
    elif why == "minimised":
        game.post(pygame.WINDOWMINIMIZED)
    wait_for(lambda: not is_open(device), "the device to close")


def test_a_device_that_does_not_answer_holds_nothing_up(start, device):
    os.mkfifo(device)  # opening it waits for a reader
    game = start(TWOS, "Ada")
    game.press("L D D S")
    assert "Stood on 8" in game.words()
    game.app.sounds.follow(False, False, [])
    device.read_bytes()
