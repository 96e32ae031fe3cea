"""A store of version 2 opens whole. It was played on the first two days of the tests' clock."""

import shutil
from pathlib import Path

import pytest

import horse
from horse.trainer.memory.store import default_path
from horse.trainer.weak_spots.counts import counts_lately
from horse.trainer.weak_spots.traps import Trap
from support.daily_player import DailyPlayer, set_the_clock
from support.fake_terminal import fake

SAVED = Path(__file__).parents[2] / "data" / "saved"


@pytest.fixture(autouse=True)
def _the_saved_store(monkeypatch):
    shutil.copy(SAVED / "today-2.sqlite3", default_path())
    set_the_clock(monkeypatch, 1)


def test_the_kings_game_goes_on_with_its_undone_move(closing):
    trainer = closing(fake())
    trainer.press("F2", "+")
    assert trainer.app.session.task.board == horse.Board(5, piece="king")
    assert list(map(str, trainer.play.game.path)) == ["a2", "b2", "b3"]


def test_the_knights_game_is_there_too(closing):
    trainer = closing(fake("--size", "6", "--piece", "knight"))
    trainer.press("F2")
    trainer.see("Move 7 of 36")


def test_the_first_days_parts_and_traps_are_counted(closing, monkeypatch):
    set_the_clock(monkeypatch, 0)
    player = closing(DailyPlayer())
    player.see("2 of 3 done", "begun", "score 6")
    assert tuple(counts_lately(player.memory)[Trap.STRANDED]) == (7, 1)


def test_the_puzzle_keeps_its_marks_link_and_trial(closing):
    player = closing(DailyPlayer())
    player.app.session.settings.lines = False
    player.open("puzzle")
    player.see("Trial: if 2 were on h7")
    player.press("Home")
    player.see_squares(d7="2?", h7="2?", b6="-a8")


def test_the_mistake_comes_back_on_its_day(closing, monkeypatch):
    set_the_clock(monkeypatch, 2)
    player = closing(DailyPlayer())
    player.open("mistakes")
    player.see_in_panel("You went wrong here before.")
