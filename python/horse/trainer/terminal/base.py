"""What every terminal does alike, with curses or without."""

from __future__ import annotations

import os
import sys
from abc import ABC, abstractmethod

from horse.library.language import PLAIN_PUNCTUATION
from horse.trainer.shell.canvas import Row
from horse.trainer.shell.events import UNKNOWN_KEY, Event, Key, Resize
from horse.trainer.shell.screenful import Screenful

_STAND_INS = {
    "♞": "@",
    "█": "#",
    "▀": '"',
    "▄": "o",
    "│": "|",
} | PLAIN_PUNCTUATION
_STAND_INS |= {"←": "<", "→": ">", "↑": "^", "↓": "v", "♦": "/", "◊": "\\", "■": "#", "□": "O"}
_STAND_INS |= dict.fromkeys("┌┐└┘├┤", "+") | {"·": ".", "─": "-", "━": "=", "▁": "_", "▕": "|"}
_STAND_INS |= dict(zip("▘▝▖▗▛▜▙▟▚▞▌▐", "▀▀▄▄██████||", strict=True))
_STAND_INS |= dict(zip("▂▃▅▆▇", "▄▄▄██", strict=True))

BEYOND_CONSOLE_FONTS = "♞━▁▂▃▅▆▇▕▘▝▖▗▛▜▙▟▚▞"
"""The fonts of the Linux and Windows consoles lack these."""

_CONTROL_KEYS = {"\r": "Enter", "\n": "Enter", "\t": "Tab", "\x1b": "Esc"}
_CONTROL_KEYS |= {"\b": "Backspace", "\x7f": "Backspace"}


def character_key(character: str) -> Key:
    """Return the key that a typed character stands for, control characters included."""
    if character in _CONTROL_KEYS:
        return Key(_CONTROL_KEYS[character])
    if "\x01" <= character <= "\x1a":
        return Key(f"Ctrl-{chr(ord(character) + 64)}")
    return Key(character) if character.isprintable() else UNKNOWN_KEY


class _Glyphs(dict[int, str]):
    """This table for `str.translate` replaces what the terminal can't show."""

    def __init__(self, encoding: str, missing: str) -> None:
        super().__init__()
        self._encoding, self._missing = encoding, missing

    def __missing__(self, code: int) -> str:
        character = chr(code)
        can_show = character.encode(self._encoding, "ignore") and character not in self._missing
        self[code] = character if can_show else _STAND_INS.get(character, "?").translate(self)
        return self[code]


class Terminal(ABC):
    """A terminal draws only the rows that changed, and notices a new size without being told."""

    has_colours: bool

    def __init__(self, encoding: str, missing_glyphs: str) -> None:
        self._glyphs = _Glyphs(encoding, missing_glyphs)
        self._shown: list[Row] = []
        self._size: Resize | None = None

    @property
    def can_show_russian(self) -> bool:
        return "ёЯ".translate(self._glyphs) == "ёЯ"

    @property
    def can_show_braille(self) -> bool:
        return "⠿".translate(self._glyphs) == "⠿"

    @property
    def trusts_braille(self) -> bool:
        """This guesses whether the font has the Braille dots, which old consoles' fonts lack."""
        if sys.platform == "win32":
            return "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
        return not os.environ.get("TERM", "").startswith(("linux", "vt1", "vt2", "cons"))

    def show(self, frame: Screenful) -> None:
        for y, row in enumerate(frame.rows):
            if self._shown[y : y + 1] != [row]:
                self._draw_row(y, [(text.translate(self._glyphs), style) for text, style in row])
        self._shown = frame.rows

    def read(self, timeout: float) -> Event | None:
        return self._resized() or self._next_input(timeout) or self._resized()

    def repaint(self) -> None:
        """Forget what is on the screen. The Resize that this causes brings a new frame."""
        self._size = None

    def _resized(self) -> Resize | None:
        if (size := self._measure()) == self._size:
            return None
        self._size, self._shown = size, []
        self._start_afresh()
        return size

    @abstractmethod
    def copy(self, text: str) -> None:
        """Put the text on the clipboard, if that is allowed."""

    @abstractmethod
    def _measure(self) -> Resize: ...

    @abstractmethod
    def _start_afresh(self) -> None:
        """Get ready for a whole frame of the size just measured."""

    @abstractmethod
    def _draw_row(self, y: int, row: Row) -> None: ...

    @abstractmethod
    def _next_input(self, timeout: float) -> Event | None: ...
