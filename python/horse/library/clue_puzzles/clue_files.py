"""Clues in a file: `1=a1 17=d4`, a puzzle that we wrote, or a grid with some numbers in it."""

from __future__ import annotations

import contextlib
import itertools
import json
import re

from horse.library.clue_puzzles.clue_grids import SEVERAL_PUZZLES, ClueFile, read_clue_grid
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board, board_from_json, describe, with_piece
from horse.library.model.clues import checked_clues
from horse.library.model.piece import KNIGHT, Piece
from horse.library.reading.loading import MAX_SMALL_FILE_SIZE, naming
from horse.library.reading.source import read_argument, read_file
from horse.library.reading.text.piece_notes import take_piece

_LISTED = re.compile(r"\s*\d+ ?= ?[^\W\d]")
_JSON_OBJECT = re.compile(r'\s*\{\s*"[^"]*"\s*:')

_NOT_OURS = Text(
    "its JSON is not a puzzle with a width, a height and clues",
    "JSON в файле — не головоломка с полями width, height и clues",
)
_OTHER_BOARD = Text(
    "its board is {found}, not the {wanted} asked for",
    "в файле доска {found}, а задана доска {wanted}",
)


def read_clues(name: str, board: Board | None, piece: Piece | None = None) -> ClueFile:
    """Return the clues in a file, on `board`; or else on the file's own board; or else on 8x8.

    They are for `piece`; or else for the one that the file names; or else for the knight.
    Raises InputError only.
    """
    with naming(name):
        named, text = take_piece(read_argument(name, MAX_SMALL_FILE_SIZE))
        if _LISTED.match(text):
            board = board or Board()
            found = ClueFile(board, checked_clues(board, text))
        elif _JSON_OBJECT.match(text):
            found = _from_json(text)
        else:
            found = read_clue_grid(text, piece or named or KNIGHT, is_size_known=board is not None)
        piece = piece or named or found.board.piece
        found = found._replace(board=with_piece(found.board, piece))
        return _on_board(found, with_piece(board, piece)) if board else found


def _on_board(found: ClueFile, wanted: Board) -> ClueFile:
    """Put the clues on the wanted board. The file must show its sides, but may omit its holes."""
    own = found.board
    if (own.width, own.height) != (wanted.width, wanted.height) or own.holes - wanted.holes:
        raise InputError(_OTHER_BOARD.format(found=describe(own), wanted=describe(wanted)))
    return ClueFile(wanted, checked_clues(wanted, dict(found.clues)))


def puzzle_in(name: str, piece: Piece | None = None) -> ClueFile | None:
    """Return the puzzle in a small, ordinary file, or None if it holds anything else."""
    with contextlib.suppress(InputError, OSError):
        text = read_file(name, MAX_SMALL_FILE_SIZE, regular_only=True)
        if '"clues"' in text or _LISTED.match(text) or looks_like_a_puzzle(text):
            return read_clues(name, None, piece)
    return None


def looks_like_a_puzzle(text: str) -> bool:
    """Say whether the text is a grid of clues.

    A tour with a slip in it lacks only a number or two.
    """
    if len(text) > MAX_SMALL_FILE_SIZE:
        return False
    try:
        piece, grid = take_piece(text)
        board, clues = read_clue_grid(grid, piece or KNIGHT)
    except InputError:
        return False
    numbers = [number for number, _ in clues]
    gaps = sum(following > number + 1 for number, following in itertools.pairwise(numbers))
    is_a_third_blank = len(clues) * 3 <= len(board) * 2
    return gaps >= 2 and is_a_third_blank


def _from_json(text: str) -> ClueFile:
    if (count := text.count('"clues"')) > 1:
        raise InputError(SEVERAL_PUZZLES.format(count=count))
    try:
        form = json.loads(text)
        board = board_from_json(form)
        return ClueFile(board, checked_clues(board, form["clues"]))
    except InputError:
        raise
    except (ValueError, KeyError, RecursionError):
        raise InputError(_NOT_OURS) from None
