"""Reads a rectangle of move numbers as a path on a board."""

import functools
from dataclasses import replace

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.piece import Piece
from horse.library.reading.cells import GAP, HOLE, WORD
from horse.library.reading.choices import Choices
from horse.library.reading.grids.blanks import (
    BlanksAre,
    blank_marks,
    likely_hole_marks,
    speak_for_themselves,
    weigh_blanks,
)
from horse.library.reading.grids.doubts import doubt_about_grid
from horse.library.reading.grids.layouts import Layout
from horse.library.reading.grids.move_numbers import NumberedGrid, numbered
from horse.library.verdicts.findings import Fault, Finding
from horse.library.verdicts.legality import Reading, assess, plain_board
from horse.library.verdicts.numbering import MoveOrder, put_in_order

_GRID = Text(
    "{width}x{height} grid, numbered from {base}", "таблица {width}x{height}, нумерация с {base}"
)
_FRAMED = Text(", inside a frame", ", внутри рамки")
_WITH_HOLES = Text(", with {holes:hole|holes}", ", без {holes:клетки|клеток|клеток}")
_FOR_PIECE = Text(", for the {piece.name}", ", для {piece.genitive}")
_NOT_A_NUMBER = Text(
    "the cell at {square} is not a move number", "в клетке {square} стоит не номер хода"
)
_MAY_BE_HOLES = Text(
    "If its blank cells are holes, it is complete: say so with {holes}.",
    "Если пустые клетки вырезаны, обход полный: тогда укажите {holes}.",
)
_TAKEN_FOR_HOLES = Text(
    "Its blank cells were taken for holes; if they are squares, say {unvisited}.",
    "Пустые клетки приняты за вырезанные; если это не так, укажите {unvisited}.",
)
_WHICH_BLANKS = Text(
    "the tour is complete if the blank cells are holes, and partial if they are unvisited; "
    "say which with {holes} or {unvisited}",
    "если пустые клетки вырезаны, обход полный, а если не пройдены — неоконченный; "
    "укажите {holes} или {unvisited}",
)


@functools.lru_cache(maxsize=16)
def how_grid_is_read(board: Board, base: int) -> Text:
    """Return the reading in words, such as `8x8 grid, numbered from 1`."""
    holes, piece = len(board.holes), board.piece
    text = _GRID + (_WITH_HOLES if holes else "") + ("" if piece.is_knight else _FOR_PIECE)
    return text.format(width=board.width, height=board.height, holes=holes, base=base, piece=piece)


def read_grid(layout: Layout, choices: Choices) -> Finding:
    """Read a layout. Raises InputError if the verdict depends on what the file does not say."""
    if choices.board:
        layout = _without_frame(layout, choices.board)
    if board := _board_that_settles_blanks(layout, choices):
        finding = _read(numbered(_with_zeros_as_holes(layout, board), choices), board)
    else:
        finding = _read_on_own_board(numbered(layout, choices), choices)
    doubt = doubt_about_grid(finding, layout, choices)
    return replace(finding, doubt=doubt) if doubt else finding


def _without_frame(layout: Layout, board: Board) -> Layout:
    """Return the board's part of a larger array, if the rest is a frame that holds one value."""
    reach = board.piece.reach
    # An array may have an unused first row and column, a thin frame, or one that stops any jump.
    margin_by_spare = {1: 1, 2: 1, 2 * reach: reach}
    spare = layout.width - board.width
    if spare not in margin_by_spare or layout.height - board.height != spare or layout.uneven:
        return layout
    margin = margin_by_spare[spare]
    starts = [row * layout.width + margin for row in range(margin, margin + board.height)]
    cells = [cell for start in starts for cell in layout.cells[start : start + board.width]]
    filler = layout.cells[0]
    if layout.cells.count(filler) - cells.count(filler) < len(layout.cells) - len(cells):
        return layout
    lines = [layout.line_of(start - margin) for start in starts]
    return Layout(board.width, cells, lines, _FRAMED)


