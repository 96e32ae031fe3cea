"""The Windows console itself, for a Python that has no curses."""

from __future__ import annotations

import contextlib
import math
import os
import sys
from collections import deque
from collections.abc import Iterator

from horse.trainer.shell.canvas import Row
from horse.trainer.shell.events import Click, Event, Resize
from horse.trainer.terminal import win32
from horse.trainer.terminal.base import BEYOND_CONSOLE_FONTS, Terminal
from horse.trainer.terminal.console_records import RecordDecoder, cells

assert sys.platform == "win32"


class ConsoleTerminal(Terminal):
    def __init__(self, screen: win32.Handle, keyboard: win32.Handle) -> None:
        super().__init__("utf-8", BEYOND_CONSOLE_FONTS)
        self._screen, self._keyboard = screen, keyboard
        self._window = win32.window_of(screen)
        self.has_colours = not os.environ.get("NO_COLOR")
        self._decoder = RecordDecoder()
        self._waiting: deque[Event] = deque()

    def copy(self, text: str) -> None:
        win32.copy(text)

    def _measure(self) -> Resize:
        if (window := win32.window_of(self._screen)) != self._window:
            self._window = window
            self.repaint()
        return Resize(window.width, window.height)

    def _start_afresh(self) -> None:
        win32.fit_to_window(self._screen)

    def _draw_row(self, y: int, row: Row) -> None:
        left, top, _, _ = self._window
        win32.write_row(self._screen, left, top + y, cells(row, self.has_colours))

    def _next_input(self, timeout: float) -> Event | None:
        wait = math.ceil(timeout * 1000)
        while not self._waiting and (record := win32.next_record(self._keyboard, wait)):
            self._waiting += self._decoder.decode(record)
            wait = 0
        event = self._waiting.popleft() if self._waiting else None
        if isinstance(event, Click):
            return Click(event.x - self._window.left, event.y - self._window.top)
        return event


@contextlib.contextmanager
def open_terminal() -> Iterator[Terminal]:
    with win32.own_screen() as screen, win32.raw_keyboard() as keyboard:
        yield ConsoleTerminal(screen, keyboard)
