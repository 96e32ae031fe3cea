"""Getting one tour, or one board, out of a file."""

import contextlib
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass

from horse.library.caller import Caller
from horse.library.errors import InputError, checked_path, os_error_cause, whole_number
from horse.library.language import Text
from horse.library.model.board import Board, describe
from horse.library.model.coordinates import Axes, Base
from horse.library.model.goal import Goal
from horse.library.model.piece import KNIGHT, Piece, PieceLike, checked_piece
from horse.library.reading.candidates import Unreadable
from horse.library.reading.choices import Blanks, Choices, Numbers
from horse.library.reading.maps.drawings import BoardMap
from horse.library.reading.maps.map_files import only_map
from horse.library.reading.reader import read_text
from horse.library.reading.source import in_file, read_argument, read_file, read_given
from horse.library.tour import Tour
from horse.library.verdicts.findings import Finding, at_line

MAX_SMALL_FILE_SIZE = 64 << 10
MAX_SMALL_FILE_TOURS = 500
MAX_MAP_FILE_SIZE = 4 << 20

_SEVERAL = Text(
    "it holds {count:tour|tours}; choose one with {option}",
    "в файле {count:обход|обхода|обходов}; выберите один через {option}",
)
_NO_SUCH_TOUR = Text(
    "it holds {count:tour|tours}, so there is no tour {number}",
    "в файле {count:обход|обхода|обходов}, обхода с номером {number} нет",
)
_NOT_A_NUMBER = Text("tour must be an int, not {value}", "tour должен быть int, а не {value}")
_TOO_LARGE = Text(
    "its board is {board}, and the trainer shows up to {side}x{side}",
    "в файле доска {board}, а тренажёр показывает доски до {side}x{side}",
)
_ONE_OF = Text("tour {number} of {count}: {how}", "обход {number} из {count}: {how}")


@dataclass(frozen=True, slots=True)
class Opened:
    """This is a tour that the trainer has opened from a file."""

    tour: Tour
    how: Text
    """This says how the file was read, in one line."""
    goal: Goal | None
    """This is the goal that was saved with the game, if there is one."""


def load(
    path: str | os.PathLike[str],
    board: Board | None = None,
    *,
    tour: int | None = None,
    numbers: Numbers | None = None,
    base: Base | None = None,
    axes: Axes | None = None,
    blanks: Blanks | None = None,
) -> Tour:
    """Return the tour in a file of any form that `horse check` reads, complete or partial.

    Without `board`, the file says or implies it. If the file holds several tours, `tour` is the
    number of the one wanted, from 1. The rest settle a file that can be read in two ways, as the
    options of `horse check` with the same names do.

    Raises ValueError if the tour is invalid, ambiguous or not there, and OSError if the file can't
    be opened.
    """
    choices = Choices(board, numbers, base, axes, blanks, caller=Caller.PYTHON)
    with naming(name := checked_path(path)):
        return usable_tour(chosen(read_text(read_file(name), choices).entries, tour, Caller.PYTHON))


def loads(
    text: str | bytes,
    board: Board | None = None,
    *,
    tour: int | None = None,
    numbers: Numbers | None = None,
    base: Base | None = None,
    axes: Axes | None = None,
    blanks: Blanks | None = None,
) -> Tour:
    """Do as `load` does, with the text or the bytes that a file would hold."""
    choices = Choices(board, numbers, base, axes, blanks, caller=Caller.PYTHON)
    return usable_tour(chosen(read_text(read_given(text), choices).entries, tour, Caller.PYTHON))


def load_board(path: str | os.PathLike[str], *, piece: PieceLike = KNIGHT) -> Board:
    """Return the board that a map file draws. Raises ValueError or OSError."""
    piece = checked_piece(piece)
    with naming(name := checked_path(path)):
        return only_map(read_file(name, MAX_MAP_FILE_SIZE), piece).board


def open_small(path: str | os.PathLike[str], choices: Choices, max_side: int) -> Opened:
    """Return the first usable tour of a small, ordinary file, with no wait.

    Raises InputError only.
    """
    name = os.fsdecode(path)
    with naming(name):
        try:
            text = read_file(name, MAX_SMALL_FILE_SIZE, regular_only=True)
        except OSError as error:
            raise InputError(os_error_cause(error)) from None
        entries = read_text(text, choices, MAX_SMALL_FILE_TOURS).entries
        playable = (at for at, entry in enumerate(entries, 1) if _is_playable(entry, max_side))
        number = next(playable, 1)
        finding = chosen(entries, number)
        tour, how = usable_tour(finding), finding.how
        if not _is_playable(finding, max_side):
            raise InputError(_TOO_LARGE.format(board=describe(tour.board), side=max_side))
        if len(entries) > 1:
            how = _ONE_OF.format(number=number, count=len(entries), how=how)
        return Opened(tour, how, _saved_goal(text, tour.board))


def _saved_goal(text: str, board: Board) -> Goal | None:
    """Return the goal of a game that the trainer saved as JSON. Other texts have none."""
    with contextlib.suppress(json.JSONDecodeError):
        match json.loads(text, parse_int=float):
            case {"goal": dict(goal)}:
                return Goal.from_json(board, goal)
    return None


def _is_playable(entry: Finding | Unreadable, max_side: int) -> bool:
    """Say whether it is a legal path on a board that the trainer can show."""
    if isinstance(entry, Unreadable) or entry.fault:
        return False
    return max(entry.board.width, entry.board.height) <= max_side


def read_board_map(name: str, piece: Piece) -> BoardMap:
    """Return the board in a map file and its start; `-` is standard input.

    Raises InputError only.
    """
    with naming(name):
        return only_map(read_argument(name, MAX_MAP_FILE_SIZE), piece)


def chosen(
    entries: list[Finding | Unreadable], number: int | None, caller: Caller = Caller.COMMAND_LINE
) -> Finding:
    """Return the entry with that number from 1, or else the only one. Raises InputError."""
    if number is None:
        # Taking the first unasked would pass over the others, and whatever is wrong with them.
        if len(entries) > 1:
            raise InputError(_SEVERAL.format(count=len(entries), option=caller.option("tour", "N")))
        number = 1
    number = whole_number(number, _NOT_A_NUMBER)
    if not 1 <= number <= len(entries):
        raise InputError(_NO_SUCH_TOUR.format(count=len(entries), number=number))
    entry = entries[number - 1]
    if isinstance(entry, Unreadable):
        raise InputError(at_line(entry.line, entry.problem))
    return entry


def usable_tour(finding: Finding) -> Tour:
    """Return the path, complete or partial. Raises InputError, with its fault, if it is invalid."""
    if finding.fault:
        raise InputError(finding.fault.text)
    assert finding.tour
    return finding.tour


@contextlib.contextmanager
def naming(name: str) -> Iterator[None]:
    """Put the file's name before any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(in_file(name, error.text)) from None
