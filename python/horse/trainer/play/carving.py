"""New shaped boards without end, carved from rectangles.

A few small bites are taken out of a rectangle, each with its images under one symmetry. The shape
is kept if it is solid to the eye, has a tour, and is as hard as its level says.
"""

from __future__ import annotations

import functools
import itertools
import random
from typing import NamedTuple

from horse.library.model.board import Board
from horse.library.model.goal import ANY_TOUR, CLOSED_TOUR, Goal
from horse.library.model.symmetry import HALF_TURN, MOTIONS, NO_MOTION, Motion
from horse.library.model.task import Task
from horse.library.solving.exact import exact_answer
from horse.library.solving.sweeping import sweep
from horse.library.tour import Tour
from horse.trainer.memory.stored_forms import CARVED_TITLES

Point = tuple[int, int]

_MIRROR = [NO_MOTION, Motion(flips_files=True)]
_TWO_MIRRORS = [*_MIRROR, Motion(flips_ranks=True), HALF_TURN]
_PINWHEEL = [motion for motion in MOTIONS if not motion.is_mirror]
# One mirror gives the most shapes, and the likest to things: hearts, crowns and arches.
_OF_ANY_RECTANGLE = [_MIRROR, _MIRROR, _TWO_MIRRORS]
_OF_A_SQUARE = [*_OF_ANY_RECTANGLE, _PINWHEEL, MOTIONS]
# With less than this share of it cut away, a shape is just a rectangle with blunt corners.
_LEAST_CUT = 0.18


class ShapeLevel(NamedTuple):
    sides: range
    squares: range
    easy_starts: tuple[float, float]
    """The share of starts from which Warnsdorff's rule alone makes a tour lies between these."""
    goal: Goal = ANY_TOUR


SHAPE_LEVELS = {
    "easy": ShapeLevel(range(4, 8), range(16, 31), (0.4, 1)),
    "medium": ShapeLevel(range(5, 9), range(31, 45), (0.4, 1)),
    "hard": ShapeLevel(range(6, 10), range(36, 57), (0, 0.35)),
    "expert": ShapeLevel(range(7, 10), range(48, 67), (0, 1), CLOSED_TOUR),
}


@functools.lru_cache(maxsize=64)
def carved_board(level_name: str, number: int) -> Task:
    """Return the board with that number of that level."""
    level, lot = SHAPE_LEVELS[level_name], random.Random(f"{level_name} {number}")
    while True:
        width, height = lot.choice(level.sides), lot.choice(level.sides)
        rectangle = set(itertools.product(range(width), range(height)))
        holes = _bites(width, height, lot)
        shape = rectangle - holes
        has_the_size = len(shape) in level.squares and len(holes) >= _LEAST_CUT * len(rectangle)
        if has_the_size and _spans(shape, width, height) and _is_solid(shape):
            board = Board(width, height, holes)
            task = Task(board, goal=level.goal, title=CARVED_TITLES[level_name])
            if isinstance(exact_answer(task, None), Tour) and _is_as_hard_as(level, board):
                return task


def _bites(width: int, height: int, lot: random.Random) -> set[Point]:
    symmetry = lot.choice(_OF_A_SQUARE if width == height else _OF_ANY_RECTANGLE)
    holes = set()
    for _ in range(lot.randint(2, 6)):
        across, up = lot.randint(1, 2), lot.randint(1, 2)
        middle, top = (width + 1) // 2 - across, height - up
        any_rank, end_rank = lot.randint(0, top), lot.choice((0, top))
        corner, side = (0, end_rank), (0, any_rank)
        notch, window = (middle, end_rank), (middle, any_rank)
        file, rank = lot.choice((corner, corner, side, notch, window))
        for point in itertools.product(range(file, file + across), range(rank, rank + up)):
            holes |= {motion.image(*point, width, height) for motion in symmetry}
    return holes


def _spans(shape: set[Point], width: int, height: int) -> bool:
    files, ranks = map(set, zip(*shape, strict=True))
    return (len(files), len(ranks)) == (width, height)


def _is_solid(shape: set[Point]) -> bool:
    """Say whether a brush two squares wide could paint the shape in one stroke."""

    def dab(file: int, rank: int) -> set[Point]:
        return {(file, rank), (file + 1, rank), (file, rank + 1), (file + 1, rank + 1)}

    unused = {point for point in shape if dab(*point) <= shape}
    stroke = sorted(unused)[:1]
    for file, rank in stroke:
        beside = unused & {(file + 1, rank), (file - 1, rank), (file, rank + 1), (file, rank - 1)}
        unused -= beside
        stroke += beside
    return {point for corner in stroke for point in dab(*corner)} == shape


def _is_as_hard_as(level: ShapeLevel, board: Board) -> bool:
    easy_starts = sum(run.outcome in ("open", "closed") for run in sweep(board, "greedy"))
    least, most = level.easy_starts
    return least <= easy_starts / len(board) <= most
