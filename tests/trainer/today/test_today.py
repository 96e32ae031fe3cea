"""The day's page, its calendar, and its result."""

import base64
import contextlib
import re
import sys
from datetime import date, timedelta

import pytest

import horse
from horse.trainer.days.quizzes import QuizName, ScoreSheet, keep_score_sheet
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.store import Store, default_path
from horse.trainer.today.sprint import sprint_question
from support.daily_player import DailyPlayer, set_the_clock


def play_the_day(player, wait, seconds=100, score=4):
    player.open("puzzle")
    wait(seconds)
    player.press("/", "/", "Esc")
    player.solve_the_puzzle()
    player.open("sprint")
    for _ in range(score):
        player.answer()
    for _ in range(2):
        wait(120)
        player.press("Unknown")
    player.press("Enter")
    player.play_the_quiz("mistakes")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_enter_alone_leads_through_the_three_parts_to_the_result(language, monkeypatch, wait):
    set_the_clock(monkeypatch, 0)
    player, daily = DailyPlayer(language, every_frame=True), horse.puzzle(seed=20270301)
    player.press("Enter")
    wait(62)
    player.press("Unknown")
    player.see("1:02")
    player.enter(
        " ".join(f"{n}{it}" for n, it in enumerate(daily.solution, 1) if n not in daily.clues)
    )
    player.press("Enter", "Enter")
    player.answer()
    player.answer(is_wrong=True)
    player.press("Enter")
    wait(180)
    player.press("Unknown", "Enter", "Enter")
    for _ in range(6):
        player.answer()
        assert "..." not in player.panel
        player.press("Enter")
    player.press("Enter", "Enter")
    shared = {
        "en": "Move the Horse, 2027-03-01|Puzzle 1:02, no hints|Sprint 1|■□|Mistakes: 6 of 6 right",
        "ru": "Ход конём, 2027-03-01|Задача 1:02, без подсказок|Спринт 1|■□|Ошибки: верно 6 из 6",
    }[language].split("|")
    player.see(*shared)
    assert player.app.session.copied.splitlines() == shared
    player.press("Esc", "Esc")
    player.see({"en": "done, day 1", "ru": "всё, день 1"}[language])


def test_the_result_has_the_usual_figures_and_the_run(monkeypatch, wait):
    for day, (seconds, score) in enumerate([(70, 2), (170, 9), (100, 5), (40, 7)]):
        set_the_clock(monkeypatch, day)
        player = DailyPlayer()
        play_the_day(player, wait, seconds, score)
    player.press("Enter")
    assert re.search(
        r"Puzzle 0:4\d 1:4\d Sprint 7 5 Your mistakes 6 6 Days in a row 4", player.panel
    )
    player.see("The day is done!", "4 days in a row")


def test_a_missed_day_is_played_later_and_mends_the_run(monkeypatch):
    for day in (29, 31):
        set_the_clock(monkeypatch, day)
        player = DailyPlayer()
        player.solve_the_puzzle()
    player.see_in_column(45, "Play yesterday (←) to mend your run. Days in a row 1")
    player.press("Right")
    player.see("still to come", "1 April 2027")
    player.click_on(" < ")
    player.see("An earlier day", "31 March 2027", "0 of 3 done", "■□□")
    player.press("Enter")
    daily = horse.puzzle(seed=20270331)
    player.see_squares(**{str(square): str(number) for number, square in daily.clues.items()})
    player.press("Esc")
    player.play_the_quiz("mistakes")
    player.see_in_column(45, "Days in a row 3")
    assert "mend" not in player.text
    player.click_on("17")
    player.open("result")
    player.press("Enter")
    player.see("17 March 2027", "does nothing here")
    assert "To share" not in player.text
    player.press("Esc")
    player.press("PgDn")
    player.see("Today", "1 of 3 done")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("day", [date(1970, 1, 1), date(2026, 8, 31), date(9999, 12, 31)], ids=str)
def test_any_date_on_the_clock_can_be_played(day, language, monkeypatch):
    set_the_clock(monkeypatch, day)
    player = DailyPlayer(language, every_frame=True)
    player.solve_the_puzzle()
    player.play_the_quiz("sprint", blind_to="stranded", questions=2)
    player.play_the_quiz("mistakes")
    for part in ("result", "spots"):
        player.open(part)
        player.press("Esc")
    player.see("■■□")
    player.press("Right", "PgDn", "PgUp", "Left")


def test_midnight_leaves_the_day_in_hand_as_it_is(monkeypatch):
    set_the_clock(monkeypatch, 0)
    player = DailyPlayer()
    set_the_clock(monkeypatch, 1)
    player.solve_the_puzzle()
    player.see("1 March 2027", "1 of 3 done")
    player.press("Right")
    player.see("Today", "0 of 3 done")


@pytest.mark.parametrize(
    "damage", ["marks = 7", "marks = 'x'", "seconds = 'x'", "seconds = -1", "day = day || 'x'"]
)
def test_a_score_sheet_that_makes_no_sense_is_passed_over(damage, monkeypatch):
    set_the_clock(monkeypatch, 0)
    player = DailyPlayer()
    player.play_the_quiz("mistakes")
    player.memory.store.write(f"UPDATE quizzes SET {damage}")
    player = DailyPlayer()
    player.see("0 of 3 done")
    player.play_the_quiz("mistakes")
    player.see("1 of 3 done")


def test_the_mouse_alone_plays_and_copies_and_quitting_prints_the_lines(start):
    yesterday = date.today() - timedelta(1)
    with contextlib.closing(Store(default_path())) as store:
        keep_score_sheet(Memory(store), QuizName.MISTAKES, yesterday, ScoreSheet("+-", 9, True))
    trainer = start()
    trainer.click_on("D Today")
    trainer.click_on("←")
    trainer.see("An earlier day")
    trainer.click_on("Sprint")
    trainer.click_square(str(sprint_question(yesterday, 0).winning))
    trainer.see("Score 1")
    trainer.click_on("Esc Today")
    trainer.click_on("Result")
    trainer.click_on("Enter Copy")
    trainer.see("Copied")
    trainer.choose("Quit")
    assert trainer.exit_status() == 0
    if hasattr(trainer, "process") and sys.platform != "win32":
        line = f"Move the Horse, {yesterday}\nMistakes: 1 of 2 right".encode()
        assert trainer.output.count(b"\x1b]52;c;" + base64.b64encode(line)) == 1
        assert trainer.output.replace(b"\r", b"").rstrip().endswith(line)
