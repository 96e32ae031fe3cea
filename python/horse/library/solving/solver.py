"""A tour, or the reason why there is none."""

from collections.abc import Iterable

from horse import _core
from horse.library.errors import InputError, out_of_time
from horse.library.language import Text
from horse.library.model.board import Board, listed
from horse.library.model.clues import CluesLike
from horse.library.model.goal import Goal
from horse.library.model.square import SquareLike
from horse.library.model.symmetry import Symmetry
from horse.library.model.tour import Tour, tour_from_core
from horse.library.solving.arguments import (
    Order,
    checked_rule,
    checked_seed,
    checked_time_limit,
    implied_method,
    make_task,
)
from horse.library.solving.listing import Listing, too_large
from horse.library.solving.methods import METHODS, solve_by
from horse.library.solving.reasons import NoTour, Reason, reason_from_core

DEFAULT_TIME_LIMIT = 60.0

_CHANCE_UNUSED = Text(
    "the method {name} draws no random tour; that goes with auto",
    "метод {name} не даёт случайных обходов; это умеет только auto",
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
    symmetric: Symmetry | None = None,
    random: bool = False,
) -> Tour:
    """A tour of `board`; the same call gives the same tour everywhere, and `seed` gives others.

    `after` is the moves made so far, starting square included, and `clues` such as `{17: "d4"}`
    say where some moves are. `symmetric` asks for a closed tour that a half or a quarter turn lays
    on itself. `random` draws a tour by chance, repeatably if there is a `seed`. The default
    `method` is `auto`, or `warnsdorff` if there is an `order`.

    Raises NoTour if it is proved that there is none, and Undecided if `time_limit` seconds run out
    or the chosen method gives up.
    """
    goal = Goal.on(board, closed, end, clues, symmetric)
    return find_tour(board, goal, start, after, seed, time_limit, method, order, random)


def find_tour(
    board: Board,
    goal: Goal,
    start: SquareLike | None = None,
    after: Iterable[SquareLike] = (),
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    method: str | None = None,
    order: Order | None = None,
    by_chance: bool = False,
) -> Tour:
    seed, time_limit = checked_seed(seed), checked_time_limit(time_limit)
    method = implied_method(method, order, "auto")
    if method != "auto" or order is not None:
        rule = checked_rule(method, order, METHODS)
        if by_chance:
            raise InputError(_CHANCE_UNUSED.format(name=method))
        return solve_by(rule, board, goal, start, list(listed(after)), seed, time_limit)
    if by_chance:
        after = list(listed(after))
        drawn = Listing(board, goal, start, after, seed, time_limit, by_chance).tours()
        find_tour(board, goal, start, after, None, time_limit)  # raises the reason if there is none
        return next(drawn)
    try:
        answer = _core.Solver(make_task(board, goal, start, after), seed).run(time_limit)
    except TimeoutError:
        raise out_of_time(time_limit) from None
    except OverflowError:
        raise too_large() from None
    if isinstance(answer, tuple):
        raise NoTour(reason_from_core(board, answer))
    return tour_from_core(board, answer)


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
