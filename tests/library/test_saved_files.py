"""A saved file opens in every later release. Never edit tests/data/saved; add to it."""

import json
from pathlib import Path

import pytest

import horse
from support import reference

SAVED = Path(__file__).parents[1] / "data" / "saved"
extensions = pytest.mark.parametrize("extension", ["track", "json", "csv", "grid"])


@extensions
def test_an_unfinished_game_with_holes(extension):
    game = horse.Tour(horse.Board(5, 4, ["c3", "e4"]), "a1 b3 d2 b1")
    assert horse.load(SAVED / f"partial-1.{extension}") == game


@extensions
def test_a_game_of_another_piece(extension):
    game = horse.Tour(horse.Board(5, 4, ["c3"], piece="3,0 2,2"), "a1 d1 b3 e3")
    assert horse.load(SAVED / f"leaper-1.{extension}") == game


@extensions
def test_a_closed_tour(extension):
    path = reference.points(horse.load(SAVED / f"closed-1.{extension}"))
    assert path == reference.read_track((SAVED / "closed-1.track").read_text())
    reference.assert_tour(path, reference.squares_of(8, 8), closed=True)


def test_a_puzzle_on_a_board_with_holes(command):
    path = SAVED / "holes-1.puzzle.json"
    solved = command("solve", "--clues", str(path), "--all")
    assert solved.out.split() == json.loads(path.read_text())["solution"]


@pytest.mark.parametrize("extension", ["txt", "json"])
def test_a_puzzle_of_another_piece(command, extension):
    solution = json.loads((SAVED / "king-1.puzzle.json").read_text())["solution"]
    solved = command("solve", "--clues", str(SAVED / f"king-1.puzzle.{extension}"), "--all")
    assert solved.out.split() == solution
