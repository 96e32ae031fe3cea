"""What a screen wants shown on the large board, whatever the window and the terminal."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from horse.library.model.square import Square
from horse.trainer.shell.colours import Colour
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.square_text import Texts


class Cell(NamedTuple):
    """A cell is what one square of the large board shows."""

    role: Role
    texts: Texts = ()
    yields_to_lines: bool = False
    """This says whether the text is left out where the path's lines can be drawn."""
    ink: Colour | None = None
    """This is the text's colour, if not the role's own."""


class Stroke(NamedTuple):
    """A stroke is a line from the middle of one square to the middle of another."""

    start: Square
    end: Square
    colour: Colour


@dataclass(slots=True)
class Diagram:
    cells: dict[Square, Cell] = field(default_factory=dict)
    """The squares that are not here are free, or are holes."""
    horse: Square | None = None
    """Where there is room, a figure takes the place of this square's text."""
    strokes: list[Stroke] = field(default_factory=list)
    """These are the path's lines. Small squares get none in Braille: it would be confetti."""
    links: list[Stroke] = field(default_factory=list)
    """These few lines are what the words are about, so they are drawn on small squares too."""
    is_classic: bool = False
    """This says whether the squares have the DOS program's colours, and no lines."""
    is_quartered: bool = False
    """This says whether a cross divides the board into Roget's quarters."""
    is_about_colours: bool = False
    """This says whether marked squares keep their chess colour, with their role's at the sides."""


def colour_of(square: Square) -> int:
    """Return 0 for the squares of a1's colour, and 1 for the others."""
    return (square.file + square.rank) % 2
