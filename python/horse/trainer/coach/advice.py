"""What the exact solver makes of a position."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Generator, Iterator
from typing import NamedTuple

from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.by_hand import ShapeVerdict, verdicts_by_shapes
from horse.library.solving.counting import SlicedCount
from horse.library.solving.reasons import Reason
from horse.library.solving.tracing import trace
from horse.library.tour import Tour
from horse.trainer.coach.thinking import Thought, solved_in_steps
from horse.trainer.memory.made_path import Squares


class Loss(NamedTuple):
    """A loss is the shortest opening with no tour, and why. It is empty if the board has none."""

    path: Squares
    reason: Reason


class ChosenMove(NamedTuple):
    """This is the move that a player chose, in a position that the coach has thought through."""

    position: Task
    square: Square
    reasons: dict[Square, Reason]
    """This gives the reason against each move that would have lost the tour."""


class Advice(Thought):
    """Advice is all that the coach knows of one position. It is complete once `ready` is true."""

    def __init__(self, task: Task, path: Squares) -> None:
        self._task, self._path = task, path
        self.onward = _onward_moves(task, path)
        """This counts the onward moves from each legal move, in the classic rule's order."""
        self.tour: Tour | None = None
        """This is one way to finish, if there is any."""
        self.reason: Reason | None = None
        """This says why the position has no tour, if it has none."""
        self.loss: Loss | None = None
        self.wins: dict[Square, bool] = {}
        """This says whether each legal move keeps a tour possible."""
        self.reasons: dict[Square, Reason] = {}
        """This gives the reason against each move that would lose the tour."""
        self.best: list[Square] = []
        """These winning moves have the fewest onward moves. The classic rule's choice is first."""
        self.tours: dict[Square, int | None] = {}
        """`count` fills in how many tours each winning move leaves, or None where that is slow."""
        self._count: SlicedCount | None = None
        super().__init__(self._think())

    @property
    def losing_move(self) -> int | None:
        """This is the number of the move that lost the tour, or 0 if the board never had one."""
        return len(self.loss.path) if self.loss else None

    @functools.cached_property
    def by_shapes(self) -> dict[Square, ShapeVerdict]:
        """This is what Roget's method makes of each legal move. It is empty off the chessboard."""
        return verdicts_by_shapes(self._task.after(self._path))

    @property
    def best_by_shapes(self) -> list[Square]:
        return [square for square, verdict in self.by_shapes.items() if verdict.kind == "best"]

    @property
    def has_uncounted(self) -> bool:
        return self.ready and bool(self._uncounted())

    def count(self, seconds: float) -> None:
        """Spend that long on counting the tours that the next uncounted move leaves."""
        square, *others = self._uncounted()
        count = self._count = self._count or SlicedCount(self._task.after((*self._path, square)))
        if count.advance(seconds):
            self._count, self.tours[square] = None, count.tours
            if count.tours is None:  # the others would be about as slow
                self.tours |= dict.fromkeys(others)

    def _uncounted(self) -> list[Square]:
        return [square for square in self.onward if self.wins[square] and square not in self.tours]

    def _think(self) -> Iterator[None]:
        answer = yield from self._solve(self._path)
        if isinstance(answer, Reason):
            self.reason = answer
            self.wins = dict.fromkeys(self._moves_to_try(), False)
            self.loss = yield from self._find_loss(answer)
            return
        self.tour = answer
        for square in self._moves_to_try():
            outcome = yield from self._solve((*self._path, square))
            self.wins[square] = isinstance(outcome, Tour)
            if isinstance(outcome, Reason):
                self.reasons[square] = outcome
            elif not self.best or self._ties_with_the_best(square):
                self.best.append(square)

    def _moves_to_try(self) -> list[Square]:
        """Return the moves, from the one with the fewest onward. Any square can be a start."""
        if not self._path:
            return list(self._task.board)
        return sorted(self.onward, key=self.onward.__getitem__)

    def _ties_with_the_best(self, square: Square) -> bool:
        return bool(self._path) and self.onward[square] == self.onward[self.best[0]]

    def _find_loss(self, reason: Reason) -> Generator[None, None, Loss]:
        """Find the shortest lost opening by halving, since a lost game stays lost."""
        low, lost = 0, len(self._path)
        while low < lost:
            middle = (low + lost) // 2
            answer = yield from self._solve(self._path[:middle])
            if isinstance(answer, Tour):
                low = middle + 1
            else:
                lost, reason = middle, answer
        return Loss(self._path[:lost], reason)

    def _solve(self, path: Squares) -> Generator[None, None, Tour | Reason]:
        return solved_in_steps(self._task.after(path))


def _onward_moves(task: Task, path: Squares) -> dict[Square, int]:
    """Read the counts off the classic search, so that the coach and F3 always agree."""
    if not path:
        return {}
    after_path = itertools.islice(trace(task.board, after=path), len(path), None)
    scan = itertools.takewhile(lambda event: event.kind in ("scan", "candidate"), after_path)
    return {event.square: event.onward for event in scan if event.onward is not None}
