"""Every method on one task."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import dataclass

from horse.library.board import Board
from horse.library.errors import Undecided
from horse.library.methods import FAILURES, MAX_NETWORK_SQUARES, attempt
from horse.library.reasons import NoTour, Reason
from horse.library.solver import solve
from horse.library.square import Square
from horse.library.task import Order, checked_order, checked_time_limit, make_task
from horse.library.tour import Tour


@dataclass(frozen=True, slots=True)
class Trial:
    method: str
    outcome: str
    """`open`, `closed`, `no_tour`, `gave_up`, `limit`, or `too_large` if it was not run."""
    seconds: float = 0.0
    moves: int | None = None
    """None for a method that does not grow a path move by move."""
    dead_ends: int | None = None
    restarts: int = 0
    reason: Reason | None = None


def compare(
    board: Board, start: Square, closed: bool, order: Order | None, time_limit: float | None
) -> Iterator[Trial]:
    """From the simplest method to the exact solver; each gets `time_limit` seconds."""
    task = make_task(board, start, closed=closed)
    jumps, time_limit = checked_order(order), checked_time_limit(time_limit)
    for method in ("plain", "greedy", "warnsdorff", "classic", "neural"):
        if method == "neural" and board.width * board.height > MAX_NETWORK_SQUARES:
            yield Trial(method, "too_large")
            continue
        began = time.perf_counter()
        result = attempt((method, jumps), board, task, None, time_limit)
        seconds = time.perf_counter() - began
        outcome = FAILURES.get(result.outcome) or _kind(result.path)
        if method == "neural":
            yield Trial(method, outcome, seconds, restarts=result.restarts)
        else:
            yield Trial(method, outcome, seconds, result.moves, result.dead_ends)
    yield _by_solver(board, start, closed, time_limit)


def _by_solver(board: Board, start: Square, closed: bool, time_limit: float | None) -> Trial:
    began, reason = time.perf_counter(), None
    try:
        outcome = _kind(solve(board, start, closed=closed, time_limit=time_limit))
    except NoTour as answer:
        outcome, reason = "no_tour", answer.reason
    except Undecided:
        outcome = "limit"
    return Trial("auto", outcome, time.perf_counter() - began, reason=reason)


def _kind(tour: Tour | None) -> str:
    return "closed" if tour and tour.closed else "open"
