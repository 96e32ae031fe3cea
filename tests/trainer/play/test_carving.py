"""Carved boards: each claim is checked by the reference; then the way from one to the next."""

import os

import pytest

import horse
from horse.trainer.play.carving import SHAPE_LEVELS, carved_board
from support import reference
from support.fake_terminal import fake
from support.reference import around, points

SEEDS = int(os.environ.get("DRILL_SEEDS", "40"))


def solve_it(trainer, level, number):
    task = carved_board(level, number)
    trainer.enter(" ".join(map(str, horse.solve(task.board, closed=task.goal.closed))))
    trainer.see("Tour complete!")


def greedy_share(squares):
    def finishes(start):
        here, free = start, squares - {start}
        while onward := around(here, free):
            here = min(onward, key=lambda it: len(around(it, free)))
            free = free - {here}
        return not free

    return sum(map(finishes, squares)) / len(squares)


@pytest.mark.parametrize("level", SHAPE_LEVELS)
def test_every_board_has_a_tour_a_symmetry_and_its_levels_size(level):
    boards = set()
    for task in (carved_board(level, number) for number in range(SEEDS)):
        board, squares = task.board, set(points(task.board))
        width, height = board.width, board.height
        witness = points(horse.solve(board, closed=level == "expert"))
        reference.assert_tour(witness, squares, closed=level == "expert")
        assert task.goal.closed == (level == "expert")
        assert len(squares) in SHAPE_LEVELS[level].squares
        least, most = SHAPE_LEVELS[level].easy_starts
        assert least <= greedy_share(squares) <= most

        mirrored = {(width - 1 - file, rank) for file, rank in squares}
        assert squares in (
            mirrored,
            {reference.turned(it, width, height, "quarter") for it in squares},
        )
        for file, rank in squares:
            blocks = (
                {(file + x, rank), (file, rank + y), (file + x, rank + y)}
                for x in (-1, 1)
                for y in (-1, 1)
            )
            assert any(block <= squares for block in blocks), "no square sticks out"
        boards.add(board)
    assert len(boards) >= 28


def test_a_solved_shape_leads_to_another_and_is_counted(start):
    trainer = start()
    trainer.press("p")
    trainer.click_on("New shape")
    trainer.see("An easy shape")
    assert "no tour" not in trainer.text.lower()
    solve_it(trainer, "easy", 0)
    trainer.click_on("Next board")
    trainer.see(f"Move 0 of {len(carved_board('easy', 1).board)}")
    solve_it(trainer, "easy", 1)
    trainer.press("Esc")
    trainer.see_in_column(42, "New shape 2 solved")


def test_a_shape_can_be_passed_over_and_is_continued_with_its_own_hints():
    trainer = fake()
    trainer.app.session.settings.shape_level = "expert"
    trainer.press("p")
    trainer.click_on("New shape")
    trainer.press("PgDn")
    task = carved_board("expert", 1)
    trainer.enter(" ".join(map(str, tuple(horse.solve(task.board))[:3])))
    trainer.close()
    for keys in (["c"], ["p", *["Down"] * 5, "Enter"]):
        trainer = fake()
        trainer.press(*keys)
        trainer.see(
            "An expert's shape", "closed tour", f"Move 3 of {len(task.board)}", "legal moves"
        )
