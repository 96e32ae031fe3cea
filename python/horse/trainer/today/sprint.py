"""The sprint: three minutes of questions that get harder, the same for everyone on a day."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from horse.library.clue_puzzles.making import daily_seed
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.solving.by_hand import Choice
from horse.trainer.days.quizzes import RIGHT, WRONG, QuizName
from horse.trainer.today.questions import Question, drawn_questions
from horse.trainer.today.quiz import Quiz

SECONDS, BONUS_SECONDS, PENALTY_SECONDS = 180, 5, 10
RUN_FOR_A_BONUS = 3

_QUESTIONS_A_STAGE, _SEEDS_A_QUESTION = 3, 10_000
_STAGE_OF = Text("Stage {number} of {total}", "Этап {number} из {total}")
_BONUS = Text("{n} in a row: +{seconds} s", "{n} подряд: +{seconds} с")
_PENALTY = Text(
    "That costs {seconds} s. The clock waits for you.", "Минус {seconds} с. Часы пока стоят."
)
_TIME_IS_UP = Text("Time is up! Your score is {score}.", "Время вышло! Ваш счёт: {score}.")
_ALL_ASKED = Text("That was the last one! Your score is {score}.", "Это всё! Ваш счёт: {score}.")


class SprintStage(NamedTuple):
    board: Board
    played: int
    choice: Choice
    grades: range


_SIX, _EIGHT = Board(6), Board(8)
# The grade never falls, and where it stays the same, more squares are left.
STAGES = [
    SprintStage(_SIX, 26, Choice.ONLY_MOVE, range(1, 2)),
    SprintStage(_SIX, 24, Choice.ONLY_MOVE, range(2, 3)),
    SprintStage(_EIGHT, 48, Choice.ONLY_MOVE, range(2, 3)),
    SprintStage(_SIX, 24, Choice.HIDDEN_MOVE, range(3, 4)),
    SprintStage(_EIGHT, 50, Choice.HIDDEN_MOVE, range(3, 4)),
    SprintStage(_SIX, 24, Choice.HIDDEN_MOVE, range(5, 6)),
    SprintStage(_EIGHT, 48, Choice.HIDDEN_MOVE, range(5, 6)),
    SprintStage(_EIGHT, 46, Choice.HIDDEN_MOVE, range(6, 8)),
    SprintStage(_EIGHT, 42, Choice.HIDDEN_MOVE, range(7, 10)),
    SprintStage(_EIGHT, 38, Choice.HIDDEN_MOVE, range(9, 16)),
]


def sprint_question(day: date, number: int) -> Question:
    board, played, choice, grades = STAGES[number // _QUESTIONS_A_STAGE]
    seed = (daily_seed(day) * Sprint.length + number) * _SEEDS_A_QUESTION
    return next(it for it in drawn_questions(board, played, choice, seed) if it.grade in grades)


class Sprint(Quiz):
    name, title = QuizName.SPRINT, Text("Sprint", "Спринт")
    length = len(STAGES) * _QUESTIONS_A_STAGE

    @property
    def place(self) -> Text:
        return _STAGE_OF.format(number=self.number // _QUESTIONS_A_STAGE + 1, total=len(STAGES))

    @property
    def seconds_left(self) -> float:
        marks = self.sheet.marks
        bonuses = sum(len(run) // RUN_FOR_A_BONUS for run in marks.split(WRONG))
        allowed = SECONDS + bonuses * BONUS_SECONDS - marks.count(WRONG) * PENALTY_SECONDS
        return max(allowed - self.sheet.seconds, 0)

    @property
    def verdict(self) -> Text | None:
        sheet = self.sheet
        if sheet.is_over:
            return (_ALL_ASKED if self.seconds_left else _TIME_IS_UP).format(score=sheet.score)
        if self.exercise.is_done:
            return _PENALTY.format(seconds=PENALTY_SECONDS)
        run = len(sheet.marks) - len(sheet.marks.rstrip(RIGHT))
        has_a_bonus = run > 0 and run % RUN_FOR_A_BONUS == 0
        return _BONUS.format(n=run, seconds=BONUS_SECONDS) if has_a_bonus else None

    def settle(self) -> None:
        """A right answer needs no words, so the next question comes at once."""
        super().settle()
        if self.was_right:
            self.go_on()

    def _question(self) -> Question:
        return sprint_question(self.day, self.number)
