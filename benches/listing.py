"""Tours in bulk, by chance and with a symmetry."""

from __future__ import annotations

import itertools
import statistics
import subprocess
import sys
from functools import partial

import horse
from measuring import report, seconds

PRINTED = 10_000_000


def print_into_a_pipe() -> None:
    command = [sys.executable, "-m", "horse", "solve", "--closed", "--all", "--limit", str(PRINTED)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        size = sum(map(len, iter(partial(process.stdout.read, 1 << 20), b"")))
    assert size == PRINTED * len("a1 ") * 64


def report_calls(title: str, calls: list[partial[horse.Tour]]) -> None:
    times = [seconds(call) * 1e3 for call in calls]
    report(title, f"{statistics.median(times):.1f} ms median, {max(times):.1f} ms slowest")


def main() -> None:
    rate = PRINTED / seconds(print_into_a_pipe, repeats=3) / 1e6
    report("solve --closed --all, into a pipe", f"{rate:.2f} million a second")
    listed = itertools.islice(horse.tours(horse.Board(), closed=True), 500_000)
    rate = 0.5 / seconds(lambda: sum(1 for _ in listed))
    report("listing closed 8x8 tours in Python", f"{rate:.2f} million a second")

    for side, closed, draws in (
        (8, False, 200),
        (8, True, 200),
        (6, False, 20),
        (26, True, 20),
        (100, True, 1),
    ):
        draw = partial(horse.solve, horse.Board(side), closed=closed, random=True)
        title = f"a random {'closed ' * closed}{side}x{side} tour, of {draws}"
        report_calls(title, [partial(draw, seed=seed) for seed in range(draws)])

    sides = range(6, 27)
    boards = [horse.Board(*size) for size in itertools.product(sides, sides)]
    calls = [partial(horse.solve, it, symmetric="half") for it in boards if len(it) % 2 == 0]
    calls += [partial(horse.solve, horse.Board(side), symmetric="quarter") for side in sides[::4]]
    report_calls(f"a symmetric tour, {len(calls)} boards from 6x6 to 26x26", calls)
    report_calls(
        "a symmetric tour of 200x200", [partial(horse.solve, horse.Board(200), symmetric="half")]
    )


if __name__ == "__main__":
    main()
