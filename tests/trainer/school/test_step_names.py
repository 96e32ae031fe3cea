"""Progress is stored by the steps' names, and what earlier releases stored by position is read."""

import shutil
from pathlib import Path

import pytest

import horse
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.store import Store, default_path
from horse.trainer.school.lesson import LessonCourse
from horse.trainer.school.lessons import LESSONS, corners
from horse.trainer.school.numbered_steps import _NAMES_BY_POSITION
from support.fake_terminal import fake

SAVED = Path(__file__).parents[2] / "data" / "saved"
CORNERS = corners.LESSON
# The same lesson in a later release, with a new step ahead of all the others.
LONGER = CORNERS._replace(steps={"new": CORNERS.steps["finish"], **CORNERS.steps})


@pytest.fixture
def memory(closing):
    return lambda: Memory(closing(Store(default_path())))


def standing(course):
    """The step that it is on, what has been done there, and the steps passed."""
    form = course._as_json()
    return form["step"], form["exercise"], course.passed


def stored(memory, name):
    return memory().recall(name, dict)


def pass_the_step(course):
    exercise = course.exercise
    while not exercise.is_done:
        exercise.ask()
        exercise.answer(next(iter(exercise.remark.highlights)))
    course.settle()


def test_every_step_that_was_ever_stored_by_position_still_has_its_name():
    steps = {lesson.name: lesson.steps for lesson in LESSONS}
    for lesson, names in _NAMES_BY_POSITION.items():
        assert set(names) <= set(steps[lesson])


@pytest.mark.parametrize("lesson", [CORNERS, LONGER], ids=["as released", "with a step inserted"])
def test_a_released_store_opens_on_the_same_step_with_the_same_steps_passed(memory, lesson):
    shutil.copy(SAVED / "school-1.sqlite3", default_path())
    old = stored(memory, "lesson:corners")
    assert (old["step"], old["passed"]) == (2, [0, 1])
    step, exercise, passed = standing(LessonCourse(lesson, memory()))
    assert (step, passed) == ("lonely_square", {"two_ways", "take_the_corner"})
    assert exercise["game"]["moves"] == old["exercise"]["game"]["moves"]


def test_progress_outlasts_an_inserted_step(memory):
    course = LessonCourse(CORNERS, memory())
    pass_the_step(course)
    course.skip(5)
    course.exercise.answer(horse.Square.parse("e5"))
    course.settle()
    later = LessonCourse(LONGER, memory())
    assert standing(later) == standing(course)
    assert (course.place.en, later.place.en) == ("Step 6 of 6", "Step 7 of 7")


def test_a_step_that_only_a_later_release_has_stays_passed(memory):
    pass_the_step(LessonCourse(LONGER, memory()))
    earlier = LessonCourse(CORNERS, memory())
    assert (earlier.place.en, earlier.passed) == ("Step 1 of 6", set())
    pass_the_step(earlier)
    assert LessonCourse(LONGER, memory()).passed == {"new", "two_ways"}


def test_an_earlier_release_that_shares_the_store_keeps_its_row_and_its_steps_count(memory):
    shutil.copy(SAVED / "school-1.sqlite3", default_path())
    old = stored(memory, "lesson:corners")
    course = LessonCourse(CORNERS, memory())
    pass_the_step(course)
    course.go_on()
    course.settle()
    assert stored(memory, "lesson:corners") == old

    memory().keep("lesson:corners", old | {"passed": [0, 1, 5]})
    step, _, passed = standing(LessonCourse(CORNERS, memory()))
    assert step == "second_lonely_square"
    assert passed == {"two_ways", "take_the_corner", "lonely_square", "finish"}


@pytest.mark.parametrize("damage", [{"step": 99}, {"step": -1}, {"exercise": [1]}], ids=str)
def test_a_damaged_place_in_a_released_store_loses_no_step_passed(memory, damage):
    shutil.copy(SAVED / "school-1.sqlite3", default_path())
    memory().keep("lesson:corners", stored(memory, "lesson:corners") | damage)
    step, _, passed = standing(LessonCourse(CORNERS, memory()))
    assert (step, passed) == ("two_ways", {"two_ways", "take_the_corner"})


def test_a_released_backup_replaces_the_progress_by_name(memory):
    course = LessonCourse(CORNERS, memory())
    course.skip(5)
    pass_the_step(course)
    trainer = fake("--restore", shutil.copy(SAVED / "school-1.sqlite3", "backup"))
    trainer.press("s")
    trainer.see("Corners, lonely squares   2/6")
    trainer.press("2")
    trainer.see("Step 3 of 6")


def test_a_store_with_steps_by_name_opens_whole():
    shutil.copy(SAVED / "named-steps-1.sqlite3", default_path())
    trainer = fake()
    trainer.press("s")
    trainer.see("Warnsdorff's rule         1/4")
    trainer.press("3")
    trainer.see("Step 2 of 4", "3 of 25")
    assert trainer.role_of("a5") == "FROM"
