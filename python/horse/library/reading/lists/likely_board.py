"""Guesses the board of a list that comes with none. docs/checking.md gives the order of guesses."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horse.library.model.board import Board
from horse.library.reading.choices import Choices
from horse.library.reading.geometry import SMALLEST_TOUR, Point
from horse.library.verdicts.legality import plain_board

STANDARD_SIDE = 8
# One square in so many may be off the board: such a mistake must not stretch it.
_SQUARES_PER_STRAY = 16
# A title may give a side of up to this, however little of the board the path has reached.
_ANY_LIKELY_SIDE = 12


class _BoardGuess(NamedTuple):
    """A guess at the size stands if no more than so many of the squares are off it."""

    width: int
    height: int
    most_strays: int = 0

    def holds(self, points: Sequence[Point]) -> bool:
        width, height = self.width, self.height
        return sum(file >= width or rank >= height for file, rank in points) <= self.most_strays


def likely_board(points: Sequence[Point], choices: Choices) -> Board:
    """Return the first board that holds the squares, which are files and ranks from 0."""
    width, height = (max(side) + 1 for side in zip((0, 0), *points, strict=True))
    drawn = choices.drawn
    if drawn and width <= drawn.width and height <= drawn.height:
        return drawn
    guesses = [
        *_guesses_by_title(choices.titled, len(points), max(width, height)),
        *_guesses_by_count(len(points), width, height),
    ]
    for guess in guesses:
        if guess.holds(points):
            return plain_board(guess.width, guess.height, choices.piece)
    return plain_board(*_sides_by_extent(len(points), width, height), choices.piece)


def _guesses_by_title(
    titled: tuple[int, int] | None, count: int, extent: int
) -> Iterator[_BoardGuess]:
    # `Size: 64` counts the squares, so a side far past the path's extent is not believed.
    if not titled or min(titled) <= 1 or max(titled) > max(_ANY_LIKELY_SIDE, 2 * extent):
        return
    width, height = titled
    yield _BoardGuess(width, height)
    yield _BoardGuess(height, width)
    if count <= width * height + 1:
        yield _BoardGuess(width, height, count // _SQUARES_PER_STRAY)


def _guesses_by_count(count: int, width: int, height: int) -> Iterator[_BoardGuess]:
    """Guess a square board if the path has just enough squares for one, though a few stray off."""
    side = math.isqrt(count)
    # A closed tour may name its start again, so it may have one square more than its board.
    fills_its_extent = count - width * height in (0, 1)
    if max(width, height) > STANDARD_SIDE and not fills_its_extent and count <= side**2 + 1:
        yield _BoardGuess(side, side, count // _SQUARES_PER_STRAY)


def _sides_by_extent(count: int, width: int, height: int) -> tuple[int, int]:
    """Return the rectangle that the squares nearly fill, or else a square of at least 8x8."""
    area = width * height
    is_filled = count == area > 1  # a lone a1 is a game just begun, not a tour of one square
    is_nearly_filled = area >= SMALLEST_TOUR and count * 4 > area * 3
    side = max(width, height, STANDARD_SIDE)
    is_a_strip = side > 2 * max(min(width, height), STANDARD_SIDE)
    if is_filled or is_nearly_filled or is_a_strip:
        return width, height
    return side, side
