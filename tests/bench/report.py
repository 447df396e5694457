import subprocess
import sys
import tempfile
import time


def row(what, figure, beside=""):
    print(f"  {what:<58}{figure:>22}  {beside}", flush=True)


def timed(job, *arguments, runs=1):
    """The best of `runs`, in milliseconds."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        job(*arguments)
        times.append(time.perf_counter() - start)
    return min(times) * 1000


def in_release(commit, code):
    """What `code` prints when it is run in a checkout of `commit`."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        return subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True)
