"""CGA colours, and what each thing looks like where there are none."""

from enum import IntEnum
from typing import Literal, NamedTuple


class Colour(IntEnum):
    """Numbered as on the CGA: adding 8 brightens."""

    BLACK = 0
    BLUE = 1
    GREEN = 2
    CYAN = 3
    RED = 4
    MAGENTA = 5
    BROWN = 6
    LIGHT_GREY = 7
    DARK_GREY = 8
    BRIGHT_BLUE = 9
    BRIGHT_GREEN = 10
    BRIGHT_CYAN = 11
    BRIGHT_RED = 12
    BRIGHT_MAGENTA = 13
    YELLOW = 14
    WHITE = 15


class Style(NamedTuple):
    ink: Colour
    paper: Colour
    without_colour: Literal["plain", "bold", "reverse", "underline"] = "plain"


TEXT = Style(Colour.BRIGHT_GREEN, Colour.BLUE)
HEADING = Style(Colour.WHITE, Colour.BLUE, "bold")
VALUE = Style(Colour.YELLOW, Colour.BLUE, "bold")
REMARK = Style(Colour.LIGHT_GREY, Colour.BLUE)
FAINT = Style(Colour.CYAN, Colour.BLUE)
SELECTED = Style(Colour.BLACK, Colour.BRIGHT_GREEN, "reverse")
ALARM = Style(Colour.WHITE, Colour.RED, "reverse")
NOTICE = Style(Colour.BLACK, Colour.YELLOW, "reverse")
BAR = Style(Colour.BLACK, Colour.CYAN, "reverse")
BAR_KEY = Style(Colour.WHITE, Colour.BLACK, "bold")

PANEL = Style(Colour.BLACK, Colour.LIGHT_GREY)
PANEL_HEADING = Style(Colour.BLUE, Colour.LIGHT_GREY, "bold")
PANEL_WARNING = Style(Colour.RED, Colour.LIGHT_GREY, "bold")
BUTTON = Style(Colour.WHITE, Colour.BLUE, "reverse")
SWITCH = Style(Colour.WHITE, Colour.RED, "reverse")
FRAME = Style(Colour.WHITE, Colour.BLACK)

# Squares of a1's colour, and of the other.
FREE = (Style(Colour.BLACK, Colour.YELLOW), Style(Colour.LIGHT_GREY, Colour.BLUE))
CHEQUERED = (FREE[0], Style(Colour.LIGHT_GREY, Colour.BLACK))
"""The same on a blue page."""
VISITED = (Style(Colour.BLACK, Colour.BRIGHT_CYAN), Style(Colour.BLACK, Colour.CYAN))
HORSE = Style(Colour.BLACK, Colour.WHITE, "reverse")
LEGAL = Style(Colour.WHITE, Colour.RED, "bold")
LOSING = Style(Colour.WHITE, Colour.DARK_GREY)
BLAMED = Style(Colour.WHITE, Colour.MAGENTA, "underline")
CURSOR = Style(Colour.WHITE, Colour.GREEN, "reverse")
