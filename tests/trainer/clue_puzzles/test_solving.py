"""The screen on which a clue puzzle is solved."""

import re
from pathlib import Path

import pytest

import horse
from horse.trainer.clue_puzzles.stored import begun_or_new
from support import reference
from support.fake_terminal import FakeTerminal, fake

PUZZLE = horse.puzzle(level="hard", seed=2)
CLUES = " ".join(f"{number}={square}" for number, square in PUZZLE.clues.items())
MISSING = {n: str(square) for n, square in enumerate(PUZZLE.solution, 1) if n not in PUZZLE.clues}


def test_one_click_a_number_solves_a_puzzle(start):
    trainer = start("--clues", CLUES)
    for count, (number, name) in enumerate(MISSING.items(), len(PUZZLE.clues)):
        trainer.see_in_panel(f"{count} of 64 placed")
        trainer.see_in_panel(f"From {number - 1}, place {number}.")
        trainer.click_square(name)
    trainer.see_in_panel("All your own work!")
    trainer.press("F6", "Enter")
    trainer.see("Saved to")
    assert horse.load(next(Path().glob("tour-*"))) == PUZZLE.solution


def test_numbers_go_in_in_any_order_and_come_out_again(start):
    trainer, given = start("--clues", CLUES), len(PUZZLE.clues)
    last, middle = max(MISSING), list(MISSING)[20]
    trainer.enter(f"{last + 1} {MISSING[last]}")  # backwards from a given number
    trainer.enter(f"{middle}{MISSING[middle]}")
    trainer.see_in_panel(f"{given + 2} of 64")
    trainer.see_squares(**{MISSING[last]: str(last)})
    trainer.press("Delete")
    trainer.see_in_panel(f"{given + 1} of 64")
    trainer.press("Backspace", "Backspace", "Backspace")
    trainer.see_in_panel(f"{given} of 64")
    trainer.press("+")
    trainer.type(str(middle))
    trainer.click_square(MISSING[middle])
    trainer.see_in_panel(f"{given + 2} of 64")
    trainer.enter(f"2{PUZZLE.clues[64]}")
    trainer.see("holds a given number")
    trainer.enter(f"2{MISSING[3]}")
    trainer.see("isn't a knight's move from 1 on")


def test_del_erases_the_number_that_was_picked():
    trainer = FakeTerminal("--clues", CLUES)
    trainer.enter(f"{MISSING[2]} {MISSING[3]}")
    trainer.click_square(MISSING[2])
    trainer.press("Delete")
    game = begun_or_new(trainer.app.session.memory, trainer.app.go.screen._play.game.task)
    assert list(game.entries) == [3]


def test_the_cursor_shows_which_number_del_will_clear():
    trainer = FakeTerminal("--clues", CLUES)
    trainer.enter(f"{MISSING[2]} {MISSING[3]}")
    trainer.click_square(MISSING[2])
    assert trainer.square_text(MISSING[2]).startswith("[ 2 ]")
    trainer.choose("Clear the cursor's square")
    assert "2" not in trainer.square_text(MISSING[2])


def test_del_spares_a_given_number_and_can_be_undone():
    trainer, given = FakeTerminal("--clues", CLUES), len(PUZZLE.clues)
    trainer.press("Delete")
    trainer.see("holds a given number", f"{given} of 64")
    trainer.enter(MISSING[2])
    trainer.press("Delete", "Delete")
    trainer.see("nothing to erase", f"{given} of 64")
    trainer.press("Backspace")
    trainer.see_squares(**{MISSING[2]: "2"})


def test_del_leaves_the_time_and_the_hints_on_the_count():
    trainer = FakeTerminal("--clues", CLUES)
    tally = trainer.app.go.screen._play.game.tally
    trainer.press("/", "/")
    tally.seconds = 100
    trainer.press("Delete")
    trainer.see(f"{len(PUZZLE.clues)} of 64")
    trainer.enter(" ".join(f"{number}{square}" for number, square in MISSING.items()))
    trainer.see("Solved!", "1:4")
    assert "All your own work!" not in trainer.panel


def test_given_and_placed_numbers_differ_by_ink_alone():
    trainer = FakeTerminal("--clues", CLUES)
    trainer.enter(f"{MISSING[2]} {MISSING[3]}")

    def style_of(square):
        x, y = trainer.square_position(str(square))
        assert trainer.lines[y][x].isdecimal()
        return [style for text, style in trainer.frame[y] for _ in text][x]

    of_its_colour = next(it for number, it in PUZZLE.clues.items() if number % 2 == 0)
    given, placed = style_of(of_its_colour), style_of(MISSING[2])
    assert given.paper == placed.paper
    assert given.ink.rgb != placed.ink.rgb
    assert given.ink.of_16 != placed.ink.of_16
    assert given.without_colour != placed.without_colour


def test_a_hint_points_to_a_wrong_number_before_anything_else(start):
    trainer = start("--clues", CLUES)
    wrong = next(
        it
        for it in map(str, PUZZLE.board.moves(PUZZLE.clues[1]))
        if it in MISSING.values() and it != MISSING[2]
    )
    trainer.enter(wrong)
    trainer.press("!")
    trainer.see_in_panel("Mistakes, marked X: 2.")
    trainer.press("/")
    trainer.see_in_panel(f"2 on {wrong} is wrong")
    trainer.click_on("Clear it")
    trainer.press("!")
    trainer.see_in_panel("No mistakes so far.")
    trainer.press("/")
    number, square = trainer.wait(
        lambda: re.search(r"(\d+) must be on (\w+):", trainer.panel), "a hint"
    ).groups()
    assert MISSING[int(number)] == square
    trainer.click_on("Fill it in")
    trainer.see_in_panel(f"{len(PUZZLE.clues) + 1} of 64")


@pytest.mark.parametrize("clues", ["1=a1 25=e5", "13=c3"])
def test_hints_finish_a_puzzle_with_many_solutions_from_any_right_beginning(clues):
    trainer = FakeTerminal("--size", "5", "--clues", clues)
    for tour in horse.tours(horse.Board(5), clues=clues):
        trainer.enter(f"2{tour[1]}")
        trainer.settle()
        trainer.press("!")
        assert "No mistakes" in trainer.panel
    for _ in range(2 * 25):  # one press shows a hint, and the next fills it in
        trainer.settle()
        trainer.press("/")
    trainer.see("Solved!")
    squares = trainer.app.session.last_path.squares
    reference.assert_tour(reference.points(squares), reference.squares_of(5, 5))
    assert squares[1] == tour[1]


def test_clues_that_clash_are_explained():
    trainer = FakeTerminal("--clues", "1=a1 3=h8")
    trainer.press("/", "/", "!")
    trainer.see_in_panel("the shortest way from a1 to h8 takes 6 moves.")


def test_f8_opens_a_puzzle_and_not_its_answer(command):
    command("puzzle", "--level", "hard", "--seed", str(PUZZLE.seed), "-o", "p.json")
    trainer = fake()
    trainer.press("F8", *"p.json", "Enter")
    trainer.see_in_panel(f"{len(PUZZLE.clues)} of 64 placed")


def test_a_large_window_draws_the_joined_pieces():
    for size, has_lines in (((80, 24), False), ((160, 50), True)):
        trainer = FakeTerminal("--afresh", "--clues", CLUES, size=size)
        trainer.enter(MISSING[2])
        assert (trainer.braille > 0) == has_lines
