"""Painting a diagram with what the terminal has: a picture, Braille dots, or plain numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horse.library.formats.picture import Picture, PictureLine
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.trainer.shell import classic_styles, colours, styles
from horse.trainer.shell.canvas import Box, Canvas, Size
from horse.trainer.shell.colours import Colour, Style
from horse.trainer.shell.styles import Role
from horse.trainer.widgets import braille
from horse.trainer.widgets.diagram import Cell, Diagram, Stroke, colour_of
from horse.trainer.widgets.knight_figure import draw_figure
from horse.trainer.widgets.square_text import Texts, first_that_fits, laid_out

# Fewer rows than this make confetti of a path in Braille, and a blot of the horse's figure.
LEAST_LARGE_ROWS = 3
_DARK_ROLES = (Role.VISITED, Role.HOLE, Role.WRONG, Role.BEST)
_DARK_PAPERS = {style.paper for role in _DARK_ROLES for style in styles.SQUARES[role]}
_CHEQUERED_ROLES = (Role.FREE, Role.VISITED, Role.HOLE)
_FREE, _DOTTED, _HOLE = Cell(Role.FREE), Cell(Role.FREE, [["."]]), Cell(Role.HOLE)


class _Sides(NamedTuple):
    """A square's outer columns can show something apart from its middle."""

    marks: str
    style: Style
    style_if_no_room: Style | None
    """The whole square takes this style if its text needs all the columns."""