def _board_that_settles_blanks(layout: Layout, choices: Choices) -> Board | None:
    """Return the board that was given, or else drawn, if it fits and `--blanks` allows it."""
    given = choices.board
    if given and layout.has_sides_of(given) and (given.holes or choices.blanks != "holes"):
        return given
    if not choices.blanks and layout.has_sides_of(choices.drawn):
        return choices.drawn
    return None


def _with_zeros_as_holes(layout: Layout, board: Board) -> Layout:
    """Mark each 0 on one of the board's holes as a hole, so that it is not taken for the start."""
    holes = set(map(layout.place_of, board.holes))
    cells = [HOLE if cell == 0 and at in holes else cell for at, cell in enumerate(layout.cells)]
    return layout._replace(cells=cells)


def _read_on_own_board(grid: NumberedGrid, choices: Choices) -> Finding:
    marks = blank_marks(grid)
    if choices.blanks == "holes":
        return _read_with_holes(grid, marks, choices.piece)
    if choices.blanks == "unvisited":
        return _read_with_holes(grid, marks & {HOLE}, choices.piece)
    if speak_for_themselves(marks):
        return _read_with_holes(grid, likely_hole_marks(marks), choices.piece)
    [mark] = marks
    return _settle_lone_mark(grid, mark, choices)


def _settle_lone_mark(grid: NumberedGrid, mark: int, choices: Choices) -> Finding:
    """Read a grid that has one kind of blank, which may stand for holes or for squares."""
    as_unvisited = _read_with_holes(grid, set(), choices.piece)
    if not as_unvisited.tour or as_unvisited.fault:
        return _read_with_holes(grid, {GAP}, choices.piece) if mark == GAP else as_unvisited
    options = {value: choices.caller.option("blanks", value) for value in ("holes", "unvisited")}
    match weigh_blanks(grid, mark, as_unvisited.tour):
        case BlanksAre.HOLES:
            as_holes = _read_with_holes(grid, {mark}, choices.piece)
            return replace(as_holes, other_reading=_TAKEN_FOR_HOLES.format(**options))
        case BlanksAre.UNCLEAR:
            raise InputError(_WHICH_BLANKS.format(**options))
        case BlanksAre.LIKELY_UNVISITED:
            return replace(as_unvisited, other_reading=_MAY_BE_HOLES.format(**options))
        case BlanksAre.UNVISITED:
            return as_unvisited


def _read_with_holes(grid: NumberedGrid, hole_marks: set[int], piece: Piece) -> Finding:
    layout = grid.layout
    if not hole_marks:
        return _read(grid, plain_board(layout.width, layout.height, piece))
    holes = [layout.square_at(at) for at, cell in enumerate(layout.cells) if cell in hole_marks]
    return _read(grid, Board(layout.width, layout.height, holes, piece=piece))


def _read(grid: NumberedGrid, board: Board) -> Finding:
    layout, base = grid
    width, top = layout.width, layout.height - 1
    places, fault = _order_of_moves(grid)
    reading = Reading(
        board,
        [(place % width, top - place // width) for place in places],
        how_grid_is_read(board, base) + layout.manner,
        line_of=lambda at: layout.line_of(places[at]),
        spelling_of=str if base == 0 else None,  # our words count the moves from 1
        fault=fault,
        base=base,
    )
    finding = assess(reading, min(layout.lines))
    return replace(finding, cells=layout.cells) if fault else finding


def _order_of_moves(grid: NumberedGrid) -> MoveOrder:
    """Return the places of the moves, as far as they can be told, and what is wrong after those."""
    layout = grid.layout
    places, fault = put_in_order(layout.cells, grid.base, layout.line_of, layout.square_at)
    if uneven := layout.uneven:  # any cell may be out of place, so no move is believed
        if not fault:
            return MoveOrder([], uneven)
        return MoveOrder([], Fault(fault.move, uneven.line, uneven.cause + "; " + fault.cause))
    if (lowest := min(layout.cells)) <= WORD:
        place = layout.cells.index(lowest)
        square = layout.square_at(place)
        cause = _NOT_A_NUMBER.format(square=square)
        fault = Fault(len(places) + 1, layout.line_of(place), cause, (square,))
    return MoveOrder(places, fault)
