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
