"""Taking apart grids that are printed side by side."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

from horse.library.reading.scan.blocks import numbers_in
from horse.library.reading.scan.candidates import Row
from horse.library.reading.scan.margins import counts_up_or_down

Grids = list[list[Row]]

_NARROWEST = 3
_MOST_GRIDS = 12
_TALLEST_BAND = 30
# How many wrong numbers a grid may have and still be told from its neighbour.
_SLIPS = 2


def side_by_side(rows: list[Row]) -> Grids | None:
    """The rows of each grid, from the left; None if the numbers do not come again sideways."""
    if len(rows) < 3:
        return None
    # Every grid has the first few numbers, and so have the labels of its rows.
    lowest = sum(row.cells.count(number) for row in rows for number in (1, 2, 3))
    if lowest < (7 if counts_up_or_down([row.cells[0] for row in rows]) else 5):
        return None
    return _in_own_brackets(rows) or _in_one_band(rows) or _in_several_bands(rows)


def is_numbered_once(rows: list[Row]) -> bool:
    """Whether it counts from 1 with few gaps and repeats, besides a column of labels."""
    numbers = [number for number in numbers_in(rows) if number > 0]
    counted = set(numbers).intersection(range(len(numbers) + _SLIPS))
    labels = len(rows) if counts_up_or_down([row.cells[0] for row in rows]) else 0
    spare = len(numbers) - len(counted) - labels
    return len(counted) > 7 and max(counted) - len(counted) <= _SLIPS and spare <= _SLIPS


def _in_own_brackets(rows: list[Row]) -> Grids | None:
    """Each line has already been taken apart, into a row of every grid."""
    per_line = set(Counter(row.line for row in rows).values())
    count = min(per_line)
    if len(per_line) > 1 or not 1 < count <= len(rows) // 3:
        return None
    grids = [rows[at::count] for at in range(count)]
    return grids if any(map(is_numbered_once, grids)) else None


def _in_several_bands(rows: list[Row]) -> Grids | None:
    for height in range(3, min(len(rows) // 2, _TALLEST_BAND) + 1):
        if len(rows) % height == 0 and _in_one_band(rows[:height]):
            bands = (rows[at : at + height] for at in range(0, len(rows), height))
            return [grid for band in bands for grid in _in_one_band(band) or [band]]
    return None


def _in_one_band(rows: list[Row]) -> Grids | None:
    width = len(rows[0].cells)
    whole = list(itertools.takewhile(lambda row: len(row.cells) == width, rows))
    if len(whole) < 3 or width < 2 * _NARROWEST:
        return None
    for edges in _likely_edges(whole, width):
        grids = [
            [Row(row.line, "", row.cells[start:stop]) for row in whole]
            for start, stop in itertools.pairwise(edges)
        ]
        if any(map(is_numbered_once, grids)) and _share_numbers(grids, whole):
            return _with_tail(grids, rows[len(whole) :])
    return None


def _with_tail(grids: Grids, tail: list[Row]) -> Grids | None:
    """The last rows of the tallest grid stand alone."""
    if not tail:
        return grids
    widths, numbers = {len(row.cells) for row in tail}, {n for n in numbers_in(tail) if n > 0}
    for grid in grids:
        if widths == {len(grid[0].cells)} and len(numbers.intersection(numbers_in(grid))) < _SLIPS:
            grid.extend(tail)
            return grids
    return None


def _likely_edges(rows: list[Row], width: int) -> Iterator[Sequence[int]]:
    """Grids of one width; failing that, a new one wherever a column repeats those to its left."""
    for grids in range(2, min(width // _NARROWEST, _MOST_GRIDS) + 1):
        if width % grids == 0:
            yield range(0, width + 1, width // grids)
    edges, seen = [0], set[int]()
    for at in range(width - _NARROWEST + 1):
        column = {row.cells[at] for row in rows if row.cells[at] > 0}
        if at - edges[-1] >= _NARROWEST and len(column & seen) * 2 > len(column):
            edges.append(at)
            seen = set()
        seen |= column
    if len(edges) > 1:
        yield [*edges, width]


def _share_numbers(grids: Grids, rows: list[Row]) -> bool:
    """The halves of a single grid have nothing in common but their labels."""
    holders = Counter(number for grid in grids for number in set(numbers_in(grid)) if number > 0)
    sides = [[row.cells[at] for row in rows] for at in (0, -1)]
    is_labelled = any(map(counts_up_or_down, [*sides, rows[0].cells, rows[-1].cells]))
    by_chance = 2 * len(rows) if is_labelled else _SLIPS
    return all(sum(holders[n] > 1 for n in numbers_in(grid)) > by_chance for grid in grids)
