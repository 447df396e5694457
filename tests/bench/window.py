"""First paint, idle CPU, peak memory and frame time in a real window, beside a bare one."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench.files import write_results
from tests.bench.report import row
from tests.support.screen import MISSING, Screen

HERE = Path(__file__).parent
GAME, BARE = [sys.executable, HERE / "probe.py"], [sys.executable, HERE / "bare.py"]
SIZE = (1280, 800)  # what the game opens at on a 1920x1080 screen
EMPTY = [*BARE, *map(str, SIZE)]
HANDS = {"twenty-one": "l d s Return", "casino": "Up Return n p h s s"}
# These keys seat four others, for a Hi-Lo counter.
COMPANY = "k 1 Escape j j j j"
# One walk, so that each screen's peak of memory includes all those before it.
SCREENS = {
    "title": "",
    "deck picker": "ctrl+o",
    "deck workshop": "n Return a k q",
    "Twenty-One with the coach": "Escape n Escape Return c l",
    "help": "F1",
    "settings": "Escape F2",
    "summary": "Escape s Escape",
    "records": "r",
    "puzzle ladder": "Escape t ctrl+2 Return Escape",
    "today's puzzle": "d Right Return",
    "a run": "Escape n",
    "Casino with the coach": "Escape Escape ctrl+3 Return Return n",
    "chart": "b",
    "table rules": "Escape s t 3",
    "drill": "Escape Escape t ctrl+4 Return Return",
    "bets": "Escape c 1 e",
    "true count": "Escape Escape u",
}


def first_paint(screen, command, audio="dummy"):
    """The game's first frame is its finished title screen, cards and all."""
    start, environment = time.monotonic(), screen.environment | {"SDL_AUDIODRIVER": audio}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        painted = float(process.stdout.readline())
        process.kill()
    time.sleep(0.05)
    return (painted - start) * 1000


def idle(process):
    """The least of three spells: the first may still hold the work of opening the screen."""

    def nanoseconds():
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads)

    def spell():
        before = nanoseconds()
        time.sleep(2)
        return (nanoseconds() - before) / 2 / 1e7

    time.sleep(5.5)  # the audio device has closed by then
    return min(spell() for _ in range(3))


