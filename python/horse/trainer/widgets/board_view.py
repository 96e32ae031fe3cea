"""The large board in its black frame: squares with a few words in them, and lines between them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square, file_name
from horse.trainer import styles
from horse.trainer.canvas import Box, Canvas, Size
from horse.trainer.styles import Shade, Style
from horse.trainer.widgets import braille

_SQUARISH = [Size(2 * height, height) for height in range(8, 3, -1)]
_CELLS = _SQUARISH + [Size(*it) for it in ((7, 3), (6, 3), (6, 2), (5, 2), (4, 2), (4, 1), (3, 1))]
_FRAME = Size(5, 2)


class Cell(NamedTuple):
    style: Style
    lines: Sequence[Sequence[Text | str]] = ()
    """Ways to fill it, from the roomiest; the first that fits is used."""
    is_clear: bool = False
    """Whether strokes show on it."""


class Stroke(NamedTuple):
    start: Square
    end: Square
    shade: Shade


class Picture(NamedTuple):
    cells: dict[Square, Cell]
    free: tuple[Cell, Cell]
    """For the squares that are not in `cells`, by their `shade`."""
    strokes: Sequence[Stroke] = ()
    """A later one lies over an earlier one."""


def least_frame(board: Board) -> Size:
    return _frame_size(board, _CELLS[-1])


class BoardView:
    def __init__(self, board: Board, area: Box) -> None:
        """In the middle of `area`, with the largest squares that fit, or else the smallest."""
        self.board = board
        for self.cell in _CELLS:
            width, height = _frame_size(board, self.cell)
            self.fits = width <= area.width and height <= area.height
            if self.fits:
                break
        column, row = (area.width - width) // 2, (area.height - height + 1) // 2
        self.frame = Box(area.column + column, area.row + row, width, height)

    def draw(
        self,
        canvas: Canvas,
        picture: Picture,
        cursor: Square | None = None,
        on_pick: Callable[[Square], object] | None = None,
    ) -> None:
        board, frame = self.board, self.frame
        canvas.fill(frame, styles.FRAME)
        for file in range(board.width):
            canvas.centred(
                self._box(file, 0)._replace(row=frame.row), file_name(file), styles.FRAME
            )
        clear = set()
        for rank in range(board.height):
            row = self._box(0, rank).row + (self.cell.height - 1) // 2
            canvas.right(frame.column + 1, row, str(rank + 1), styles.FRAME)
            for file in range(board.width):
                square, box = Square(file, rank), self._box(file, rank)
                plain = _HOLE if square in board.holes else picture.free[shade(square)]
                cell = picture.cells.get(square, plain)
                _draw_cell(canvas, box, cell, square == cursor)
                if cell.is_clear:
                    clear.add((file, board.height - 1 - rank))
                if on_pick:
                    canvas.on_click(box, partial(on_pick, square))
        self._draw_strokes(canvas, picture.strokes, clear)

    def draw_title(self, canvas: Canvas, title: Text) -> None:
        """On the frame, under the squares."""
        canvas.centred(self.frame._replace(row=self.frame.bottom), title, styles.FRAME)

    def _box(self, file: int, rank: int) -> Box:
        column = self.frame.column + 3 + file * self.cell.width
        row = self.frame.row + 1 + (self.board.height - 1 - rank) * self.cell.height
        return Box(column, row, *self.cell)

    def _draw_strokes(
        self, canvas: Canvas, strokes: Sequence[Stroke], clear: set[braille.Place]
    ) -> None:
        (width, height), top = self.cell, self.board.height - 1
        dots: dict[braille.Place, int] = {}
        shades: dict[braille.Place, Shade] = {}
        for start, end, colour in strokes:
            left, upper = start.file * width, (top - start.rank) * height
            across, down = end.file - start.file, start.rank - end.rank
            middle = width - 1, 2 * height - 1
            for (x, y), bits in braille.line(
                middle, 2 * width * across, 4 * height * down, height > 3
            ):
                place = left + x, upper + y
                dots[place] = dots.get(place, 0) | bits
                shades[place] = colour
        corner = self._box(0, top)
        for (x, y), bits in dots.items():
            if (x // width, y // height) in clear:
                canvas.mark(
                    corner.column + x, corner.row + y, braille.character(bits), shades[x, y]
                )


_HOLE = Cell(styles.FRAME, is_clear=True)


def shade(square: Square) -> int:
    return (square.file + square.rank) % 2


def _frame_size(board: Board, cell: Size) -> Size:
    return Size(board.width * cell.width + _FRAME.width, board.height * cell.height + _FRAME.height)


def _draw_cell(canvas: Canvas, box: Box, cell: Cell, has_cursor: bool) -> None:
    inner = Box(box.column + 1, box.row, box.width - 2, box.height)
    ways = [[canvas.words(line) for line in way] for way in cell.lines if len(way) <= box.height]

    def fitting(width: int) -> list[str] | None:
        return next((way for way in ways if max(map(len, way)) <= width), None)

    style = cell.style
    lines = fitting(inner.width) if has_cursor else None
    if has_cursor and (lines or not ways):
        for row in range(box.row, box.bottom + 1):
            canvas.text(box.column, row, "[", styles.CURSOR)
            canvas.text(box.right, row, "]", styles.CURSOR)
        box = inner
    else:
        # No room for brackets, so the whole square lights up.
        style = styles.CURSOR if has_cursor else style
        # A column is left blank if it can be, so that neighbours don't run together.
        lines = fitting(box.width - 1) or fitting(box.width)
    canvas.fill(box, style)
    for row, line in enumerate(lines or (), box.row + (box.height - len(lines or ())) // 2):
        canvas.centred(box._replace(row=row), line, style)
