"""Taking apart a block that holds several tours with no blank line or title between them."""

from __future__ import annotations

import itertools
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence

from horse.library.reading.scan.blocks import (
    counts_moves,
    looks_like_pairs,
    numbers_in,
    usual_width,
)
from horse.library.reading.scan.candidates import Block, Row
from horse.library.reading.scan.columns import is_numbered_once, side_by_side
from horse.library.reading.scan.margins import counts_columns
from horse.library.reading.scan.splitting import SMALLEST_TOUR, Gap, spans

_SAMPLE = 10_000


def separated(block: Block) -> Iterator[Block]:
    if block.files or len(block.rows) == 1:
        yield block
        return
    rows = [row for row in block.rows if row.cells]
    if looks_like_pairs(rows):
        parts = _cut(rows, _starts_of_pair_lists(rows))
    else:
        # A row of column numbers is no part of a tour, and stands between two of them.
        runs = itertools.groupby(rows, counts_columns)
        parts = [grid for heading, run in runs if not heading for grid in _grids(list(run))]
    yield from map(Block, parts) if len(parts) > 1 else [block]


def _grids(rows: list[Row]) -> list[list[Row]]:
    runs = _cut(rows, _edges_of_whole_grids(rows))
    grids = [
        grid
        for run in runs
        for grid in _or_side_by_side(_cut(run, _starts_of_like_grids(run)), run)
    ]
    return _or_side_by_side(grids, rows) if len(runs) > 1 else grids


def _or_side_by_side(stacked: list[list[Row]], rows: list[Row]) -> list[list[Row]]:
    """Whichever way of taking the rows apart leaves more of them in orderly grids."""

    def orderly(grids: list[list[Row]]) -> int:
        return sum(len(row.cells) for grid in filter(is_numbered_once, grids) for row in grid)

    beside = side_by_side(rows)
    return beside if beside and orderly(beside) > orderly(stacked) else stacked


def _cut(rows: list[Row], starts: Sequence[int]) -> list[list[Row]]:
    return [rows[start:stop] for start, stop in itertools.pairwise([*starts, len(rows)])]


def _edges_of_whole_grids(rows: list[Row]) -> Sequence[int]:
    """Rows of one width that count from 1 to their end owe nothing to the rows around them."""
    runs = [list(run) for _, run in itertools.groupby(rows, lambda row: len(row.cells))]
    if len(runs) == 1:
        return [0]
    edges, start, everywhere = {0}, 0, Counter(numbers_in(rows))
    for run in runs:
        area = len(run) * len(run[0].cells)
        if len(run) > 2 and len(run[0].cells) > 2 and area >= SMALLEST_TOUR:
            numbers = {number for number in numbers_in(run) if number > 0}
            possible = numbers.intersection(range(area + 1))
            highest = max(possible, default=0)
            is_whole = len(possible) + 2 >= max(highest, len(numbers) + 1) > area // 2
            goes_on = everywhere[1] < 2 and everywhere[highest + 1] + everywhere[highest + 2]
            if is_whole and not goes_on and everywhere[1]:
                edges |= {start, start + len(run)}
        start += len(run)
    return sorted(edges - {len(rows)})


def _starts_of_like_grids(rows: list[Row]) -> Sequence[int]:
    """Grids of one size show in every number coming several times."""
    numbers = array("i", (number for number in numbers_in(rows) if number > 0))
    if len(set(numbers[:_SAMPLE])) * 1.7 > min(len(numbers), _SAMPLE):
        return [0]
    times, width = Counter(numbers), usual_width(rows)
    repeated = sum(count > 1 for count in times.values()) + (0 in numbers_in(rows))
    if width == 2 or repeated < SMALLEST_TOUR - 1 or counts_moves(rows):
        return [0]
    # Each grid has the first few numbers once, even if it is unfinished or one of them is damaged.
    grids = sorted(times[number] for number in (1, 2, 3))[1]
    divides = grids > 1 and len(rows) % grids == 0
    height = len(rows) // grids if divides else round(repeated / width)
    if not 1 <= height <= len(rows) / 2:
        return [0]
    # A row or two left over are no grid, so the last grid has to answer for them.
    return range(0, len(rows) - min(height - 1, 2), height)


def _starts_of_pair_lists(rows: list[Row]) -> Sequence[int]:
    skip = counts_moves(rows)
    if any((len(row.cells) - skip) % 2 or len(row.cells) < 2 for row in rows):
        return [0]
    numbers, gaps, row_at = array("i"), bytearray(), {}
    for at, row in enumerate(rows):
        row_at[len(gaps)] = at
        numbers.extend(row.cells[skip:])
        gaps += bytes([Gap.LINE_END]).ljust(len(row.cells) // 2, b"\0")
    return [row_at[start] for start, _ in spans(numbers[::2], numbers[1::2], gaps)]
