"""F7, and what becomes of the game when the board or the goal changes."""

import json
from pathlib import Path

import pytest

from support import reference
from support.fake_terminal import fake, playing
from support.reference import points, squares_of


def save(trainer, name):
    trainer.press("F6")
    trainer.enter(name)
    trainer.see("Saved to")
    return Path(name).read_text(encoding="utf-8")


def test_another_board_with_holes_and_a_closed_tour(start):
    trainer = start("--speed", "9")
    trainer.press("F7")
    trainer.click_square("c3")
    trainer.wait(lambda: "." not in trainer.square_text("c3"), "a hole")
    trainer.press(*"--<")
    trainer.press("Tab")
    trainer.see_in_panel("No tour. The colours don't add up: 21 and 20.")
    trainer.enter("c4")
    trainer.see_in_panel("It has a tour.")
    trainer.press("Enter")
    trainer.see("Board: 6x7 with 2 holes, closed")
    trainer.press("F2", "Tab")
    trainer.enter("c3")
    trainer.see("c3 is a hole")
    trainer.enter("a1")
    trainer.see_in_panel("It is closed")
    moves = json.loads(save(trainer, "t.json"))["moves"]
    reference.assert_tour(points(moves), squares_of(6, 7, points("c3 c4")), closed=True)


def test_trying_another_board_loses_no_game():
    trainer = fake()
    trainer.press("F2", *"a1", "Enter", "F7", *"4x3", "Enter", "Enter")
    assert "Move 0 of 12" in trainer.text
    trainer.press("F7", "Home", "Enter")
    assert "Move 1 of 64" in trainer.text


def test_home_leads_from_a_shaped_board_back_to_the_chessboard():
    trainer = playing("", "--board", "carousel")
    trainer.press("F7")
    trainer.click_on("Back to 8x8")
    trainer.press("Enter", "Esc")
    assert "Board: 8x8  " in trainer.text


def test_the_keys_that_chose_a_shaped_board_lead_to_the_puzzles():
    trainer = fake()
    trainer.press("F7", "PgDn")
    trainer.see("Puzzles", "School cross")


def test_a_typed_size_gives_a_whole_board_and_a_new_goal_keeps_the_moves():
    trainer = playing("a1 b3")
    trainer.press("F7", "Tab", "Enter")
    trainer.see("Goal: closed tour", "Move 2 of 64")
    trainer.press("F7", "Tab", "Tab", "Tab", *"c3", "Enter", *"7х5", "Enter", "Enter", "Esc")
    assert "Board: 7x5  " in trainer.text


@pytest.mark.parametrize("keys", [["F2"], ["F1", "F2"], ["F3", "F2"], ["Enter"]])
def test_leaving_f7_for_a_mode_takes_the_board_along(keys):
    trainer = playing("a1")
    trainer.press("F7", *"6x5", "Enter", *keys)
    assert "Move 0 of 30" in trainer.text


def test_f7_returns_to_where_it_was_opened(start):
    trainer = start()
    trainer.press("F2")
    trainer.enter("a1")
    trainer.press("F7", "Esc")
    trainer.see("Move 1 of 64")
    trainer.press("F7", "-", "Enter")
    trainer.see("Move 0 of 56")
