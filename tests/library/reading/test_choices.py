"""What a user says of a file, and the piece whose moves show what is a path."""

import pytest

import horse
from horse.library.errors import InputError
from horse.library.model.piece import checked_piece
from horse.library.reading.choices import Choices
from horse.library.reading.lists.finder import find_lists

STEPPER = checked_piece("wazir")


def test_a_value_that_only_equals_an_allowed_one_is_refused():
    with pytest.raises(InputError, match=r"base can't be '1\.0'"):
        Choices(base=1.0)


def test_a_given_board_says_what_the_piece_is():
    board = horse.Board(5)
    assert Choices(board, asked_piece=STEPPER).piece is board.piece


def test_the_piece_says_what_looks_like_a_path():
    text = "a1 a2 b2 b3"
    assert [found.kind for found in find_lists(text, STEPPER)] == ["attempt"]
    assert [found.kind for found in find_lists(text, Choices().piece)] == ["scrap"]
