"""The shapes that some squares make, before it is known what board they are on."""

from collections.abc import Collection, Set

from horse.library.model.piece import Piece
from horse.library.model.symmetry import is_symmetric_pattern

Point = tuple[int, int]
"""A point is the two coordinates of a square, along any axes. It may be off the board."""

SMALLEST_TOUR = 12
"""Fewer squares than those of a 4x3 board are not taken for a whole tour."""
NARROWEST_BOARD = 3
"""Fewer rows or columns of numbers than this are likelier a list than a grid."""
FEWEST_HOLES = 4
"""Fewer blanks than this are likelier the last moves left out than the shape of a board."""


def area(points: Collection[Point]) -> int:
    """Return the area of the smallest rectangle that holds the points."""
    xs, ys = zip(*points, strict=True)
    return int((max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1))


def fills_a_board(points: Collection[Point], fewest: int = SMALLEST_TOUR) -> bool:
    """Say whether the points fill a rectangle, once each, and are enough for a tour."""
    return len(points) >= fewest and len(points) == len(set(points)) == area(points)


def is_symmetric(points: Collection[Point]) -> bool:
    """Say whether the points look the same in a mirror or upside down, wherever they lie."""
    xs, ys = zip(*points, strict=True)
    left, bottom = min(xs), min(ys)
    in_the_corner = {(x - left, y - bottom) for x, y in points}
    return is_symmetric_pattern(in_the_corner, max(xs) - left + 1, max(ys) - bottom + 1)


def count_reachable(start: Point, others: Set[Point], piece: Piece) -> int:
    """Count how many of the other points the piece can get to, if it lands on nothing else."""
    unreached, frontier = set(others), [start]
    while frontier:
        x, y = frontier.pop()
        onward = unreached & {(x + across, y + up) for across, up in piece.jumps}
        unreached -= onward
        frontier += onward
    return len(others) - len(unreached)
