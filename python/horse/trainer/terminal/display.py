"""Drawing frames with curses: the part that is the same on every system."""

from __future__ import annotations

import contextlib
import curses
from collections.abc import Iterator

from horse.library.language import PLAIN_PUNCTUATION
from horse.trainer.canvas import Row
from horse.trainer.events import Event, Resize
from horse.trainer.terminal.palette import Palette

_STAND_INS = {"♞": "@", "█": "#", "▀": '"', "▄": "o", "│": "|"} | PLAIN_PUNCTUATION
_STAND_INS |= {"←": "<", "→": ">", "↑": "^", "↓": "v"}


class _Glyphs(dict[int, str]):
    """A table for `str.translate` that replaces what the terminal can't show."""

    def __init__(self, encoding: str, missing: str) -> None:
        super().__init__({ord(character): _STAND_INS[character] for character in missing})
        self._encoding = encoding

    def __missing__(self, code: int) -> str:
        character = chr(code)
        can_show = character.encode(self._encoding, errors="ignore")
        self[code] = character if can_show else _STAND_INS.get(character, "?")
        return self[code]


class Display:
    """Subclasses add the reading of input."""

    def __init__(self, window: curses.window, encoding: str, missing_glyphs: str) -> None:
        self.window = window
        self._glyphs = _Glyphs(encoding, missing_glyphs)
        self._palette = Palette()
        self._shown: list[Row] = []
        self._size: Resize | None = None

    @property
    def can_show_russian(self) -> bool:
        return "ёЯ".translate(self._glyphs) == "ёЯ"

    def show(self, frame: list[Row]) -> None:
        for y, row in enumerate(frame):
            if self._shown[y : y + 1] != [row]:
                self._draw_row(y, row)
        self._shown = frame
        with contextlib.suppress(curses.error):
            self.window.refresh()

    def read(self, timeout: float) -> Event | None:
        return self._resized() or self._next_input(timeout) or self._resized()

    def repaint(self) -> None:
        """Forget what is on the screen; the Resize that this causes brings a new frame."""
        self._size = None

    def _next_input(self, timeout: float) -> Event | None:
        raise NotImplementedError

    def _resized(self) -> Resize | None:
        height, width = self.window.getmaxyx()
        if self._size == Resize(width, height):
            return None
        self._size, self._shown = Resize(width, height), []
        self.window.clear()
        with contextlib.suppress(curses.error):  # a VT100 can't
            curses.curs_set(0)
        return self._size

    def _draw_row(self, y: int, row: Row) -> None:
        x = 0
        for text, style in row:
            attribute = self._palette.attribute(style)
            # Writing the bottom right cell raises, and so does a window that has just shrunk.
            with contextlib.suppress(curses.error):
                self.window.addstr(y, x, text.translate(self._glyphs), attribute)
            x += len(text)


@contextlib.contextmanager
def curses_window() -> Iterator[curses.window]:
    window = curses.initscr()
    try:
        curses.noecho()
        # Ctrl-C comes as a key: on Windows the signal would not interrupt a read.
        curses.raw()
        yield window
    finally:
        with contextlib.suppress(curses.error):  # the terminal may be gone
            curses.endwin()
