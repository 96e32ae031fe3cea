"""A tour, finished or not."""

from __future__ import annotations

import os
from array import array

from horse import _core
from horse.library.errors import InputError, checked_path, whole_number
from horse.library.formats import tour_formats
from horse.library.language import Text
from horse.library.model.board import Board, native_board
from horse.library.model.board_picture import MAX_DRAWN_INLINE
from horse.library.model.illegal_moves import PathLike, explain, squares_of
from horse.library.model.path import LegalPath
from horse.library.model.square import SquareLike
from horse.library.public_names import public
from horse.library.saving.destinations import write_file

_EMPTY = Text("a tour has at least one square", "в обходе должна быть хотя бы одна клетка")
_NOT_TEXT = Text(
    "png is not text; write it to a file with save()",
    "png — не текст; запишите его в файл методом save()",
)
_BAD_POSITION = Text(
    "a position is a whole number, not {value}", "позиция — целое число, а не {value}"
)


@public
class Tour(LegalPath):
    """A tour is an immutable legal path. Making one raises ValueError at the first bad move."""

    __slots__ = ()

    def __init__(self, board: Board, squares: PathLike) -> None:
        native_board(board)
        super().__init__(board, _checked(board, _as_indices(board, squares)))

    def grid(self) -> list[list[int]]:
        """Return rows of move numbers from 1, highest rank first. Holes and free squares are 0."""
        width, height = self._board.width, self._board.height
        numbers = native_board(self._board).move_numbers(self._native).view()
        return [numbers[r * width : (r + 1) * width].tolist() for r in reversed(range(height))]

    def save(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """Write it in `format`, else in the format of the file's extension, else as `track`.

        The extension of a picture or a document that we can't write is a ValueError.
        On failure this raises OSError, and leaves a file that was there as it was.
        """
        name = checked_path(path)
        write_file(name, tour_formats.encode(self, format or tour_formats.for_file(name)))

    def dumps(self, format: str = "track") -> str:
        """Return the text that `save` would write in that format. png is no text: a ValueError."""
        if format == "png":
            raise InputError(_NOT_TEXT)
        return b"".join(tour_formats.encode(self, format)).decode()

    def __contains__(self, square: object) -> bool:
        if square not in self._board:
            return False
        return self.complete or self._board.index(square) in self._indices  # type: ignore[arg-type]

    def index(self, value: SquareLike, start: int = 0, stop: int | None = None) -> int:
        """Return the position of a square in the tour, counted from 0."""
        wanted = self._board.index(value)
        first = whole_number(start or 0, _BAD_POSITION)
        end = None if stop is None else whole_number(stop, _BAD_POSITION)
        for position in range(len(self))[first:end]:
            if self._indices[position] == wanted:
                return position
        raise ValueError(f"{value} is not in the tour")

    def count(self, value: object) -> int:
        return int(value in self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tour):
            return NotImplemented
        return self._board == other._board and self._indices == other._indices

    def __hash__(self) -> int:
        return hash((self._board, self._indices.cast("B")))

    def __reduce__(self) -> tuple[type[Tour], tuple[Board, array[int]]]:
        return Tour, (self._board, array("I", self._indices.tobytes()))

    def __str__(self) -> str:
        return self.dumps("grid").rstrip("\n")

    def __repr__(self) -> str:
        kind = "closed" if self.closed else "open" if self.complete else "partial"
        return f"<{kind} Tour of {len(self)} squares, {self[0]} to {self[-1]}, on {self._board!r}>"

    def _repr_svg_(self) -> str | None:
        if self._board.area > MAX_DRAWN_INLINE:
            return None
        return self.dumps("svg")


def tour_from_core(board: Board, path: _core.Numbers) -> Tour:
    """Wrap a path that the core has made or checked."""
    tour = Tour.__new__(Tour)
    LegalPath.__init__(tour, board, path)
    return tour


def _as_indices(board: Board, squares: PathLike) -> array[int] | memoryview:
    """A buffer like `Tour.indices` goes to the core as it is, which matters on a huge board."""
    if isinstance(squares, array | memoryview):
        view = memoryview(squares)
        if view.format == "I" and view.ndim == 1 and view.contiguous:
            return view
    return array("I", map(board.index, squares_of(board, squares)))


def _checked(board: Board, indices: array[int] | memoryview) -> _core.Numbers:
    if not indices:
        raise InputError(_EMPTY)
    try:
        return native_board(board).checked_path(indices)
    except _core.IllegalPath as error:
        raise explain(error, board, indices) from None
