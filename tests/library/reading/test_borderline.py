"""Small texts that lie just on one side of a condition that no other test reaches.

Each was generated, and kept because forcing a condition of the reader true or false changes its
answer. `about` names the module and the step. The answers are the reader's own, so they record what
it does and not what it must do: when one changes, decide whether the new answer is the better mark.
"""

import tomllib
from pathlib import Path

import pytest

import horse
from horse.library.clue_puzzles.clue_grids import read_clue_grid
from horse.library.errors import InputError
from horse.library.model.board import describe, hole_names
from horse.library.model.piece import KNIGHT
from horse.library.reading.candidates import Unreadable
from horse.library.reading.choices import Choices
from horse.library.reading.maps.map_files import only_map
from horse.library.reading.reader import read_text
from horse.library.reading.source import read_given

FOLDER = Path(__file__).parents[2] / "data" / "borderline"
CASES = [
    pytest.param(case, id=f"{file.stem}, {case['about']}")
    for file in sorted(FOLDER.glob("*.toml"))
    for case in tomllib.loads(file.read_text("utf-8"))["case"]
]


def about_board(board):
    return " ".join([describe(board).en, *hole_names(board)])


def about_entry(entry):
    if isinstance(entry, Unreadable):
        return f"line {entry.line}: {entry.problem.en}"
    parts = [f"line {entry.line}: {entry.verdict}", entry.how.en]
    if entry.fault:
        parts.append(entry.fault.text.en)
    else:
        parts.append(f"{len(entry.tour)} squares from {entry.first} to {entry.last}")
    if entry.other_reading:
        parts.append(entry.other_reading.en)
    return "; ".join(parts)


def read_as_tours(text, size=None, holes=(), start=None, **reading):
    board = horse.Board(*size, holes) if size else None
    choices = Choices(board, start=start and horse.Square.parse(start), **reading)
    entries, passed_over = read_text(text, choices)
    return [*map(about_entry, entries), *(f"line {line}: passed over" for line in passed_over)]


def read_as_map(text):
    board, start = only_map(text, KNIGHT)
    return [about_board(board) + (f"; start {start}" if start else "")]


def read_as_clues(text, is_size_known=True):
    board, clues = read_clue_grid(text, KNIGHT, is_size_known)
    return [about_board(board) + "; " + " ".join(f"{move}={square}" for move, square in clues)]


READERS = {"tours": read_as_tours, "map": read_as_map, "clues": read_as_clues}


def answer_to(text, kind, options):
    try:
        return READERS[kind](read_given(text), **options)
    except InputError as error:
        return [error.text.en]


@pytest.mark.parametrize("case", CASES)
def test_the_answer_stays_the_same(case):
    answer = answer_to(case["text"], case.get("kind", "tours"), case.get("options", {}))
    assert answer == case["answer"], case["text"]
