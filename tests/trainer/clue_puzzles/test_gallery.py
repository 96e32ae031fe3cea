"""The Puzzles screen: the day's puzzle, and new ones."""

import re
from datetime import date

import pytest

import horse
from support.fake_terminal import fake


def test_the_days_puzzle_is_the_commands_and_is_remembered(start):
    daily = horse.puzzle(seed=int(f"{date.today():%Y%m%d}"))
    first = start()
    first.click_on("Puzzles")
    first.click_on("Today's puzzle")
    first.enter(f"{(number := min({*range(1, 65)} - {*daily.clues}))}{daily.solution[number - 1]}")
    first.see_in_panel(f"{len(daily.clues) + 1} of 64")
    first.close()
    trainer = start()
    trainer.press("p")
    trainer.see(f"{len(daily.clues) + 1} of 64")
    trainer.press("Enter")
    trainer.enter(
        " ".join(
            f"{n}{it}"
            for n, it in enumerate(daily.solution, 1)
            if n > number and n not in daily.clues
        )
    )
    trainer.click_on("More puzzles")
    trainer.see_in_column(42, "Today's puzzle solved")


@pytest.mark.parametrize("key", ["d", "D", "в"])
def test_d_and_enter_in_the_menu_open_the_days_puzzle_where_it_was_left(key):
    daily = horse.puzzle(seed=int(f"{date.today():%Y%m%d}"))
    trainer = fake()
    trainer.press(key, "Enter")
    trainer.see(f"Puzzle of {date.today()}")
    trainer.see_squares(**{str(square): str(number) for number, square in daily.clues.items()})
    trainer.press("/")
    trainer.click_on("Fill it in")
    trainer.press("Esc", "Esc")
    trainer.click_on("D Today")
    trainer.click_on("begun")
    trainer.see_in_panel(f"{len(daily.clues) + 1} of 64 placed")


def test_a_new_puzzle_of_a_chosen_level_and_board_can_be_left_and_resumed(start):
    trainer = start()
    trainer.press("p", "Down", "Down", "Left", "Down", "Right", "Enter")
    trainer.see("7x7, expert")
    seed = int(trainer.wait(lambda: re.search(r"seed (\d+) ", trainer.text), "the seed")[1])
    puzzle = horse.puzzle(horse.Board(7), level="expert", seed=seed)
    trainer.press("/")
    trainer.click_on("Fill it in")
    trainer.press("Esc")
    trainer.see_in_column(42, f"Continue {len(puzzle.clues) + 1} of 49")


def test_a_board_that_lacks_a_level_says_so():
    trainer = fake()
    trainer.app.session.settings.puzzle_board = "brick"
    trainer.press("p", "Down", "Down", "Left", "Enter")
    trainer.see("This board has no puzzle of that level")


def test_the_russian_key_bar_tells_the_next_gap_from_going_on():
    daily = horse.puzzle(seed=int(f"{date.today():%Y%m%d}"))
    missing = {n: it for n, it in enumerate(daily.solution, 1) if n not in daily.clues}
    wrong = next(
        f"{number}{square}"
        for number in missing
        for square in missing.values()
        if square != missing[number]
        and all(
            daily.board.is_move(daily.clues[neighbour], square)
            for neighbour in (number - 1, number + 1)
            if neighbour in daily.clues
        )
    )
    trainer = fake("--lang", "ru")
    trainer.press("d", "Enter")
    trainer.enter(wrong)
    trainer.press("/")
    trainer.see("Tab Пропуск", "/ Убрать", "! Проверить")
    trainer.see_no("Дальше")
    trainer.press("/")
    trainer.enter(" ".join(f"{number}{square}" for number, square in missing.items()))
    trainer.see("Enter Дальше")
