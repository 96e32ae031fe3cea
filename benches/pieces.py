"""Times the other pieces: closed tours beside CP-SAT, and the published counts.

`--quick` leaves out the giraffe's count, which takes two minutes and 4 GB.
"""

from __future__ import annotations

import csv
import functools
import sys
from pathlib import Path

import cp_sat
import horse
from counting import timed_command
from measuring import report, seconds

PUBLISHED = Path(__file__).parent.parent / "tests/data/pieces.tsv"
GIRAFFE = "1,4"


def closed_tours() -> None:
    for piece in ("3,0 2,2", "zebra", "giraffe"):
        board = horse.Board(10, piece=piece)
        ours = seconds(functools.partial(horse.solve, board, closed=True), repeats=5)
        answers = [cp_sat.solve(board, [], closed=True) for _ in range(5)]
        assert all(has_tour for has_tour, _ in answers), piece
        theirs = min(taken for _, taken in answers)
        result = f"{ours * 1e3:.3f} ms; CP-SAT {theirs * 1e3:.0f} ms; ratio {theirs / ours:.0f}"
        report(f"closed 10x10, {piece}", result)


def published_counts(with_giraffe: bool) -> None:
    for row in csv.DictReader(PUBLISHED.read_text().splitlines(), delimiter="\t"):
        piece, size, kind = row["piece"], row["size"], row["kind"]
        options = ["--piece", piece, "--size", size, *["--closed"] * (kind == "closed")]
        if piece == GIRAFFE:
            if not with_giraffe:
                continue
            options += ["--memory-limit", "5"]
        timed_command(f"{piece}, {size} {kind}", options, int(row["count"]))


if __name__ == "__main__":
    closed_tours()
    published_counts(with_giraffe="--quick" not in sys.argv)
