"""A chain of forced moves, link by link, with what forces each."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.reasons import blamed, forced_moves
from horse.trainer.coach.advice import Loss
from horse.trainer.memory.made_path import Squares

Move = tuple[Square, Square]


class ChainLink(NamedTuple):
    """A link is one square's part in the chain. The last link's square is short of ways."""

    square: Square
    forced: list[Square]
    """It must be joined to these. If it is among them itself, it must be an end of the tour."""
    earlier: list[Move]
    """These moves were forced before it."""
    shut: list[Square]
    """The earlier moves have shut the ways to these free squares."""


def chain_links(task: Task, loss: Loss) -> list[ChainLink]:
    """Return the links of the loss's reason, or none if that is not a chain of forced moves."""
    moves, links = forced_moves(loss.reason), []
    if not moves:
        return []
    earlier: list[Move] = []
    for square, own in itertools.groupby(moves, lambda move: move[0]):
        forced = [to for _, to in own]
        links.append(ChainLink(square, forced, earlier, _shut(task, loss.path, square, earlier)))
        earlier = earlier + [(square, to) for to in forced]
    [starved] = blamed(loss.reason)
    return [*links, ChainLink(starved, [], earlier, _shut(task, loss.path, starved, earlier))]


def _shut(task: Task, path: Squares, square: Square, forced: Sequence[Move]) -> list[Square]:
    """List the neighbours that have both their moves, or that would close a loop too early."""
    moves = [*itertools.pairwise(path), *forced]
    # An open tour begins on the first square, which counts as one of that square's moves.
    moves += [(first, first) for first in path[:1] if not task.goal.closed]
    joined = {other for move in moves if square in move for other in move}
    segment = _segment_of(square, moves)
    closes_too_early = len(segment) < len(task.board)
    return [
        other
        for other in task.board.moves(square)
        if other not in joined
        and other not in path[:-1]
        and (sum(other in move for move in moves) == 2 or (other in segment and closes_too_early))
    ]


def _segment_of(square: Square, moves: Sequence[Move]) -> set[Square]:
    """Return the squares that those moves join to this one."""
    segment, size = {square}, 0
    while len(segment) > size:
        size = len(segment)
        segment.update(*[move for move in moves if not segment.isdisjoint(move)])
    return segment
