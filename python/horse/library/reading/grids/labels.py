"""Takes off the columns at a grid's sides that are no squares: labels, sums and empty columns."""

from horse.library.reading.cells import EMPTY, WORD
from horse.library.reading.evidence import is_counting
from horse.library.reading.geometry import NARROWEST_BOARD
from horse.library.reading.grids.layouts import Matrix

_LEFT, _RIGHT = 0, -1


def without_side_columns(matrix: Matrix, files: int) -> Matrix:
    """Leave out side columns of labels, sums or nothing. `files` counts any file letters."""
    if _are_labels(matrix, _LEFT, files):
        matrix = [row[1:] for row in matrix]
    if _is_empty_past(matrix, files):
        return [row[:files] for row in matrix]
    if _ends_in_sums(matrix) or _are_labels(matrix, _RIGHT, files):
        return [row[:-1] for row in matrix]
    return matrix


def _are_labels(matrix: Matrix, side: int, files: int) -> bool:
    has_a_spare_column = all(matrix) and max(map(len, matrix)) > files
    if not has_a_spare_column:
        return False
    column = [row[side] for row in matrix]
    if max(column) <= WORD:
        return True
    if files:
        return len(column) < NARROWEST_BOARD or is_counting(column)  # or too short to count
    # A king's moves may count down a column too, but labels have their numbers in the grid again.
    first_label = min(column) or 1
    return is_counting(column) and sum(row.count(first_label) for row in matrix) > 1


def _is_empty_past(matrix: Matrix, files: int) -> bool:
    """Say whether all the columns after the last file are empty, as a saved sheet's may be."""
    return all(cell == EMPTY for row in matrix for cell in row[files:])


def _ends_in_sums(matrix: Matrix) -> bool:
    """Say whether each row ends in its sum, as it may where the tour is meant to be magic."""
    if len(matrix) < NARROWEST_BOARD:
        return False
    return all(len(row) > NARROWEST_BOARD and row[-1] == sum(row[:-1]) for row in matrix)
