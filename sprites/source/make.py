"""Writes every file in sprites/. Run `python -m sprites.source.make` from the project's root."""

import io
import struct
import wave
from pathlib import Path

import pygame

from sprites.source import cards, sounds
from sprites.source.parts import PIPS

SPRITES = Path(__file__).parent.parent


def drawings() -> dict[str, str]:
    faces = {f"{rank}_of_{suit}": cards.face(rank, suit) for suit in PIPS for rank in cards.RANKS}
    large = {f"large/{name}": cards.large_face(*name.split("_of_")) for name in faces}
    backs = {f"back_{name}": cards.back(*design) for name, design in cards.BACKS.items()}
    for name, (design, centre) in cards.EARNED_BACKS.items():
        backs[f"back_{name}"] = cards.back(*design, centre)
    return faces | large | backs | {"icon": cards.icon()}


def write_icons() -> None:
    """Windows and macOS each take a PNG behind a short header."""
    picture = io.BytesIO()
    pygame.image.save(pygame.image.load(SPRITES / "icon.svg"), picture, "icon.png")
    png = picture.getvalue()
    (SPRITES / "icon.png").write_bytes(png)
    ico = struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22)
    (SPRITES / "icon.ico").write_bytes(ico + png)
    icns = struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8)
    (SPRITES / "icon.icns").write_bytes(icns + png)


def write_sounds() -> None:
    (SPRITES / "sounds").mkdir(exist_ok=True)
    for name, (level, samples) in sounds.effects().items():
        gain = level * 32767 / max(map(abs, samples))
        with wave.open(str(SPRITES / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, sounds.RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


if __name__ == "__main__":
    (SPRITES / "large").mkdir(exist_ok=True)
    for name, drawing in drawings().items():
        (SPRITES / f"{name}.svg").write_text(drawing, encoding="utf-8")
    write_icons()
    write_sounds()
