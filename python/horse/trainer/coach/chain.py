"""A chain of forced moves, link by link, with what forces each."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Literal, NamedTuple

from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.reasons import blamed, forced_moves
from horse.trainer.coach.advice import Loss
from horse.trainer.widgets.diagram import colour_of

Move = tuple[Square, Square]
"""A square that is paired with itself is an end of the tour."""
WhyNoEnd = Literal["taken", "colour", "early"]


class ChainLink(NamedTuple):
    """A link is one square's part in the chain. The last link's square is short of ways."""

    square: Square
    forced: list[Square]
    """It must be joined to these. If it is among them itself, it must be an end of the tour."""
    earlier: list[Move]
    """These moves were forced before it."""
    full: list[Square]
    """The ways to these squares are shut, since each has both its moves."""
    too_early: list[Square]
    """The way to these would close a loop, or join the tour's ends, with squares left out."""
    why_no_end: WhyNoEnd | None
    """This says why an open tour can't have an end here, if it can't."""

    @property
    def shut(self) -> list[Square]:
        return self.full + self.too_early


def chain_links(task: Task, loss: Loss) -> list[ChainLink]:
    """Return the links of the loss's reason, or none if that is not a chain of forced moves."""
    moves = forced_moves(loss.reason)
    if not moves:
        return []
    task = task.after(loss.path)
    links: list[ChainLink] = []
    earlier: list[Move] = []
    for square, own in itertools.groupby(moves, lambda move: move[0]):
        forced = [to for _, to in own]
        links.append(_KnownMoves(task, earlier).link(square, forced))
        earlier = earlier + [(square, to) for to in forced]
    [starved] = blamed(loss.reason)
    return [*links, _KnownMoves(task, moves).link(starved, [])]


class _KnownMoves:
    """These are the moves that a tour must make: the task's own, and those forced so far."""

    def __init__(self, task: Task, forced: list[Move]) -> None:
        self._task, self._forced = task, forced
        given_ends = [it for it in (task.start, task.goal.end) if it]
        self._ends = given_ends + [one for one, other in forced if one == other]
        self._moves = [*itertools.pairwise(task.opening), *(it for it in forced if it[0] != it[1])]
        if task.goal.closed:
            self._moves += itertools.pairwise(given_ends)
            self._ends = []

    def link(self, square: Square, forced: list[Square]) -> ChainLink:
        board = self._task.board
        # A closed tour has yet to come back to its first square.
        left_behind = self._task.opening[1 if self._task.goal.closed else 0 : -1]
        joined = {other for move in self._moves if square in move for other in move}
        untaken = [it for it in board.moves(square) if it not in joined and it not in left_behind]
        full = [it for it in untaken if self._count_at(it) == 2]

        # An open tour is finished once its ends are joined, just as a loop is.
        segment = _segment_of(square, [*self._moves, *itertools.pairwise(self._ends)])
        too_soon_to_join = segment if len(segment) < len(board) else set()
        too_early = [it for it in untaken if it in too_soon_to_join and it not in full]
        why_no_end = self._why_no_end(square, too_soon_to_join)
        return ChainLink(square, forced, self._forced, full, too_early, why_no_end)

    def _count_at(self, square: Square) -> int:
        """Count a square's known moves. Being an end is one of them."""
        return sum(square in move for move in self._moves) + self._ends.count(square)

    def _why_no_end(self, square: Square, too_soon_to_join: set[Square]) -> WhyNoEnd | None:
        if self._task.goal.closed or square in self._ends:
            return None
        if len(self._ends) == 2:
            return "taken"
        if not self._has_the_colour_of_an_end(square):
            return "colour"
        return None if too_soon_to_join.isdisjoint(self._ends) else "early"

    def _has_the_colour_of_an_end(self, square: Square) -> bool:
        """Both ends have the commoner colour. If neither is commoner, there is one of each."""
        board, colour = self._task.board, colour_of(square)
        if not board.piece.changes_colour:
            return True
        alike = sum(colour_of(it) == colour for it in board)
        if 2 * alike == len(board):
            return colour not in map(colour_of, self._ends)
        return 2 * alike > len(board)


def _segment_of(square: Square, moves: Sequence[Move]) -> set[Square]:
    """Return the squares that those moves join to this one."""
    segment, size = {square}, 0
    while len(segment) > size:
        size = len(segment)
        segment.update(*[move for move in moves if not segment.isdisjoint(move)])
    return segment
