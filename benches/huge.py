"""Huge boards, beside `numpy.arange`: no tour can be written faster than that."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
from functools import partial

import numpy as np

import horse
from measuring import report, seconds

_PEAK_GROWTH = """
import horse
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
before = peak()
tour = horse.solve(horse.Board(5000), closed=True)
print((peak() - before) / len(tour.indices))
"""
_FIRST_CALL = """
import time, horse
board, solve, began = horse.Board(5000), horse.solve, time.perf_counter()
solve(board, closed=True)
print(time.perf_counter() - began)
"""


def indices(width: int, height: int, start: horse.Square | None, closed: bool) -> memoryview:
    return horse.solve(horse.Board(width, height), start, closed=closed).indices


def main() -> None:
    floor = seconds(partial(np.arange, 5000 * 5000, dtype=np.uint32), repeats=9)
    ours = seconds(partial(indices, 5000, 5000, None, True), repeats=9)
    report(
        "5000x5000 closed",
        f"{ours * 1e3:.1f} ms; numpy {floor * 1e3:.1f} ms; {ours / floor:.2f} times",
    )
    first = [float(subprocess.check_output([sys.executable, "-c", _FIRST_CALL])) for _ in range(9)]
    report(
        "5000x5000 closed, the first call in each of 9 processes",
        f"{statistics.median(first) * 1e3:.0f} ms median, {max(first) * 1e3:.0f} ms slowest",
    )
    if sys.platform == "linux":
        growth = float(subprocess.check_output([sys.executable, "-c", _PEAK_GROWTH]))
        report("5000x5000 closed, peak memory", f"{growth:.2f} bytes a square")
    sizes = [(1000, 1000), (3162, 3162), (5001, 5001), (10_000, 10_000)]
    sizes += [(side, length) for length in (100_000, 5_000_000) for side in (3, 4, 5)]
    for width, height in [*sizes, (5_000_000, 3)]:
        start = horse.Square(0 if width == 4 else width // 4 * 2, height // 4 * 2)
        taken = seconds(partial(indices, width, height, start, False), repeats=9)
        ratio = taken / (width * height) / (ours / 25e6)
        report(
            f"{width}x{height} from {start}",
            f"{taken * 1e3:.2f} ms; {ratio:.2f} times that a square",
        )
    tour = horse.solve(horse.Board(2000))
    for format in ("track", "grid", "json") if sys.platform != "win32" else ():
        report(
            f"writing 2000x2000 as {format}",
            f"{seconds(partial(tour.save, os.devnull, format), 3) * 1e3:.0f} ms",
        )


if __name__ == "__main__":
    main()
