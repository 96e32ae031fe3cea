"""The bare numbers around a list of pairs: its length, its board's size, or the echoed input."""

from __future__ import annotations

from horse.library.reading.scan.blocks import looks_like_pairs, numbers_in
from horse.library.reading.scan.candidates import Block, Row, Setting
from horse.library.reading.scan.splitting import SMALLEST_TOUR
from horse.library.reading.steps import is_jump

_SHORTEST = 4


def without_preamble(block: Block) -> Block:
    *pairs, last = block.rows
    has_count = len(pairs) >= SMALLEST_TOUR and len(last.cells) == 1 and _is_length(last, pairs)
    if has_count and _are_pairs(pairs[-SMALLEST_TOUR:]):
        block = Block(pairs)
    first, *rest = block.rows
    if not 1 <= len(first.cells) <= 2 or len(rest) < _SHORTEST:
        return block
    if not _are_pairs(rest):
        return block
    if _is_size(first, rest):
        # Where the size was typed in, so was the start.
        echoed = rest[0].cells == rest[1].cells
        return Block(rest[echoed:], setting=Setting(size=(first.cells[0], first.cells[-1])))
    return Block(rest) if len(first.cells) == 1 and _is_length(first, rest) else block


def _are_pairs(rows: list[Row]) -> bool:
    return all(len(row.cells) == 2 for row in rows) and looks_like_pairs(rows)


def _is_length(row: Row, pairs: list[Row]) -> bool:
    """In squares or in moves."""
    return sum(len(pair.cells) == 2 for pair in pairs) - row.cells[0] in (0, 1)


def _is_size(first: Row, rest: list[Row]) -> bool:
    """Only if it can't be the first square, damaged or not."""
    sides, highest = first.cells, max(numbers_in(rest))
    area = sides[0] * sides[-1]
    if min(sides) < 3 or max(sides) - highest not in (0, 1):
        return False
    if len(rest) == area - 1 or len(rest) > area + 1:
        return False
    if len(sides) == 1 or (highest < max(sides) and 0 in numbers_in(rest)):
        return True
    sets_off = is_jump((sides[0], rest[0].cells[0]), (sides[1], rest[0].cells[1]), 1)
    comes_again = any(row.cells in (sides, sides[::-1]) for row in rest[:-1])
    return comes_again and (len(rest) >= area or not sets_off)
