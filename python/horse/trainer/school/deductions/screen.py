"""The lesson in deductions, as the gallery and Today open it."""

from __future__ import annotations

from horse.trainer.school.deductions.lesson import DEDUCTIONS
from horse.trainer.school.exercise_screen import ExerciseScreen
from horse.trainer.school.lesson import LessonCourse
from horse.trainer.shell import words
from horse.trainer.shell.navigation import Navigator


class DeductionsLesson(ExerciseScreen):
    topic = "P"
    back_title = words.BACK

    def __init__(self, go: Navigator) -> None:
        super().__init__(go, LessonCourse(DEDUCTIONS, go.session.memory))
