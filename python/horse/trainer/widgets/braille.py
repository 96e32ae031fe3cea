"""Straight lines in Braille dots, of which a character has two across and four down."""

from __future__ import annotations

import functools
import itertools

Place = tuple[int, int]

_BLANK = 0x2800
# By column and then by row, as Unicode numbers them.
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))


def character(dots: int) -> str:
    return chr(_BLANK + dots)


@functools.cache
def line(start: Place, across: int, down: int, is_thick: bool) -> tuple[tuple[Place, int], ...]:
    """The dots that it sets in each character. `start` and its extent are counted in dots."""
    characters: dict[Place, int] = {}
    steps, is_steep = max(abs(across), abs(down), 1), abs(down) > abs(across)
    for step, beside in itertools.product(range(steps + 1), range(1 + is_thick)):
        column, x = divmod(start[0] + round(across * step / steps) + beside * is_steep, 2)
        row, y = divmod(start[1] + round(down * step / steps) + beside * (not is_steep), 4)
        characters[column, row] = characters.get((column, row), 0) | _DOTS[x][y]
    return tuple(characters.items())
