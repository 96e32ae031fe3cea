"""What a block may mean as one run of numbers: a flattened grid, pairs, or the squares' numbers."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.coordinates import Base, Coordinates
from horse.library.reading.candidates import Block, Row, SquareList
from horse.library.reading.cells import WORD, is_number
from horse.library.reading.choices import Choices
from horse.library.reading.evidence import CHANCE, CLEAR, MOSTLY, SAMPLE, is_counting, move_share
from horse.library.reading.geometry import NARROWEST_BOARD, SMALLEST_TOUR, Point
from horse.library.reading.grids.layouts import Layout
from horse.library.reading.grids.meanings import FEWEST_NUMBERS, Meaning
from horse.library.reading.grids.rows import usual_width
from horse.library.reading.lists.likely_board import STANDARD_SIDE
from horse.library.verdicts.findings import Fault
from horse.library.verdicts.legality import plain_board

_FLATTENED = Text(", flattened", ", записана подряд")
_NOT_A_MOVE = Text("something here is not a whole move", "здесь стоит не ход или только его часть")
# Every width up to this is tried, if there are enough numbers to tell the widths apart.
_WIDEST_GUESS = 29
_FEWEST_FOR_GUESSING = 2 * FEWEST_NUMBERS
# Two shorter rows than this are no lists of all the rows and all the columns.
_SHORTEST_COORDINATE_LIST = 6
# A tour's count of squares is this near its board's, even with a move lost or the start again.
_MOST_MISCOUNTED = 2


class _SquareNumbering(NamedTuple):
    """This is one way to number a board's squares, line after line."""

    base: Base
    width: int
    move_share: float


def sequence_meanings(block: Block, rows: list[Row], choices: Choices) -> Iterator[Meaning]:
    """Yield the meanings of the block's trimmed rows, from the likeliest by shape alone."""
    rows = _rows_of_sequence(block, rows)
    cells = [cell for row in rows for cell in row.cells]
    lines = [row.line for row in rows for _ in row.cells]
    if layout := _as_flattened_grid(cells, lines, choices):
        yield Meaning.of_layout(layout, choices)

    numbered = _without_blanks(cells, lines)
    if len(numbered.numbers) < 2:
        return
    for pairs in _as_pairs(numbered, rows):
        yield Meaning("pairs", move_share(pairs.points, choices.piece), pairs, choices)
    yield _as_square_numbers(numbered, choices)


def _rows_of_sequence(block: Block, rows: list[Row]) -> list[Row]:
    """Return the rows without a counter beside them, or with a last number that was trimmed off."""
    if usual_width(rows) == 2 and is_counting([row.cells[0] for row in rows if row.cells], MOSTLY):
        counted = [row._replace(cells=row.cells[1:]) for row in rows]
        # Beside one number over and over, it is no counter but a coordinate.
        return counted if len({row.cells for row in counted}) > 1 else rows
    last, count = block.rows[-1], sum(len(row.cells) for row in rows)
    is_a_trimmed_number = last is not rows[-1] and len(last.cells) == 1
    if is_a_trimmed_number and -count < last.cells[0] < count - 1:
        return [*rows, last]  # it is too small for the list's length, so the list wraps on to it
    return rows


def _as_flattened_grid(cells: list[int], lines: list[int], choices: Choices) -> Layout | None:
    """Return the squarest grid in which the numbers make a path, or else the squarest of all."""
    board = choices.known_board
    widths = [board.width] if board and board.area == len(cells) else _widths(len(cells))
    grids = [Layout(width, cells, lines, _FLATTENED, is_flattened=True) for width in widths]
    for grid in grids:
        if grid.move_share(choices.piece) >= CLEAR:
            return grid
    return grids[0] if grids else None


