"""A lesson, and the player's way through it."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from horse.library.errors import InputError
from horse.library.language import Text
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import UNREADABLE, squares_form
from horse.trainer.school.course import SchoolCourse
from horse.trainer.school.exercise import Exercise, Problem
from horse.trainer.school.numbered_steps import recall_numbered_progress
from horse.trainer.shell import words

_STEP_OF = Text("Step {number} of {total}", "Шаг {number} из {total}")
_PASSED = Text("Lesson passed!", "Урок пройден!")
_FIRST = Text("This is the lesson's first step.", "Это первый шаг урока.")
_LAST = Text("This is the lesson's last step.", "Это последний шаг урока.")


class Lesson(NamedTuple):
    name: str
    """The memory knows the lesson by this name, so it must never change."""
    title: Text
    summary: Text
    steps: dict[str, Problem]
    """These are the steps in their order, each under a name.

    The memory knows a step by its name, so steps can be inserted and moved but not renamed.
    """


def is_passed(lesson: Lesson, memory: Memory) -> bool:
    """Say whether all the lesson's steps are passed, without the cost of opening one."""
    passed = memory.recall(_key_of(lesson), lambda form: set(form["passed"])) or set()
    numbered = recall_numbered_progress(memory, lesson.name) or {"passed": []}
    return passed.union(numbered["passed"]) >= set(lesson.steps)


def _key_of(lesson: Lesson) -> str:
    return f"steps:{lesson.name}"


class LessonCourse(SchoolCourse):
    """The steps can be taken in any order, and the lesson is passed once all of them are."""

    skip_titles = (Text("Next step", "Следующий шаг"), Text("Previous step", "Предыдущий шаг"))
    hint_title = words.HINT

    def __init__(self, lesson: Lesson, memory: Memory) -> None:
        self.lesson, self._names = lesson, list(lesson.steps)
        self.passed: set[str] = set()
        """These are the names of the steps that have been passed."""
        super().__init__(_key_of(lesson), lesson.title, memory)

    @property
    def is_passed(self) -> bool:
        return len(self.passed) == len(self._names)

    @property
    def place(self) -> Text:
        return _STEP_OF.format(number=self._position + 1, total=len(self._names))

    @property
    def verdict(self) -> Text | None:
        return _PASSED if self.exercise.is_done and self._following() is None else None

    def clear(self) -> None:
        """Begin the step again. A start that was drawn by lot stays."""
        opening = squares_form(self.exercise.work.opening)
        self.exercise = Exercise(self.exercise.problem._replace(opening=opening), self._memory)

    def go_on(self) -> bool:
        following = self._following()
        self._open(following or self._names[0])
        return following is not None

    def skip(self, by: int) -> None:
        position = self._position + by
        if not 0 <= position < len(self._names):
            raise InputError(_LAST if by > 0 else _FIRST)
        self._open(self._names[position])

    @property
    def _position(self) -> int:
        return self._names.index(self._step)

    def _following(self) -> str | None:
        """Return the next step. After the last comes the first that was skipped, if any was."""
        later = self._names[self._position + 1 :]
        skipped = [name for name in self._names if name not in self.passed]
        return next(iter(later or skipped), None)

    def _open(self, step: str, form: Any = None) -> None:
        self.exercise, self._step = Exercise(self.lesson.steps[step], self._memory, form), step

    def _begin(self) -> None:
        self._open(self._names[0])

    def _recall(self) -> bool:
        """Go on from what is stored, and add the steps that were passed in an earlier release.

        That release's place in the lesson is taken only if this one has stored none.
        """
        is_resumed = super()._recall()
        numbered = recall_numbered_progress(self._memory, self.lesson.name)
        if not numbered:
            return is_resumed
        self._add_passed(numbered["passed"])
        with contextlib.suppress(*UNREADABLE):
            return is_resumed or self._resume(numbered)
        return False

    def _resume(self, form: Any) -> bool:
        self._add_passed(form["passed"])
        self._open(form["step"], form["exercise"])
        return True

    def _add_passed(self, names: Iterable[str]) -> None:
        self.passed |= set(names) & set(self._names)

    def _as_json(self) -> dict[str, object]:
        passed = sorted(self.passed)
        return {"step": self._step, "passed": passed, "exercise": self.exercise.as_json()}

    def _merged(self, before: Any, now: Any, stored: Any) -> dict[str, object]:
        """Add up the steps passed. Keep names that we don't know: a later release may have them."""
        names = {name for name in now["passed"] + stored["passed"] if isinstance(name, str)}
        return {**now, "passed": sorted(names)}

    def _judge(self) -> None:
        if self.exercise.is_done:
            self.passed.add(self._step)
