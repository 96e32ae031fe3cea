"""Squares and their names."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass

from horse.library.errors import InputError, whole_number
from horse.library.language import Text, quoted
from horse.library.public_names import public

_NAME = re.compile(r"([a-z]{1,7})-?([0-9]{1,10})")
LOOK_ALIKES = str.maketrans("асе", "ace")
"""This turns the Russian letters that look like Latin files into those."""
_NOT_A_NAME = Text(
    "{name} is not a square; write a letter and a number, like e4",
    "{name} — не клетка; укажите букву и число, например e4",
)
_NOT_A_SQUARE = Text(
    "{value} is not a square; give a name like 'e4', or a (file, rank) pair like (4, 3)",
    "{value} — не клетка; укажите название, как 'e4', или вертикаль и горизонталь, как (4, 3)",
)
_NOT_COORDINATES = Text(
    "a square's file and rank are whole numbers from 0",
    "вертикаль и горизонталь клетки — целые числа от 0",
)


@public
@dataclass(frozen=True, slots=True, order=True, repr=False)
class Square:
    """A square is a file and a rank from 0: `Square(0, 0)` is a1. `str()` gives its name."""

    file: int
    rank: int

    def __post_init__(self) -> None:
        if type(self.file) is not int or type(self.rank) is not int:
            for name in ("file", "rank"):
                object.__setattr__(self, name, whole_number(getattr(self, name), _NOT_COORDINATES))
        if self.file < 0 or self.rank < 0:
            raise InputError(_NOT_COORDINATES)

    @classmethod
    def parse(cls, name: str) -> Square:
        """Return the square called `e4`, `E4` or `e-4`."""
        text = name.strip().lower().translate(LOOK_ALIKES) if isinstance(name, str) else ""
        match = _NAME.fullmatch(text)
        if not match or int(match[2]) == 0:
            raise InputError(_NOT_A_NAME.format(name=quoted(name)))
        return cls(file_number(match[1]), int(match[2]) - 1)

    def __iter__(self) -> Iterator[int]:
        """A square unpacks: `file, rank = square`."""
        return iter((self.file, self.rank))

    def __str__(self) -> str:
        return f"{file_name(self.file)}{self.rank + 1}"

    def __repr__(self) -> str:
        return f"Square.parse('{self}')"


SquareLike = Square | str | tuple[int, int]
"""A pair is a file and a rank, from 0."""


def as_square(square: SquareLike) -> Square:
    if isinstance(square, Square):
        return square
    if isinstance(square, str | bytes | Mapping | Set):
        return Square.parse(square)
    try:
        file, rank = square
    except (TypeError, ValueError):
        raise InputError(_NOT_A_SQUARE.format(value=quoted(square))) from None
    return Square(file, rank)


@functools.lru_cache(maxsize=1 << 14)
def file_name(file: int) -> str:
    """After z come aa, ab and so on."""
    name = ""
    while file >= 0:
        file, letter = divmod(file, 26)
        name, file = chr(ord("a") + letter) + name, file - 1
    return name


def file_number(name: str) -> int:
    number = 0
    for letter in name:
        number = number * 26 + ord(letter) - ord("a") + 1
    return number - 1


def dashed(square: Square) -> str:
    """Spell a square as the trainer does: `a-2`."""
    return f"{file_name(square.file)}-{square.rank + 1}"


def split_names(names: str) -> list[str]:
    """Return the names in a list such as `a1 b3` or `a1, b3`."""
    return names.replace(",", " ").split()
