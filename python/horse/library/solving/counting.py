"""How many tours there are."""

from __future__ import annotations

import math
from numbers import Real

from horse import _core
from horse.library.available_memory import available_memory, memory_refused
from horse.library.errors import InputError, Undecided
from horse.library.language import Text, quoted
from horse.library.model.board import Board, describe
from horse.library.model.clues import CluesLike
from horse.library.model.illegal_moves import PathLike
from horse.library.model.square import Square, SquareLike
from horse.library.model.symmetry import Symmetry
from horse.library.model.task import Task
from horse.library.solving.arguments import (
    Progress,
    checked_progress,
    checked_time_limit,
)
from horse.library.solving.resume_file import ResumeFile

DEFAULT_TIME_LIMIT = 600.0
GIGABYTE = 10**9
_USUAL_MEMORY_LIMIT = 2 * GIGABYTE
MAX_PER_SQUARE = 100_000

_BAD_MEMORY = Text(
    "the memory limit is a number above 0, not {limit}",
    "предел памяти — число больше 0, а не {limit}",
)
_TOO_MANY_STARTS = Text(
    "a count for each square takes boards of up to {limit:,} squares",
    "подсчёт по клеткам возможен на досках не больше {limit:,} клеток",
)
_TOO_WIDE = Text(
    "Undecided: counting takes boards whose shorter side is at most {limit}.",
    "Ответа нет: подсчёт возможен, только если короткая сторона доски не больше {limit}.",
)
_TOO_WIDE_FOR_THE_PIECE = Text(
    "Undecided: {board} is too wide to count. The longer the jumps, the narrower it must be.",
    "Ответа нет: доска {board} слишком широка для подсчёта. Чем длиннее прыжки, тем уже она "
    "должна быть.",
)
_TOO_SLOW = Text(
    "Undecided: this count needs more than the time limit of {seconds:g} s.",
    "Ответа нет: подсчёт не укладывается в отведённое время ({seconds:g} с).",
)
_ESTIMATE = Text(
    "Undecided: this count would take about {time}, which is past the time limit of {seconds:g} s.",
    "Ответа нет: подсчёт займёт примерно {time}, а это больше отведённого времени ({seconds:g} с).",
)
_TIME_UNITS = {
    1: Text("{number:second|seconds}", "{number:секунду|секунды|секунд}"),
    60: Text("{number:minute|minutes}", "{number:минуту|минуты|минут}"),
    60 * 60: Text("{number:hour|hours}", "{number:час|часа|часов}"),
    24 * 60 * 60: Text("{number:day|days}", "{number:день|дня|дней}"),
    365 * 24 * 60 * 60: Text("{number:year|years}", "{number:год|года|лет}"),
}
_NO_PASSES = Text(
    "a count with clues is not made in passes, so it can't be resumed",
    "подсчёт с условиями не делится на проходы, поэтому продолжить его нельзя",
)
_TOO_HUNGRY = Text(
    "Undecided: this count needs more than the memory limit of {gigabytes:.3g} GB. "
    "A narrower board needs far less.",
    "Ответа нет: подсчёт не укладывается в отведённую память ({gigabytes:.3g} ГБ). "
    "Более узкой доске нужно гораздо меньше.",
)


class OutOfTimeError(Undecided):
    """A count has passed its time limit, or would."""


def count(
    board: Board,
    start: SquareLike | None = None,
    closed: bool = False,
    *,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    memory_limit: float | None = None,
    progress: Progress | None = None,
    clues: CluesLike | None = None,
    end: SquareLike | None = None,
    after: PathLike = (),
    symmetric: Symmetry | None = None,
) -> int:
    """Count the move sequences that are tours; with `closed`, count the cycles.

    `end`, `after` and `symmetric` are as for `solve`. With `clues` it is the number of ways to
    complete them, closed or not.
    `memory_limit` is in bytes, and `progress` is called now and then with the share that is done.
    Raises Undecided if the count would pass a limit.
    """
    task = Task.given(
        board, start=start, after=after, closed=closed, end=end, clues=clues, symmetric=symmetric
    )
    return count_tours(task, time_limit, memory_limit, progress)


