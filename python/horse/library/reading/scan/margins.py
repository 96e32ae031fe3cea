"""What stands around a grid and only looks like a part of it."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Sequence

from horse.library.reading.scan.blocks import looks_like_pairs, numbers_in
from horse.library.reading.scan.candidates import Block, Row
from horse.library.reading.scan.rows import DASH, UNVISITED

_BULLET = re.compile(r"\s*(?:[*#](?=\s)|-(?= +\[))")
_LONGEST_ASIDE = 3
_MOST_ARRAYS = 8
# The cells of a row of the knight's offsets, where -2 is read as a dash.
_OFFSETS = sorted([DASH, UNVISITED, 1, 2] * 2)


def without_margins(block: Block) -> list[Row]:
    """The rows, less comment signs, column numbers, and the likes of an echoed input."""
    rows = block.rows if block.files else _without_bullets(block.rows)
    filled = [row for row in rows if row.cells]
    if not block.files and looks_like_pairs(filled):
        return rows
    core = _without_asides(_without_other_arrays(_without_spaced_rules(filled)))
    if len(core) > 2 and _numbers_columns(core[0], core[1:]):
        core = core[1:]
    if len(core) > 2 and _numbers_columns(core[-1], core[:-1]):
        core = core[:-1]
    dropped = set(map(id, filled)) - set(map(id, core))
    return [row for row in rows if id(row) not in dropped]


def counts(numbers: Sequence[int], step: int) -> bool:
    return all(b - a == step for a, b in itertools.pairwise(numbers))


def counts_up_or_down(numbers: Sequence[int]) -> bool:
    return counts(numbers, 1) or counts(numbers, -1)


def is_offsets(row: Row) -> bool:
    """Whether it is one coordinate of each of the knight's jumps."""
    return len(row.cells) == len(_OFFSETS) and sorted(row.cells) == _OFFSETS


def counts_columns(row: Row) -> bool:
    return len(row.cells) > 2 and row.cells[0] in (0, 1) and counts(row.cells, 1)


def _without_bullets(rows: list[Row]) -> list[Row]:
    if not all(_BULLET.match(row.text) for row in rows):
        return rows
    if any(len(r.cells) < 2 or r.cells[0] in r.cells[1:] for r in rows):
        return rows
    return [Row(r.line, _BULLET.sub("", r.text, 1), r.cells[1:], r.words) for r in rows]


def _without_spaced_rules(rows: list[Row]) -> list[Row]:
    """`- - - -` is a row of blanks, unless it is much longer than the grid's rows."""
    widths = {len(row.cells) for row in rows if row.cells.count(DASH) < len(row.cells)}
    if len(widths) != 1:
        return rows
    longest = widths.pop() * 4 // 3 + 1
    return [row for row in rows if len(row.cells) <= longest]


def _without_other_arrays(rows: list[Row]) -> list[Row]:
    """Lines such as `dx = [2, 1, ...]` that touch a grid, and have no number that it needs."""
    if len(rows) < 4:
        return rows
    usual = rows[len(rows) // 2].words

    def stands_out(row: Row) -> bool:
        return row.words not in ("", usual) or is_offsets(row)

    above = list(itertools.takewhile(stands_out, rows[:_MOST_ARRAYS]))
    below = list(itertools.takewhile(stands_out, rows[len(above) :][::-1][:_MOST_ARRAYS]))
    core = rows[len(above) : len(rows) - len(below)]
    if not 2 < len(core) < len(rows):
        return rows
    known, area = set(numbers_in(core)), sum(len(row.cells) for row in rows)

    def is_foreign(row: Row) -> bool:
        numbers = {number for number in row.cells if number > 0}
        needed = any(number <= area for number in numbers - known)
        if needed or not 2 <= len(numbers) < len(known) / 2:
            return False
        # A row of the grid that is printed twice is a fault of the grid.
        return not any(numbers.issubset(other.cells) and max(numbers) > 2 for other in core)

    # A titled row that is needed keeps every row between itself and the grid.
    start = len(list(itertools.takewhile(is_foreign, above)))
    return rows[start : len(rows) - len(list(itertools.takewhile(is_foreign, below)))]


def _without_asides(rows: list[Row]) -> list[Row]:
    wide = [at for at, row in enumerate(rows) if len(row.cells) > _LONGEST_ASIDE]
    if len(wide) < 3:
        return rows
    core, asides = rows[wide[0] : wide[-1] + 1], rows[: wide[0]] + rows[wide[-1] + 1 :]
    if not asides or len({len(row.cells) for row in core[1:-1]}) > 1:
        return rows
    numbers, others = list(numbers_in(core)), list(numbers_in(asides))
    if sum(number > len(numbers) for number in numbers) > 1:
        return rows
    # The short last line of a wrapped list brings new numbers, or makes up a square board.
    total, fresh = len(numbers) + len(others), set(others).difference(numbers)
    completes = math.isqrt(total) ** 2 == total or (
        len(fresh) == len(others) and max(fresh) <= total
    )
    return rows if completes and len(core) != len(core[0].cells) else core


def _numbers_columns(row: Row, others: list[Row]) -> bool:
    # Unless its numbers come again, it is a row of a very wrong tour.
    first, last = row.cells[0], row.cells[-1]
    return counts_columns(row) and any(first <= number <= last for number in numbers_in(others))