def _widths(area: int) -> list[int]:
    """Return the widths of the boards that have this area, from the squarest."""
    sides = [side for side in range(math.isqrt(area), NARROWEST_BOARD - 1, -1) if area % side == 0]
    return [width for side in sides for width in (area // side, side)]


def _without_blanks(cells: list[int], lines: list[int]) -> SquareList:
    """Return a list of the numbers alone, with no points yet. A word among them is its fault."""
    word_lines = (line for line, cell in zip(lines, cells, strict=True) if cell <= WORD)
    word_line = next(word_lines, None)
    fault = None if word_line is None else Fault(None, word_line, _NOT_A_MOVE)
    number_lines = list(itertools.compress(lines, map(is_number, cells)))
    return SquareList([], number_lines, "numbers", fault, numbers=list(filter(is_number, cells)))


def _as_pairs(numbered: SquareList, rows: list[Row]) -> Iterator[SquareList]:
    """Take the numbers two at a time; or as two lists of coordinates; or as two digits each."""
    numbers, lines = numbered.numbers, numbered.lines
    half, is_odd = divmod(len(numbers), 2)
    fault = Fault(half + 1, lines[-1], _NOT_A_MOVE) if is_odd else numbered.fault
    yield SquareList(_paired(numbers[::2], numbers[1::2]), lines[::2], "pairs", fault)
    if len(rows) == 2 and len(rows[0].cells) == len(rows[1].cells) >= _SHORTEST_COORDINATE_LIST:
        yield SquareList(_paired(numbers[:half], numbers[half:]), lines, "pairs", fault)
    # In `00 21 42` the numbers go higher than those of so many squares would.
    if len(numbers) + 1 < max(numbers) < 100:
        yield SquareList([divmod(number, 10) for number in numbers], lines, "pairs", numbered.fault)


def _paired(firsts: Sequence[int], seconds: Sequence[int]) -> list[Point]:
    return list(zip(firsts, seconds, strict=False))


def _as_square_numbers(numbered: SquareList, choices: Choices) -> Meaning:
    """Take `0 17 2` for squares, by the base and the width that make them most like a path."""
    numbers, known = numbered.numbers, choices.known_board
    is_by_rows = Coordinates(choices.axes or "row-col").has_row_first
    widths = _widths_to_try(len(numbers), known, is_by_rows)
    base, width, share = _best_numbering(numbers, widths, choices)
    if known and choices.axes:
        width = widths[0]
    from_zero = [divmod(number - base, width) for number in numbers]
    length = _count_lines(from_zero, width)
    sides = (width, length) if is_by_rows else (length, width)
    board = known or plain_board(*sides, choices.piece)
    points = [(line + base, along + base) for line, along in from_zero]
    found = replace(numbered, points=points, board=board)
    return Meaning("squares", share, found, replace(choices, base=base))


def _widths_to_try(count: int, known: Board | None, is_by_rows: bool) -> list[int]:
    """Count how many squares there may be to each line of the numbering, from the likeliest."""
    if known:
        return [known.width, known.height] if is_by_rows else [known.height, known.width]
    # A closed tour may name its start again.
    of_whole_tours = [*_widths(count), *_widths(count - 1)] if count >= SMALLEST_TOUR else []
    any_others = range(NARROWEST_BOARD, _WIDEST_GUESS + 1) if count >= _FEWEST_FOR_GUESSING else ()
    return [*of_whole_tours, STANDARD_SIDE, *any_others]


def _best_numbering(
    numbers: Sequence[int], widths: list[int], choices: Choices
) -> _SquareNumbering:
    """Return the numbering that makes the most moves, or the likeliest if none beats chance."""
    bases: list[Base] = [0] if 0 in numbers else [1, 0]
    if choices.base is not None:
        bases = [choices.base]
    best = _SquareNumbering(bases[0], widths[0], CHANCE)
    for base, width in itertools.product(bases, widths):
        points = [divmod(number - base, width) for number in numbers[:SAMPLE]]
        if (share := move_share(points, choices.piece)) > best.move_share:
            best = _SquareNumbering(base, width, share)
        if best.move_share == 1:
            break
    return best


def _count_lines(points: list[Point], width: int) -> int:
    """Return the board's length by the count of squares, or make it square if they are too few."""
    lines = sorted(line for line, _ in points)
    by_count = round(len(points) / width)
    fills_them = abs(by_count * width - len(points)) <= _MOST_MISCOUNTED
    holds_all_but_one = lines[-2] < by_count
    if fills_them and holds_all_but_one and by_count >= NARROWEST_BOARD:
        return by_count
    return max(width, lines[-1] + 1)
