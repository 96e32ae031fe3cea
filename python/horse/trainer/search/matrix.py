"""The MATRIX of the classic F3 and F4: a small board, with one character for each square."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from horse.library.model.board import Board
from horse.library.model.square import Square, file_name
from horse.trainer.shell import classic_styles
from horse.trainer.shell.canvas import CLASSIC, Box, Canvas, Size
from horse.trainer.shell.colours import Style

Marks = Mapping[Square, tuple[str, Style]]

# A larger matrix stretches the canvas.
_LARGEST_THAT_FITS = 12
_COLUMN = 54


def canvas_for(board: Board) -> Size:
    """Return the size that the classic panels need for that board."""
    wider, taller = (max(side - _LARGEST_THAT_FITS, 0) for side in (board.width, board.height))
    return Size(CLASSIC.width + 2 * wider, CLASSIC.height + taller)


def matrix_row(canvas: Canvas, row: int) -> Box:
    """Return a row of the matrix's part of the canvas, to centre a caption in."""
    return Box(_COLUMN, row, canvas.width - _COLUMN)


def draw_matrix(
    canvas: Canvas,
    board: Board,
    marks: Marks,
    cursor: Square | None,
    on_pick: Callable[[Square], object] | None,
) -> None:
    left = _COLUMN + 3 + (canvas.width - _COLUMN - 2 * board.width - 2) // 2
    top = min(max(14 - board.height, 3), 5)
    canvas.text(left, top, " ".join(map(file_name, range(board.width))), classic_styles.FAINT)
    for rank in range(board.height):
        row = top + board.height - rank
        canvas.right(left - 2, row, str(rank + 1), classic_styles.FAINT)
        for file in range(board.width):
            square = Square(file, rank)
            mark, style = marks.get(
                square, (" " if square in board.holes else ".", classic_styles.REMARK)
            )
            canvas.text(
                left + 2 * file, row, mark, classic_styles.SELECTED if square == cursor else style
            )
            if on_pick:
                canvas.on_click(Box(left + 2 * file, row, 2), partial(on_pick, square))
