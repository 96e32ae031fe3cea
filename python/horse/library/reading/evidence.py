"""Measures of how much some squares look like a path, and some numbers like labels.

Titles, dates and sizes make almost no legal moves, and even a wrong attempt at a tour makes many.
A step is the way from one written square to the next, whether or not it is a legal move.
"""

import itertools
import math
import operator
from collections.abc import Iterable, Sequence

from horse.library.model.piece import Piece
from horse.library.reading.geometry import SMALLEST_TOUR, Point, area, fills_a_board

SAMPLE = 200
"""So many steps are enough to tell a path from chance."""
CHANCE = 0.35
"""On a small board, up to this share of the steps between random squares are moves."""
CLEAR = 0.6
"""Squares with this share of moves among their steps were meant as a path."""
MOSTLY = 0.8
"""A column of numbers is a counter if this share of it counts, whatever slips it has."""

# A pair, or a pair with its move's number. Longer records hold a path by luck more often.
_SHORT_RECORD = 3
# So few squares may count up or down by chance.
_FEWEST_FOR_A_LABEL = 5


def move_share(points: Sequence[Point], piece: Piece) -> float:
    """Return the share of the first steps that are legal moves. Standing still is no step.

    Labels and counters step too, but always one way. So a piece that steps must also turn.
    """
    pairs = itertools.pairwise(points[:SAMPLE])
    steps = [(to_x - x, to_y - y) for (x, y), (to_x, to_y) in pairs if x != to_x or y != to_y]
    moves = list(filter(piece.jump_set.__contains__, steps))
    if piece.can_step and len(set(moves)) < 2:
        return 0
    return len(moves) / max(len(steps), 1)


def count_bad_steps(points: Iterable[Point], piece: Piece) -> int:
    """Count how many of the steps are not legal moves."""
    return sum(not piece.is_move(*step) for step in itertools.pairwise(points))


def is_counting(numbers: Sequence[int], share: float = 1.0) -> bool:
    """Say whether that share of the numbers go up by one, or down by one: `3 4 5`, or `8 7 6`.

    It takes three to show it. Such numbers are labels, unless the piece steps to the next square.
    """
    steps = list(map(operator.sub, numbers[1:], numbers))
    return max(steps.count(1), steps.count(-1)) >= max(share * len(steps), 2)


def first_tour_length(path: Iterable[Point], piece: Piece) -> int:
    """Count how many of the path's first squares fill a board as a tour does, or 0 if none do."""
    points = _until_a_repeat(path)
    if move_share(points, piece) <= CHANCE:
        return 0
    # The next tour may have begun with squares that lie outside this one's board.
    lengths = range(len(points), max(len(points) - SAMPLE, 0), -1)
    return next((length for length in lengths if fills_a_board(points[:length])), 0)


def _until_a_repeat(path: Iterable[Point]) -> list[Point]:
    seen: dict[Point, None] = {}
    for point in path:
        if point in seen:
            break
        seen[point] = None
    return list(seen)


def look_like_squares(points: Sequence[Point], record_length: int, piece: Piece) -> bool:
    """Say whether two columns of numbers are coordinates, in records that have so many numbers."""
    is_short = record_length <= _SHORT_RECORD
    if is_short and _cover_a_board(points):
        return True
    distinct = len(set(points))
    fewest = 2 * record_length - 1 if is_short else SMALLEST_TOUR
    if distinct < fewest or move_share(points, piece) < CLEAR:
        return False
    has_counter = any(is_counting(column, MOSTLY) for column in zip(*points, strict=True))
    return distinct < _FEWEST_FOR_A_LABEL or not has_counter


def _cover_a_board(points: Sequence[Point]) -> bool:
    """Say whether they take up most of a rectangle, as a tour does however wrong its order is."""
    distinct = len(set(points))
    if distinct < SMALLEST_TOUR or distinct * 2 <= area(points):
        return False
    return all(len(set(column)) > 2 for column in zip(*points, strict=True))


def is_scattered(path: Sequence[Point]) -> bool:
    """Say whether the squares are mostly new and apart, unlike a roll call of `a1 a2 a3`."""
    are_mostly_new = len(set(path)) * 4 > len(path) * 3
    short_steps = sum(math.dist(*step) <= 1 for step in itertools.pairwise(path))
    return are_mostly_new and short_steps * 2 < len(path)
