"""All that a player has written in a clue puzzle, and the steps that change it.

Each step is stored as one word: `17=d4` places a number, `17?d4` pencils it in, `d4-f5` links two
squares, and `try`, `keep` and `drop` begin and end a trial.
"""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from horse.library.model.square import Square

ERASE = 0
"""Placing this number on a square erases the one that is there, or else the square's notes."""

Placed = dict[int, Square]
"""This gives the square of each number on the board."""


class Sheet(NamedTuple):
    placed: Placed
    """These are the clues, and then the player's own numbers from the oldest."""
    marks: frozenset[PencilMark] = frozenset()
    links: frozenset[SquareLink] = frozenset()
    before_trial: Sheet | None = None
    """During a trial, this is the sheet that throwing it away brings back."""

    @property
    def on_trial(self) -> Placed:
        """These numbers were placed during the trial."""
        settled = self.before_trial.placed if self.before_trial else self.placed
        return {number: it for number, it in self.placed.items() if settled.get(number) != it}

    @property
    def supposed(self) -> Placement | None:
        """A trial supposes the first number that is placed in it."""
        return next((Placement(*it) for it in self.on_trial.items()), None)

    def number_on(self, square: Square) -> int | None:
        return next((number for number, there in self.placed.items() if there == square), None)

    def pencilled_on(self, square: Square) -> list[int]:
        return sorted(mark.number for mark in self.marks if mark.square == square)

    def linked_to(self, square: Square) -> list[Square]:
        return sorted(it for link in self.links if square in link for it in link if it != square)


class Placement(NamedTuple):
    """A placement moves its number to the square, in place of any that is there."""

    number: int
    square: Square

    def __str__(self) -> str:
        return f"{self.number}={self.square}"

    def applied_to(self, sheet: Sheet) -> Sheet:
        """Notes that the number settles are rubbed out, so that the board stays clean."""
        number, square = self
        placed = {n: it for n, it in sheet.placed.items() if n != number and it != square}
        marks = frozenset(it for it in sheet.marks if it.number != number and it.square != square)
        if number != ERASE:
            placed[number] = square
            settled = {
                SquareLink.between(square, placed[n]) for n in placed if abs(n - number) == 1
            }
        elif sheet.number_on(square):
            settled = set()
        else:
            settled = {link for link in sheet.links if square in link}
        return sheet._replace(placed=placed, marks=marks, links=sheet.links - settled)


class PencilMark(NamedTuple):
    """A mark says that the number may be on the square. Making it again rubs it out."""

    number: int
    square: Square

    def __str__(self) -> str:
        return f"{self.number}?{self.square}"

    def applied_to(self, sheet: Sheet) -> Sheet:
        return sheet._replace(marks=sheet.marks ^ {self})


class SquareLink(NamedTuple):
    """A link says that the tour goes between two squares. Making it again rubs it out."""

    one: Square
    other: Square

    @classmethod
    def between(cls, one: Square, other: Square) -> SquareLink:
        return cls(min(one, other), max(one, other))

    def __str__(self) -> str:
        return f"{self.one}-{self.other}"

    def applied_to(self, sheet: Sheet) -> Sheet:
        return sheet._replace(links=sheet.links ^ {self})


class TrialChange(StrEnum):
    BEGIN = "try"
    KEEP = "keep"
    DROP = "drop"

    def applied_to(self, sheet: Sheet) -> Sheet:
        if self == TrialChange.DROP:
            return sheet.before_trial or sheet
        return sheet._replace(before_trial=sheet if self == TrialChange.BEGIN else None)


SheetStep = Placement | PencilMark | SquareLink | TrialChange


def read_step(word: str) -> SheetStep:
    """Read a stored step. Raises ValueError if the word is none."""
    for sign, kind in (("=", Placement), ("?", PencilMark)):
        if sign in word:
            number, name = word.split(sign)
            return kind(int(number), Square.parse(name))
    if "-" in word:
        return SquareLink.between(*map(Square.parse, word.split("-")))
    return TrialChange(word)
