"""Ways for a person to find a tour, Roget's and Euler's, and positions to practise on."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from horse import _core
from horse.library.model.board import Board, native_board
from horse.library.model.goal import ANY_TOUR, Goal
from horse.library.model.square import Square
from horse.library.model.tour import Tour, tour_from_core
from horse.library.solving.arguments import make_task

CHESSBOARD = Board()


class Shape(NamedTuple):
    """One of Roget's sixteen diamonds and squares."""

    system: int
    """0 and 1 are the diamonds."""
    quarter: int
    """0 and 1 are the lower two."""


SHAPES = {CHESSBOARD.square_at(at): Shape(*divmod(it, 4)) for at, it in enumerate(_core.SHAPES)}


class ShapeVerdict(NamedTuple):
    kind: str
    """`best` or `wins` if the method can finish the tour; else `loses`, `leaves_shape` or
    `leaves_system`. The best moves finish their shape nearest the centre."""
    end: Square | None
    """Where the shape is finished, if the move keeps to the method."""


class Choice(IntEnum):
    """What the horse's next move is like; `drill::Choice` in the core describes them."""

    ANY = 0
    RISKY = 1
    ONLY_MOVE = 2
    HIDDEN_MOVE = 3


def judge_by_shapes(board: Board, goal: Goal, path: Sequence[Square]) -> dict[Square, ShapeVerdict]:
    """For each legal move; nothing on any board but the chessboard, or for a symmetric tour."""
    if goal.symmetric:
        return {}
    return {
        board.square_at(square): ShapeVerdict(kind, None if end is None else board.square_at(end))
        for square, kind, end in _core.judge_by_shapes(make_task(board, goal, after=path))
    }


def repair(board: Board, path: Sequence[Square]) -> list[Square] | None:
    """The pivots of the fewest of Euler's turns that give the horse a move, if any are found."""
    pivots = _core.repair(make_task(board, ANY_TOUR, after=path))
    return None if pivots is None else list(map(board.square_at, pivots))


def pose(board: Board, played: int, choice: Choice, seed: int) -> Tour | None:
    """A random tour whose first `played` squares leave that choice, if one is found."""
    path = _core.pose(native_board(board), played, choice, seed)
    return None if path is None else tour_from_core(board, path)