def peak(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def frames(process):
    """Ends it. When each frame was out, and the milliseconds that it took."""
    process.terminate()
    pairs = (pair.split(b":") for pair in process.stdout.read().splitlines()[-1].split())
    return [(float(when), 1000 * float(took)) for when, took in pairs]


def spread(frames_):
    times = sorted(took for _, took in frames_)
    figures = median(times), times[len(times) * 99 // 100], times[-1]
    late = sum(took > 1000 / 60 for took in times)
    return " / ".join(f"{ms:.1f}" for ms in figures) + f" ms, {late} of {len(times)} late"


def stolen():
    """Seconds that a virtual machine's host has kept it waiting, which stretch frames at random."""
    return int(Path("/proc/stat").read_text().split()[8]) / 100


def play(screen, table, hands, pause):
    for key in HANDS[table].split() * hands:
        screen.press(key)
        time.sleep(pause)


def launch(screen, root, *arguments):
    folder = ("--data-dir", tempfile.mkdtemp(dir=root), "--seed", "9")
    return screen.launch(*folder, *arguments, program=GAME, stdout=subprocess.PIPE)


def start(screen, root):
    write_results(root / "long.txt", 100_000)
    again = [*GAME, "--data-dir", root]
    with screen.launch(program=again, stdout=subprocess.DEVNULL):  # leaves a player and a place
        screen.press("A Return h s alt+F4")
    starts = {
        "title": lambda: again,
        "title, no audio device": lambda: again,
        "title, first launch ever": lambda: [*GAME, "--data-dir", tempfile.mkdtemp(dir=root)],
        "title, 100,000 lines of results": lambda: [*again, "--results", root / "long.txt"],
        "straight to the table (--name)": lambda: [*again, "--name", "Ada"],
        "bare": lambda: EMPTY,
    }
    runs = [
        [
            first_paint(screen, command(), "alsa" if "audio" in what else "dummy")
            for what, command in starts.items()
        ]
        for _ in range(41)
    ]
    *paints, base = map(median, zip(*runs, strict=True))
    for what, paint in zip(starts, paints, strict=False):
        row(f"first picture, {what}", f"{paint:.0f} ms", f"{paint / base:.2f} x bare {base:.0f} ms")


def rest(screen, root):
    empty = screen.launch(program=EMPTY, stdout=subprocess.PIPE)
    base_idle, base_peak = idle(empty), peak(empty)
    empty.terminate()
    row("idle and peak memory: bare window", f"{base_idle:.2f}%, {base_peak:.1f} MiB")
    game = launch(screen, root)
    for what, keys in SCREENS.items():
        screen.press(keys)
        busy, used = idle(game), peak(game)
        row(what, f"{busy:.2f}%, {used:.1f} MiB", f"{used / base_peak:.2f} x")
    screen.xdotool("windowminimize", screen.window)
    row("minimised", f"{idle(game):.2f}%")
    game.terminate()

    for table in HANDS:
        game = launch(screen, root, "--table", table)
        screen.press("Return c")
        play(screen, table, 60, 0.05)
        screen.press("Escape Return")
        used = peak(game)
        game.terminate()
        row(
            f"peak memory, 60 hands of {table}",
            f"{used:.1f} MiB",
            f"{used / base_peak:.2f} x bare {base_peak:.1f} MiB",
        )


def motion(screen, root):
    before = stolen()
    empty = screen.launch(program=[*BARE, "1920", "1080", "frames"], stdout=subprocess.PIPE)
    bare = spread(frames(empty))
    for table, keys in (("twenty-one", ""), ("casino", ""), ("casino", COMPANY)):
        game = launch(screen, root, "--table", table)
        screen.press("F11")
        time.sleep(1)
        screen.press("Return")
        for key in keys.split():
            screen.press(key)
            time.sleep(0.1)
        since = time.monotonic() - 0.1 * (not keys)
        screen.press("c")
        time.sleep(0.6)
        play(screen, table, 8, 1.2 if keys else 0.6)
        drawn = [frame for frame in frames(game) if frame[0] > since]
        table += " with company" if keys else ""
        row(f"{table} frames at 1080p: median/99%/worst", spread(drawn), f"bare {bare}")
    row("time taken by the host during those frames", f"{stolen() - before:.1f} s")


def walk(screen, root, first):
    """The slowest frame on the way to each screen."""
    game, spells = launch(screen, root), []
    for keys in (first, *SCREENS.values()):
        since = time.monotonic()
        for key in keys.split():
            screen.press(key)
            time.sleep(0.35)
        spells.append((since, time.monotonic()))
    drawn = frames(game)
    return [max((ms for at, ms in drawn if a < at < b), default=0) for a, b in spells[1:]]


def opening(screen, root):
    before = stolen()
    ways = {"1280x800": "", "1080p, motion off": "F11 F2 o Escape"}
    walks = [[walk(screen, root, keys) for _ in range(3)] for keys in ways.values()]
    row("slowest frame on the way, median (worst) of 3", " | ".join(ways))
    for n, what in list(enumerate(SCREENS))[1:]:
        times = ([times[n] for times in some] for some in walks)
        row(what, " | ".join(f"{median(ms):4.1f} ({max(ms):4.1f})" for ms in times))
    row("time taken by the host during those frames", f"{stolen() - before:.1f} s")


def run(*parts):
    if MISSING:
        sys.exit(f"needs {', '.join(MISSING)}")
    for part in (start, rest, motion, opening):
        if part.__name__ in parts or not parts:
            with tempfile.TemporaryDirectory() as root, Screen("1920x1080") as screen:
                part(screen, Path(root))
