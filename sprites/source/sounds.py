"""The sound effects: card on cloth and clay on clay are shaped noise; verdicts are soft bells.

All lie above 300 Hz, which is as low as a laptop's speakers go.
"""

import math
from random import Random

RATE = 22050
Samples = list[float]


def _noise(rng: Random, seconds: float, attack: float, fade: float) -> Samples:
    times = (n / RATE for n in range(int(RATE * seconds)))
    return [
        rng.uniform(-1, 1) * min(1, t / attack) * math.exp(-t / fade) * (1 - t / seconds)
        for t in times
    ]


def _resonate(samples: Samples, pitch: float, width: float) -> Samples:
    """A band-pass filter `width` hertz wide."""
    radius = math.exp(-math.pi * width / RATE)
    pull = 2 * radius * math.cos(math.tau * pitch / RATE)
    out = [0.0, 0.0]
    for sample, earlier in zip(samples, [0.0, 0.0, *samples], strict=False):
        out.append((1 - radius) * (sample - earlier) + pull * out[-1] - radius**2 * out[-2])
    return out


def _mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start, its level and its samples."""
    out = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        gain = level / max(map(abs, samples))
        for n, sample in enumerate(samples, int(start * RATE)):
            out[n] += gain * sample
    return out


def _snap(rng: Random) -> Samples:
    return _resonate(_noise(rng, 0.03, 0.0004, 0.005), rng.uniform(1500, 2300), 1800)


def _card(rng: Random) -> Samples:
    """Flicked off the deck, slid over the cloth, and put down."""
    slide = _resonate(_noise(rng, 0.17, 0.03, 0.08), rng.uniform(2400, 3400), 2600)
    pat = _resonate(_noise(rng, 0.05, 0.001, 0.012), rng.uniform(600, 800), 600)
    return _mix((0, 0.7, _snap(rng)), (0.008, 0.5, slide), (rng.uniform(0.13, 0.16), 1, pat))


def _clack(rng: Random) -> Samples:
    """A click, and the few dull modes of a clay disc."""
    strike, pitch = _noise(rng, 0.05, 0.0002, 0.002), rng.uniform(2100, 2700)
    modes = ((1, 1.0), (1.62, 0.7), (2.4, 0.5), (0.45, 0.4))
    rings = [(0.0, level, _resonate(strike, pitch * ratio, 130)) for ratio, level in modes]
    return _mix((0, 0.9, _resonate(strike, 4200, 4000)), *rings)


def _clatter(rng: Random, clacks: int, gap: float) -> Samples:
    return _mix(
        *((gap * (n + rng.random() * 0.6 * bool(n)), 0.78**n, _clack(rng)) for n in range(clacks))
    )


def _riffle(rng: Random) -> Samples:
    return _mix(*((0.024 * n - 0.0002 * n * n, rng.uniform(0.4, 1), _snap(rng)) for n in range(26)))


def _bells(rng: Random, ring: float, gap: float, *pitches: float) -> Samples:
    def bell(pitch: float) -> Samples:
        times = [n / RATE for n in range(int(RATE * ring))]
        return [
            min(1, t / 0.003)
            * math.exp(-6 * t / ring)
            * (1 - t / ring)
            * (math.sin(math.tau * pitch * t) + math.sin(2 * math.tau * pitch * t) / 3)
            for t in times
        ]

    notes = [(n * gap, 1.0, bell(pitch)) for n, pitch in enumerate(pitches)]
    return _mix(*notes, *((start, 0.25, _snap(rng)) for start, _, _ in notes))


def effects() -> dict[str, tuple[float, Samples]]:
    """Each file's peak level and samples. The game picks among a sound's numbered variations."""
    rng, sounds = Random(21), {}
    for n in (1, 2, 3):
        sounds[f"card_{n}"] = (0.3, _card(rng))
        sounds[f"chip_{n}"] = (0.34, _clatter(rng, 2, 0.035))
        sounds[f"chips_{n}"] = (0.34, _clatter(rng, 6, 0.032))
    return sounds | {
        "shuffle_1": (0.24, _riffle(rng)),
        "win_1": (0.24, _bells(rng, 0.45, 0.08, 523.3, 659.3, 784, 1046.5)),
        "loss_1": (0.2, _bells(rng, 0.32, 0.14, 466.2, 370)),
        "draw_1": (0.15, _bells(rng, 0.3, 0, 587.3)),
        "solved_1": (0.24, _bells(rng, 0.7, 0.1, 392, 523.3, 659.3, 784, 659.3, 784, 1046.5)),
    }
