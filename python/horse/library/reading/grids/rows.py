"""Finds the lines that may be rows of a grid, and leaves out those that only label its columns."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable

from horse.library.model.piece import Piece
from horse.library.reading.candidates import Row
from horse.library.reading.cells import cells_of
from horse.library.reading.evidence import is_counting
from horse.library.reading.geometry import NARROWEST_BOARD
from horse.library.reading.grids.lines import count_file_letters, parse_line

# A row of a box or of a sheet in which no square has been visited: `|   |   |   |`.
_EMPTY_ROW = re.compile(r" *(?:\| *){4,}| +(?:\t +){3,}")
# A row may have a label at each end, which the numbers of the columns don't count.
_MOST_ROW_LABELS = 2
# Numbers may touch when they are printed this many characters wide.
_TIGHT_CELL_WIDTHS = (2, 3)


def usual_width(rows: Iterable[Row]) -> int:
    """Return the commonest number of cells in a row; of two that are as common, the larger."""
    uses = Counter(len(row.cells) for row in rows)
    return max(uses, key=lambda width: (uses[width], width))


def numbers_in(rows: Iterable[Row]) -> set[int]:
    """Return the numbers above 0, which are surely no blanks."""
    return {cell for row in rows for cell in row.cells if cell > 0}


def find_rows(lines: list[str], piece: Piece) -> list[Row]:
    """Return the rows among the lines. The position of each line is its number."""
    rows = []
    for number, line in enumerate(lines):
        parsed = parse_line(line)
        if (parsed.cells and not count_file_letters(line)) or _EMPTY_ROW.fullmatch(line):
            rows.append(Row(number, *parsed))
    equally_long = itertools.groupby(rows, lambda row: len(row.text.rstrip()))
    rows = [row for _, group in equally_long for row in _with_numbers_apart(list(group))]
    return _without_labels(rows, piece)


def _with_numbers_apart(rows: list[Row]) -> list[Row]:
    """Cut rows of one length into even cells, if their numbers touch: ` 1141520 3`."""
    if len(rows) < NARROWEST_BOARD or not _may_have_touching_numbers(rows):
        return rows
    for cell_width in _TIGHT_CELL_WIDTHS:
        if cut := _cut_into_cells(rows, cell_width):
            return cut
    return rows


def _may_have_touching_numbers(rows: list[Row]) -> bool:
    """Say whether the rows differ in width, or have a number too large for the grid."""
    widths = {len(row.cells) for row in rows}
    if max(widths) <= 1:
        return False
    # These may be only a few rows of a square board, which happen to be equally long.
    highest_likely = max(len(rows[0].text.rstrip()) * len(rows), max(widths) ** 2)
    return len(widths) > 1 or max(numbers_in(rows), default=0) > highest_likely


def _cut_into_cells(rows: list[Row], cell_width: int) -> list[Row] | None:
    length = len(rows[0].text.rstrip())
    padded_length = length + -length % cell_width
    texts = [row.text.rstrip().rjust(padded_length) for row in rows]
    # Numbers are aligned to the right, so in nearly every row each cell ends in a digit.
    misfits = sum(not text[cell_width - 1 :: cell_width].isdecimal() for text in texts)
    if misfits * 4 >= len(rows):
        return None
    cut = [cells_of(" ".join(re.findall("." * cell_width, text))) for text in texts]
    # Long numbers that were cut in two would repeat their first digits.
    if any(map(_repeats_numbers, cut)):
        return None
    return [row._replace(cells=cells) for row, cells in zip(rows, cut, strict=True)]


def _repeats_numbers(cells: tuple[int, ...]) -> bool:
    """Say whether a row repeats more numbers than the one that may be its author's mistake."""
    return sum(cell > 0 for cell in cells) > len(set(cells)) + 1


def _without_labels(rows: list[Row], piece: Piece) -> list[Row]:
    """Leave out the numbers of the columns, and any row of the piece's jumps: `2 1 -1 -2`.

    For a piece that steps, the former wait for `without_surplus_counting`.
    """
    offsets = {offset for jump in piece.jumps for offset in jump}
    kept = []
    for row, above, below in zip(rows, rows[:1] + rows, rows[1:] + rows[-1:], strict=False):
        # The corner above the labels of the rows may hold a blank or a word.
        numbers = row.cells[1:] if row.cells and row.cells[0] < 0 else row.cells
        # The first three numbers settle nearly every row, however long it is.
        if is_counting(numbers[:3]) and is_counting(numbers):
            is_a_label = not piece.can_step and _numbers_the_columns(numbers, row, above, below)
        else:
            is_a_label = -piece.reach in numbers and offsets.issuperset(row.cells)
        if not is_a_label:
            kept.append(row)
    return kept


def without_surplus_counting(rows: list[Row]) -> list[Row]:
    """Leave out the numbers of the columns, where a row of the tour itself may be `1 2 3 4`.

    A label is told by being surplus: the grid has its numbers more often than it has the highest.
    """
    times = Counter(cell for row in rows for cell in row.cells)
    grids = times[max(times, default=0)]

    def is_a_label(row: Row) -> bool:
        numbers = [cell for cell in row.cells if cell >= 0]
        if not is_counting(numbers) or numbers[0] > 1:
            return False
        return len(rows) == 1 or all(times[number] > grids for number in numbers if number)

    last = len(rows) - 1
    return [row for at, row in enumerate(rows) if not (at in (0, last) and is_a_label(row))]


def _numbers_the_columns(numbers: tuple[int, ...], row: Row, above: Row, below: Row) -> bool:
    """Say whether a row that counts, as `1 2 3 4` does, labels the row above or below it."""
    if any(is_counting(other.cells) and other.cells[0] != row.cells[0] for other in (above, below)):
        return False  # the numbers just count on from row to row
    is_a_footer = min(numbers) <= 1 and 0 <= len(above.cells) - len(numbers) <= _MOST_ROW_LABELS
    is_a_header = below is not row and len(below.cells) - len(numbers) <= _MOST_ROW_LABELS
    return is_a_footer or is_a_header
