"""Styles as curses attributes, with as many colours as the terminal has."""

from __future__ import annotations

import curses
import os
import sys

from horse.trainer.shell.styles import Colour, Style

# Themes repaint colours 0-15, so the CGA shades are taken from the fixed ones above them.
_OF_256 = (16, 18, 28, 37, 124, 127, 130, 250, 240, 63, 83, 87, 203, 207, 227, 231)
# By name, since red and blue change places on Windows.
_NAMES = ("BLACK", "BLUE", "GREEN", "CYAN", "RED", "MAGENTA", "YELLOW", "WHITE")
_BRIGHT = 8
# With no bright backgrounds, visited squares must keep their chequering, and the horse stand out.
_STAND_INS = {Colour.BRIGHT_CYAN: Colour.LIGHT_GREY, Colour.WHITE: Colour.GREEN}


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
        if self._colours < 8:
            marks = {
                "bold": curses.A_BOLD,
                "reverse": curses.A_REVERSE,
                "underline": curses.A_UNDERLINE,
            }
            return marks.get(style.without_colour, curses.A_NORMAL)
        if self._colours == 256 and sys.platform != "win32":
            ink, paper = (
                style.fine_ink or _OF_256[style.ink],
                style.fine_paper or _OF_256[style.paper],
            )
            return self._pair(ink, paper)
        ink, paper = _basic(style.ink), _basic(style.paper)
        # A terminal with millions of colours reads numbers above 7 as RGB.
        if self._colours == 16 or sys.platform == "win32":
            return self._pair(ink | style.ink & _BRIGHT, paper | style.paper & _BRIGHT)
        paper = _basic(_STAND_INS.get(style.paper, style.paper))
        return self._pair(ink, paper) | (curses.A_BOLD if style.ink & _BRIGHT else 0)

    def _pair(self, ink: int, paper: int) -> int:
        if (ink, paper) not in self._pairs:
            self._pairs[ink, paper] = len(self._pairs) + 1
            curses.init_pair(len(self._pairs), ink, paper)
        return curses.color_pair(self._pairs[ink, paper])


def _basic(colour: Colour) -> int:
    return int(getattr(curses, f"COLOR_{_NAMES[colour % _BRIGHT]}"))
