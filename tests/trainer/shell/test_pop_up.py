"""The key bar, and the pop-up menu of all else."""

import pytest

from support.fake_terminal import fake, playing

SCREENS = ["", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "o", "p", "d", "s", "s 1"]


@pytest.mark.parametrize("keys", SCREENS)
def test_help_and_quit_need_no_function_key(keys):
    trainer = playing("a1 b3")
    trainer.press("Esc", *keys.split())
    if keys != "F1":
        trainer.press("Ctrl-O", "Up", "Up", "Up", "Enter")
    trainer.see("PgDn/PgUp Page")
    trainer.press("Esc", "Ctrl-O", "Up", "Enter")
    assert trainer.exit_status() == 0


def test_a_switch_shows_its_state_and_keeps_the_menu_open(start):
    trainer = start()
    trainer.press("F2")
    trainer.see("Move 0 of 64", "More...   Esc Menu")  # the end of the bar arrives last
    trainer.click_on("More...")
    trainer.see("[best move]")
    trainer.click_on("Hints")
    trainer.see("[every move]")
    trainer.press("Enter")
    trainer.see("[none]")
    trainer.press("?")
    trainer.see("[legal moves]")
    trainer.press("Esc")
    trainer.see_no("[legal moves]")
    trainer.see("Move 0 of 64")


def test_an_action_closes_the_menu_and_is_done():
    trainer = playing("a1 b3")
    trainer.choose("Clear the board")
    trainer.see("Move 0 of 64")
    assert "Quit" not in trainer.text


def test_a_click_outside_closes_the_menu_and_does_nothing_else():
    trainer = playing("a1 b3")
    position = trainer.square_position("a5")
    trainer.press("Ctrl-O")
    trainer.click(*position)
    assert "Quit" not in trainer.text
    trainer.see("Move 2 of 64")


def test_the_key_bar_still_works_under_the_menu():
    trainer = playing("a1 b3 c5")
    for undo in (lambda: trainer.click_on("Undo"), lambda: trainer.press("Backspace")):
        trainer.press("Ctrl-O")
        undo()
        assert "Quit" not in trainer.text
    trainer.see("Move 1 of 64")


def test_an_animation_waits_while_the_menu_is_open():
    trainer = fake()
    trainer.press("F3", "Home", "Ctrl-O")
    assert not trainer.app.busy
    trainer.press("Ctrl-O")
    assert trainer.app.busy


def test_each_key_of_a_line_can_be_clicked():
    trainer = fake()
    trainer.press("F3", "Home", " ", "Ctrl-O")
    x, y = trainer.find("+/-")
    trainer.click(x + 2, y)
    assert trainer.app.session.settings.speed == 3


def test_a_screen_that_is_too_large_still_has_its_ways_out():
    trainer = fake("--size", "26")
    trainer.press("F2")
    trainer.see("Enlarge the window")
    trainer.click_on("Another board")
    trainer.click_on("Back to 8x8")
    trainer.click_on("OK")
    trainer.see("Move 0 of 64")