class BoardPainter:
    """This paints one diagram, and is then thrown away."""

    def __init__(
        self,
        canvas: Canvas,
        board: Board,
        squares: Box,
        places: dict[Square, Box],
        diagram: Diagram,
    ) -> None:
        self._canvas, self._board, self._diagram = canvas, board, diagram
        self._squares, self._places = squares, places
        self._size = Size(squares.width // board.width, squares.height // board.height)
        self._styles = classic_styles.SQUARES if diagram.is_classic else styles.SQUARES
        self._has_picture = canvas.media.pictures and not diagram.is_classic
        self._has_braille = canvas.media.braille and not (self._has_picture or diagram.is_classic)
        self._is_large = self._size.height >= LEAST_LARGE_ROWS
        self._shows_path = self._has_picture or (self._has_braille and self._is_large)
        has_lines = self._shows_path and bool(diagram.strokes or diagram.links)
        self._has_labels = has_lines and self._size.height > 1
        """This says whether the moves' numbers leave the middles of their squares to the lines."""
        self._horse = diagram.horse if board.piece.is_knight else None
        """Only the knight has a figure. Any other piece's square shows the number of its move."""
        self._text_places: list[Box] = []
        self._light_corners: set[braille.Spot] = set()

    def paint(self, cursor: Square | None) -> None:
        diagram = self._diagram
        for square, place in self._places.items():
            self._paint_square(square, place, has_cursor=square == cursor)
        if diagram.is_quartered:
            self._paint_cross()
        strokes = [*(diagram.strokes if self._shows_path else ()), *diagram.links]
        if self._has_picture:
            self._lay_picture(strokes)
        elif self._has_braille:
            self._canvas.mark(self._braille(strokes))

    def _cell_on(self, square: Square) -> Cell:
        if cell := self._diagram.cells.get(square):
            return cell
        if square in self._board.holes:
            return _HOLE
        # With no colours, dots tell the dark squares from the light ones.
        needs_a_dot = not self._canvas.media.colours and colour_of(square) == 0
        return _DOTTED if needs_a_dot or self._diagram.is_classic else _FREE

    def _paint_square(self, square: Square, place: Box, has_cursor: bool) -> None:
        cell = self._cell_on(square)
        style, sides = self._styles_of(square, cell)
        is_figure = square == self._horse and (self._has_picture or self._is_large)
        is_told_otherwise = is_figure or (cell.yields_to_lines and self._shows_path)
        texts = () if is_told_otherwise else cell.texts

        if has_cursor and not is_figure:
            sides = self._cursor_for(cell) or sides
        if style.paper not in _DARK_PAPERS:
            self._light_corners.add(place[:2])
        if sides:
            place, style = self._paint_sides(place, texts, sides, style)

        in_corner = cell.role == Role.VISITED and self._has_labels
        self._paint_text(place, texts, style, in_corner)
        if is_figure and not self._has_picture:
            draw_figure(self._canvas, place, style)

    def _styles_of(self, square: Square, cell: Cell) -> tuple[Style, _Sides | None]:
        """Return the square's style, and its sides if they differ."""
        style = self._styles[cell.role][colour_of(square)]
        if self._diagram.is_about_colours and cell.role not in _CHEQUERED_ROLES:
            return _own_colour(square), _Sides("  ", style, style_if_no_room=None)
        return styles.inked(style, cell.ink) if cell.ink else style, None

    def _cursor_for(self, cell: Cell) -> _Sides | None:
        """Return the cursor's brackets. The gold square shows where the player is without them."""
        if self._diagram.is_classic:
            return _Sides("[]", classic_styles.CURSOR, classic_styles.CURSOR)
        return None if cell.role == Role.FROM else _Sides("[]", styles.CURSOR, styles.CURSOR)

    def _paint_sides(
        self, place: Box, texts: Texts, sides: _Sides, style: Style
    ) -> tuple[Box, Style]:
        """Paint a square's outer columns unless its text needs them, and return what is left."""
        inner = Box(place.column + 1, place.row, place.width - 2, place.height)
        if self._fitting(texts, place.width) and not self._fitting(texts, inner.width):
            return place, sides.style_if_no_room or style
        for column, mark in zip((place.column, place.right), sides.marks, strict=True):
            self._canvas.block(column, place.row, mark * place.height, sides.style)
        return inner, style

    def _paint_text(self, place: Box, texts: Texts, style: Style, in_corner: bool) -> None:
        """Fill the place with its text, and with a blank column if it can, to part neighbours."""
        column, row, width, height = place
        lines: tuple[str, ...] = ()
        if texts:
            with_a_margin = min(width, self._size.width - 1)
            lines = self._fitting(texts, with_a_margin) or self._fitting(texts, width)
        rows, written = laid_out(lines, Size(width, height), in_corner)
        self._canvas.block(column, row, rows, style)
        if self._has_picture:
            self._text_places += (Box(column + x, row + y, length) for x, y, length, _ in written)

    def _fitting(self, texts: Texts, width: int) -> tuple[str, ...]:
        return first_that_fits(texts, width, self._size.height, self._canvas.language)

    def _paint_cross(self) -> None:
        """Paint the quarters' borders on the edges of the squares, where they have no text."""
        box, mark = self._squares, self._canvas.mark
        column, row = box.column + box.width // 2 - 1, box.row + box.height // 2 - 1
        mark((at, row, "▁", styles.DIVIDE) for at in range(box.column, box.right + 1))
        mark((column, at, "▕", styles.DIVIDE) for at in range(box.row, box.bottom + 1))

    def _lay_picture(self, strokes: Sequence[Stroke]) -> None:
        board, horse = self._board, self._horse
        if strokes or horse:
            lines = tuple(PictureLine(start, end, colour.rgb) for start, end, colour in strokes)
            picture = Picture(board.width, board.height, lines, horse)
            self._canvas.lay_over(self._squares, picture, self._text_places)

    def _braille(self, strokes: Sequence[Stroke]) -> Iterator[tuple[int, int, str, Colour]]:
        """Yield each character that the strokes set dots in, with its place and its ink."""
        marks: dict[braille.Spot, tuple[int, Colour]] = {}
        top_rank = self._board.height - 1
        for start, end, colour in strokes:
            ends = (start.file, top_rank - start.rank), (end.file, top_rank - end.rank)
            for spot, dots in braille.line(*ends, self._size):
                marks[spot] = (dots | marks[spot][0] if spot in marks else dots), colour

        (left, top, _, _), (width, height) = self._squares, self._size
        horse = self._horse
        horses_corner = self._places[horse][:2] if horse and self._is_large else None
        for (x, y), (dots, colour) in marks.items():
            corner = left + x - x % width, top + y - y % height
            if corner != horses_corner:
                ink = _on_light(colour) if corner in self._light_corners else colour
                yield left + x, top + y, braille.CHARACTERS[dots], ink


def _on_light(colour: Colour) -> Colour:
    """Return an ink for a line of that colour that can be seen on a light square."""
    return colours.DARK_GREY if colour == styles.CHALK else styles.PEN


def _own_colour(square: Square) -> Style:
    """Return the style of the square's chess colour, which shows even with no colours."""
    is_light = colour_of(square) == 1
    style = styles.SQUARES[Role.FREE][is_light]
    return style._replace(without_colour="reverse" if is_light else "plain")
