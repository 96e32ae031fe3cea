"""Painting a diagram with what the terminal has: a picture, Braille dots, or plain numbers."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence

from horse.library.formats.picture import Picture, PictureLine
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.trainer.shell import classic_styles, styles
from horse.trainer.shell.canvas import Box, Canvas, Size
from horse.trainer.shell.colours import Colour, Style
from horse.trainer.shell.styles import Role
from horse.trainer.widgets import braille
from horse.trainer.widgets.diagram import Cell, Diagram, Stroke, colour_of
from horse.trainer.widgets.knight_figure import draw_figure

# Fewer rows than this make confetti of a path in Braille, and a blot of the horse's figure.
_LEAST_LARGE_ROWS = 3
_DARK_ROLES = (Role.VISITED, Role.HOLE, Role.WRONG, Role.BEST)
_CHEQUERED_ROLES = (Role.FREE, Role.VISITED, Role.HOLE)
_FREE, _DOTTED, _HOLE = Cell(Role.FREE), Cell(Role.FREE, [["."]]), Cell(Role.HOLE)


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
        self._is_large = self._size.height >= _LEAST_LARGE_ROWS
        self._shows_path = self._has_picture or (self._has_braille and self._is_large)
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
        cell, diagram = self._cell_on(square), self._diagram
        style = self._styles[cell.role][colour_of(square)]
        if cell.ink:
            style = styles.inked(style, cell.ink)
        texts = () if cell.yields_to_lines and self._shows_path else cell.texts
        is_figure = square == diagram.horse and (self._has_picture or self._is_large)
        if is_figure:
            texts = ()

        # The gold square shows where the player is without the cursor's help.
        if has_cursor and (diagram.is_classic or cell.role != Role.FROM) and not is_figure:
            cursor = classic_styles.CURSOR if diagram.is_classic else styles.CURSOR
            place, style = self._paint_sides(place, texts, "[]", cursor, style)
            style = self._in_its_own_colour(square, cell, style)
        elif self._keeps_its_colour(cell):
            own = self._in_its_own_colour(square, cell, style)
            place, style = self._paint_sides(place, texts, "  ", style, own)
        self._paint_text(place, texts, style, in_corner=self._is_label(cell))

        if is_figure and not self._has_picture:
            draw_figure(self._canvas, place, style)
        if cell.role not in _DARK_ROLES or self._keeps_its_colour(cell):
            self._light_corners.add(self._places[square][:2])

    def _keeps_its_colour(self, cell: Cell) -> bool:
        return self._diagram.is_about_colours and cell.role not in _CHEQUERED_ROLES

    def _in_its_own_colour(self, square: Square, cell: Cell, style: Style) -> Style:
        """Return the style of the square's chess colour, if that is what the diagram is about."""
        if not self._keeps_its_colour(cell):
            return style
        own = self._styles[Role.FREE][colour_of(square)]
        return own._replace(without_colour="reverse" if colour_of(square) else "plain")

    def _paint_sides(
        self,
        place: Box,
        texts: Sequence[Sequence[Text | str]],
        marks: str,
        sides: Style,
        middle: Style,
    ) -> tuple[Box, Style]:
        """Paint a square's outer columns, and return what is left with its style.

        If its text needs those columns, the whole square is to take the sides' style instead.
        """
        inner = Box(place.column + 1, place.row, place.width - 2, place.height)
        if self._fitting(texts, place) and not self._fitting(texts, inner):
            return place, sides
        for column, mark in zip((place.column, place.right), marks, strict=True):
            self._canvas.block(column, place.row, mark * place.height, sides)
        return inner, middle

    def _is_label(self, cell: Cell) -> bool:
        """Say whether the text must leave the middle of its square to the path's lines."""
        has_corner = self._size.height > 1
        return cell.role == Role.VISITED and self._shows_path and has_corner and self._has_lines

    @property
    def _has_lines(self) -> bool:
        return bool(self._diagram.strokes or self._diagram.links)

    def _paint_text(
        self, place: Box, texts: Sequence[Sequence[Text | str]], style: Style, in_corner: bool
    ) -> None:
        """Fill the place with its text, and with a blank column if it can, to part neighbours."""
        lines: tuple[str, ...] = ()
        if texts:
            narrower = Box(place.column, place.row, place.width - 1, place.height)
            is_whole = place.width == self._size.width
            lines = (is_whole and self._fitting(texts, narrower)) or self._fitting(texts, place)
        rows, spans = _laid_out(lines, Size(place.width, place.height), in_corner)
        self._canvas.block(place.column, place.row, rows, style)
        if self._has_picture:
            self._text_places += (Box(place.column + x, place.row + y, n) for x, y, n in spans)

    def _fitting(self, texts: Sequence[Sequence[Text | str]], place: Box) -> tuple[str, ...]:
        for way in texts:
            if len(way) <= place.height:
                lines = tuple(map(self._canvas.words, way))
                if max(map(len, lines)) <= place.width:
                    return lines
        return ()

    def _paint_cross(self) -> None:
        """Paint the quarters' borders on the edges of the squares, where they have no text."""
        box, mark = self._squares, self._canvas.mark
        column, row = box.column + box.width // 2 - 1, box.row + box.height // 2 - 1
        mark((column, at, "▐", styles.DIVIDE) for at in range(box.row, box.bottom + 1))
        mark((at, row, "▄", styles.DIVIDE) for at in range(box.column, box.right + 1))

    def _lay_picture(self, strokes: Sequence[Stroke]) -> None:
        board, horse = self._board, self._diagram.horse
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
        horse = self._diagram.horse
        horses_corner = self._places[horse][:2] if horse and self._is_large else None
        for (x, y), (dots, colour) in marks.items():
            corner = left + x - x % width, top + y - y % height
            if corner != horses_corner:
                ink = styles.PEN if corner in self._light_corners else colour
                yield left + x, top + y, braille.CHARACTERS[dots], ink


@functools.lru_cache(maxsize=1 << 12)
def _laid_out(
    lines: tuple[str, ...], size: Size, in_corner: bool
) -> tuple[list[str], list[tuple[int, int, int]]]:
    """Pad the lines with blanks to fill that size. Also return each one's offsets and length."""
    rows, spans = [" " * size.width] * size.height, []
    for y, line in enumerate(lines, 0 if in_corner else (size.height - len(lines)) // 2):
        x = 0 if in_corner else (size.width - len(line)) // 2
        rows[y] = (" " * x + line).ljust(size.width)
        spans.append((x, y, len(line)))
    return rows, spans
