"""Drawing frames with curses: the part that is the same on every system."""

from __future__ import annotations

import contextlib
import curses
import re
from collections.abc import Iterator

from horse.trainer.shell.canvas import Row
from horse.trainer.shell.events import Resize
from horse.trainer.shell.screenful import Screenful
from horse.trainer.terminal.base import Terminal
from horse.trainer.terminal.palette import Palette

_REPEATED = re.compile(r"([^\0-\x7f])\1+")


class CursesTerminal(Terminal):
    """This terminal draws with curses. Each system's subclass adds the reading of input."""

    def __init__(self, window: curses.window, encoding: str, missing_glyphs: str) -> None:
        super().__init__(encoding, missing_glyphs)
        self.window = window
        self._palette = Palette()
        self.has_colours = self._palette.has_colours
        self._garbles_repeats = _garbles_repeats()

    def show(self, frame: Screenful) -> None:
        super().show(frame)
        self._refresh()

    def _refresh(self) -> None:
        with contextlib.suppress(curses.error):
            self.window.refresh()

    def _measure(self) -> Resize:
        height, width = self.window.getmaxyx()
        return Resize(width, height)

    def _start_afresh(self) -> None:
        self.window.clear()
        with contextlib.suppress(curses.error):  # a VT100 can't
            curses.curs_set(0)

    def _draw_row(self, y: int, row: Row) -> None:
        x = 0
        for text, style in row:
            attribute = self._palette.attribute(style)
            # Writing the bottom right cell raises, and so does a window that has just shrunk.
            try:  # noqa: SIM105 (a frame has a thousand spans, and `suppress` doubles their cost)
                self.window.addstr(y, x, text, attribute)
            except curses.error:
                pass
            x += len(text)
        if self._garbles_repeats:
            self._break_up_repeats(y, row)

    def _break_up_repeats(self, y: int, row: Row) -> None:
        """Give every other repeated cell an attribute that no terminal shows, so none repeats."""
        styles = [style for text, style in row for _ in text]
        for repeat in _REPEATED.finditer("".join(text for text, _ in row)):
            for x in range(repeat.start() + 1, repeat.end(), 2):
                attribute = self._palette.attribute(styles[x]) | curses.A_HORIZONTAL
                with contextlib.suppress(curses.error):
                    self.window.addstr(y, x, repeat[1], attribute)


def _garbles_repeats() -> bool:
    """Say whether ncurses would garble a run of one character by repeating just one byte of it.

    It does so before 6.1, as on many Macs, if the terminal can repeat.
    """
    version = getattr(curses, "ncurses_version", None)  # PDCurses has none
    return version is not None and version[:2] < (6, 1) and bool(curses.tigetstr("rep"))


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
