"""The large board: where its squares lie in the window, and the names of its files and ranks."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable
from functools import partial

from horse.library.model.board import Board
from horse.library.model.square import Square, file_name
from horse.trainer.shell import classic_styles, styles
from horse.trainer.shell.canvas import Box, Canvas, Size
from horse.trainer.shell.colours import Style
from horse.trainer.widgets.board_painter import LEAST_LARGE_ROWS, BoardPainter
from horse.trainer.widgets.diagram import Diagram

_SQUARISH = [Size(2 * height, height) for height in range(8, 3, -1)]
_SMALL = [Size(*it) for it in ((7, 3), (6, 3), (5, 2), (4, 2), (4, 1), (3, 1))]
_RANK_NAMES_WIDTH = 3


class BoardView:
    """A board view places a board in a part of the window, and draws diagrams on it."""

    _cells = (*_SQUARISH, *_SMALL)
    """These are the sizes that a square may have, from the largest."""
    _border = Size(_RANK_NAMES_WIDTH, 1)
    """This is the room that the names of the ranks and files take, with any frame."""

    def __init__(self, board: Board, area: Box) -> None:
        """Centre the board in `area`, with the largest squares that fit, or else the smallest."""
        self.board = board
        for cell in self._cells:
            self.cell, (width, height) = cell, self._frame_size(board, cell)
            self.fits = width <= area.width and height <= area.height
            if self.fits:
                break
        column, row = (area.width - width) // 2, (area.height - height + 1) // 2
        self.frame = Box(area.column + column, area.row + row, width, height)

    @classmethod
    def least_frame(cls, board: Board) -> Size:
        """Return the room that the board needs with the smallest squares."""
        return cls._frame_size(board, cls._cells[-1])

    @property
    def has_large_squares(self) -> bool:
        return self.cell.height >= LEAST_LARGE_ROWS

    def draw(
        self,
        canvas: Canvas,
        diagram: Diagram,
        cursor: Square | None = None,
        on_pick: Callable[[Square], object] | None = None,
    ) -> None:
        """Draw the board. A click on a square calls `on_pick`."""
        width, height = self.board.width * self.cell.width, self.board.height * self.cell.height
        corner = self.frame.column + _RANK_NAMES_WIDTH, self.frame.row + self._border.height - 1
        squares = Box(*corner, width, height)
        places = _places(self.board, squares, self.cell)
        self._draw_border(canvas, squares)
        BoardPainter(canvas, self.board, squares, places, diagram).paint(cursor)
        if on_pick:
            for square, place in places.items():
                canvas.on_click(place, partial(on_pick, square))

    @classmethod
    def _frame_size(cls, board: Board, cell: Size) -> Size:
        width, height = board.width * cell.width, board.height * cell.height
        return Size(width + cls._border.width, height + cls._border.height)

    def _draw_border(self, canvas: Canvas, squares: Box) -> None:
        self._draw_names(canvas, squares, squares.bottom + 1, styles.FAINT)

    def _draw_names(self, canvas: Canvas, squares: Box, files_row: int, style: Style) -> None:
        board, (width, height) = self.board, self.cell
        for file in range(board.width):
            place = Box(squares.column + file * width, files_row, width)
            canvas.centred(place, file_name(file), style)
        for row in range(board.height):
            middle = squares.row + row * height + (height - 1) // 2
            canvas.right(squares.column - 2, middle, str(board.height - row), style)


class FramedBoardView(BoardView):
    """This is the board of the classic F2, in its black frame."""

    _cells = (*_SQUARISH, *_SMALL[:2], Size(6, 2), *_SMALL[2:])
    _border = Size(_RANK_NAMES_WIDTH + 2, 2)

    def _draw_border(self, canvas: Canvas, squares: Box) -> None:
        frame = self.frame
        for side in (
            frame._replace(height=1),
            frame._replace(row=frame.bottom, height=1),
            frame._replace(width=_RANK_NAMES_WIDTH),
            frame._replace(column=frame.right - 1, width=2),
        ):
            canvas.fill(side, classic_styles.FRAME)
        self._draw_names(canvas, squares, frame.row, classic_styles.FRAME)


@functools.lru_cache(maxsize=2)
def _places(board: Board, squares: Box, cell: Size) -> dict[Square, Box]:
    """Return the place of each square, holes included."""
    return {
        Square(file, rank): Box(
            squares.column + file * cell.width, squares.bottom + 1 - (rank + 1) * cell.height, *cell
        )
        for file, rank in itertools.product(range(board.width), range(board.height))
    }
