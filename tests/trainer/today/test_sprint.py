"""The sprint's questions are checked by the reference; then its clock and its score."""

import itertools
import os
import statistics
from datetime import timedelta

import pytest

from horse.trainer.shell.events import Tick
from horse.trainer.today.sprint import Sprint, sprint_question
from support import by_hand, reference
from support.daily_player import FIRST_DAY, DailyPlayer, set_the_clock
from support.reference import around, point, points

DAYS = int(os.environ.get("SPRINT_DAYS", "8"))


@pytest.fixture(autouse=True)
def _on_the_first_day(monkeypatch):
    set_the_clock(monkeypatch, 0)


def sprinter(language="en"):
    player = DailyPlayer(language)
    player.open("sprint")
    return player


def moves_to_refute(path, free):
    """How many moves a person tries who sees only that two squares can't both be last."""
    lonely = [it for it in free if len(around(it, free | {path[-1]})) < 2]
    onward = [] if len(lonely) > 1 else around(path[-1], free)
    return 1 + sum(moves_to_refute([*path, it], free - {it}) for it in onward)


def test_each_question_has_one_right_answer_and_later_ones_are_harder():
    efforts, seen = [[] for _ in range(Sprint.length)], set()
    for day in (FIRST_DAY + timedelta(it) for it in range(DAYS)):
        questions = [sprint_question(day, number) for number in range(Sprint.length)]
        for number, (position, winning, reasons) in enumerate(questions):
            squares, path = set(points(position.board)), points(position.opening)
            free = squares - set(path)
            reference.assert_path(path, squares)
            assert by_hand.winning_moves(squares, path) == [point(winning)]
            assert {point(winning), *points(reasons)} == set(around(path[-1], free))
            assert len(reasons) >= 2
            counts = {it: len(around(it, free)) for it in around(path[-1], free)}
            assert number < 9 or counts.pop(point(winning)) >= min(counts.values())
            if len(free) <= 18:
                efforts[number] += [moves_to_refute([*path, it], free - {it}) for it in counts]
            seen.add(position.opening)
        stages = [[it.grade for it in questions[at : at + 3]] for at in range(0, Sprint.length, 3)]
        assert all(max(one) <= min(other) for one, other in itertools.pairwise(stages))
        assert stages[0][0] < stages[3][0] < stages[6][0] < stages[9][0]
    means = [statistics.mean(itertools.chain(*efforts[at : at + 9])) for at in (0, 9, 18)]
    assert means[0] < means[1] < means[2]
    assert len(seen) > 0.95 * DAYS * Sprint.length


def test_a_days_sprint_is_the_same_on_every_machine():
    answers = [str(sprint_question(FIRST_DAY, number).winning) for number in range(0, 30, 3)]
    assert answers == ["f6", "f5", "a4", "e5", "d5", "e1", "b5", "a6", "d8", "d3"]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("wrong_ones", [(), range(0, 30, 2)])
def test_a_whole_sprint_fits_the_screen_and_ends_with_its_score(language, wrong_ones):
    player = sprinter(language)
    for number in range(Sprint.length):
        assert "..." not in player.panel
        if not player.answer(is_wrong=number in wrong_ones):
            assert "..." not in player.panel
            assert player.role_of(str(player.quiz.question.winning)) == "BEST"
            player.press("Enter")
    score = Sprint.length - len(wrong_ones)
    player.see_in_panel({"en": f"Your score is {score}.", "ru": f"Ваш счёт: {score}."}[language])
    player.press("Enter")
    player.see({"en": f"score {score}", "ru": f"счёт {score}"}[language])


def test_a_run_adds_time_a_miss_costs_it_and_the_clock_waits_for_the_reason(wait):
    player = sprinter()
    wait(20)
    for _ in range(3):
        player.answer()
    player.see("Score 3", "+5 s", "2:45")
    player.answer(is_wrong=True)
    player.see("loses the tour", "2:35")
    wait(60)
    player.press("!", "Esc", "Enter")
    player.see("Which move wins?", "2:35", "■■■□")


def test_the_clock_waits_while_the_help_hides_the_question(wait):
    player = sprinter()
    wait(5)
    player.press("F1")
    wait(100)
    player.press("Esc")
    wait(5)
    player.press("Unknown")
    player.see("Which move wins?", "2:50")


def test_the_clock_waits_while_the_window_is_too_small(wait):
    player = sprinter()
    wait(5)
    player.resize(60, 18)
    for _ in range(3):
        wait(100)
        player.send(Tick(0.5))
    wait(100)
    player.resize(80, 24)
    player.see("Which move wins?", "2:55")


def test_a_slip_costs_nothing_and_there_is_no_hint():
    player = sprinter()
    player.enter(str(player.quiz.question.position.opening[0]))
    player.press("/")
    player.see("already been", "does nothing here", "Score 0", "3:00")


@pytest.mark.parametrize("is_answered_late", [False, True])
def test_time_runs_out_and_a_late_answer_does_not_count(wait, is_answered_late):
    player = sprinter()
    player.answer()
    wait(180)
    if is_answered_late:
        player.answer()
    player.send(Tick(0.5))
    player.see("Time is up! Your score is 1.")
    player.press("Enter")
    player.see("1 of 3 done", "score 1")
    player.open("sprint")
    player.see("To share")


def test_a_miss_in_the_last_seconds_ends_it(wait):
    player = sprinter()
    wait(175)
    player.answer(is_wrong=True)
    player.see("loses the tour", "Time is up!")


def test_a_sprint_that_is_left_goes_on_with_its_question_and_its_time(wait):
    player = sprinter()
    player.answer()
    wait(50)
    player.send(Tick(0.5))
    question = player.quiz.question
    player.close()
    wait(3600)
    player = sprinter()
    player.see("Score 1", "2:10")
    assert player.quiz.question == question


def test_the_trainer_that_went_further_keeps_its_score():
    first, second = sprinter(), sprinter()
    first.answer()
    first.answer()
    second.answer(is_wrong=True)
    sprinter().see("Score 2")
