"""The run of days, through journeys and wrong clocks."""

from datetime import date

import pytest

from horse.trainer.days.quizzes import QuizName, ScoreSheet, keep_score_sheet
from horse.trainer.days.run_of_days import RunOfDays
from horse.trainer.memory import wall_clock
from support.daily_player import set_the_clock
from support.fake_terminal import fake

LONG_AGO, FAR_AHEAD = date(1970, 1, 1), date(2099, 6, 1)


@pytest.fixture
def run_on(monkeypatch):
    """Gives the run's length on a day, after playing it if asked to. Days 0 to 4 are played."""
    memory = fake().app.session.memory

    def length(day, hours_east=0, plays=False):
        set_the_clock(monkeypatch, day, hours_east)
        if plays:
            keep_score_sheet(memory, QuizName.SPRINT, wall_clock.today(), ScoreSheet("+", 9, True))
        return RunOfDays(memory).length

    assert [length(day, plays=True) for day in range(5)] == [1, 2, 3, 4, 5]
    length.memory = memory
    return length


def test_a_missed_day_ends_the_run(run_on):
    assert [run_on(5), run_on(6), run_on(6, plays=True), run_on(7)] == [5, 0, 1, 1]
    assert RunOfDays(run_on.memory).longest == 5


def test_a_day_that_a_flight_east_skips_is_excused_for_good(run_on):
    assert [run_on(6, 11), run_on(6, 11, plays=True), run_on(7, 11, plays=True)] == [5, 6, 7]
    assert [run_on(8, 11), run_on(9, 11)] == [7, 0]


def test_a_flight_west_into_yesterday_keeps_the_run(run_on):
    assert [run_on(3, -10), run_on(4, -10), run_on(5, -10, plays=True)] == [5, 5, 6]


def test_a_new_zone_excuses_no_more_than_a_day(run_on):
    assert run_on(7, 1) == 0


@pytest.mark.parametrize("wrong", [LONG_AGO, FAR_AHEAD], ids=str)
def test_a_wrong_clock_that_is_only_looked_at_changes_nothing(run_on, wrong):
    assert run_on(wrong) == (5 if wrong == LONG_AGO else 0)
    assert [run_on(5), run_on(6)] == [5, 0]


@pytest.mark.parametrize("wrong", [LONG_AGO, FAR_AHEAD], ids=str)
def test_days_played_under_a_wrong_clock_do_not_break_the_run(run_on, wrong):
    for day in (1, 2, 3):
        run_on(wrong.replace(day=day), plays=True)
    assert [run_on(8), run_on(8, plays=True), run_on(9, plays=True)] == [5, 6, 7]
    assert run_on(11) == 0


def test_catching_up_on_an_old_day_is_not_taken_for_a_wrong_clock(run_on):
    run_on(20)
    keep_score_sheet(run_on.memory, QuizName.SPRINT, date(2027, 3, 6), ScoreSheet("+", 9, True))
    assert [run_on(20), run_on(30)] == [0, 0]


@pytest.mark.parametrize(
    "form", [None, {}, {"day": "x", "zone": 0, "excused": [], "played": []}, {"excused": [1]}]
)
def test_a_diary_that_makes_no_sense_is_made_again(run_on, form):
    run_on.memory.keep("diary", form)
    assert run_on(5, plays=True) == 6
