"""Whether a partial tour can still be finished, and if not, which move lost it."""

from __future__ import annotations

import time
from dataclasses import dataclass

from horse import _core
from horse.library.errors import Undecided
from horse.library.language import Text
from horse.library.model.clues import Clues
from horse.library.model.tour import Tour
from horse.library.solving.reasons import NoTour, Reason, in_full
from horse.library.solving.solver import solve

_OPEN = Text("It can still be finished.", "Его ещё можно закончить.")
_UNDECIDED = Text(
    "Whether it can be finished is undecided.", "Можно ли его закончить, выяснить не удалось."
)
_STUCK = Text("The horse has no move left.", "Коню некуда ходить.")
_LOST = Text("It can't be finished.", "Закончить его нельзя.")
_NO_TOUR_AT_ALL = Text("This board has no tour.", "На этой доске обхода нет.")
_NONE_MEETS_CLUES = Text("No tour meets the clues.", "Ни один обход не отвечает условиям.")
_BAD_START = Text("No tour starts from {square}.", "С клетки {square} обхода нет.")
_LOST_AT = Text(
    "It was lost at move {move}, {previous} to {square}; {better} would have kept it alive.",
    "Роковым стал ход {move}, с {previous} на {square}; выручал ход на {better}.",
)


@dataclass(frozen=True, slots=True)
class Finishability:
    finishable: bool | None
    """None if that is undecided."""
    lost_at: int | None
    """The first move after which there was no tour, if it is known; 1 is the starting square."""
    text: Text


def finishability(tour: Tour, time_limit: float | None, clues: Clues = ()) -> Finishability:
    board = tour.board
    if board.width * board.height > (_core.MAX_CLUE_SQUARES if clues else _core.MAX_EXACT_SQUARES):
        return Finishability(None, None, _UNDECIDED)
    squares = tour[:]
    deadline = None if time_limit is None else time.monotonic() + time_limit

    def attempt(moves: int) -> Tour | Reason:
        left = None if deadline is None else deadline - time.monotonic()
        if left is not None and left <= 0:
            raise Undecided(_UNDECIDED)
        try:
            return solve(board, after=squares[:moves], time_limit=left, clues=dict(clues))
        except NoTour as answer:
            return answer.reason

    try:
        reason = attempt(len(tour))
    except Undecided:
        return Finishability(None, None, _UNDECIDED)
    if isinstance(reason, Tour):
        return Finishability(True, None, _OPEN)

    stuck = all(square in tour for square in board.moves(tour[-1]))
    opening = (_STUCK if stuck else _LOST) + " "
    # Every beginning of a tour can be finished, so the lost ones come last and bisection works.
    alive, lost, finish = -1, len(tour), None
    try:
        while lost - alive > 1:
            middle = (alive + lost) // 2
            if isinstance(answer := attempt(middle), Tour):
                alive, finish = middle, answer
            else:
                lost, reason = middle, answer
    except Undecided:
        return Finishability(False, None, opening + in_full(reason))
    if finish is None:
        cause = _NONE_MEETS_CLUES if clues else _NO_TOUR_AT_ALL
    elif lost == 1:
        cause = _BAD_START.format(square=squares[0])
    else:
        previous, square = squares[lost - 2 : lost]
        cause = _LOST_AT.format(move=lost, previous=previous, square=square, better=finish[alive])
    return Finishability(False, max(lost, 1), opening + cause + " " + in_full(reason))
