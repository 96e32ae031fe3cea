"""A tour, every tour, or the reason why there is none."""

import time
from collections.abc import Iterable, Iterator

from horse import _core
from horse.library.errors import Undecided, out_of_time
from horse.library.language import Text
from horse.library.model.board import Board, listed
from horse.library.model.clues import CluesLike
from horse.library.model.goal import Goal
from horse.library.model.square import SquareLike
from horse.library.model.tour import Tour, tour_from_core
from horse.library.solving.arguments import (
    Order,
    checked_rule,
    checked_seed,
    checked_time_limit,
    implied_method,
    make_task,
)
from horse.library.solving.methods import METHODS, solve_by
from horse.library.solving.reasons import NoTour, Reason, reason_from_core

DEFAULT_TIME_LIMIT = 60.0

_TOO_LARGE = Text(
    "Undecided: with holes, an end or an opening, and for listing tours, the limit is a board of "
    "{limit:,} squares.",
    "Ответа нет: с вырезанными клетками, заданным концом или начальными ходами, а также для "
    "перечисления обходов доска не должна превышать {limit:,} клеток.",
)


def solve(
    board: Board,
    start: SquareLike | None = None,
    end: SquareLike | None = None,
    closed: bool = False,
    after: Iterable[SquareLike] = (),
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    *,
    method: str | None = None,
    order: Order | None = None,
    clues: CluesLike | None = None,
) -> Tour:
    """A tour of `board`; the same call gives the same tour everywhere, and `seed` gives others.

    `after` is the moves made so far, starting square included, and `clues` such as `{17: "d4"}`
    say where some moves are. The default `method` is `auto`, or
    `warnsdorff` if there is an `order`. Raises NoTour if it is proved that there is none, and
    Undecided if `time_limit` seconds run out or the chosen method gives up.
    """
    goal = Goal.on(board, closed, end, clues)
    return find_tour(board, goal, start, after, seed, time_limit, method, order)


def find_tour(
    board: Board,
    goal: Goal,
    start: SquareLike | None = None,
    after: Iterable[SquareLike] = (),
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    method: str | None = None,
    order: Order | None = None,
) -> Tour:
    seed, time_limit = checked_seed(seed), checked_time_limit(time_limit)
    method = implied_method(method, order, "auto")
    if method != "auto" or order is not None:
        rule = checked_rule(method, order, METHODS)
        return solve_by(rule, board, goal, start, list(listed(after)), seed, time_limit)
    try:
        answer = _core.Solver(make_task(board, goal, start, after), seed).run(time_limit)
    except TimeoutError:
        raise out_of_time(time_limit) from None
    except OverflowError:
        raise _too_large() from None
    if isinstance(answer, tuple):
        raise NoTour(reason_from_core(board, answer))
    return tour_from_core(board, answer)


def tours(
    board: Board,
    start: SquareLike | None = None,
    closed: bool = False,
    *,
    end: SquareLike | None = None,
    after: Iterable[SquareLike] = (),
    seed: int | None = None,
    time_limit: float | None = None,
    clues: CluesLike | None = None,
) -> Iterator[Tour]:
    """Every tour, lazily and once each: as many as `count` gives.

    With `closed`, that is each cycle in one direction, unless `clues` number it. Raises Undecided
    when `time_limit` seconds have passed since the first was asked for.
    """
    return list_tours(board, Goal.on(board, closed, end, clues), start, after, seed, time_limit)


def list_tours(
    board: Board,
    goal: Goal,
    start: SquareLike | None,
    after: Iterable[SquareLike],
    seed: int | None,
    time_limit: float | None,
) -> Iterator[Tour]:
    task = make_task(board, goal, start, after)
    seed, time_limit = checked_seed(seed), checked_time_limit(time_limit)
    if board.width * board.height > _core.MAX_EXACT_SQUARES and not _core.glance(task):
        raise _too_large()

    def listed_lazily() -> Iterator[Tour]:
        began = time.monotonic()

        def time_left() -> float | None:
            if time_limit is None:
                return None
            if (left := began + time_limit - time.monotonic()) <= 0:
                raise TimeoutError
            return left

        try:
            listing = _core.Listing(task, seed, time_limit)
            while (path := listing.next_tour(time_left())) is not None:
                yield tour_from_core(board, path)
        except TimeoutError:
            raise out_of_time(time_limit) from None

    return listed_lazily()


class SlicedSolver:
    """`solve` for a caller that must not be kept waiting."""

    def __init__(self, board: Board, after: Iterable[SquareLike], goal: Goal) -> None:
        self._board = board
        self._native = _core.Solver(make_task(board, goal, after=after), None)
        self.answer: Tour | Reason | None = None

    def advance(self, seconds: float) -> Tour | Reason | None:
        """Work for about that long. Returns the answer once there is one."""
        if self.answer is None:
            found = self._native.advance(seconds)
            if isinstance(found, tuple):
                self.answer = reason_from_core(self._board, found)
            elif found is not None:
                self.answer = tour_from_core(self._board, found)
        return self.answer


def _too_large() -> Undecided:
    return Undecided(_TOO_LARGE.format(limit=_core.MAX_EXACT_SQUARES))
