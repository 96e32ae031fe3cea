"""The map of starts, and the streak of daily puzzles."""

from datetime import date, timedelta

import pytest

from support import by_hand
from support.fake_terminal import fake, playing
from support.pupil import Pupil
from support.reference import name, points


def test_a_start_picked_on_the_map_is_played_unaided_and_gets_its_time(wait):
    pupil = Pupil()
    pupil.press("End", "Enter")
    pupil.see("0 of 64")
    pupil.click_square("c5")
    wait(125)
    tour = by_hand.a_finish(by_hand.CHESSBOARD, points("c5"))
    pupil.enter(" ".join(map(name, tour[1:])))
    pupil.press("Esc")
    pupil.press("Up")
    pupil.see("1 of 64", "From c6", "(c5)")
    assert pupil.square_text("c5").startswith("2:0")


def test_a_game_from_the_records_leaves_f2_and_f3_on_their_own_board():
    trainer = playing("a1 b3", "--size", "6")
    trainer.press("Esc", "s", "End", "Enter", *"e4", "Enter")
    trainer.see("Move 1 of 64")
    trainer.enter("f6 g8")
    trainer.press("F2")
    trainer.see("Move 2 of 36")
    trainer.press("F3")
    assert len(trainer.app.go.screen.task.board) == 36
    fake().see("Board: 6x6")


@pytest.mark.parametrize(
    ("days_ago", "run", "longest"),
    [([], 0, 0), ([0, 1, 3], 2, 2), ([1, 2, 5, 6, 7], 2, 3), ([2, 3], 0, 2)],
)
def test_the_run_of_daily_puzzles_lasts_until_a_day_is_missed(days_ago, run, longest):
    pupil = Pupil()
    for ago in days_ago:
        day = str(date.today() - timedelta(ago))
        result = "INSERT INTO results VALUES ('\"daily\"', ?, 'none', 60.0, ?, 0, 0)"
        pupil.app.session.memory.store.write(result, day, day)
    pupil.press("End", "Enter")
    words = " ".join(pupil.text.split())
    assert f"Days in a row {run} " in words
    assert f"Longest run {longest} " in words
