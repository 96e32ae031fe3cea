"""The name of a square, or a size, as it is being typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from horse.library.errors import InputError
from horse.library.model.board import Board
from horse.library.model.coordinates import Coordinates
from horse.library.model.square import Square
from horse.trainer.shell.events import Key
from horse.trainer.shell.words import TOO_LONG

# The Latin letter on the same key, for those who type on a Russian layout; and the х of 6х5.
_SAME_KEY = str.maketrans("фисвуапршолдьтщзйкыегмцчнях", "abcdefghijklmnopqrstuvwxyzx")
_SAME_LOOK = _SAME_KEY | str.maketrans("ае", "ae")
_SENDING_KEYS = ("Enter", " ", ",")
_ROW = re.compile(r"(\d+[=?])?\d+")
_MAX_ENTRY = 7


class SquareEntry:
    """This takes a typed name such as `e4`, and sends it on Enter, Space or a comma.

    After a number, a comma goes on to a column: `4,4` is sent as `e4`.

    A Russian а or е may be meant for its key or for its look. `likely` settles that: it gives
    groups of squares, the likeliest first.
    """

    def __init__(
        self,
        on_enter: Callable[[str], object],
        board: Callable[[], Board],
        likely: Callable[[], Iterable[Iterable[Square]]] | None = None,
        joiners: str = "-=",
    ) -> None:
        """`joiners` are the signs that may stand in an entry, though not at its beginning."""
        self._typed, self._joiners = "", tuple(joiners)
        self._on_enter, self._board, self._likely = on_enter, board, likely or (lambda: [board()])

    @property
    def text(self) -> str:
        """This is what has been typed, in Latin letters."""
        by_key, by_look = self._typed.translate(_SAME_KEY), self._typed.translate(_SAME_LOOK)
        if by_key == by_look:
            return by_key
        for group in self._likely():
            names = list(map(str, group))
            for reading in (by_key, by_look):
                beginning = reading.lstrip("0123456789=?").replace("-", "")
                if any(name.startswith(beginning) for name in names):
                    return reading
        return by_key

    def clear(self) -> None:
        self._typed = ""

    def type(self, key: Key) -> bool:
        """Return whether the key was taken. A key that is of no use here drops what was typed."""
        character = key.name.lower() if key.is_character else ""
        if self._can_go_on_with(character):
            if len(self._typed) == _MAX_ENTRY:
                raise InputError(TOO_LONG)
            self._typed += character
            return True
        if not self._typed:
            return False
        if key.name == "Backspace":
            self._typed = self._typed[:-1]
            return True
        is_space_after_comma = character == " " and self._typed.endswith(",")
        return is_space_after_comma or self._end(key)

    def _can_go_on_with(self, character: str) -> bool:
        if character in self._joiners:
            return bool(self._typed)
        if character == ",":
            return _ROW.fullmatch(self._typed) is not None
        latin = character.translate(_SAME_KEY)
        return latin.isascii() and latin.isalnum()

    def _end(self, key: Key) -> bool:
        """Send or drop what was typed. Return whether the key was meant for that."""
        text, self._typed = self.text, ""
        if key.name in _SENDING_KEYS:
            named = Coordinates().with_names(text.rstrip(","), self._board())
            self._on_enter(named.replace(" ", ""))
        return key.name in (*_SENDING_KEYS, "Esc")
