"""Gives a verdict on squares as they were written, and names the first illegal one."""

from __future__ import annotations

import dataclasses
import functools
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from horse.library.language import Text
from horse.library.model.board import HOLE, OFF_BOARD, Board, describe
from horse.library.model.coordinates import Coordinates
from horse.library.model.illegal_moves import NOT_A_MOVE, IllegalMove
from horse.library.model.piece import Piece
from horse.library.model.square import Square
from horse.library.tour import Tour
from horse.library.verdicts.findings import Fault, Finding, Verdict

_NAMELESS = Text(
    "the square is off the {width}x{height} board", "клетка лежит за краем доски {width}x{height}"
)
_TWICE = Text(
    "{square} is visited twice, first at move {first}",
    "клетка {square} уже пройдена на ходу {first}",
)
_AS_WRITTEN = Text(" (written as {written})", " (в файле: {written})")
_OTHER_BOARD = Text(
    "its board is {found}, not the {wanted} asked for",
    "обход записан для доски {found}, а задана доска {wanted}",
)
_OTHER_HOLES = Text(
    "its board has other holes than the one asked for",
    "на его доске вырезаны не те клетки, что на заданной",
)


@dataclass(frozen=True, slots=True)
class Reading:
    """A reading takes what somebody wrote for these squares, in this order, on this board."""

    board: Board
    points: Sequence[tuple[int, int]]
    """These are files and ranks in visiting order, counted from 0, on the board or off it."""
    how: Text
    line_of: Callable[[int], int]
    """This is the line of the file that has the move at a position."""
    spelling_of: Callable[[int], str] | None = None
    """This spells the move at a position as the file does, if not by its name or its number."""
    fault: Fault | None = None
    """This is what is wrong after these moves, should they all be legal."""
    base: int = 1
    coordinates: Coordinates | None = None


@functools.lru_cache(maxsize=16)
def plain_board(width: int, height: int, piece: Piece) -> Board:
    """Return a board with no holes.

    It is made once, since a file may hold thousands of tours on it.
    """
    return Board(width, height, piece=piece)


def assess(reading: Reading, line: int) -> Finding:
    """Return the verdict on a reading that begins on that line, and its first fault if any."""
    board, points = reading.board, reading.points
    indices = _indices_on_board(board, points)
    moves = len(points) - 1 if _closes_with_its_start(board, indices, len(points)) else len(points)
    tour = _legal_part(board, indices[:moves])
    legal_moves = len(tour) if tour else 0
    fault = _fault_at(reading, legal_moves, indices) if legal_moves < moves else reading.fault
    # A reading with a fault of its own has only the squares up to that, so they are not the path.
    is_whole_but_illegal = fault is not None and reading.fault is None
    return Finding(
        line,
        board,
        reading.how,
        "invalid" if fault or not tour else _verdict_on_legal(tour),
        tour,
        fault,
        written=points if is_whole_but_illegal else None,
        other_reading=None,
        base=reading.base,
        coordinates=reading.coordinates,
    )


def on_wanted_board(finding: Finding, wanted: Board | None) -> Finding:
    """Mark the finding as invalid if it is on another board than the wanted one."""
    if wanted is None or finding.board == wanted:
        return finding
    cause = _OTHER_BOARD.format(found=describe(finding.board), wanted=describe(wanted))
    if describe(finding.board) == describe(wanted):
        cause = _OTHER_HOLES
    fault = Fault(None, finding.line, cause, missed="size")
    return dataclasses.replace(finding, verdict="invalid", fault=fault, other_reading=None)


def _indices_on_board(board: Board, points: Sequence[tuple[int, int]]) -> array[int]:
    """Return the index of each square, up to the first that is off the board."""
    width, height = board.width, board.height
    indices = [y * width + x if 0 <= x < width and 0 <= y < height else -1 for x, y in points]
    return array("I", indices[: indices.index(-1)] if -1 in indices else indices)


def _closes_with_its_start(board: Board, indices: array[int], written: int) -> bool:
    """Say whether a closed tour names its start again at the end, and gets there by a move."""
    has_one_square_more = len(indices) == written == len(board) + 1
    if not has_one_square_more or indices[0] != indices[-1]:
        return False
    return board.is_move(board.square_at(indices[-2]), board.square_at(indices[-1]))


def _verdict_on_legal(tour: Tour) -> Verdict:
    if not tour.complete:
        return "partial"
    return "closed" if tour.closed else "open"


def _legal_part(board: Board, indices: array[int]) -> Tour | None:
    """Return the path up to its first illegal square, or None if that is the very first."""
    try:
        return Tour(board, indices) if indices else None
    except IllegalMove as error:
        return _legal_part(board, indices[: error.move - 1])


def _fault_at(reading: Reading, position: int, indices: array[int]) -> Fault:
    """Say what is wrong with the first illegal square, which is at that position in the path."""
    file, rank = reading.points[position]
    squares: tuple[Square, ...] = ()
    if position == len(indices):
        cause = _why_off_board(reading.board, file, rank)
    else:
        cause, squares = _why_illegal(reading.board, indices, position), (Square(file, rank),)
    if reading.spelling_of:
        step = range(max(position - 1, 0), position + 1)
        cause += _AS_WRITTEN.format(written=" -> ".join(map(reading.spelling_of, step)))
    return Fault(position + 1, reading.line_of(position), cause, squares)


def _why_off_board(board: Board, file: int, rank: int) -> Text:
    if min(file, rank) < 0:
        return _NAMELESS.format(width=board.width, height=board.height)
    return OFF_BOARD.format(square=Square(file, rank), width=board.width, height=board.height)


def _why_illegal(board: Board, indices: array[int], position: int) -> Text:
    square = board.square_at(indices[position])
    if square in board.holes:
        return HOLE.format(square=square)
    first_visit = indices.index(indices[position])
    # After a whole tour the start may come again, so what is wrong is the step to it.
    tries_to_close = first_visit == 0 and position >= len(board)
    if first_visit < position and not tries_to_close:
        return _TWICE.format(square=square, first=first_visit + 1)
    previous = board.square_at(indices[position - 1])
    return NOT_A_MOVE.format(previous=previous, square=square, piece=board.piece)
