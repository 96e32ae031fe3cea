"""The ways to lay a block's rows out as a rectangle, even if they leave some cells unwritten."""

import itertools
from collections import Counter
from collections.abc import Iterator

from horse.library.language import Text
from horse.library.reading.candidates import Row
from horse.library.reading.cells import EMPTY, GAP, ITEM, UNVISITED, WORD, delimited_cells
from horse.library.reading.grids.labels import without_side_columns
from horse.library.reading.grids.layouts import Layout, Matrix
from horse.library.reading.grids.rows import usual_width
from horse.library.verdicts.findings import Fault

UNEVEN_ROW = Text(
    "this row has {count:cell|cells} where the others have {usual}",
    "в этой строке {count:клетка|клетки|клеток}, а в остальных по {usual}",
)
# Padding a ragged block must not take memory out of proportion to its text.
_MAX_PADDING = 20
_SMALL_BLOCK = 64
_DELIMITERS = "|\t;,&"


def arrangements(rows: list[Row], files: int) -> Iterator[Layout]:
    """Yield the layouts that the rows may have, from the plainest.

    `files` counts the file letters.
    """
    filled = [row for row in rows if row.cells]
    matrix = [row.cells for row in filled]
    width = usual_width(filled)
    if all(len(row.cells) == width for row in rows):
        yield _layout(rows, matrix, files, padding=GAP)

    widest_allowed = _MAX_PADDING * max(sum(map(len, matrix)), _SMALL_BLOCK) // len(rows)
    if max(map(len, matrix)) <= widest_allowed:
        yield from _with_cells_left_out(rows, filled, files, widest_allowed)


def _with_cells_left_out(
    rows: list[Row], filled: list[Row], files: int, widest_allowed: int
) -> Iterator[Layout]:
    """Yield the layouts of a grid that does not write every cell.

    `filled` are the rows with cells.
    """
    width = usual_width(filled)
    odd_rows = [row for row in filled if len(row.cells) != width]
    if delimited := _by_delimiters(rows, files, widest_allowed):
        yield _layout(rows, delimited, files, padding=EMPTY)
    is_a_slip = len(odd_rows) == 1 and _is_a_slip(odd_rows[0], filled, width)
    if not is_a_slip and (aligned := _by_alignment(filled, widest_allowed)):
        yield _layout(filled, aligned, files, padding=GAP)
    if joined := _parts_side_by_side(filled):
        yield _layout(filled[: len(joined)], joined, files=0, padding=WORD)
    if odd_rows:
        yield _padded(filled, files, odd_rows[0], width)


def _layout(rows: list[Row], matrix: Matrix, files: int, padding: int) -> Layout:
    """Return the layout of a matrix without its labels, with short rows padded on the right."""
    bare, lines = without_side_columns(matrix, files), [row.line for row in rows]
    # Beside file letters the numbers are ranks, even if rank 1 is printed first.
    if files and len(matrix[0]) > files and _counts_up_from_one(matrix):
        bare, lines = bare[::-1], lines[::-1]
    width = max(1, *map(len, bare))
    cells: list[int] = []
    for row in bare:
        cells += row
        cells += [padding] * (width - len(row))
    return Layout(width, cells, lines, is_labelled=files > 0)


def _counts_up_from_one(matrix: Matrix) -> bool:
    return all(row[0] == rank for rank, row in enumerate(matrix, 1))


def _by_delimiters(rows: list[Row], files: int, widest_allowed: int) -> Matrix | None:
    """Return the cells between delimiters, if the grid leaves some of them empty: `1,,7`."""
    delimiter = _common_delimiter(rows)
    if delimiter is None or max(row.text.count(delimiter) for row in rows) > widest_allowed:
        return None
    matrix = [delimited_cells(row.text, delimiter) for row in rows]
    if _ends_every_cell_with_a_delimiter(matrix, files):
        matrix = [row[:-1] for row in matrix]
    # In ragged rows, an empty cell at either end is only a needless delimiter.
    is_ragged = len(set(map(len, matrix))) > 1
    has_empty_cell = any(EMPTY in (row[1:-1] if is_ragged else row) for row in matrix)
    return matrix if has_empty_cell else None


