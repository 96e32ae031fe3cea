"""Numbering the letters that stand for a grid's first and last moves."""

from __future__ import annotations

import dataclasses
import itertools

from horse.library.reading.interpret.layouts import Layout
from horse.library.reading.scan.rows import FINISH, START, WORD


def with_markers_numbered(layout: Layout, base: int | None) -> Layout:
    """A letter that may stand for a number missing in the middle is left to be a fault."""
    cells = layout.cells
    if min(cells) >= WORD:
        return layout
    markers = [at for at, cell in enumerate(cells) if cell < WORD]
    first, last = (0 if 1 in cells else 1), max(cells) + 1
    has_first = cells.count(0) == 1 or (first == 0 and (0 in cells or base == 1))
    if len(markers) > 2 or last < 2:
        return layout

    def may_be(at: int, number: int) -> bool:
        if number == first:
            return cells[at] != FINISH and not has_first
        return cells[at] != START and last <= len(cells)

    def jumps(at: int, number: int) -> bool:
        neighbour = first + 1 if number == first else last - 1
        if neighbour not in cells:
            return False
        return layout.is_jump(at, cells.index(neighbour))

    # A count from 2 has surely lost its start; one from 1 more likely its end.
    ends: tuple[int, ...] = (first, last) if first else (last, first)
    if first and not has_first and len(markers) == 1:
        ends = (first,)
    options = [
        numbers
        for numbers in itertools.permutations(ends, len(markers))
        if all(map(may_be, markers, numbers))
    ]
    if not options:
        return layout
    best = max(options, key=lambda numbers: sum(map(jumps, markers, numbers)))
    has_gap = len({cell for cell in cells if cell > first}) < last - first - 1
    if has_gap and (not all(map(jumps, markers, best)) or best == (0,)):
        return layout
    cells = cells[:]
    for at, number in zip(markers, best, strict=True):
        cells[at] = number
    return dataclasses.replace(layout, cells=cells, lettered=True)
