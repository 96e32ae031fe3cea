"""A colour on terminals with 256, 16 and 8 of them, and a style on one with none."""

from __future__ import annotations

from enum import IntEnum
from typing import Literal, NamedTuple

from horse.library.formats.picture import Rgb


class Cga(IntEnum):
    """These 16 colours are numbered as on the CGA, where adding 8 brightens."""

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


class Colour(NamedTuple):
    rgb: Rgb
    """A terminal with 256 colours shows the nearest that it has."""
    of_16: Cga
    paper_of_8: Cga | None = None
    """With 8 colours no background is bright. This stands in where the dull twin won't do."""


class Style(NamedTuple):
    """A style is the colours of a cell's character and background, and its look without colour."""

    ink: Colour
    paper: Colour
    without_colour: Literal["plain", "bold", "reverse", "underline"] = "plain"
    is_bold: bool = False
    """This counts only with 256 colours. With fewer, bold would change the ink."""


BLACK = Colour(0x000000, Cga.BLACK)
BLUE = Colour(0x000087, Cga.BLUE)
GREEN = Colour(0x008700, Cga.GREEN)
CYAN = Colour(0x00AFAF, Cga.CYAN)
RED = Colour(0xAF0000, Cga.RED)
MAGENTA = Colour(0xAF00AF, Cga.MAGENTA)
LIGHT_GREY = Colour(0xBCBCBC, Cga.LIGHT_GREY)
DARK_GREY = Colour(0x585858, Cga.DARK_GREY)
BRIGHT_GREEN = Colour(0x5FFF5F, Cga.BRIGHT_GREEN)
BRIGHT_CYAN = Colour(0x5FFFFF, Cga.BRIGHT_CYAN)
YELLOW = Colour(0xFFFF5F, Cga.YELLOW)
WHITE = Colour(0xFFFFFF, Cga.WHITE)
