"""Many tours of one task: every one in order, or drawn by chance."""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Iterator

from horse import _core
from horse.library.errors import InputError, Undecided, out_of_time
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.clues import CluesLike
from horse.library.model.illegal_moves import PathLike
from horse.library.model.square import SquareLike
from horse.library.model.symmetry import Symmetry
from horse.library.model.task import Task
from horse.library.solving.arguments import checked_seed, checked_time_limit
from horse.library.tour import Tour, tour_from_core

_TOO_LARGE = Text(
    "Undecided: with holes, an end, an opening or another piece than the knight, and for listing "
    "tours, the limit is a board of {limit:,} squares.",
    "Ответа нет: с вырезанными клетками, заданным концом, начальными ходами или другой фигурой, а "
    "также для перечисления обходов доска не должна превышать {limit:,} клеток.",
)
_TOO_LARGE_FOR_CHANCE = Text(
    "a random tour is drawn on boards of up to {limit:,} squares; a seed varies larger ones",
    "случайный обход возможен на досках не больше {limit:,} клеток; на больших обход меняет seed",
)


def tours(
    board: Board,
    start: SquareLike | None = None,
    closed: bool = False,
    *,
    end: SquareLike | None = None,
    after: PathLike = (),
    seed: int | None = None,
    time_limit: float | None = None,
    clues: CluesLike | None = None,
    symmetric: Symmetry | None = None,
    random: bool = False,
) -> Iterator[Tour]:
    """Yield every tour lazily, once each, as many as `count` gives; with `random`, by chance.

    With `closed`, that is each cycle in one direction, unless `clues` number it. Raises Undecided
    when `time_limit` seconds have passed since the first was asked for.
    """
    task = Task.given(
        board, start=start, after=after, closed=closed, end=end, clues=clues, symmetric=symmetric
    )
    return Listing(task, seed, time_limit, random).tours()


def too_large() -> Undecided:
    return Undecided(_TOO_LARGE.format(limit=_core.MAX_EXACT_SQUARES))


class Listing:
    """A listing checks its arguments at once, and searches only when it is asked for tours."""

    def __init__(
        self, task: Task, seed: int | None, time_limit: float | None, by_chance: bool
    ) -> None:
        self._board, self._task = task.board, task.for_core()
        self._seed, self._time_limit = checked_seed(seed), checked_time_limit(time_limit)
        self._by_chance, self._began = bool(by_chance), 0.0
        area = task.board.area
        if by_chance and area > _core.MAX_RANDOM_SQUARES:
            raise InputError(_TOO_LARGE_FOR_CHANCE.format(limit=_core.MAX_RANDOM_SQUARES))
        if area > _core.MAX_EXACT_SQUARES and not _core.glance(self._task):
            raise too_large()
        self.has_lines = area <= _core.MAX_LINES_AREA

    def tours(self) -> Iterator[Tour]:
        with self._searching() as search:
            while (path := search.next_tour(self._time_left())) is not None:
                yield tour_from_core(self._board, path)

    def lines(self, limit: int | None) -> Iterator[bytes]:
        """Yield tours as `moves` text, if it `has_lines`. The first come singly."""
        with self._searching() as search:
            written = 0
            while written != limit:
                most = written + 1 if limit is None else min(written + 1, limit - written)
                count, text = search.next_lines(most, self._time_left())
                if not count:
                    return
                written += count
                yield text

    @contextlib.contextmanager
    def _searching(self) -> Iterator[_core.Listing]:
        self._began = time.monotonic()
        seed = self._seed
        if self._by_chance and seed is None:
            seed = int.from_bytes(os.urandom(8))
        try:
            yield _core.Listing(self._task, seed, self._by_chance, self._time_limit)
        except TimeoutError:
            raise out_of_time(self._time_limit) from None

    def _time_left(self) -> float | None:
        if self._time_limit is None:
            return None
        if (left := self._began + self._time_limit - time.monotonic()) <= 0:
            raise TimeoutError
        return left
