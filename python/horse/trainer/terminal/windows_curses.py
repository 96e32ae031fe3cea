"""The Windows console, through windows-curses (PDCurses)."""

from __future__ import annotations

import contextlib
import curses
import math
import sys
from collections.abc import Iterator

from horse.trainer.shell.events import UNKNOWN_KEY, WHEEL_DOWN, WHEEL_UP, Click, Event, Resize
from horse.trainer.terminal import win32
from horse.trainer.terminal.base import BEYOND_CONSOLE_FONTS, Terminal, character_key
from horse.trainer.terminal.curses_output import CursesTerminal, curses_window
from horse.trainer.terminal.key_names import PDCURSES_KEYS

assert sys.platform == "win32"


class WindowsTerminal(CursesTerminal):
    def __init__(self, window: curses.window, screen: win32.Handle, keyboard: win32.Handle) -> None:
        super().__init__(window, "utf-8", BEYOND_CONSOLE_FONTS)
        self._screen, self._keyboard = screen, keyboard
        window.nodelay(True)
        window.keypad(True)
        # A narrower mask loses slow clicks.
        curses.mousemask(curses.ALL_MOUSE_EVENTS)
        curses.mouseinterval(0)

    def copy(self, text: str) -> None:
        win32.copy(text)

    def _measure(self) -> Resize:
        """Ask the console for its size, since PDCurses learns a new one only in `resize_term`."""
        _, _, width, height = win32.window_of(self._screen)
        return Resize(width, height)

    def _start_afresh(self) -> None:
        # Only when it must be, since it also throws away the keys typed ahead.
        if self._size != super()._measure():
            self._adopt_size()
        super()._start_afresh()

    def _adopt_size(self) -> None:
        with contextlib.suppress(curses.error):  # below two rows or columns
            curses.resize_term(0, 0)

    def _next_input(self, timeout: float) -> Event | None:
        # PDCurses would wait in sleeps of 50 ms, so we wait on the console ourselves.
        if (code := self._waiting_code()) is None:
            win32.wait_for_input(self._keyboard, math.ceil(timeout * 1000))
            code = self._waiting_code()
        if code is None:
            return None
        if isinstance(code, str):
            return None if code == "\0" else character_key(code)
        if code == curses.KEY_RESIZE:
            self._adopt_size()
            self.repaint()
            return None
        return (
            _mouse()
            if code == curses.KEY_MOUSE
            else PDCURSES_KEYS.get(curses.keyname(code), UNKNOWN_KEY)
        )

    def _waiting_code(self) -> int | str | None:
        try:
            return self.window.get_wch()
        except curses.error:
            return None


def _mouse() -> Event | None:
    try:
        _, x, y, _, buttons = curses.getmouse()
    except curses.error:
        return None
    presses = curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED
    if buttons & (presses | curses.BUTTON1_DOUBLE_CLICKED | curses.BUTTON1_TRIPLE_CLICKED):
        return Click(x, y)
    if buttons & curses.BUTTON4_PRESSED:
        return WHEEL_UP
    return WHEEL_DOWN if buttons & getattr(curses, "BUTTON5_PRESSED", 0) else None


@contextlib.contextmanager
def open_terminal() -> Iterator[Terminal]:
    # In this order: PDCurses draws on a screen buffer of its own.
    with curses_window() as window, win32.active_screen() as screen, win32.keyboard() as keyboard:
        yield WindowsTerminal(window, screen, keyboard)
