"""The longest that Ctrl-C could go unheard in each kind of long call. It needs Unix timers."""

from __future__ import annotations

import contextlib
import os
import signal
import time
from collections.abc import Callable
from itertools import pairwise

import horse
from horse.library.solving.sweeping import sweep
from measuring import report


def longest_wait(call: Callable[[], object], seconds: float = 15) -> float:
    """Return the longest time for which the call would leave Ctrl-C unheard.

    A timer's handler gets its turn exactly when Ctrl-C's would. After `seconds` it interrupts.
    """
    heard = [time.perf_counter()]

    def hear(*_: object) -> None:
        heard.append(time.perf_counter())
        if heard[-1] - heard[0] > seconds:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise KeyboardInterrupt

    signal.signal(signal.SIGALRM, hear)
    signal.setitimer(signal.ITIMER_REAL, 0.005, 0.005)
    with contextlib.suppress(KeyboardInterrupt, horse.Undecided):
        call()
    signal.setitimer(signal.ITIMER_REAL, 0)
    return max(later - earlier for earlier, later in pairwise([*heard, time.perf_counter()]))


def main() -> None:
    largest, largest_exact = horse.Board(10_000), horse.Board(3162, 3162, "e5 e6")
    calls: dict[str, Callable[[], object]] = {
        "solve 10000x10000, and write it": lambda: horse.solve(largest).save(os.devnull, "grid"),
        "solve 3162x3162 with holes": lambda: horse.solve(largest_exact, closed=True),
        "list its tours": lambda: next(horse.tours(largest_exact)),
        "greedy search of 10000x10000": lambda: horse.solve(largest, "a1", method="greedy"),
        "a route across it": lambda: horse.route(largest, "a1", horse.Square(9999, 9999)),
        "count 7x7": lambda: horse.count(horse.Board(7)),
        "count 8x8 closed": lambda: horse.count(horse.Board(), closed=True),
        "count 8x8": lambda: horse.count(horse.Board(), time_limit=None),
        "count 3x1000000": lambda: horse.count(horse.Board(3, 1_000_000)),
        "a random tour of 100x100": lambda: horse.solve(horse.Board(100), random=True),
        "a symmetric tour of 200x200": lambda: horse.solve(horse.Board(200), symmetric="half"),
        "sweep 500x500": lambda: sweep(horse.Board(500), "greedy"),
    }
    for title, call in calls.items():
        report(title, f"{longest_wait(call) * 1e3:.0f} ms")


if __name__ == "__main__":
    main()
