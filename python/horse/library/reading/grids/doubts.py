"""The reasons to doubt that a grid was read as it was meant."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from horse.library.language import Text
from horse.library.model.piece import Piece
from horse.library.reading.cells import GAP, UNVISITED, WORD
from horse.library.reading.choices import Choices
from horse.library.reading.doubts import (
    MOST_SLIPS,
    NOT_UNDERSTOOD,
    PART_OF_MORE,
    TOUR_INSIDE,
    UNLIKE_A_TOUR,
    has_only_slips,
)
from horse.library.reading.evidence import CLEAR, first_tour_length
from horse.library.reading.geometry import Point, fills_a_board
from horse.library.reading.grids.layouts import Layout, is_numbering
from horse.library.verdicts.findings import Finding

_COLUMNS_UNCLEAR = Text(
    "its rows do not show which column each number is in",
    "по строкам не видно, в каком столбце какое число",
)
# A tour inside a grid is looked for from no more of its 0s, or of its 1s, than this.
_MOST_BEGINNINGS = 20


def doubt_about_grid(finding: Finding, layout: Layout, choices: Choices) -> Text | None:
    """Say in a clause why our reading may be to blame for a bad mark; None means it is sure."""
    if finding.is_a_tour:
        return None
    if not finding.fault:
        return _doubt_about_unfinished(finding, layout, choices)
    if layout.uneven:
        return None if _has_lost_one_cell(layout) else _COLUMNS_UNCLEAR
    if GAP in layout.cells and not layout.has_sides_of(choices.known_board):
        return _COLUMNS_UNCLEAR
    if WORD in finding.cells:
        return NOT_UNDERSTOOD
    if _is_plainly_a_grid_of_moves(layout, choices):
        return None
    return _doubt_about_numbers(finding, layout, choices.piece)


def _doubt_about_unfinished(finding: Finding, layout: Layout, choices: Choices) -> Text | None:
    """Return any doubt about an unfinished grid, which may be an array larger than its board.

    Dots and file letters leave no doubt, since they are put there on purpose.
    """
    is_size_said = layout.has_sides_of(choices.known_board) or choices.blanks is not None
    if is_size_said or layout.is_labelled or UNVISITED in layout.cells:
        return None
    if GAP in layout.cells:
        return _COLUMNS_UNCLEAR
    return TOUR_INSIDE if fills_a_board(list(finding.points or ())) else None


def _has_lost_one_cell(layout: Layout) -> bool:
    """Say whether a ragged grid lacks just one cell of its rectangle, and with it one number."""
    numbers = {cell for cell in layout.cells if cell >= 0}
    return len(numbers) == len(layout.cells) - 1 and max(numbers) <= len(layout.cells)


def _is_plainly_a_grid_of_moves(layout: Layout, choices: Choices) -> bool:
    """Say whether its numbers show that it is meant as a tour, however few moves it makes."""
    if layout.is_flattened and choices.numbers != "grid":
        return False
    if _has_every_number_once(layout.cells):
        return True
    return layout.has_sides_of(choices.known_board) and is_numbering(layout.cells)


def _has_every_number_once(cells: Sequence[int]) -> bool:
    lowest = min(cells)
    return lowest in (0, 1) and sorted(cells) == list(range(lowest, lowest + len(cells)))


def _doubt_about_numbers(finding: Finding, layout: Layout, piece: Piece) -> Text | None:
    if _holds_a_tour(layout, piece):
        return TOUR_INSIDE
    if _is_part_of_a_larger_grid(layout.cells):
        return PART_OF_MORE
    if layout.move_share(piece) >= CLEAR or has_only_slips(finding):
        return None
    return UNLIKE_A_TOUR.format(piece=piece)


def _holds_a_tour(layout: Layout, piece: Piece) -> bool:
    """Say whether some of its cells number a whole tour of a rectangle."""
    points_of = defaultdict[int, list[Point]](list)
    for place, cell in enumerate(layout.cells):
        points_of[cell].append(layout.point_at(place))
    return any(
        first_tour_length(_follow_numbers(points_of, start, base, piece), piece)
        for base in (0, 1)
        for start in points_of[base][:_MOST_BEGINNINGS]
    )


def _follow_numbers(
    points_of: Mapping[int, list[Point]], start: Point, base: int, piece: Piece
) -> list[Point]:
    """Return the path from `start` that goes on for as long as the next number is a move away."""
    path = [start]
    while True:
        with_next_number = points_of.get(base + len(path), ())
        onward = [point for point in with_next_number if piece.is_move(path[-1], point)]
        if not onward:
            return path
        path.append(onward[0])


def _is_part_of_a_larger_grid(cells: list[int]) -> bool:
    """Say whether its numbers are those of a grid with some more rows, or some more columns."""
    if len(set(cells)) < len(cells):
        return False
    squares_meant = max(cells) + 1 if 0 in cells else max(cells)
    missing = squares_meant - len(cells)
    too_high = sum(cell > len(cells) for cell in cells)
    # A single number that is too high is a slip; and a part is at least a fifth of its grid.
    return too_high > 1 and MOST_SLIPS < missing <= 4 * len(cells)
