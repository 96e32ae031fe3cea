"""Checking the arguments that the searches share."""

import sys
from collections.abc import Callable, Iterable
from numbers import Real
from typing import NamedTuple

from horse.library.errors import InputError, whole_number
from horse.library.language import Text, quoted, verbatim
from horse.library.model.board import Board
from horse.library.model.piece import Jump, parsed_jumps, written_jumps

Order = str | Iterable[Jump]
Progress = Callable[[float], object]
Jumps = list[Jump]


class Rule(NamedTuple):
    """A rule says how a search is to choose its moves."""

    method: str
    order: Jumps
    seed: int = 0


SEARCH_METHODS = ("classic", "warnsdorff", "greedy", "plain")
PATH_METHODS = (*SEARCH_METHODS, "walk")
"""These are the methods that grow a path move by move."""


_BAD_SEED = Text("the seed is a whole number, not {value}", "seed — целое число, а не {value}")
_BAD_PROGRESS = Text("progress is a function, not {value}", "progress — функция, а не {value}")
_BAD_COUNT = Text(" is a whole number from 1, not {value}", " — целое число от 1, а не {value}")
_BAD_TIME = Text(
    "the time limit is a number of seconds above 0, not {limit}",
    "предел времени — число секунд больше 0, а не {limit}",
)
_BAD_ORDER = Text(
    'an order lists each of the {count} jumps once, like "{example}"',
    'в порядке ходов каждый из {count} прыжков указывают один раз, например "{example}"',
)
_MISSING = Text("; this one lacks {jumps}", "; здесь не хватает {jumps}")
_UNKNOWN_METHOD = Text(
    "there is no method {name} here; choose from {names}",
    "метода {name} здесь нет; выберите из: {names}",
)
_ORDER_UNUSED = Text(
    "the method {name} takes no order of jumps; choose plain, warnsdorff or greedy",
    "методу {name} нельзя задать порядок ходов; выберите plain, warnsdorff или greedy",
)
_SEED_UNUSED = Text(
    "the method {name} has nothing random in it, and takes no seed",
    "в методе {name} нет случайности, и seed ему не нужен",
)


def checked_seed(seed: int | None) -> int | None:
    return None if seed is None else whole_number(seed, _BAD_SEED) % 2**64


def checked_count(value: int, name: str) -> int:
    refusal = verbatim(name) + _BAD_COUNT
    if (count := whole_number(value, refusal)) < 1:
        raise InputError(refusal.format(value=quoted(value)))
    # More than any machine will reach, and within what the core and `islice` can count.
    return min(count, 2**62)


def checked_progress(progress: Progress | None) -> Progress | None:
    if progress is not None and not callable(progress):
        raise InputError(_BAD_PROGRESS.format(value=quoted(progress)))
    return progress


def checked_time_limit(seconds: float | None) -> float | None:
    if seconds is None:
        return None
    if not isinstance(seconds, int | float | Real) or not seconds > 0:
        raise InputError(_BAD_TIME.format(limit=quoted(seconds)))
    return float(seconds) if seconds < sys.float_info.max else None


def checked_order(board: Board, order: Order | None) -> Jumps:
    """Return the jumps of the board's piece, in the order given or else in their own."""
    usual = list(board.piece.jumps)
    if order is None:
        return usual
    jumps = parsed_jumps(order)
    if sorted(jumps) == sorted(usual):
        return jumps
    problem = _BAD_ORDER.format(count=len(usual), example=written_jumps(usual))
    missing = [jump for jump in usual if jump not in jumps]
    if jumps and missing:
        problem += _MISSING.format(jumps=written_jumps(missing))
    raise InputError(problem)


def implied_method(method: str | None, order: Order | None, default: str) -> str:
    """An order of jumps with no method means Warnsdorff's rule with ties in that order."""
    if method is not None:
        return method
    return default if order is None else "warnsdorff"


def checked_rule(
    board: Board,
    method: str,
    order: Order | None,
    seed: int | None,
    methods: tuple[str, ...] = PATH_METHODS,
) -> Rule:
    if method not in methods:
        raise InputError(_UNKNOWN_METHOD.format(name=quoted(method), names=", ".join(methods)))
    if order is not None and method not in ("plain", "warnsdorff", "greedy"):
        raise InputError(_ORDER_UNUSED.format(name=method))
    if seed is not None and method not in ("walk", "neural"):
        raise InputError(_SEED_UNUSED.format(name=method))
    return Rule(method, checked_order(board, order), checked_seed(seed) or 0)
