"""Asserts and times the published counts that are too slow for the tests, and a few more.

It runs `horse count` with its default memory, and needs Unix. `--quick` leaves out the counts that
take more than a second or two, and `--all` adds 10x8, which takes longer than all the rest.
"""

from __future__ import annotations

import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from graphillion import GraphSet

import horse
from horse.library.solving.sweeping import sweep
from measuring import report, seconds

PUBLISHED = Path(__file__).parent.parent / "tests/data/counts.tsv"
CLOSED_8X8 = 13_267_364_410_532
SYMMETRIC_8X8 = 2_432_932  # Knuth


def timed_command(title: str, options: list[str], expected: int | None) -> None:
    """Time `horse count` and check its answer, which must be undecided if `expected` is None."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "horse", "count", "--format", "json", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read() if process.stdout else b""
        _, status, usage = os.wait4(process.pid, 0)
    taken = time.perf_counter() - began
    assert os.waitstatus_to_exitcode(status) == (3 if expected is None else 0), title
    assert expected is None or json.loads(output)["count"] == expected, title
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    result = "refused" if expected is None else f"{expected:,}"
    report(f"{title}: {result}", f"{taken:.2f} s, {megabytes:.0f} MB")


def published_counts(most: float) -> None:
    for row in csv.DictReader(PUBLISHED.read_text().splitlines(), delimiter="\t"):
        size, kind, tours = row["size"], row["kind"], int(row["count"])
        if 10**10 < tours < most:
            options = ["--size", size, *["--closed"] * (kind == "closed")]
            timed_command(f"{size} {kind}", [*options, "--time-limit", "inf"], tours)
    timed_command("8x8 symmetric", ["--symmetric", "half"], SYMMETRIC_8X8)
    timed_command("8x8 closed in 0.4 GB", ["--closed", "--memory-limit", "0.4"], CLOSED_8X8)
    timed_command("8x8 open within a minute", ["--time-limit", "60"], None)


def timed_call(width: int, height: int, closed: bool) -> None:
    board = horse.Board(width, height)
    taken = seconds(lambda: horse.count(board, closed=closed), repeats=3)
    report(f"{width}x{height} {'closed' if closed else 'open'}, as a call", f"{taken:.3f} s")


def graphillion() -> None:
    board = horse.Board(6)
    edges = [
        (board.index(at), board.index(to)) for at in board for to in board.moves(at) if at < to
    ]
    began = time.perf_counter()
    GraphSet.set_universe(edges)
    count = GraphSet.cycles(is_hamilton=True).len()
    report(f"Graphillion, 6x6 closed: {count:,}", f"{time.perf_counter() - began:.3f} s")


def main() -> None:
    most = 10**12 if "--quick" in sys.argv else 10**19 if "--all" in sys.argv else 10**17
    published_counts(most)
    for width, height, closed in ((6, 6, False), (7, 6, False), (8, 6, True), (6, 6, True)):
        timed_call(width, height, closed)
    graphillion()
    taken = seconds(lambda: sweep(horse.Board(100), "greedy"))
    report("greedy sweep of 100x100", f"{taken:.2f} s")


if __name__ == "__main__":
    main()
