"""A legal path as the core holds it: all that the writers need of a tour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import overload

from horse import _core
from horse.library.model.board import Board, native_board
from horse.library.model.square import Square


class LegalPath(Sequence[Square]):
    """It keeps four bytes a move, and makes a `Square` only when asked for one."""

    __slots__ = ("_board", "_indices", "_native")

    def __init__(self, board: Board, path: _core.Numbers) -> None:
        """`path` is one that the core has made or checked."""
        self._board = board
        self._native = path
        self._indices = path.view()

    @property
    def board(self) -> Board:
        return self._board

    @property
    def indices(self) -> memoryview:
        """This is a read-only buffer of 32-bit `rank * width + file`, in visiting order."""
        return self._indices[:]

    @property
    def complete(self) -> bool:
        """A complete path visits every square of the board."""
        return len(self) == len(self._board)

    @property
    def closed(self) -> bool:
        """A closed tour is complete, and ends one move from its start."""
        return self.complete and self._indices[0] in native_board(self._board).neighbours(
            self._indices[-1]
        )

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, position: int) -> Square: ...
    @overload
    def __getitem__(self, position: slice) -> tuple[Square, ...]: ...
    def __getitem__(self, position: int | slice) -> Square | tuple[Square, ...]:
        if isinstance(position, slice):
            return tuple(map(self._board.square_at, self._indices[position]))
        if not -len(self) <= position < len(self):
            raise IndexError(f"a tour of {len(self)} squares has no position {position}")
        return self._board.square_at(self._indices[position])

    def __iter__(self) -> Iterator[Square]:
        return map(self._board.square_at, self._indices)
