"""The day's round of the player's own mistakes, which leans to the traps that they miss most."""

from __future__ import annotations

import random
from datetime import date

from horse.library.clue_puzzles.making import fresh_seed
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.symmetry import MOTIONS, NO_MOTION
from horse.library.solving.by_hand import Choice
from horse.trainer.days.quizzes import QuizName
from horse.trainer.memory import wall_clock
from horse.trainer.memory.memory import Memory
from horse.trainer.shell import words
from horse.trainer.today.questions import Question, drawn_questions, question_on
from horse.trainer.today.quiz import Quiz
from horse.trainer.weak_spots.counts import TrapCounts, counts_lately
from horse.trainer.weak_spots.mistakes import due_mistakes, moved, reschedule
from horse.trainer.weak_spots.traps import Trap

# Every trap has this weight beside its weakness, so that one never missed still gets its turn.
_LEAST_WEIGHT = 0.25
# A new position is no harder than the middle of a sprint.
_HIGHEST_GRADE = 5
_NEW_WAYS = [motion for motion in MOTIONS if motion != NO_MOTION]
_WHERE_TRAPS_LIE = {
    Trap.STRANDED: (Board(8), 50, Choice.ONLY_MOVE),
    Trap.DEAD_ENDS: (Board(8), 48, Choice.ONLY_MOVE),
    Trap.CUT: (Board(8), 50, Choice.HIDDEN_MOVE),
    Trap.CLASH: (Board(6), 22, Choice.HIDDEN_MOVE),
}

_OLD = Text(
    "You went wrong here before. The board is turned or mirrored.",
    "Здесь вы уже ошибались. Доска повёрнута или отражена.",
)
_NEW = Text("This position is new to you.", "Эта позиция для вас новая.")
_TOMORROW = Text("It is due again tomorrow.", "Повторить позицию пора будет завтра.")
_LATER = Text(
    "It is due again in {n:day|days}.", "Повторить позицию пора будет через {n:день|дня|дней}."
)


def _traps_to_practise(memory: Memory, counts: TrapCounts, length: int) -> list[Trap]:
    """Share the questions out by weight, as D'Hondt's method does seats. Due mistakes win ties."""
    is_due = {trap: next(due_mistakes(memory, trap), None) is not None for trap in Trap}
    chosen: list[Trap] = []

    def claim(trap: Trap) -> tuple[float, bool]:
        return (counts[trap].weakness + _LEAST_WEIGHT) / (chosen.count(trap) + 1), is_due[trap]

    for _ in range(length):
        chosen.append(max(Trap, key=claim))
    return chosen


class MistakesRound(Quiz):
    """Each question is a mistake that is due: with its own trap, or else one missed lately.

    Failing those it is a new position, so a trap that is mended no longer fills the round.
    """

    name, title = QuizName.MISTAKES, Text("Your mistakes", "Ваши ошибки")
    length = 6

    def __init__(self, memory: Memory, day: date) -> None:
        counts = counts_lately(memory)
        self._traps = _traps_to_practise(memory, counts, self.length)
        weakest_first = sorted(Trap, key=lambda trap: -counts[trap].weakness)
        self._missed = [trap for trap in weakest_first if counts[trap].missed]
        super().__init__(memory, day)

    @property
    def place(self) -> Text:
        return words.OUT_OF.format(done=self.number + 1, total=self.length)

    @property
    def verdict(self) -> Text | None:
        if not self.exercise.is_done:
            return _OLD if self.is_an_old_mistake else _NEW
        days = self._days_until_it_returns
        return None if days is None else (_TOMORROW if days == 1 else _LATER).format(n=days)

    def _question(self) -> Question:
        trap = self._traps[self.number]
        self._days_until_it_returns: int | None = None
        due = (it for each in (trap, *self._missed) for it in due_mistakes(self._memory, each))
        turned = (moved(it, random.choice(_NEW_WAYS)) for it in due)
        old = next(filter(None, map(question_on, turned)), None)
        self.is_an_old_mistake = old is not None
        new = drawn_questions(*_WHERE_TRAPS_LIE[trap], fresh_seed())
        return old or next(it for it in new if trap in it.traps and it.grade <= _HIGHEST_GRADE)

    def _mark(self) -> None:
        super()._mark()
        if due := reschedule(self._memory, self.question.position, self.was_right):
            self._days_until_it_returns = (due - wall_clock.today()).days
