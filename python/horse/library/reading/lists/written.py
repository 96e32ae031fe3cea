"""The squares of a text in the order in which they are written, each with its place."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horse.library.model.piece import Piece
from horse.library.reading.evidence import CHANCE, move_share
from horse.library.reading.geometry import SMALLEST_TOUR, Point, fills_a_board
from horse.library.reading.links import FAR, Link, link_of
from horse.library.reading.lists.names import find_names
from horse.library.reading.lists.pairs import find_pairs
from horse.library.reading.lists.tokens import PAIR_LENGTH, Notation, Tokens

_SMALLEST_TOUR_BY_STEPS = 4


class WrittenSquare(NamedTuple):
    """This is one square, and where it stands in the text."""

    start: int
    """This is the position of its first number among the tokens."""
    length: int
    """This says how many numbers it takes."""
    point: Point
    line: int
    link: Link
    """This is what stands between the square before it and this one."""

    @property
    def stop(self) -> int:
        """This is the position of the first number after it."""
        return self.start + self.length

    @property
    def is_a_pair(self) -> bool:
        return self.length == PAIR_LENGTH


Chain = list[WrittenSquare]
"""A chain is squares of one notation, in the order of the text."""


def path_of(chain: Sequence[WrittenSquare]) -> list[Point]:
    return [square.point for square in chain]


def written_squares(tokens: Tokens, piece: Piece) -> Iterator[Chain]:
    """Yield all the squares of each notation.

    Numbers go to the notation that looks more like a path.
    """
    notations = [*find_names(tokens, piece), *find_pairs(tokens, piece)]
    notations.sort(key=lambda notation: _weight(notation, piece), reverse=True)
    taken: set[int] = set()
    for notation in notations:
        last_numbers = (start + notation.length - 1 for start in notation.starts)
        numbers = {*notation.starts, *last_numbers}
        is_mostly_free = len(taken & numbers) * 4 < len(numbers)
        if is_mostly_free:
            taken |= numbers
            yield _with_places(tokens, notation)


def _weight(notation: Notation, piece: Piece) -> tuple[float, int]:
    """Estimate how many moves it has. Of equals, the one with more different squares is likelier.

    Letters or brackets outweigh the moves that chance gives, and on a whole board any moves.
    """
    points, bonus = notation.points, 0.0
    if notation.is_marked:
        fewest = _SMALLEST_TOUR_BY_STEPS if piece.can_step else SMALLEST_TOUR
        bonus = 1 + CHANCE if fills_a_board(points, fewest) else CHANCE
    return (move_share(points, piece) + bonus) * len(points), len(set(points))


def _with_places(tokens: Tokens, notation: Notation) -> Chain:
    starts, length = notation.starts, notation.length
    between = zip([0, *(start + length for start in starts)], starts, strict=False)
    links = (link_of(*tokens.gaps[max(stop, start - FAR) : start + 1]) for stop, start in between)
    lines = map(tokens.lines.__getitem__, starts)
    return list(map(WrittenSquare, starts, itertools.repeat(length), notation.points, lines, links))
