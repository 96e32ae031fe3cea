"""The ways to lay a block's rows out as a rectangle, without its labels."""

from __future__ import annotations

import dataclasses
import itertools
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from horse.library.language import Text
from horse.library.reading.findings import Fault
from horse.library.reading.scan.blocks import numbers_in, usual_width
from horse.library.reading.scan.candidates import Row
from horse.library.reading.scan.margins import counts_up_or_down
from horse.library.reading.scan.rows import (
    EMPTY,
    SPACE,
    UNVISITED,
    WORD,
    delimited_cells,
    placed_cells,
)

_UNEVEN = Text(
    "this row has {count:cell|cells} where the others have {usual}",
    "в этой строке {count:клетка|клетки|клеток}, а в остальных по {usual}",
)
# Padding a ragged block must not take memory out of proportion to its text.
_MAX_PADDING = 20
# By how much wider an array is than its board: the rows and columns that come before the board.
_FRAMES = {1: 1, 2: 1, 4: 2}


@dataclass(frozen=True, slots=True)
class Layout:
    width: int
    cells: array[int]
    """In reading order, from the top left."""
    line_of: Callable[[int], int]
    flattened: bool = False
    framed: bool = False
    lettered: bool = False
    """Whether letters were taken for its first or last move."""
    uneven: Fault | None = None
    """Set if short rows had to be padded, so that their cells may be out of place."""

    @property
    def height(self) -> int:
        return len(self.cells) // self.width

    def is_jump(self, one: int, other: int) -> bool:
        """Whether the cells at two positions are a knight's move apart."""
        width = self.width
        return abs((one // width - other // width) * (one % width - other % width)) == 2


def layouts(rows: list[Row], files: int | None) -> Iterator[Layout]:
    """The plainest first."""
    filled = [row for row in rows if row.cells]
    width = usual_width(filled)
    odd = next((row for row in filled if len(row.cells) != width), None)
    if odd is None:
        yield _layout(filled, [row.cells for row in filled], files, SPACE)
    widest, count = max(len(row.cells) for row in filled), sum(len(row.cells) for row in filled)
    room = _MAX_PADDING * max(count, 64) // len(rows)
    if widest > room:
        return
    if delimited := _delimited(rows, room):
        yield _layout(rows, delimited, files, EMPTY)
    if not _lost_a_cell(filled, width) and (aligned := _aligned(filled, room)):
        yield _layout(filled, aligned, files, SPACE)
    if odd:
        padded = _layout(filled, [row.cells for row in filled], files, UNVISITED)
        labels = widest - padded.width
        cause = _UNEVEN.format(count=len(odd.cells) - labels, usual=width - labels)
        yield dataclasses.replace(padded, uneven=Fault(None, odd.line, cause))


def without_frame(layout: Layout, width: int, height: int) -> Layout:
    """The board of that size, if the rest is a border of one value or an unused row and column."""
    spare = layout.width - width
    if spare not in _FRAMES or layout.height - height != spare or layout.uneven:
        return layout
    margin, cells, filler = _FRAMES[spare], array("i"), layout.cells[0]
    for row in range(margin, margin + height):
        start = row * layout.width + margin
        cells += layout.cells[start : start + width]
    in_frame = layout.cells.count(filler) - cells.count(filler)
    if in_frame < len(layout.cells) - len(cells):
        return layout

    def line_of(cell: int) -> int:
        return layout.line_of((cell // width + margin) * layout.width + cell % width + margin)

    return dataclasses.replace(layout, width=width, cells=cells, line_of=line_of, framed=True)


def _delimited(rows: list[Row], room: int) -> list[list[int]] | None:
    """Cells by the delimiters between them, for grids that leave some empty."""
    delimiter = next((mark for mark in "|\t;,&" if all(mark in row.text for row in rows)), None)
    if delimiter is None or any(row.text.count(delimiter) > room for row in rows):
        return None
    matrix = [delimited_cells(row, delimiter) for row in rows]
    if all(len(cells) > len(rows) and cells[-1] == EMPTY for cells in matrix):
        matrix = [cells[:-1] for cells in matrix]  # a loop that ends every cell with a delimiter
    is_even = len(set(map(len, matrix))) == 1
    has_gaps = any(EMPTY in (cells if is_even else cells[:-1]) for cells in matrix)
    return matrix if has_gaps else None


def _lost_a_cell(rows: list[Row], width: int) -> bool:
    """One row is short, and a number is missing: its cells may have moved up to fill the gap."""
    if sum(len(row.cells) != width for row in rows) != 1:
        return False
    numbers = {number for number in numbers_in(rows) if number > 0}
    return max(numbers, default=0) > len(numbers)


def _aligned(rows: list[Row], room: int) -> list[list[int]] | None:
    """Cells by the column that they are printed in, for grids that leave holes blank."""
    placed = [placed_cells(row) for row in rows]
    starts, ends = ({cell[side] for cells in placed for cell in cells} for side in (0, 1))
    side = 0 if len(starts) < len(ends) else 1
    steps = Counter(b[side] - a[side] for cells in placed for a, b in itertools.pairwise(cells))
    if not steps:
        return None
    pitch = min(step for step, times in steps.items() if times * 4 >= max(steps.values()))
    phases = Counter(cell[side] % pitch for cells in placed for cell in cells)
    phase = phases.most_common(1)[0][0]
    columns = [[round((cell[side] - phase) / pitch) for cell in cells] for cells in placed]
    left, right = min(itertools.chain(*columns)), max(itertools.chain(*columns))
    if right - left >= room or any(len(set(taken)) < len(taken) for taken in columns):
        return None
    matrix = [[SPACE] * (right - left + 1) for _ in rows]
    for line, cells, taken in zip(matrix, placed, columns, strict=True):
        for cell, column in zip(cells, taken, strict=True):
            line[column - left] = cell[2]
    return matrix


def _layout(
    rows: list[Row], matrix: Sequence[Sequence[int]], files: int | None, padding: int
) -> Layout:
    lines = [row.line for row in rows]
    left = [cells[0] if cells else padding for cells in matrix]
    if _are_labels(left, matrix, files):
        right_too = all(len(cells) > (files or 1) + 1 and cells[-1] == cells[0] for cells in matrix)
        matrix = [cells[1 : len(cells) - right_too] for cells in matrix]
        # Beside file letters the numbers are ranks, even if rank 1 is printed first.
        if files and left[0] == 1:
            matrix, lines = matrix[::-1], lines[::-1]
    elif _has_labels_on_the_right(matrix, files):
        matrix = [cells[:-1] for cells in matrix]
    if files and all(cell == EMPTY for cells in matrix for cell in cells[files:]):
        matrix = [cells[:files] for cells in matrix]
    width = max(1, *map(len, matrix))
    flat = array("i")
    for cells in matrix:
        flat.extend(cells)
        if len(cells) < width:
            flat.extend([padding] * (width - len(cells)))
    return Layout(width, flat, lambda cell: lines[cell // width])


def _has_labels_on_the_right(matrix: Sequence[Sequence[int]], files: int | None) -> bool:
    if len(matrix) < 3 or any(len(cells) < 4 for cells in matrix):
        return False
    right = [cells[-1] for cells in matrix]
    return abs(right[0] - right[1]) == 1 and _are_labels(right, [c[::-1] for c in matrix], files)


def _are_labels(column: list[int], matrix: Sequence[Sequence[int]], files: int | None) -> bool:
    """No tour has numbers that count up or down a column, so those are labels."""
    if column[0] <= WORD:
        return max(column) <= WORD
    if min(column) < 0 or not counts_up_or_down(column):
        return False
    if files:
        return max(map(len, matrix)) > files
    low, high = min(column), max(column)
    comes_again = any(low <= cell <= high for cells in matrix for cell in cells[1:])
    return len(column) > 2 and comes_again
