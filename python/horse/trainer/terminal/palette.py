"""Styles as curses attributes, with as many colours as the terminal has."""

from __future__ import annotations

import curses
import os
import sys

from horse.library.formats.picture import Rgb
from horse.trainer.shell.colours import Cga, Style

# By name, since red and blue change places on Windows.
_NAMES = ("BLACK", "BLUE", "GREEN", "CYAN", "RED", "MAGENTA", "YELLOW", "WHITE")
_BRIGHT = 8
# Themes repaint colours 0-15. Above them lie a cube of these levels, and then a ramp of greys.
_CUBE, _CUBE_LEVELS = 16, (0, 95, 135, 175, 215, 255)
_GREYS = dict(zip(range(8, 248, 10), range(232, 256), strict=True))


class Palette:
    def __init__(self) -> None:
        wanted = curses.has_colors() and not os.environ.get("NO_COLOR")
        if wanted:
            curses.start_color()
        self._colours = curses.COLORS if wanted else 0
        self.has_colours = self._colours >= 8
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}

    def attribute(self, style: Style) -> int:
        if style not in self._attributes:
            self._attributes[style] = self._translate(style)
        return self._attributes[style]

    def _translate(self, style: Style) -> int:
        if not self.has_colours:
            marks = {
                "bold": curses.A_BOLD,
                "reverse": curses.A_REVERSE,
                "underline": curses.A_UNDERLINE,
            }
            return marks.get(style.without_colour, curses.A_NORMAL)
        if self._colours == 256 and sys.platform != "win32":
            pair = self._pair(_of_256(style.ink.rgb), _of_256(style.paper.rgb))
            return pair | (curses.A_BOLD if style.is_bold else 0)
        ink, paper = style.ink.of_16, style.paper.of_16
        # A terminal with millions of colours reads numbers above 7 as RGB.
        if self._colours == 16 or sys.platform == "win32":
            return self._pair(_basic(ink) | ink & _BRIGHT, _basic(paper) | paper & _BRIGHT)
        if style.paper.paper_of_8 is not None:
            paper = style.paper.paper_of_8
        return self._pair(_basic(ink), _basic(paper)) | (curses.A_BOLD if ink & _BRIGHT else 0)

    def _pair(self, ink: int, paper: int) -> int:
        if (ink, paper) not in self._pairs:
            self._pairs[ink, paper] = len(self._pairs) + 1
            curses.init_pair(len(self._pairs), ink, paper)
        return curses.color_pair(self._pairs[ink, paper])


def _basic(colour: Cga) -> int:
    return int(getattr(curses, f"COLOR_{_NAMES[colour % _BRIGHT]}"))


def _of_256(rgb: Rgb) -> int:
    """Return the number of that grey, or else of the nearest colour in the cube."""
    red, green, blue = rgb.to_bytes(3)
    if red == green == blue and red in _GREYS:
        return _GREYS[red]
    return _CUBE + 36 * _nearest_level(red) + 6 * _nearest_level(green) + _nearest_level(blue)


def _nearest_level(part: int) -> int:
    return _CUBE_LEVELS.index(min(_CUBE_LEVELS, key=lambda level: abs(level - part)))