def count_tours(
    task: Task,
    time_limit: float | None,
    memory_limit: float | None,
    progress: Progress | None,
    resume: str | None = None,
) -> int:
    """`resume` names the file that keeps the finished passes."""
    native = task.for_core()
    checked_progress(progress)
    seconds, memory = checked_time_limit(time_limit), _checked_memory_limit(memory_limit)
    if task.goal.clues and resume is not None:
        raise InputError(_NO_PASSES)
    file = None if resume is None else ResumeFile(resume, task, per_square=False)
    if _core.glance(native):
        return 0
    if task.goal.clues:
        return _count_one_by_one(native, seconds)
    return _count(task, False, seconds, memory, progress, file)[0]


def count_per_square(
    task: Task,
    time_limit: float | None,
    memory_limit: float | None,
    progress: Progress | None,
    resume: str | None = None,
) -> dict[Square, int]:
    """Count the tours that start on each square; for a closed goal, the cycles through it."""
    board = task.board
    if board.area > MAX_PER_SQUARE:
        raise InputError(_TOO_MANY_STARTS.format(limit=MAX_PER_SQUARE))
    native = task.after(()).for_core()
    seconds, memory = checked_time_limit(time_limit), _checked_memory_limit(memory_limit)
    file = None if resume is None else ResumeFile(resume, task, per_square=True)
    if _core.glance(native):
        return dict.fromkeys(board, 0)
    counts = _count(task.after(()), True, seconds, memory, progress, file)
    return {square: counts[board.index(square)] for square in board}


class SlicedCount:
    """This counts for a caller that must not be kept waiting. It gives up after about a second."""

    def __init__(self, task: Task) -> None:
        self._task = task.for_core()
        self._native: _core.SlicedCount | None = None
        self.tours: int | None = None

    def advance(self, seconds: float) -> bool:
        """Work for about that long, and say whether it is over, with `tours` counted or not."""
        try:
            self._native = self._native or _core.SlicedCount(self._task)
            self.tours = self._native.advance(seconds)
        except (TimeoutError, OverflowError, MemoryError, _core.MemoryLimit):
            return True
        return self.tours is not None


def _count_one_by_one(task: _core.Task, seconds: float | None) -> int:
    try:
        return _core.count_with_clues(task, seconds)
    except TimeoutError:
        raise Undecided(_TOO_SLOW.format(seconds=seconds)) from None


def _count(
    task: Task,
    per_square: bool,
    seconds: float | None,
    memory: int,
    progress: Progress | None,
    file: ResumeFile | None,
) -> list[int]:
    resume = None if file is None else (file.passes, file.keep)
    try:
        return _core.count(task.for_core(), per_square, memory, seconds, progress, resume)
    except _core.TooSlow as estimate:
        time = roughly(estimate.args[0])
        raise OutOfTimeError(_ESTIMATE.format(time=time, seconds=seconds)) from None
    except TimeoutError:
        raise OutOfTimeError(_TOO_SLOW.format(seconds=seconds)) from None
    except _core.MemoryLimit:
        raise Undecided(_TOO_HUNGRY.format(gigabytes=memory / GIGABYTE)) from None
    except MemoryError:
        raise Undecided(memory_refused()) from None
    except OverflowError:
        text = _TOO_WIDE if task.board.piece.is_knight else _TOO_WIDE_FOR_THE_PIECE
        limits = {"limit": _core.MAX_COUNT_WIDTH, "board": describe(task.board)}
        raise Undecided(text.format(**limits)) from None


def roughly(seconds: float) -> Text:
    """Word a time, rounded up to two figures, in the largest unit of which it has two."""
    unit = max((unit for unit in _TIME_UNITS if 2 * unit <= seconds), default=1)
    return _TIME_UNITS[unit].format(number=math.ceil(float(f"{seconds / unit:.2g}")))


def _checked_memory_limit(limit: float | None) -> int:
    """A share of the machine's memory caps it, so that a count never takes the machine down."""
    if limit is None:
        return min(_USUAL_MEMORY_LIMIT, available_memory() // 2)
    if not isinstance(limit, int | float | Real) or not limit > 0:
        raise InputError(_BAD_MEMORY.format(limit=quoted(limit)))
    return int(min(limit, available_memory() * 3 // 4))
