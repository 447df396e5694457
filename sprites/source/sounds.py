"""The sound effects: filtered noise for cards, struck tones for chips and verdicts."""

import math
from random import Random

RATE = 22050


def _swish(seconds: float, smooth: float) -> list[float]:
    noise, level, samples = Random(21), 0.0, []
    length = int(RATE * seconds)
    for n in range(length):
        level += (noise.uniform(-1, 1) - level) * smooth
        samples.append(level * math.sin(math.pi * (n / length) ** 0.4) ** 2)
    return samples


def _strikes(ring: float, *notes: tuple[float, float]) -> list[float]:
    """Tones, each a (start, pitch), that die away in `ring` seconds."""
    samples = [0.0] * int(RATE * (notes[-1][0] + ring))
    for start, pitch in notes:
        for n in range(int(RATE * ring) - 1):
            time = n / RATE
            phase = math.tau * pitch * time
            loudness = min(1.0, time / 0.003) * math.exp(-6 * time / ring) * (1 - time / ring)
            samples[int(start * RATE) + n] += loudness * (math.sin(phase) + math.sin(2 * phase) / 5)
    return samples


def effects() -> dict[str, tuple[float, list[float]]]:
    """Each effect's peak level and samples."""
    return {
        "deal": (0.16, _swish(0.11, 0.45)),
        "chips": (0.14, _strikes(0.035, (0, 2900), (0.045, 3500), (0.075, 3150))),
        "win": (0.2, _strikes(0.45, (0, 523.3), (0.08, 659.3), (0.16, 784), (0.24, 1046.5))),
        "loss": (0.16, _strikes(0.35, (0, 246.9), (0.13, 196))),
        "draw": (0.12, _strikes(0.3, (0, 392))),
    }
