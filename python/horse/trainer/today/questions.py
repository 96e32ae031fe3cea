"""The question of both quizzes, "which move wins?", and how hard the solver finds one."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.by_hand import Choice, pose
from horse.library.solving.reasons import Reason, forced_moves, in_brief
from horse.trainer.coach.advice import Advice
from horse.trainer.memory.settings import Hints
from horse.trainer.memory.stored_forms import squares_form
from horse.trainer.play.diagram import goal_cells
from horse.trainer.school.demands import Highlight, KeepTheTour, PupilWork, Remark, highlighted
from horse.trainer.school.exercise import Problem
from horse.trainer.shell import words
from horse.trainer.shell.styles import Role
from horse.trainer.weak_spots.traps import Trap, trap_of
from horse.trainer.widgets.diagram import Cell, Diagram

_WHICH = Text("Which move wins?", "Какой ход выигрывает?")
_ONLY_ONE = Text(
    "Only one of the green moves leaves a tour.", "Лишь один из зелёных ходов сохраняет обход."
)
_CLOSED = Text(" It must be closed.", " Он должен быть замкнутым.")
_GREEN_ONLY = Text("Choose among the green squares.", "Выбирайте среди зелёных клеток.")
_LOSES = Text("{square} loses the tour. After it, ", "Ход на {square} губит обход. После него ")
_WINS = Text("{square} wins.", "Выигрывает {square}.")

_STEPS_TO_SEE = {Trap.STRANDED: 1, Trap.DEAD_ENDS: 2, Trap.CUT: 3, Trap.CLASH: 3}


class Question(NamedTuple):
    position: Task
    winning: Square
    reasons: dict[Square, Reason]
    """This gives the reason against each of the other moves on offer."""

    @property
    def traps(self) -> set[Trap | None]:
        return set(map(trap_of, self.reasons.values()))

    @property
    def grade(self) -> float:
        """This counts the steps in the solver's longest proof against a wrong move."""
        return max(map(_steps_of, self.reasons.values()))

    def as_problem(self) -> Problem:
        position, wins = self.position, _WINS.format(square=self.winning)
        return Problem(
            _ONLY_ONE + (_CLOSED if position.goal.closed else ""),
            _WHICH,
            WhichWins(self),
            wins,
            position.after(()),
            squares_form(position.opening),
            Hints.OFF,
            finds_weak_spots=True,
        )


@dataclass(frozen=True)
class WhichWins(KeepTheTour):
    """The first answer is the only one. A wrong one is explained, and the right one is shown."""

    question: Question

    def check(self, work: PupilWork, square: Square) -> None:
        work.play.game.check_move(square)
        if square not in self.in_reach(work):
            raise InputError(_GREEN_ONLY)

    def in_reach(self, work: PupilWork) -> list[Square]:
        return sorted([self.question.winning, *self.question.reasons])

    def highlights(self, work: PupilWork) -> dict[Square, Highlight]:
        return {} if self.is_done(work) else highlighted(Role.GO, self.in_reach(work))

    def diagram(self, work: PupilWork) -> Diagram:
        """Leave out the order of the visited squares, which has no bearing on the answer."""
        *visited, horse = work.path
        cells = dict.fromkeys(visited, Cell(Role.VISITED)) | {horse: Cell(Role.FROM, [["♞"]])}
        return Diagram(cells | goal_cells(work.play.game), horse)

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        remark = super().objection(work, square)
        if not (remark and remark.loss):
            return None
        why = words.in_mid_sentence(in_brief(remark.loss.reason))
        highlights = {**remark.highlights, **self.hint(work).highlights}
        return Remark(_LOSES.format(square=square) + why, highlights, remark.loss)

    def hint(self, work: PupilWork) -> Remark:
        winning = self.question.winning
        return Remark(_WINS.format(square=winning), highlighted(Role.BEST, [winning]))

    def progress(self, work: PupilWork) -> tuple[int, int]:
        was_told = work.play.game.tally.hints > 0
        return int(was_told or self.can_go_back(work)), 1


def question_on(position: Task) -> Question | None:
    """Offer all the moves that lose and one that wins, unless there are not both kinds."""
    advice = Advice(position.after(()), position.opening)
    advice.think(math.inf)
    return Question(position, advice.best[0], advice.reasons) if advice.reasons else None


def drawn_questions(board: Board, played: int, choice: Choice, seed: int) -> Iterator[Question]:
    """Yield questions without end, from that seed and those after it."""
    for each_seed in itertools.count(seed):
        tour = pose(board, played, choice, each_seed)
        assert tour, "such positions are plentiful"
        if question := question_on(Task(board, tuple(tour)[:played])):
            yield question


def _steps_of(reason: Reason) -> float:
    """A chain takes a step more for each square in it. No person could try all the cases."""
    trap = trap_of(reason)
    links = {square for square, _ in forced_moves(reason)}
    return _STEPS_TO_SEE[trap] + len(links) if trap else math.inf
