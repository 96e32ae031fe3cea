"""A short cut for huge files: a whole knight's tour of a plain board, byte for byte as we write it.

The core guesses the tour, and the guess stands only if writing it out gives the same text.
"""

import contextlib
from dataclasses import replace
from string import ascii_lowercase, digits
from typing import NamedTuple

from horse import _core
from horse.library.errors import InputError
from horse.library.formats import tour_formats
from horse.library.model.board import Board
from horse.library.reading.candidates import Form
from horse.library.reading.choices import Choices
from horse.library.reading.grids.readings import how_grid_is_read
from horse.library.reading.lists.readings import how_list_is_read
from horse.library.tour import Tour
from horse.library.verdicts.findings import Finding, Verdict


class _FormatSigns(NamedTuple):
    """These say how a format of ours begins and ends, and what the general reader calls it."""

    format: str
    beginning: str | tuple[str, ...]
    ending: str | tuple[str, ...]
    form: Form | None
    """It is None for a grid, which is no list."""
    first_line: int


_LAST_FILE_LETTERS = tuple(f"{letter}\n" for letter in ascii_lowercase)
_FORMAT_SIGNS = [
    _FormatSigns("track", "/*", "/\n", "track", 3),
    _FormatSigns("json", "{", "]}\n", "json", 1),
    _FormatSigns("csv", "move,", "\n", "table", 2),
    _FormatSigns("grid", tuple(digits), _LAST_FILE_LETTERS, None, 1),
    _FormatSigns("moves", "", "\n", "names", 1),
]


def read_verbatim(text: str, choices: Choices) -> Finding | None:
    """Return what the general reader would find, but sooner; or None if it is needed after all."""
    signs = next(signs for signs in _FORMAT_SIGNS if text.startswith(signs.beginning))
    if not text.endswith(signs.ending):
        return None  # a file that was cut off should hear so at once
    tour = _guess(text, signs.format)
    if not tour or not tour.complete:
        return None
    if not _change_nothing(choices, tour.board) or not _is_written_as(tour, signs.format, text):
        return None
    board = tour.board
    how = how_list_is_read(signs.form, board) if signs.form else how_grid_is_read(board, base=1)
    verdict: Verdict = "closed" if tour.closed else "open"
    return Finding(
        signs.first_line, board, how, verdict, tour, fault=None, written=None, other_reading=None
    )


def _guess(text: str, format: str) -> Tour | None:
    with contextlib.suppress(InputError, UnicodeError):
        if guess := _core.parse_own_format(text, format == "grid"):
            width, height, path = guess
            return Tour(Board(width, height), path.view())
    return None


def _change_nothing(choices: Choices, board: Board) -> bool:
    """Say whether the user has said no more than the start, and the file's own board."""
    harmless = Choices(start=choices.start, caller=choices.caller)
    return choices in (harmless, replace(harmless, board=board))


def _is_written_as(tour: Tour, format: str, text: str) -> bool:
    position = 0
    for chunk in tour_formats.encode(tour, format):
        if not text.startswith(chunk.decode(), position):
            return False
        position += len(chunk)
    return position == len(text)
