"""F1's help: scrolling it, and the part that it opens at."""

import itertools

import pytest

from support.fake_terminal import fake


def test_help_scrolls_and_returns_to_where_you_were(start):
    trainer = start()
    trainer.press("F2")
    trainer.enter("e4")
    trainer.press("F1")
    trainer.wait(lambda: "= F2  I am the horse" in trainer.lines[1], "the part on F2")
    trainer.wheel(down=True)
    trainer.see_no("= F2")
    trainer.press("Home")
    trainer.see("The puzzle")
    trainer.press("End")
    trainer.see("Everywhere")
    trainer.press("Esc")
    trainer.see("Move 1 of 64")


@pytest.mark.parametrize(
    ("key", "language"),
    list(itertools.product([f"F{n}" for n in range(2, 9)] + ["O", "D"], ["en", "ru"])),
)
def test_help_opens_at_the_part_of_the_screen(key, language):
    trainer = fake("--lang", language)
    trainer.press(key, "F1")
    assert f"= {key}  " in trainer.lines[1]
