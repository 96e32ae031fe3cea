"""A drill: endless rounds that get harder, and that come back if they are failed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from horse.library.clue_puzzles.making import fresh_seed
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.task import Task
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import read_count, read_squares
from horse.trainer.school.course import SchoolCourse
from horse.trainer.school.exercise import Exercise, Problem
from horse.trainer.school.levels import Level, Setting
from horse.trainer.shell.bindings import Binding, on_bar

# A failed round comes back after this many others.
_ROUNDS_BETWEEN = 2
_MOST_FAILED = 20
# Tries at a start that the records lack.
_DRAWS = 8

_AT_LEVEL = Text("level {level}", "уровень {level}")
_ON_THE_WAY = Text("level {level}: {streak}/{needed}", "уровень {level}: {streak}/{needed}")
_LEVEL_OF = Text("Level {number} of {total}", "Уровень {number} из {total}")
_REPEAT_FROM = Text("A repeat from level {number}", "Повтор с уровня {number}")
_GIVE_UP, _ANOTHER = Text("Give up", "Сдаться"), Text("Another", "Другая")
_EASIEST = Text("This is the easiest level.", "Это самый лёгкий уровень.")
_HARDEST = Text("This is the hardest level.", "Это самый трудный уровень.")
_VERDICTS = {
    "repeat": Text("You missed this one before.", "В прошлый раз эта задача не вышла."),
    "made_good": Text("Round won at last.", "Теперь засчитано."),
    "on_the_way": Text(
        "Round won: {streak} of the {needed} in a row that lead to the next level.",
        "Засчитано: {streak} из {needed} подряд, нужных для нового уровня.",
    ),
    "promoted": Text("Level passed! On to the next.", "Уровень пройден! Впереди следующий."),
    "passed": Text("Round won: {streak} in a row.", "Засчитано: {streak} подряд."),
    "helped": Text(
        "To go up a level, finish one with no peeking and no mistake.",
        "Для нового уровня пройдите без подглядывания и промахов.",
    ),
    "failed": Text(
        "Round lost: you will get this one again.", "Не засчитано. Задача ещё вернётся."
    ),
    "late": Text("Time is up: you will get this one again.", "Время вышло. Задача ещё вернётся."),
}
_UNDECIDED = (None, "repeat")


class Drill(NamedTuple):
    name: str
    """The memory knows the drill by this name, so it must never change."""
    title: Text
    summary: Text
    problem: Problem
    """This gives the words and the demand. Each round brings its own board and opening."""
    levels: Sequence[Level]
    streak_needed: int = 1
    """So many rounds passed in a row lead to the next level."""
    fails_at_a_dead_end: bool = False
    is_blindfold: bool = False


class Round(NamedTuple):
    """A round is a level and a `Setting`, in the form in which it is stored."""

    level: int
    opening: str
    end: str | None
    pieces: str = ""


def new_round(drill: Drill, level: int, seed: int) -> Round:
    return Round(level, *drill.levels[level].draw(seed))


class DrillCourse(SchoolCourse):
    """This is the player's way through a drill: the level, the streak, and the rounds to repeat."""

    skip_titles = (Text("Harder level", "Уровень выше"), Text("Easier level", "Уровень ниже"))
    hint_title = Text("Hint (loses the round)", "Подсказка (незачёт)")

    def __init__(self, drill: Drill, memory: Memory) -> None:
        self.drill = drill
        self.level = self.streak = self.passed = self._since_repeat = 0
        self._failed: list[Round] = []
        self._outcome: str | None = None
        """This is a key of `_VERDICTS`, or None while a new round is being played."""
        super().__init__(f"drill:{drill.name}", drill.title, memory)

    @property
    def place(self) -> Text:
        is_aside = self._round.level != self.level and self._outcome != "promoted"
        text = _REPEAT_FROM if is_aside else _LEVEL_OF
        return text.format(number=self._round.level + 1, total=len(self.drill.levels))

    @property
    def verdict(self) -> Text | None:
        text = _VERDICTS.get(self._outcome or "")
        return text and text.format(streak=self.streak, needed=self.drill.streak_needed)

    @property
    def seconds_left(self) -> float | None:
        limit = self.drill.levels[self._round.level].seconds
        return limit and max(limit - self.exercise.play.seconds, 0)

    @property
    def standing(self) -> Text | str:
        """This is the level reached, and the rounds won in a row towards the next."""
        if not (self.passed or self.level):
            return ""
        needed, level = self.drill.streak_needed, self.level + 1
        is_on_the_way = self.streak > 0 and level < len(self.drill.levels)
        text = _ON_THE_WAY if is_on_the_way else _AT_LEVEL
        return text.format(level=level, streak=self.streak, needed=needed)

    def own_bindings(self) -> list[Binding]:
        title = _GIVE_UP if self._outcome in _UNDECIDED else _ANOTHER
        return [
            on_bar({"End": self.give_up}, title, not self.exercise.is_done),
            *super().own_bindings(),
        ]

    def give_up(self) -> None:
        if self._outcome in _UNDECIDED:
            self._fail("failed")
        self.go_on()

    def go_on(self) -> bool:
        if self._failed:
            self._since_repeat += 1
        if self._since_repeat > _ROUNDS_BETWEEN:
            self._since_repeat = 0
            self._open(self._failed[0], "repeat")
        else:
            self._begin()
        return True

    def skip(self, by: int) -> None:
        if not 0 <= (level := self._round.level + by) < len(self.drill.levels):
            raise InputError(_HARDEST if by > 0 else _EASIEST)
        self.level, self.streak = level, 0
        self._begin()

    def _begin(self) -> None:
        """Open a new round. One that counts for the records tries for a start that they lack."""
        is_recorded = self.drill.problem.is_for_the_record
        board = self.drill.levels[self.level].board
        toured = set(map(str, self._memory.best_times(Task(board)) if is_recorded else ()))
        for _ in range(_DRAWS):
            drawn = new_round(self.drill, self.level, fresh_seed())
            if drawn.opening not in toured:
                break
        self._open(drawn, None)

    def _open(self, chosen: Round, outcome: str | None, form: Any = None) -> None:
        problem = self.drill.levels[chosen.level].set_up(self.drill.problem, Setting(*chosen[1:]))
        self.exercise = Exercise(problem, self._memory, form)
        self._round, self._outcome = chosen, outcome

    def _resume(self, form: Any) -> bool:
        self.level = self._read_level(form["level"])
        self.streak, self.passed = read_count(form["streak"]), read_count(form["passed"])
        self._failed = [self._read_round(it) for it in form["failed"]]
        self._since_repeat = read_count(form["since_repeat"])
        if not self._failed:
            self._since_repeat = 0
        outcome = form["outcome"] if form["outcome"] in _VERDICTS else None
        self._open(self._read_round(form["round"]), outcome, form["exercise"])
        return True

    def _read_level(self, form: Any) -> int:
        return range(len(self.drill.levels)).index(form)

    def _read_round(self, form: Any) -> Round:
        read = Round(self._read_level(form[0]), *form[1:])
        if not read_squares(self.drill.levels[read.level].board, read.opening):
            raise ValueError("a round has an opening")
        self.drill.levels[read.level].set_up(self.drill.problem, Setting(*read[1:]))  # or refuse it
        return read

    def _as_json(self) -> dict[str, object]:
        return {
            "level": self.level,
            "streak": self.streak,
            "passed": self.passed,
            "failed": list(self._failed),
            "since_repeat": self._since_repeat,
            "round": self._round,
            "outcome": self._outcome,
            "exercise": self.exercise.as_json(),
        }

    def _merged(self, before: Any, now: Any, stored: Any) -> dict[str, object]:
        """Add up the rounds passed and failed, and take the level from whoever last changed it."""
        has_moved = any(now[it] != before[it] for it in ("level", "streak"))
        standing = now if has_moved else stored
        made_good = set(before["failed"]) - set(now["failed"])
        newly_failed = [it for it in now["failed"] if it not in before["failed"]]
        failed = dict.fromkeys([*map(self._read_round, stored["failed"]), *newly_failed])
        return {
            **now,
            "level": self._read_level(standing["level"]),
            "streak": read_count(standing["streak"]),
            "passed": read_count(stored["passed"]) + now["passed"] - before["passed"],
            "failed": [it for it in failed if it not in made_good][-_MOST_FAILED:],
        }

    def _judge(self) -> None:
        exercise, tally = self.exercise, self.exercise.play.game.tally
        if self._outcome not in _UNDECIDED:
            return
        is_stuck = self.drill.fails_at_a_dead_end and exercise.is_at_a_dead_end
        is_too_poor = exercise.is_done and exercise.demand.falls_short(exercise.work)
        if tally.hints or is_stuck or is_too_poor:
            self._fail("failed")
        elif self.seconds_left == 0:
            self._fail("late")
        elif exercise.is_done:
            self._forget_the_round()
            self._outcome = "helped" if tally.moves_with_counts else self._pass()

    def _pass(self) -> str:
        """Count the round as passed, and return its outcome."""
        self.passed += 1
        if self._round.level != self.level:
            return "made_good"
        self.streak += 1
        if self.level + 1 == len(self.drill.levels):
            return "passed"
        if self.streak < self.drill.streak_needed:
            return "on_the_way"
        self.level, self.streak = self.level + 1, 0
        return "promoted"

    def _fail(self, outcome: str) -> None:
        self._forget_the_round()
        self._failed = [*self._failed, self._round][-_MOST_FAILED:]
        self._outcome, self.streak = outcome, 0

    def _forget_the_round(self) -> None:
        self._failed = [it for it in self._failed if it != self._round]
        if not self._failed:
            self._since_repeat = 0
