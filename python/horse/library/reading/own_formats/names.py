"""The names of squares and boards, as all of our formats write them."""

import functools
import itertools
import re
from collections.abc import Sequence

from horse.library.errors import InputError
from horse.library.language import Text, quoted
from horse.library.model.board import Board
from horse.library.model.piece import KNIGHT
from horse.library.model.square import Square
from horse.library.reading.candidates import NOT_A_SQUARE, Form, SquareList
from horse.library.reading.geometry import Point
from horse.library.verdicts.findings import Fault

_NO_MOVES = Text("the tour has no moves", "в обходе нет ни одного хода")
_BOARD_NOTE = re.compile(
    r"(\d{1,9})x(\d{1,9})(?:,? piece ([a-z]+|[\d, ]*\d))?(?:,? holes ([^:]*))?"
)


@functools.lru_cache(maxsize=8)
def noted_board(note: str) -> Board | None:
    """Return the board that a track's title or a csv's fifth column names.

    In full that is `5x5, piece king, holes a1 c3`.
    """
    found = _BOARD_NOTE.search(note)
    if not found:
        return None
    return Board(int(found[1]), int(found[2]), found[4] or (), piece=found[3] or KNIGHT)


@functools.lru_cache(maxsize=1 << 12)
def point_named(name: str) -> Point | None:
    """Return the file and rank of `b3` or `b-3`, or None if it is not a square's name."""
    try:
        square = Square.parse(name)
    except InputError:
        return None
    return square.file, square.rank


def list_of_names(
    names: Sequence[str], lines: Sequence[int], form: Form, board: Board | None
) -> SquareList:
    """Return the squares up to the first name that is not one. Each name comes with its line."""
    if not names:
        raise InputError(_NO_MOVES)
    points = list(filter(None, itertools.takewhile(bool, map(point_named, names))))
    fault = None
    if (stop := len(points)) < len(names):
        fault = Fault(stop + 1, lines[stop], NOT_A_SQUARE.format(item=quoted(names[stop])))
    return SquareList(points, lines, form, fault, board)
