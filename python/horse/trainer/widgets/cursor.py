"""The square that the arrow keys point at."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}
_EDGE = Text("That is the edge of the board.", "Дальше край доски.")


class Cursor:
    def __init__(self, board: Board, square: Square | None = None) -> None:
        self.board = board
        self.square = square or next(iter(board))
        self._is_in_use = False

    @property
    def square_once_used(self) -> Square | None:
        """This is None until an arrow is pressed, for screens where a cursor would distract."""
        return self.square if self._is_in_use else None

    def keys(self) -> dict[str, Callable[[], object]]:
        """Return the four arrow keys, as the actions of a binding."""
        return {key: partial(self._shift, *step) for key, step in _ARROWS.items()}

    def _shift(self, across: int, up: int) -> None:
        self._is_in_use = True
        file, rank = self.square.file + across, self.square.rank + up
        if not (0 <= file < self.board.width and 0 <= rank < self.board.height):
            raise InputError(_EDGE)
        self.square = Square(file, rank)
