"""A symmetric tour as the goal of a game."""

import json
from pathlib import Path

import pytest

import horse
from support import reference
from support.fake_terminal import fake
from support.reference import points, squares_of

TABS = {"half": 2, "quarter": 3}
POINTS = {reference.name(point): point for point in squares_of(6, 6)}
CLOSED = [list(map(str, tour)) for tour in horse.tours(horse.Board(6), "a1", closed=True)]


def playing(trainer, symmetry, moves=()):
    trainer.press("F7", *["Tab"] * TABS[symmetry], "Enter", "F2")
    trainer.enter(" ".join(moves))
    return trainer


def has(symmetry, tour):
    return reference.is_symmetric(list(map(POINTS.get, tour)), 6, 6, symmetry)


def saved(trainer, name):
    trainer.press("F6")
    trainer.enter(name)
    trainer.wait(Path(name).exists, "the file")
    return json.loads(Path(name).read_text())


def test_tab_goes_round_the_goals_and_each_is_judged(start):
    trainer = start()
    trainer.press("F7")
    for goal, verdict in (
        ("closed", "It has a tour."),
        ("1/2 turn", "looks the same after a half turn"),
        ("1/4 turn", "No tour. The colours don't suit this turn."),
        ("any tour", "It has a tour."),
    ):
        trainer.press("Tab")
        trainer.see_in_panel(f"Goal < {goal} >")
        trainer.see_in_panel(verdict)


def test_the_images_of_the_path_are_marked(start):
    trainer = playing(start(), "half", ["a1", "b3"])
    trainer.see("Goal: half turn")
    trainer.see_squares(h8="~1", g6="~2")


@pytest.mark.parametrize("symmetry", TABS)
def test_auto_finishes_with_a_symmetric_tour(start, symmetry):
    trainer = playing(start("--size", "6"), symmetry)
    trainer.press("Tab", *"c3", "Enter", "End")
    trainer.see("Tour complete!", "symmetric")
    file = saved(trainer, "tour.json")
    reference.assert_tour(points(file["moves"]), squares_of(6, 6), points("c3"), closed=True)
    assert has(symmetry, file["moves"])
    assert file["goal"]["symmetric"] == symmetry


@pytest.mark.parametrize("symmetry", TABS)
def test_a_closed_tour_without_the_symmetry_loses_at_the_move_that_rules_it_out(symmetry):
    symmetric, others = [], []
    for tour in CLOSED:
        (symmetric if has(symmetry, tour) else others).append(tour)
    winning = [way for it in symmetric for way in (it, [it[0], *it[:0:-1]])]
    for tour in others[::1000]:
        lost = next(n for n in range(37) if all(way[:n] != tour[:n] for way in winning))
        trainer = playing(fake("--size", "6", "--afresh"), symmetry, tour)
        trainer.settle()
        trainer.see_in_panel(f"Move {lost} ({tour[lost - 1]}) lost the tour.")
        assert "Tour complete!" not in trainer.text
        trainer.close()


def test_the_goal_is_remembered_and_saved():
    trainer = playing(fake("--size", "6"), "quarter", ["a1", "b3"])
    saved(trainer, "begun.json")
    trainer.close()
    for options in ((), ("--afresh", "--open", "begun.json")):
        trainer = fake(*options)
        trainer.press("F2")
        trainer.see("Goal: quarter turn", "Move 2 of 36")
        trainer.close()


def test_the_moves_come_along_to_another_goal():
    trainer = playing(fake("--size", "6"), "half", ["a1", "b3"])
    trainer.press("F7", "Tab", "Enter")
    trainer.see("Goal: quarter turn", "Move 2 of 36")
    assert trainer.text.count("~1 ") == 3  # the other corners


@pytest.mark.parametrize("key", ["F3", "F4"])
def test_the_searches_say_that_they_know_no_symmetry(key):
    trainer = playing(fake("--size", "6"), "half")
    trainer.press(key)
    trainer.see("Symmetry is a goal for F2.")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("board", ["6", "8", "10", "12x11", "6 --holes a1"])
@pytest.mark.parametrize("symmetry", TABS)
def test_a_symmetric_game_fits_whether_or_not_it_can_be_won(language, board, symmetry):
    trainer = fake("--lang", language, "--size", *board.split(), size=(80, 24), every_frame=True)
    for key in ["F2", "F7", *["Tab"] * TABS[symmetry], "Enter", *"b2", "Enter", "!", "F2", "*"]:
        trainer.press(key)
        trainer.settle()
        assert "..." not in "".join(trainer.lines[:-1]), trainer.text
    trainer.press("Delete", "Tab", *"b2", "Enter", "End")
    trainer.settle()
    is_possible = board in ("6", "10") or (symmetry == "half" and "holes" not in board)
    assert trainer.play.game.won == is_possible
