"""Saving with F6, and opening with F8."""

import errno
import os
from pathlib import Path

import pytest

import horse
from support import reference
from support.fake_terminal import fake, playing
from support.reference import points, squares_of


def test_saving_asks_before_replacing_and_keeps_the_name_on_failure(start):
    Path("old").write_text("precious")
    trainer = start()
    trainer.press("F2")
    trainer.enter("a1 b3")
    trainer.press("F6")
    trainer.enter("no/old")
    trainer.see("Not saved: there is no such file or folder.", "no/old")
    trainer.press("Home", "Delete", "Delete", "Delete", "Enter")
    trainer.see("Replace it?")
    trainer.press("n")
    trainer.see_no("Replace it?")
    assert Path("old").read_text() == "precious"
    trainer.press("Enter", "y")
    trainer.see("Saved to")
    place = str(Path("old").absolute())
    trainer.wait(lambda: place in "".join(map(str.strip, trainer.lines)), place)
    assert reference.read_track(Path("old").read_text()) == points("a1 b3")


def test_a_game_in_russian_is_saved_under_a_russian_name(start):
    trainer = start("--speed", "9")
    trainer.press("F9")
    trainer.see("Я - и есть конь", "Хромая кобыла")
    trainer.press("F2")
    trainer.enter("у4")
    trainer.see("[ РУЧ ]", "ЖМИ")
    trainer.press("Tab")
    trainer.click_on("ЖМИ")
    trainer.see("Обход готов!")
    trainer.press("F6")
    trainer.enter("путь")
    trainer.see("Путь записан в файл")
    reference.assert_tour(
        reference.read_track(Path("путь").read_text()), squares_of(8, 8), [(4, 3)]
    )


@pytest.mark.parametrize("name", ["game", "game.json", "game.csv"])
def test_yesterdays_game_comes_back(start, name):
    horse.Tour(horse.Board(6, 6, ["c3", "c4"]), "a1 b3 c1").save(name)
    trainer = start("--open", name)
    trainer.see("Move 3 of 34", "Read as")
    trainer.press("Backspace")
    trainer.see("Move 2 of 34")


def test_opening_files_from_a_list_or_by_name(start):
    Path("class").mkdir()
    horse.solve(horse.Board(5)).save("class/good.txt")
    Path("class/wrong.txt").write_text("a1 b3 c5 c6 e7")
    trainer = start()
    trainer.press("F8")
    trainer.click_on("class/")
    trainer.click_on("wrong.txt")
    trainer.see("c6")
    trainer.enter("good.txt")
    trainer.see("An open tour of 25 squares", "good.txt")


def test_tab_replaces_an_extension_in_capitals(start):
    trainer = start()
    trainer.press("F2")
    trainer.enter("a1")
    trainer.press("F6", *"x.SVG", "Tab")
    trainer.see("x.dot")


def test_a_full_disk_keeps_the_path_and_the_name(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    trainer = fake()
    trainer.press("F2", *"a1", "Enter", "F6")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        trainer.enter("mine")
    assert "Not saved: the disk is full." in trainer.text
    trainer.press("Enter")
    assert "Saved to" in trainer.text


def test_f6_saves_the_game_that_is_on_screen():
    trainer = playing("a1 b3")
    trainer.press("F3", *"a2", "Enter", "End", "F2", "F6")
    trainer.enter("mine")
    assert reference.read_track(Path("mine").read_text()) == reference.points("a1 b3")


@pytest.mark.parametrize(
    ("language", "key", "replaces"),
    [
        ("en", "y", True),
        ("en", "н", False),
        ("ru", "y", False),
        ("ru", "д", True),
        ("ru", "l", True),
    ],
)
def test_the_key_that_says_keep_never_replaces(language, key, replaces):
    Path("old").write_text("precious")
    playing("a1", "--lang", language).press("F6", *"old", "Enter", key)
    assert (Path("old").read_text() != "precious") == replaces


def test_saving_says_what_the_file_will_not_hold():
    trainer = playing("c1", "--board", "carousel")
    trainer.press("F6")
    trainer.enter("board.jpg")
    trainer.see("Only .json keeps the goal", "Not saved: there is no .jpg format")
    assert not Path("board.jpg").exists()


def test_f6_can_be_finished_by_mouse_and_replaces_nothing(start):
    Path("tour-8x8-a1.svg").write_text("precious")
    trainer = start()
    trainer.press("F2")
    trainer.enter("a1 b3")
    trainer.choose("Save")
    trainer.click_on(".svg")
    trainer.click_on("tour-8x8-a1-2.svg")
    trainer.see("Saved to")
    assert Path("tour-8x8-a1-2.svg").read_text().startswith("<svg")
    assert Path("tour-8x8-a1.svg").read_text() == "precious"
