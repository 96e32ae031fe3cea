"""What is to be solved, played, counted or marked: a board, an opening and a goal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypedDict, Unpack

from horse import _core
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board, checked_square, native_board, with_piece
from horse.library.model.clues import CluesLike
from horse.library.model.goal import ANY_TOUR, Goal
from horse.library.model.illegal_moves import PathLike, explain, squares_of
from horse.library.model.piece import Piece
from horse.library.model.square import Square, SquareLike

_START_DIFFERS = Text(
    "the start is {start}, but the moves begin with {first}",
    "начальная клетка — {start}, но ходы начинаются с {first}",
)
_TOO_LARGE_FOR_CLUES = Text(
    "clues go with boards of up to {limit:,} squares",
    "условия можно задавать на досках не больше {limit:,} клеток",
)
_TOO_LARGE_FOR_SYMMETRY = Text(
    "a symmetric tour is looked for on boards of up to {limit:,} squares",
    "симметричный обход ищется на досках не больше {limit:,} клеток",
)


class Terms(TypedDict, total=False):
    """A user states a task in these terms, which are both options and arguments of functions."""

    start: SquareLike | None
    after: PathLike | None
    closed: bool
    end: SquareLike | None
    clues: CluesLike | None
    symmetric: str | None


TERMS = tuple(Terms.__annotations__)


@dataclass(frozen=True, slots=True)
class Task:
    """The commands and the trainer make one, and it goes unchanged down to the core."""

    board: Board
    opening: tuple[Square, ...] = ()
    """The tour must begin with these squares. If there are none, it may start anywhere."""
    goal: Goal = ANY_TOUR
    title: Text | None = None
    """Only the shaped boards have one: those built in, and those that the trainer carves."""

    @classmethod
    def given(cls, board: Board, **terms: Unpack[Terms]) -> Task:
        """Make the task that a user's terms describe. Raises InputError if they miss the board."""
        native_board(board)
        start, after = terms.pop("start", None), terms.pop("after", None)
        first = None if start is None else checked_square(board, start)
        goal = Goal.on(board, **terms)  # type: ignore[misc]
        opening = () if after is None else tuple(squares_of(board, after))
        if first is None:
            return cls(board, opening, goal)
        if opening and opening[0] != first:
            raise InputError(_START_DIFFERS.format(start=first, first=opening[0]))
        return cls(board, opening or (first,), goal)

    @property
    def start(self) -> Square | None:
        return self.opening[0] if self.opening else None

    def starting_on(self, start: Square | None) -> Task:
        return self.after([start] if start else [])

    def after(self, opening: Iterable[Square]) -> Task:
        """Return the same board and goal, with another opening."""
        return replace(self, opening=tuple(opening))

    def for_piece(self, piece: Piece) -> Task:
        """Return the same squares, start and goal for that piece. A title is the knight's alone."""
        if piece == self.board.piece:
            return self
        return Task(with_piece(self.board, piece), self.opening[:1], self.goal)

    def for_core(self) -> _core.Task:
        """Raises InputError if the opening is illegal, or the goal is past the core's limits."""
        board, goal = self.board, self.goal
        if goal.clues and len(board) > _core.MAX_CLUE_SQUARES:
            raise InputError(_TOO_LARGE_FOR_CLUES.format(limit=_core.MAX_CLUE_SQUARES))
        if goal.symmetric and board.area > _core.MAX_SYMMETRIC_SQUARES:
            raise InputError(_TOO_LARGE_FOR_SYMMETRY.format(limit=_core.MAX_SYMMETRIC_SQUARES))
        opening = list(map(board.index, self.opening))
        try:
            return _core.Task(native_board(board), opening, goal.for_core(board))
        except _core.IllegalPath as error:
            raise explain(error, board, opening) from None


def terms_of(goal: Goal) -> Terms:
    """Return the terms that ask for that goal."""
    clues = dict(goal.clues)
    return Terms(closed=goal.closed, end=goal.end, clues=clues, symmetric=goal.symmetric)
