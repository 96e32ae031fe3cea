"""The Windows console, through windows-curses (PDCurses)."""

from __future__ import annotations

import contextlib
import curses
import math
from collections.abc import Iterator

from horse.trainer.events import UNKNOWN_KEY, WHEEL_DOWN, WHEEL_UP, Click, Event, Key
from horse.trainer.terminal.display import Display, curses_window
from horse.trainer.terminal.sequences import character_key

# Some consoles send the keypad's codes (A1 to C3) for the plain keys too.
_KEY_NAMES = {
    "Up": "KEY_UP KEY_A2",
    "Down": "KEY_DOWN KEY_C2",
    "Left": "KEY_LEFT KEY_B1",
    "Right": "KEY_RIGHT KEY_B3",
    "Home": "KEY_HOME KEY_A1",
    "End": "KEY_END KEY_C1",
    "PgUp": "KEY_PPAGE KEY_A3",
    "PgDn": "KEY_NPAGE KEY_C3",
    "Delete": "KEY_DC PADSTOP",
    "Backspace": "KEY_BACKSPACE",
    "Enter": "KEY_ENTER PADENTER",
    "+": "PADPLUS",
    "-": "PADMINUS",
    "*": "PADSTAR",
    "/": "PADSLASH",
} | {f"F{number}": f"KEY_F({number})" for number in range(1, 11)}
_KEYS = {code.encode(): Key(name) for name, codes in _KEY_NAMES.items() for code in codes.split()}


class WindowsTerminal(Display):
    def __init__(self, window: curses.window) -> None:
        # Console fonts have no chess pieces.
        super().__init__(window, "utf-8", "♞")
        window.keypad(True)
        # A narrower mask loses slow clicks.
        curses.mousemask(curses.ALL_MOUSE_EVENTS)
        curses.mouseinterval(0)

    def _next_input(self, timeout: float) -> Event | None:
        self.window.timeout(math.ceil(timeout * 1000))
        try:
            code = self.window.get_wch()
        except curses.error:
            return None
        if isinstance(code, str):
            return None if code == "\0" else character_key(code)
        if code == curses.KEY_RESIZE:
            curses.resize_term(0, 0)
            self.repaint()
            return None
        return (
            _mouse() if code == curses.KEY_MOUSE else _KEYS.get(curses.keyname(code), UNKNOWN_KEY)
        )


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
def open_terminal() -> Iterator[Display]:
    with curses_window() as window:
        yield WindowsTerminal(window)
