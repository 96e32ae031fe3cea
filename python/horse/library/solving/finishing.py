"""Whether a path can still be finished, and if not, which move lost the tour."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

from horse import _core
from horse.library.errors import Undecided
from horse.library.language import Text, joined
from horse.library.model.goal import ANY_TOUR, Goal
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.exact import exact_answer
from horse.library.solving.reasons import Reason, in_full
from horse.library.tour import Tour

Naming = Callable[[Square], str]

# What the solver may add to the time of a search that it explains.
_SECONDS_TO_EXPLAIN = 1.0

_OPEN = Text("It can still be finished.", "Обход ещё можно закончить.")
_UNDECIDED = Text(
    "Whether it can be finished is undecided.", "Можно ли закончить обход, выяснить не удалось."
)
_STUCK = Text("The {piece.figure} has no move left.", "У {piece.genitive} не осталось ходов.")
_LOST = Text("It can't be finished.", "Закончить обход нельзя.")
_NO_TOUR_AT_ALL = Text("This board has no tour.", "На этой доске обхода нет.")
_NONE_MEETS_CLUES = Text("No tour meets the clues.", "Ни один обход не отвечает условиям.")
_NONE_AS_ASKED = Text("This board has no such tour.", "Такого обхода на этой доске нет.")
_BAD_START = Text("No tour starts from {square}.", "С клетки {square} обхода нет.")
_BAD_START_FOR_GOAL = Text(
    "No such tour starts from {square}.", "С клетки {square} такого обхода нет."
)
_LOST_AT = Text(
    "It was lost at move {move}, {previous} to {square}; {better} would have kept it alive.",
    "Роковым стал ход {move}, с {previous} на {square}; выручал ход на {better}.",
)
_STOOD = Text(
    "The search was {length:square|squares} into a tour.",
    "Поиск прошёл {length:клетку|клетки|клеток}.",
)
_ON_COURSE = Text("No move so far has lost the tour.", "Пока ни один ход не был роковым.")
_LATEST_FIRST = Text(
    "Backtracking takes move {move} back only after trying every way on from it.",
    "Поиск с возвратом отменит ход {move}, лишь перебрав все его продолжения.",
)
_NOTHING_TO_FIND = Text(
    "Backtracking learns that only by trying every path.",
    "Поиск с возвратом узнает это, лишь перебрав все пути.",
)


@dataclass(frozen=True, slots=True)
class Finishability:
    path: Tour
    goal: Goal
    finishable: bool | None
    """This is None if the solver could not decide in time."""
    reason: Reason | None = None
    """This says why there is no tour after the earliest move that is known to be lost."""
    lost_at: int | None = None
    """This is the first move after which there was no tour, if known; 1 is the starting square."""
    better: Square | None = None
    """This square would have kept the tour alive there, unless there never was one."""

    def text(self, name: Naming = str, with_proof: bool = True) -> Text:
        if self.reason is None:
            return _OPEN if self.finishable else _UNDECIDED
        stuck = all(square in self.path for square in self.path.board.moves(self.path[-1]))
        proof = [in_full(self.reason, name)] if with_proof else []
        verdict = _STUCK.format(piece=self.path.board.piece) if stuck else _LOST
        return joined([verdict, *self._cause(name), *proof])

    def loss(self, reason: Reason, name: Naming) -> Text:
        return joined([*self._cause(name), in_full(reason, name)])

    def _cause(self, name: Naming) -> list[Text]:
        move, goal = self.lost_at, self.goal
        if move is None:
            return []
        if self.better is None:
            other = _NO_TOUR_AT_ALL if goal == ANY_TOUR else _NONE_AS_ASKED
            cause = _NONE_MEETS_CLUES if goal.clues else other
        elif move == 1:
            cause = _BAD_START if goal == ANY_TOUR else _BAD_START_FOR_GOAL
            cause = cause.format(square=name(self.path[0]))
        else:
            previous, square, better = map(name, (*self.path[move - 2 : move], self.better))
            cause = _LOST_AT.format(move=move, previous=previous, square=square, better=better)
        return [cause]


def finishability(path: Tour, goal: Goal, time_limit: float | None) -> Finishability:
    board = path.board
    is_past_clues = goal.clues and len(board) > _core.MAX_CLUE_SQUARES
    if is_past_clues or board.area > _core.MAX_EXACT_SQUARES:
        return Finishability(path, goal, None)
    deadline = None if time_limit is None else time.monotonic() + time_limit
    squares = path[:]

    def attempt(moves: int) -> Tour | Reason:
        left = None if deadline is None else deadline - time.monotonic()
        if left is not None and left <= 0:
            raise Undecided(_UNDECIDED)
        return exact_answer(Task(board, squares[:moves], goal), left)

    try:
        reason = attempt(len(path))
    except Undecided:
        return Finishability(path, goal, None)
    if isinstance(reason, Tour):
        return Finishability(path, goal, True)
    # Every beginning of a tour can be finished, so the lost ones come last and bisection works.
    alive, lost, better = -1, len(path), None
    try:
        while lost - alive > 1:
            middle = (alive + lost) // 2
            if isinstance(answer := attempt(middle), Tour):
                alive, better = middle, answer[middle]
            else:
                lost, reason = middle, answer
    except Undecided:
        return Finishability(path, goal, False, reason)
    return Finishability(path, goal, False, reason, max(lost, 1), better)


def hindsight(path: Tour, goal: Goal) -> Finishability:
    """Take a short look at the path of a search that was stopped at its limit."""
    return finishability(path, goal, _SECONDS_TO_EXPLAIN)


def why_it_hangs(found: Finishability, name: Naming) -> Text:
    """Explain why a backtracking search that was stopped with that path was taking so long."""
    stood = _STOOD.format(length=len(found.path))
    if found.reason is None:
        return _ON_COURSE if found.finishable else stood + " " + _UNDECIDED
    if found.lost_at is None:
        return stood + " " + found.text(name)
    if found.lost_at == 1:
        return found.loss(found.reason, name) + " " + _NOTHING_TO_FIND
    lesson = _LATEST_FIRST.format(move=found.lost_at)
    return stood + " " + found.loss(found.reason, name) + " " + lesson
