"""The review of a won game, and its challenges."""

import re

import horse
from support.fake_terminal import fake

OPENING = "a2 c1 e2 g1 h3 f2 h1 g3 h5 g7 f5 e3 c2 b4 d5 c7"
TOUR = [str(square) for square in horse.solve(horse.Board(), after=OPENING)]
HINTS_OFF, COUNTS = "??", "?????"


def playing(trainer, moves, keys=""):
    trainer.press("F2", *keys)
    trainer.enter(moves if isinstance(moves, str) else " ".join(moves))
    return trainer


def test_a_game_ends_with_a_review_and_a_challenge(start):
    trainer = playing(start(), f"{OPENING} e6 d4", COUNTS)
    trainer.see_in_panel("lost the tour")
    trainer.press("Home")
    trainer.enter(" ".join(TOUR[16:]))
    trainer.click_on("Enter Review")
    trainer.see_in_column(42, "Undos 1 Hints taken 0 Warnings from the coach 1")
    trainer.see_in_column(42, "Moves that lost the tour: 1 17. e6 lost; a8 wins")
    trainer.click_on("17. e6")
    trainer.click_on("Why?")
    trainer.see("Why move 17 (e6) lost the tour")
    trainer.press("Esc")
    trainer.see_in_column(42, "counting the onward moves yourself")
    trainer.click_on("Take the challenge")
    trainer.see("Move 1 of 64")
    trainer.press("Ctrl-O")
    trainer.see("[warnings]")


def test_the_challenges_take_the_help_away_step_by_step():
    trainer, credits = playing(fake(), "a2", ["Tab"]), []
    trainer.press("End")
    for blunders in (False, False, False, True, False):
        trainer.settle()
        if "Review" not in trainer.text:
            trainer.enter(" ".join(TOUR[1:16] + ["e6"] * blunders))
            trainer.press(*["Backspace"] * blunders)
            trainer.enter(" ".join(TOUR[16:]))
        credits.append(re.search(r"home\. (.*?[.!])", trainer.panel)[1])
        trainer.press("Enter", "Enter")
    assert [re.sub(r"(?<=Hints helped you )\d+", "N", credit) for credit in credits] == [
        "AUTO helped with 63 moves.",
        "Hints helped you N times.",
        "Your own moves, with the counts shown.",
        "Your own moves, with 1 warning.",
        "All your own work!",
    ]
    trainer.see("Move 1 of 64")
    trainer.press("Ctrl-O")
    trainer.see("[legal moves]")
    assert trainer.play.game.path != (horse.Square.parse("a2"),)


def test_the_clock_stops_for_a_break(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    trainer = playing(fake(), [], HINTS_OFF)
    for number, square in enumerate(TOUR):
        now[0] += 5000 if number in (0, 9) else 2
        trainer.enter(square)
    trainer.press("Enter")
    trainer.see_in_column(42, "Time 5:04")  # 62 moves of 2 s, and 3 minutes for the break
