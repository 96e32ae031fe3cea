"""The lesson in clue puzzles teaches each deduction, on a position that the reference confirms."""

import pytest

from horse.trainer.school.deductions.lesson import DEDUCTIONS
from support import puzzles
from support.pupil import Pupil
from support.reference import name, point, points

LEVELS = {
    "neighbour": 0,
    "short_route": 1,
    "corner": 1,
    "long_route": 2,
    "only_number": 2,
    "suppose": 3,
}


def position(step):
    puzzle = step.demand.puzzle
    return set(points(puzzle.board)), {number: point(it) for number, it in puzzle.goal.clues}


@pytest.mark.parametrize(("step_name", "level"), LEVELS.items())
def test_a_step_needs_the_deduction_that_it_names_and_has_one_answer(step_name, level):
    step = DEDUCTIONS.steps[step_name]
    deduction, (squares, placed) = step.demand.deduction, position(step)
    assert deduction.rule.startswith(step_name.removeprefix("short_").removeprefix("long_"))
    assert puzzles.level_of_claim(deduction, squares, placed) == level
    answers = {tour[deduction.number - 1] for tour in puzzles.completions(squares, placed)}
    assert answers == {point(deduction.square)}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_it_is_played_from_the_gallery_with_every_wrong_answer(language):
    pupil = Pupil(language)
    pupil.press("Esc", "p")
    pupil.click_on({"en": "How to solve them", "ru": "Как их решать"}[language])
    for step in DEDUCTIONS.steps.values():
        squares, placed = position(step)
        answer = point(step.demand.deduction.square)
        for wrong in [*(squares - {answer, *placed.values()}), placed[1]]:
            pupil.enter(name(wrong))
            assert all(map(pupil.reads, [step.says, step.asks, pupil.exercise.remark.text]))
        pupil.click_square(name(answer))
        assert all(map(pupil.reads, [step.says, step.concludes]))
        pupil.press("Enter")
    pupil.press("Esc", "s", "End")
    row = pupil.find(DEDUCTIONS.title[language])[1]
    assert pupil.lines[row].split()[-1] == {"en": "done", "ru": "сдан"}[language]
