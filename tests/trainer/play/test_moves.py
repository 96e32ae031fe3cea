"""Making moves in F2, taking them back, and AUTO."""

import re
from pathlib import Path

import pytest

import horse
from horse.trainer.shell.events import Tick
from support import reference
from support.fake_terminal import fake, playing
from support.reference import points, squares_of

OPENING = "a2 c1 e2 g1 h3 f2 h1 g3 h5 g7"
# After move 17, both a1 and a8 can only be last.
BLUNDER = f"{OPENING} f5 e3 c2 b4 d5 c7 e6 d4 b3 c5"


def save(trainer, name):
    trainer.press("F6")
    trainer.enter(name)
    trainer.see("Saved to")
    return Path(name).read_text(encoding="utf-8")


def test_a_square_can_be_typed_as_its_row_and_column(start):
    trainer = start()
    trainer.press("F2")
    trainer.type("7,0 5, 1,")
    trainer.enter("3,2 8,0")
    trainer.see("Move 3 of 64", "'8,0' is off the 8x8 board")
    assert reference.read_track(save(trainer, "pairs.txt")) == points(["a1", "b3", "c5"])


def test_a_whole_tour_by_mouse_is_saved(start):
    trainer = start()
    trainer.click_on("I am the horse")
    trainer.click_square(best := "d4")
    for move in range(1, 64):
        # By name, since a half-drawn frame may still show the last move's CLICK.
        advice = re.compile(rf"Move {move} of 64 .* Best moves?: (?!{best})(\w\d)")
        best = trainer.wait(lambda advice=advice: advice.search(trainer.panel), advice)[1]
        trainer.see_squares(**{best: "CLICK HERE!"})
        trainer.click_square(best)
    trainer.see("Tour complete!", "100%")
    trainer.see_in_panel("Hints helped you 63 times.")
    reference.assert_tour(reference.read_track(save(trainer, "mine")), squares_of(8, 8), [(3, 3)])


def test_the_board_shows_moves_and_refuses_bad_ones(start):
    trainer = start()
    trainer.press("F2")
    trainer.enter(OPENING.replace("e2", "E-2").replace("c1", "с1").replace("h3", "р3"))
    trainer.see("Move 10 of 64", "15%", "CLICK")
    trainer.see_squares(e8="CLICK HERE!", e6="(7)", f5="(6)", h5="9 g-3", a2="1", a8=".")
    trainer.click_square("a8")
    trainer.see("a8 is not a knight's move from g7.")
    trainer.enter("k9")
    trainer.see("k9 is off the 8x8 board", "Move 10 of 64")
    trainer.press("Backspace", "Backspace", "+")
    trainer.see("Move 9 of 64")
    trainer.click_square("e2")
    trainer.see("Move 3 of 64")
    trainer.press("Up", "Up", "Left", "Enter", "Esc", "F2")
    trainer.see("Move 4 of 64")
    trainer.press("Delete")
    trainer.see("Move 0 of 64")
    trainer.press(*"++++", "F5")
    trainer.see("Unfinished: 4 of 64", "d-4", "Played in F2")


def test_the_coach_names_the_losing_move_and_goes_back(start):
    trainer = start()
    trainer.press("F2")
    trainer.enter(BLUNDER)
    trainer.see_in_panel("Move 20 of 64 Move 17 (e6) lost the tour. Now: a1 is cut off.")
    trainer.see_squares(a1="X")
    trainer.see_no("CLICK")
    trainer.press("!")
    trainer.see("Why move 17 (e6) lost the tour", "1 of 3")
    trainer.press("Right")
    trainer.see("Back at move 17 (e6)")
    trainer.see_in_panel("a1 and a8")
    trainer.press("Right")
    trainer.see("And as the game stands now", "a1 is cut off")
    trainer.press("Esc", "Home", "?")
    trainer.see("Move 16 of 64", "loses")
    trainer.see_in_panel("A tour is still possible.")
    trainer.wait(lambda: trainer.square_text("e6").endswith("loses"), "that e6 loses")
    trainer.press("?")
    trainer.see_squares(a8=".", e6=".")


def test_auto_takes_back_the_fewest_moves_and_finishes(start):
    trainer = start("--speed", "8")
    trainer.press("F2")
    trainer.enter(BLUNDER)
    trainer.click_on("[ MAN ]")
    trainer.see_in_panel("AUTO helped with 48 moves.")
    path = reference.read_track(save(trainer, "auto"))
    reference.assert_tour(path, squares_of(8, 8), points(BLUNDER)[:16])


def test_the_way_back_to_a_cleared_game_is_offered_only_if_the_horse_had_moved(start):
    trainer = start()
    trainer.press("F2")
    trainer.enter("a1")
    trainer.see("Move 1 of 64")
    trainer.press("Delete")
    trainer.see("Move 0 of 64")
    assert "Bring the game back" not in trainer.text
    trainer.enter("a1 b3 c5")
    trainer.press("Delete")
    trainer.click_on("Bring the game back")
    trainer.see("Move 3 of 64")


def test_auto_waits_for_a_square_and_stops_when_flipped_back():
    trainer = fake()
    trainer.press("F2", "Tab")
    trainer.settle()
    assert "Move 0 of 64" in trainer.text
    trainer.enter("a1")
    trainer.see("Move 5 of 64")
    trainer.press("Tab")
    trainer.settle()
    assert "Move 5 of 64" in trainer.text


@pytest.mark.parametrize("slip", [["Delete", "Up", "Enter"], ["F8", *"other", "Enter"]])
def test_a_replaced_game_can_be_brought_back(slip):
    horse.Tour(horse.Board(), "a1 c2").save("other")
    trainer = playing("a1 b3 c5 d7")
    trainer.press(*slip, "Left")
    trainer.choose("An earlier game")
    assert "Move 4 of 64" in trainer.text


def test_a_list_of_squares_can_be_pasted():
    trainer = playing("")
    trainer.type("e4 f6 h7 ")
    assert trainer.square_text("h7").replace("[", "").replace("]", "").split()[1] == "3"


def test_del_twice_brings_back_the_game_as_it_stood():
    trainer = playing("h8 g6")
    trainer.press("Delete")
    trainer.enter("a1 b3 c5 a4 b2")
    trainer.press("Backspace", "Delete", "Delete")
    assert ("Move 4 of 64" in trainer.text, trainer.square_text("c5")) == (True, "3 b-3")


@pytest.mark.parametrize("moves", ["a1", "c2 e1 g2 h4 f3 d4 b3 c5"])
def test_end_finishes_what_auto_began(moves):
    trainer = playing(moves, "--speed", "1")
    trainer.press("End")
    assert "There is no move to make again" in trainer.text
    trainer.press("Tab", "Enter", "End")
    for _ in range(200):
        trainer.send(Tick(0))  # no time passes, so AUTO earns no move
    assert "Tour complete!" in trainer.text
    path = [(at.file, at.rank) for at in trainer.app.session.last_path.squares]
    reference.assert_tour(path, reference.squares_of(8, 8), reference.points(moves)[:6])
