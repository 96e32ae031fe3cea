"""The score sheets of a day's two quizzes: the sprint, and the round of the player's mistakes."""

from __future__ import annotations

import contextlib
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from horse.trainer.days.run_of_days import note_a_day_played
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import UNREADABLE, read_seconds

RIGHT, WRONG = "+", "-"


class QuizName(StrEnum):
    """The memory knows a quiz by its value, so that must never change."""

    SPRINT = "sprint"
    MISTAKES = "mistakes"


class ScoreSheet(NamedTuple):
    marks: str = ""
    """This has `RIGHT` or `WRONG` for each answer, in order."""
    seconds: float = 0.0
    """This is the time spent on thinking."""
    is_over: bool = False

    @property
    def score(self) -> int:
        return self.marks.count(RIGHT)


def score_sheets(memory: Memory, name: QuizName, first: date, last: date) -> dict[date, ScoreSheet]:
    """Return the sheets that were begun for the days from `first` to `last`."""
    query = (
        "SELECT day, marks, seconds, is_over FROM quizzes WHERE name = ? AND day BETWEEN ? AND ?"
    )
    sheets = {}
    for day, marks, seconds, is_over in memory.store.read(query, name.value, str(first), str(last)):
        with contextlib.suppress(*UNREADABLE):
            if not marks.strip(RIGHT + WRONG):
                sheet = ScoreSheet(marks, read_seconds(seconds), bool(is_over))
                sheets[date.fromisoformat(day)] = sheet
    return sheets


def score_sheet(memory: Memory, name: QuizName, day: date) -> ScoreSheet:
    return score_sheets(memory, name, day, day).get(day, ScoreSheet())


def keep_score_sheet(memory: Memory, name: QuizName, day: date, sheet: ScoreSheet) -> None:
    """Store the sheet, unless another trainer has gone further in the same quiz."""
    if sheet.is_over:
        note_a_day_played(memory, day)
    statement = (
        "INSERT INTO quizzes VALUES (?, ?, ?, ?, ?) ON CONFLICT (name, day) DO UPDATE "
        "SET marks = excluded.marks, seconds = excluded.seconds, is_over = excluded.is_over "
        "WHERE (excluded.is_over, length(excluded.marks)) >= (is_over, length(marks))"
    )
    row = name.value, str(day), sheet.marks, round(sheet.seconds, 1), int(sheet.is_over)
    memory.store.write(statement, *row)
