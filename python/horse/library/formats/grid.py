"""A board drawn in text, with its ranks on the left and its files below."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from horse.library.model.board import Board
from horse.library.model.coordinates import Coordinates
from horse.library.model.square import Square, file_name

HOLE_SIGN, EMPTY_SIGN = "#", "."


def blank_sign(board: Board, square: Square) -> str:
    """Return what is drawn on a square that has nothing to show."""
    return HOLE_SIGN if square in board.holes else EMPTY_SIGN


def piece_note(board: Board) -> str:
    """Return the line that follows a grid to name its piece, or nothing for the knight."""
    return "" if board.piece.is_knight else f"piece: {board.piece}\n"


def grid_lines(
    board: Board,
    cell: Callable[[Square], str],
    cell_widths: int | Sequence[int],
    *,
    window: tuple[range, range] | None = None,
    overhang: int = 0,
    ruled: bool = True,
    pairs: Coordinates | None = None,
) -> Iterator[str]:
    """Draw each square as `cell` says, set to the right of its column.

    `window` is the files and the ranks to draw, if not all. `overhang` is how many characters at
    the end of each cell lie beyond its file's label, as a closing bracket does. With `pairs`, the
    numbers of those coordinates stand above and to the right.
    """
    files, ranks = window or (range(board.width), range(board.height))
    widths = [cell_widths] * len(files) if isinstance(cell_widths, int) else cell_widths
    margin = len(str(ranks[-1] + 1))

    def row(start: str, cells: Sequence[str]) -> str:
        return start.rjust(margin + 2) + "".join(map(str.rjust, cells, widths))

    def labels(label: Callable[[int], object]) -> str:
        return row("", [str(label(file)) + " " * overhang for file in files]).rstrip()

    if pairs:
        yield labels(lambda file: file + pairs.base)
    for rank in reversed(ranks):
        line = row(f"{rank + 1} |", [cell(Square(file, rank)) for file in files])
        yield f"{line}  {pairs.line(rank, board.height)}" if pairs else line.rstrip()
    if ruled:
        yield row("+", ["-" * width for width in widths])
    yield labels(file_name)
