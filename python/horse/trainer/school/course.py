"""What lessons, drills and quizzes have in common: one exercise after another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import partial
from typing import Any

from horse.library.language import Text
from horse.trainer.memory.memory import Memory
from horse.trainer.school.exercise import Exercise
from horse.trainer.shell.bindings import Binding


class Course(ABC):
    """A course is the player's way through some exercises, as the exercise screen sees it."""

    title: Text
    exercise: Exercise
    hint_title: Text | None = None
    """A course that has none gives no hints."""

    @abstractmethod
    def settle(self) -> None:
        """Judge the exercise and store any change. This is called after every event."""

    @property
    @abstractmethod
    def place(self) -> Text:
        """This says which step or level the player is on."""

    @property
    @abstractmethod
    def verdict(self) -> Text | None:
        """This says how the exercise went, or that the whole course is passed."""

    @property
    def seconds_left(self) -> float | None:
        """This is the time left, if there is a limit."""
        return None

    def clear(self) -> None:
        """Take all the player's answers off the board. That never fails an exercise."""
        self.exercise.take_all_back()

    def own_bindings(self) -> list[Binding]:
        """Return any keys that this kind of course adds to the exercise screen's."""
        return []

    @abstractmethod
    def go_on(self) -> bool:
        """Move on from an exercise that is done. Return whether the course has another."""


class SchoolCourse(Course):
    """This is a lesson or a drill, in which the player moves about freely and can stop anywhere."""

    skip_titles: tuple[Text, Text]
    """These are the titles of `skip`, forward and back, which name what it goes through."""

    def __init__(self, key: str, title: Text, memory: Memory) -> None:
        """Go on from what the memory holds under `key`, or else begin."""
        self.title, self._key, self._memory = title, key, memory
        self.is_begun = self._recall()
        if not self.is_begun:
            self._begin()
        self._kept = self._as_json()

    def settle(self) -> None:
        self._judge()
        if (form := self._as_json()) != self._kept:
            self._memory.keep_merged(self._key, form, partial(self._merged, self._kept, form))
            self._kept, self.is_begun = form, True

    def own_bindings(self) -> list[Binding]:
        forward, back = self.skip_titles
        return [
            Binding({"PgDn": partial(self.skip, 1)}, forward),
            Binding({"PgUp": partial(self.skip, -1)}, back),
        ]

    @abstractmethod
    def skip(self, by: int) -> None:
        """Go to the next step or level, or with -1 to the one before."""

    def _recall(self) -> bool:
        """Go on from what is stored. Return whether there was anything readable."""
        return bool(self._memory.recall(self._key, self._resume))

    @abstractmethod
    def _begin(self) -> None:
        """Open an exercise when there is none to resume."""

    @abstractmethod
    def _resume(self, form: Any) -> bool:
        """Go on from what `_as_json` gave and return True, or raise one of `UNREADABLE`."""

    @abstractmethod
    def _as_json(self) -> dict[str, object]:
        """Return all that is stored of the course."""

    @abstractmethod
    def _merged(self, before: Any, now: Any, stored: Any) -> dict[str, object]:
        """Apply our change from `before` to `now` to what is stored, perhaps by another trainer."""

    @abstractmethod
    def _judge(self) -> None:
        """Count the exercise as passed or failed, if it has come to that."""
