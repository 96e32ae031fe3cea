"""A board with what is asked on it, and the built-in ones."""

from __future__ import annotations

from dataclasses import dataclass

from horse.library.board import Board
from horse.library.language import Text
from horse.library.square import Square


@dataclass(frozen=True, slots=True)
class Puzzle:
    board: Board
    start: Square | None = None
    """Where to start, unless the user says otherwise."""
    closed: bool = False
    title: Text | None = None


def _drawn(title: Text, drawing: str, closed: bool = False) -> Puzzle:
    """`drawing` is the ranks from the top, with `.` for a square and `#` for a hole."""
    ranks = drawing.split()[::-1]
    holes = [
        Square(file, rank)
        for rank, marks in enumerate(ranks)
        for file, mark in enumerate(marks)
        if mark == "#"
    ]
    return Puzzle(Board(len(ranks[0]), len(ranks), holes), closed=closed, title=title)


# From easy to hard.
PUZZLES = {
    "cross": _drawn(Text("School cross", "Школьный крест"), "#..# .... .... #..#"),
}