def _common_delimiter(rows: list[Row]) -> str | None:
    return next((sign for sign in _DELIMITERS if all(sign in row.text for row in rows)), None)


def _ends_every_cell_with_a_delimiter(matrix: Matrix, files: int) -> bool:
    """Say whether the last column is empty, and more than a square board or the files call for."""
    columns = max(len(matrix), files + 1)
    return all(len(row) > columns and row[-1] == EMPTY for row in matrix)


def _is_a_slip(odd_row: Row, rows: list[Row], width: int) -> bool:
    """Say whether the odd row has a cell too many, or has lost a cell and its number."""
    if len(odd_row.cells) != width - 1:
        return len(odd_row.cells) > width
    numbers = [cell for row in rows for cell in row.cells if cell > 0]
    return max(numbers) != len(numbers)


def _by_alignment(rows: list[Row], widest_allowed: int) -> Matrix | None:
    """Place each cell by the column it is printed in, for a grid that leaves its holes blank."""
    edges = _printed_edges(rows)
    if list(map(len, edges)) != [len(row.cells) for row in rows]:
        return None  # numbers that touched have been cut apart
    if not (columns := _columns_at(edges)):
        return None
    span = range(min(map(min, columns)), max(map(max, columns)) + 1)
    if len(span) > widest_allowed or any(len(set(taken)) < len(taken) for taken in columns):
        return None
    matrix = []
    for row, taken in zip(rows, columns, strict=True):
        cell_in = dict(zip(taken, row.cells, strict=True))
        matrix.append([cell_in.get(column, GAP) for column in span])
    return matrix


def _printed_edges(rows: list[Row]) -> Matrix:
    """Return where each cell ends on its line, or where it begins if that lines up better."""
    items = [list(ITEM.finditer(row.text.expandtabs())) for row in rows]
    ends = [[item.end() for item in row] for row in items]
    beginnings = [[item.start() for item in row] for row in items]
    return min(ends, beginnings, key=lambda edges: len(set(itertools.chain(*edges))))


def _columns_at(edges: Matrix) -> Matrix | None:
    """Return the nearest column to each edge. The pitch is the shortest distance that is common."""
    distances = Counter(right - left for row in edges for left, right in itertools.pairwise(row))
    if not distances:
        return None
    most_uses = max(distances.values())
    pitch = min(distance for distance, uses in distances.items() if uses * 4 >= most_uses)
    [(margin, _)] = Counter(edge % pitch for edge in itertools.chain(*edges)).most_common(1)
    return [[(edge - margin + pitch // 2) // pitch for edge in row] for row in edges]


def _parts_side_by_side(rows: list[Row]) -> Matrix | None:
    """Join the parts of a wide grid, which MATLAB, R and pandas print a few columns at a time."""
    distances = [below.line - above.line for above, below in itertools.pairwise(rows)]
    height = distances.index(max(distances)) + 1 if distances else 1
    if height == 1 or len(rows) % height != 0:
        return None
    matrix = [row.cells for row in rows]
    tops = range(0, len(rows), height)
    parts = [without_side_columns(matrix[top : top + height], files=0) for top in tops]
    return [[*itertools.chain(*stretches)] for stretches in zip(*parts, strict=True)]


def _padded(rows: list[Row], files: int, odd_row: Row, width: int) -> Layout:
    """Return the rows as they stand, with the fault that one of them has not the usual width."""
    matrix = [row.cells for row in rows]
    layout = _layout(rows, matrix, files, padding=UNVISITED)
    labels = max(map(len, matrix)) - layout.width
    cause = UNEVEN_ROW.format(count=len(odd_row.cells) - labels, usual=width - labels)
    return layout._replace(uneven=Fault(None, odd_row.line, cause))
