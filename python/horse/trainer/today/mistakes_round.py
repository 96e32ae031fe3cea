"""The day's round of the player's own mistakes, which leans to the traps that they miss most."""

from __future__ import annotations

import random
from datetime import date

from horse.library.clue_puzzles.making import fresh_seed
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.symmetry import MOTIONS
from horse.library.solving.by_hand import Choice
from horse.trainer.days.quizzes import QuizName
from horse.trainer.memory import wall_clock
from horse.trainer.memory.memory import Memory
from horse.trainer.today.questions import Question, drawn_questions, question_on
from horse.trainer.today.quiz import Quiz
from horse.trainer.weak_spots.counts import counts_lately
from horse.trainer.weak_spots.mistakes import due_mistakes, moved, reschedule
from horse.trainer.weak_spots.traps import Trap

YOUR_MISTAKES = Text("Your mistakes", "Ваши ошибки")

# Every trap has this weight beside its weakness, so that even a constant miss leaves some variety.
_LEAST_WEIGHT = 0.25
# A new position is no harder than the middle of a sprint.
_HIGHEST_GRADE = 5
_WHERE_TRAPS_LIE = {
    Trap.STRANDED: (Board(8), 50, Choice.ONLY_MOVE),
    Trap.DEAD_ENDS: (Board(8), 48, Choice.ONLY_MOVE),
    Trap.CUT: (Board(8), 50, Choice.HIDDEN_MOVE),
    Trap.CLASH: (Board(6), 22, Choice.HIDDEN_MOVE),
}

_NUMBER_OF = Text("{number} of {total}", "{number} из {total}")
_OLD = Text(
    "You went wrong here before. The board may be turned.",
    "Здесь вы уже ошибались. Доска может быть повёрнута.",
)
_NEW = Text("This position is new to you.", "Эта позиция для вас новая.")
_TOMORROW = Text("It comes back tomorrow.", "Она вернётся завтра.")
_LATER = Text("It comes back in {n:day|days}.", "Она вернётся через {n:день|дня|дней}.")


def traps_to_practise(memory: Memory, length: int) -> list[Trap]:
    """Share the questions out by weight, as D'Hondt's method does seats. Due mistakes win ties."""
    counts = counts_lately(memory)
    is_due = {trap: next(due_mistakes(memory, trap), None) is not None for trap in Trap}
    chosen: list[Trap] = []

    def claim(trap: Trap) -> tuple[float, bool]:
        return (counts[trap].weakness + _LEAST_WEIGHT) / (chosen.count(trap) + 1), is_due[trap]

    for _ in range(length):
        chosen.append(max(Trap, key=claim))
    return chosen


class MistakesRound(Quiz):
    """Each question is a mistake that is due, or if its trap has none, a new position."""

    name, title = QuizName.MISTAKES, YOUR_MISTAKES
    length = 6

    def __init__(self, memory: Memory, day: date) -> None:
        self._traps = traps_to_practise(memory, self.length)
        super().__init__(memory, day)

    @property
    def place(self) -> Text:
        return _NUMBER_OF.format(number=self._number + 1, total=self.length)

    @property
    def verdict(self) -> Text | None:
        if not self.exercise.is_done:
            return _OLD if self.is_an_old_mistake else _NEW
        days = self._days_until_it_returns
        return None if days is None else (_TOMORROW if days == 1 else _LATER).format(n=days)

    def _question(self, number: int) -> Question:
        trap, self._number = self._traps[number], number
        self._days_until_it_returns: int | None = None
        turned = (moved(it, random.choice(MOTIONS)) for it in due_mistakes(self._memory, trap))
        old = next(filter(None, map(question_on, turned)), None)
        self.is_an_old_mistake = old is not None
        new = drawn_questions(*_WHERE_TRAPS_LIE[trap], fresh_seed())
        return old or next(it for it in new if trap in it.traps and it.grade <= _HIGHEST_GRADE)

    def _mark(self) -> None:
        super()._mark()
        if due := reschedule(self._memory, self.question.position, self.was_right):
            self._days_until_it_returns = (due - wall_clock.today()).days
