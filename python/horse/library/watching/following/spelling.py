"""How a program writes a square: as two numbers among others, or as one that runs along rows."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horse.library.model.piece import Piece
from horse.library.watching.following.steps import Point

Numbers = tuple[int, ...]
"""These are the numbers in an item of a list, a key or a printed line. Some give its square."""

_WIDTHS = range(3, 33)
_LARGEST_ROW = 7
_SAMPLE = 80
_MOST_POSITIONS = 6
# One number fits some width by chance more easily than two numbers fit each other.
_SHARE_THAT_SETTLES_ON_PAIRS = 0.3


class Spelling(NamedTuple):
    position: int
    """The square begins at this place among the numbers."""
    width: int | None = None
    """A square that is one number counts along rows of this width."""
    base: int = 0

    def point(self, numbers: Numbers) -> Point | None:
        if self.width is None:
            has_pair = len(numbers) > self.position + 1
            return (numbers[self.position], numbers[self.position + 1]) if has_pair else None
        has_number = len(numbers) > self.position
        return divmod(numbers[self.position] - self.base, self.width) if has_number else None


def likeliest_spelling(entries: Sequence[Numbers], piece: Piece) -> Spelling | None:
    """Return the spelling in which most entries are a jump from the entry before, if any are."""
    different = [numbers for numbers, _ in itertools.groupby(entries)]
    sample = (
        different if len(different) < 2 * _SAMPLE else different[:_SAMPLE] + different[-_SAMPLE:]
    )
    positions = range(min(max(map(len, sample), default=0), _MOST_POSITIONS))
    # In `from (0, 0) to (1, 2)` both fit, and the later is the move.
    pairs = list(map(Spelling, reversed(positions)))
    jumps = functools.cache(lambda spelling: sum(_which_are_jumps(spelling, sample, piece)))
    fitting = [it for it in pairs if jumps(it) >= _SHARE_THAT_SETTLES_ON_PAIRS * len(sample)]
    if piece.can_step:
        # Wrong spellings fit many steps by chance, but seldom all those before the first dead end.
        spellings = _shaped_like_a_board(fitting, sample) + _in_rows(sample, positions, piece)
        merits = {it: jumps(it) + _opening_jumps(it, sample, piece) for it in spellings}
        best = max(merits, key=merits.__getitem__, default=None)
    else:
        best = max(fitting or pairs + _in_rows(sample, positions, piece), key=jumps, default=None)
    return best if best and jumps(best) else None


def _which_are_jumps(spelling: Spelling, sample: Sequence[Numbers], piece: Piece) -> Iterator[bool]:
    points = filter(None, map(spelling.point, sample))
    return itertools.starmap(piece.is_move, itertools.pairwise(points))


def _opening_jumps(spelling: Spelling, sample: Sequence[Numbers], piece: Piece) -> int:
    return sum(itertools.takewhile(bool, _which_are_jumps(spelling, sample, piece)))


def _in_rows(sample: Sequence[Numbers], positions: range, piece: Piece) -> list[Spelling]:
    """Return the spellings in which a square is one number."""
    columns = {at: [it[at] for it in sample if it[at:]] for at in positions[:2]}
    running = [at for at, numbers in columns.items() if _may_number_squares(numbers, piece)]
    return list(itertools.starmap(Spelling, itertools.product(running, _WIDTHS, (0, 1))))


def _shaped_like_a_board(pairs: list[Spelling], sample: Sequence[Numbers]) -> list[Spelling]:
    """Leave out the pairs with a constant or a move's number, which fit a piece that steps.

    The first kind covers only a line, and the second is far longer than the board.
    """
    lengths = {}
    for pair in pairs:
        points = filter(None, map(pair.point, sample))
        sides = [len(set(numbers)) for numbers in zip(*points, strict=True)]
        if min(sides) > 1:
            lengths[pair] = max(sides)
    return [pair for pair, length in lengths.items() if length <= 2 * min(lengths.values())]


def _may_number_squares(numbers: list[int], piece: Piece) -> bool:
    """A row or a column alone stays small, and the number of a move goes up and down by one."""
    changes = [after - before for before, after in itertools.pairwise(numbers)]
    if piece.can_step:
        # Its squares mostly change by one too, but they leap up at a new row. The gap in the
        # sample may look like one such leap.
        counts_moves = sum(change > 1 for change in changes) <= 1
    else:
        counts_moves = 2 * sum(abs(change) == 1 for change in changes) >= len(numbers)
    return max(numbers) > _LARGEST_ROW and not counts_moves
