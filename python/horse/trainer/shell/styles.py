"""The one look: how text and squares appear on every screen but the classic seven.

A colour means one thing throughout. Green is where you may go, gold is what you are working from,
red is what is wrong, and pale blue is what the words are about.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping
from enum import Enum, auto

from horse.library.formats import picture
from horse.trainer.shell.colours import (
    BLACK,
    CYAN,
    DARK_GREY,
    GREEN,
    LIGHT_GREY,
    RED,
    WHITE,
    Cga,
    Colour,
    Style,
)

_PAGE = Colour(picture.PAGE, Cga.BLUE)
_GOLD = Colour(picture.HORSE_SQUARE, Cga.YELLOW)
_PALE_GREEN = Colour(0x87D787, Cga.BRIGHT_GREEN)
_PALE_BLUE = Colour(0xAFD7FF, Cga.BRIGHT_CYAN, paper_of_8=Cga.MAGENTA)
_STEEL = Colour(0x87AFD7, Cga.CYAN)
_SILVER = Colour(0xD0D0D0, Cga.LIGHT_GREY)

TITLE = Style(WHITE, _PAGE, "bold", is_bold=True)
BODY = Style(_SILVER, _PAGE)
FAINT = Style(_STEEL, _PAGE)
"""This is for labels and context, which are there to be looked up and not to be read."""
ACCENT = Style(_GOLD, _PAGE, "bold")
"""This is for what the player is to do now, and for what they have just achieved."""
SALMON = Colour(0xFF8787, Cga.BRIGHT_RED)
WARNING = Style(SALMON._replace(of_16=Cga.WHITE), _PAGE._replace(of_16=Cga.RED), "bold", True)
"""With 16 colours or 8, red can't be read on blue, so there it is the background."""
CHOSEN = Style(BLACK, _GOLD, "reverse")
NOTICE = Style(BLACK, WHITE, "reverse")
ALARM = Style(WHITE, RED, "reverse")

BAR = Style(BLACK, CYAN, "reverse")
BAR_KEY = Style(WHITE, BLACK, "bold", is_bold=True)
POP_UP = Style(BLACK, _SILVER, "reverse")
POP_UP_KEY = Style(_PAGE, _SILVER, "reverse", is_bold=True)
POP_UP_CHOSEN = CHOSEN._replace(without_colour="bold")
SHADOW = Style(DARK_GREY, BLACK)

CURSOR = Style(WHITE, _PAGE, "bold", is_bold=True)
PEN = Colour(0x005FD7, Cga.BLUE)
"""The player's own numbers are in this ink, and so is any line on a light square."""
PENCIL = DARK_GREY._replace(of_16=Cga.MAGENTA)
"""Pencil marks are in this ink. Of 16 colours, dark grey can't be read on a free square."""
CHALK = WHITE
"""A line that is no part of the path is in this ink."""
DIVIDE = PEN._replace(of_16=Cga.BRIGHT_BLUE)
"""This shows on light squares and dark ones alike."""


class Role(Enum):
    """A role is what a square means just now, which alone decides its colour."""

    FREE = auto()
    VISITED = auto()
    HOLE = auto()
    GO = auto()
    """You may go here."""
    BEST = auto()
    """You may go here, and it is the coach's choice."""
    FROM = auto()
    """You are working from here: it holds the horse, or the number that a puzzle goes on from."""
    WRONG = auto()
    ABOUT = auto()
    """The words are about this square."""
    GIVEN = auto()
    """This square holds a puzzle's given number."""
    PLACED = auto()
    """This square holds a number of the player's own."""


SquareStyles = Mapping[Role, tuple[Style, Style]]
"""These give each role's style on the squares of a1's colour, and on the others."""

_DARK_FREE = Colour(picture.FREE_SQUARES[0], Cga.LIGHT_GREY, paper_of_8=Cga.CYAN)
_LIGHT_FREE = Colour(picture.FREE_SQUARES[1], Cga.WHITE)
_DARK_VISITED = Colour(picture.VISITED_SQUARES[0], Cga.BLACK)
# Of 16 colours, dark grey is too like the light grey of a free square.
_LIGHT_VISITED = Colour(picture.VISITED_SQUARES[1], Cga.BLACK)


def on_both_colours(style: Style) -> tuple[Style, Style]:
    return style, style


def _on_free_squares(style: Style) -> tuple[Style, Style]:
    return style._replace(paper=_DARK_FREE), style._replace(paper=_LIGHT_FREE)


SQUARES: SquareStyles = {
    Role.FREE: _on_free_squares(Style(BLACK, WHITE, "reverse")),
    Role.VISITED: (Style(LIGHT_GREY, _DARK_VISITED), Style(LIGHT_GREY, _LIGHT_VISITED)),
    Role.HOLE: on_both_colours(BODY),
    Role.GO: on_both_colours(Style(BLACK, _PALE_GREEN, "reverse")),
    Role.BEST: on_both_colours(Style(WHITE, GREEN, "reverse", is_bold=True)),
    Role.FROM: on_both_colours(Style(_PAGE, _GOLD, "bold", is_bold=True)),
    Role.WRONG: on_both_colours(Style(WHITE, RED._replace(rgb=0xD70000), "underline", True)),
    Role.ABOUT: on_both_colours(Style(BLACK, _PALE_BLUE, "reverse")),
    Role.GIVEN: _on_free_squares(Style(BLACK, WHITE, "reverse", is_bold=True)),
    Role.PLACED: _on_free_squares(Style(PEN, WHITE, "plain")),
}


@functools.cache
def path_colour(share: float) -> Colour:
    """Return the colour of a move. `share` is how much of the tour is behind it."""
    of_16 = (Cga.BRIGHT_CYAN, Cga.WHITE, Cga.YELLOW)[min(int(3 * share), 2)]
    return Colour(picture.path_colour(share), of_16)


@functools.cache
def inked(style: Style, ink: Colour) -> Style:
    """Return the same style, with its characters in that colour."""
    return style._replace(ink=ink, is_bold=False)
