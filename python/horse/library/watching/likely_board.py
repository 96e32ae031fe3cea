"""The board that a program searches. Its grid may have a border, and a list of squares has none."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.watching.following.steps import Point
from horse.library.watching.following.survey import Followed
from horse.library.watching.recording import Recording

# A search that has made this many moves for each square has surely reached every edge.
_MOVES_THAT_SHOW_THE_EDGES = 20
_USUAL_BORDER = 2

_ANOTHER_BOARD = Text(
    "the program searches a board of {found}, not the {given} that was given",
    "программа ведёт поиск на доске {found}, а указана доска {given}",
)


class Rectangle(NamedTuple):
    """These are the first and the second numbers of a board's squares, as the program has them."""

    rows: range
    columns: range

    @property
    def sides(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)

    def holds(self, other: Rectangle) -> bool:
        ends = zip(self, other, strict=True)
        return all(outer.start <= it.start and it.stop <= outer.stop for outer, it in ends)


class ProgramBoard:
    """This turns the program's points into squares, and names them in both ways."""

    def __init__(self, recording: Recording, followed: Followed, given: Board | None) -> None:
        """Raises InputError if the program plainly searches another board than the given one."""
        self._recording, self._followed, self._given = recording, followed, given
        follower = followed.reading.follower
        self._extent = Rectangle(*(range(max(it.start, 0), it.stop) for it in follower.extent))
        self._widest_border = max(follower.piece.reach, _USUAL_BORDER)
        self.rectangle = max(self._candidates(), key=self._merit)
        rows, columns = self.rectangle.sides
        self._is_turned = bool(given and given.width == rows != columns == given.height)
        width, height = (rows, columns) if self._is_turned else (columns, rows)
        if given and (given.width, given.height) != (width, height):
            sizes = {"found": f"{width}x{height}", "given": f"{given.width}x{given.height}"}
            raise InputError(_ANOTHER_BOARD.format(**sizes))
        self._height = height
        walls = map(self.square, followed.reading.walls - follower.visits.keys())
        self.board = given or Board(width, height, filter(None, walls), piece=follower.piece)
        self.is_sure = (
            bool(given or followed.shape or self._naming(self.rectangle))
            or follower.moves >= _MOVES_THAT_SHOW_THE_EDGES * rows * columns
        )
        """If this is false, the board may be larger than the part that the search has reached."""

    def square(self, point: Point) -> Square | None:
        """Return the square, or None if the point is off the board."""
        rows, columns = self.rectangle
        if point[0] not in rows or point[1] not in columns:
            return None
        row, column = point[0] - rows.start, point[1] - columns.start
        if self._followed.track.is_named:
            return Square(column, row)
        row, column = (column, row) if self._is_turned else (row, column)
        return Square(column, self._height - 1 - row)

    def has(self, point: Point) -> bool:
        return (square := self.square(point)) is not None and square not in self.board.holes

    def points(self) -> list[Point]:
        return list(filter(self.has, itertools.product(*self.rectangle)))

    def squares(self, path: Iterable[Point]) -> tuple[Square, ...]:
        """Return the path's squares, without any that are off the board."""
        return tuple(filter(None, map(self.square, path)))

    def name(self, point: Point) -> str:
        """Write a point as `g2 (6, 6)`, with the program's own numbers unless it uses names."""
        square, spelling = self.square(point), self._followed.reading.spelling
        own = f"({point[0]}, {point[1]})"
        if spelling.width:
            own = f"({point[0] * spelling.width + point[1] + spelling.base})"
        if not square:
            return own
        return str(square) if self._followed.track.is_named else f"{square} {own}"

    def name_of(self, square: Square) -> str:
        return next(self.name(it) for it in self.points() if self.square(it) == square)

    def _candidates(self) -> Iterator[Rectangle]:
        extent, recording = self._extent, self._recording
        yield extent
        for rows, columns in self._grid_shapes():
            if (grid := Rectangle(range(rows), range(columns))).holds(extent):
                yield grid
        sizes = [(it, it) for it in recording.variables_hold | recording.source_has]
        if given := self._given:
            sizes += [(given.height, given.width), (given.width, given.height)]
        for (rows, columns), first in itertools.product(sizes, range(self._widest_border + 1)):
            named = Rectangle(range(first, first + rows), range(first, first + columns))
            if self._could_be_the_board(named):
                yield named

    def _could_be_the_board(self, named: Rectangle) -> bool:
        shape, extent, is_given = self._followed.shape, self._extent, self._is_given(named)
        # A search may step one square past the edge, on to a border or with no grid to stop it.
        # That is believed only if the program nowhere names the size that it has really covered.
        slack = int(is_given or not self._naming(extent))
        overstepped = Rectangle(*(range(it.start - slack, it.stop + slack) for it in named))
        if shape:
            spare_lines = max(shape[0] - len(named.rows), shape[1] - len(named.columns))
            has_little_border = spare_lines <= 2 * self._widest_border
            grid = Rectangle(range(shape[0]), range(shape[1]))
            return has_little_border and grid.holds(named) and overstepped.holds(extent)
        is_near = all(
            len(it) <= len(own) + self._widest_border for it, own in zip(named, extent, strict=True)
        )
        return overstepped.holds(extent) and (is_given or is_near)

    def _merit(self, candidate: Rectangle) -> tuple[object, ...]:
        """Rank a candidate. The first item on which two differ decides between them.

        A right program must not be blamed for an edge, so the squares that it visits come first.
        """
        follower, is_extent = self._followed.reading.follower, candidate == self._extent
        naming = self._naming(candidate)
        is_named_plainly, holds_the_search = naming > 1, candidate.holds(self._extent)
        is_a_grid = candidate.rows.start == 0 and candidate.sides in self._grid_shapes()
        has_no_plain_rival = is_extent or not self._is_plainly_the_board(self._extent)
        visited_squares = sum(
            row in candidate.rows and column in candidate.columns for row, column in follower.visits
        )
        return (
            is_extent and naming > 0 and self._has_toured_its_extent(),
            self._is_given(candidate) and has_no_plain_rival,
            is_extent and (is_named_plainly or is_a_grid),
            is_named_plainly and holds_the_search,
            is_named_plainly,
            is_a_grid,
            is_extent,
            holds_the_search,
            naming,
            visited_squares,
            -candidate.rows.start,
        )

    def _has_toured_its_extent(self) -> bool:
        """On a grid, which may be larger than that, the search must also have stopped there."""
        follower, (rows, columns) = self._followed.reading.follower, self._extent.sides
        assert follower.longest
        has_filled_it = len(follower.longest.path) == rows * columns
        has_stopped = follower.longest.moves == follower.moves and self._recording.end == "ended"
        return has_filled_it and (has_stopped or not self._followed.shape)

    def _is_plainly_the_board(self, candidate: Rectangle) -> bool:
        return self._naming(candidate) > 1 or candidate.sides == self._followed.shape

    def _grid_shapes(self) -> frozenset[tuple[int, int]]:
        shape = self._followed.shape
        return frozenset([shape]) if shape else self._recording.grid_shapes

    def _is_given(self, candidate: Rectangle) -> bool:
        given = self._given
        return bool(given and sorted(candidate.sides) == sorted((given.width, given.height)))

    def _naming(self, candidate: Rectangle) -> int:
        """Score how plainly the program names that size: 2 is plain, and 1 may be by chance."""
        held, written = self._recording.variables_hold, self._recording.source_has
        rows, columns = candidate.sides
        names_the_area = bool({rows * columns, rows * columns - 1} & (held | written))
        if {rows, columns} <= held or (names_the_area and rows * columns > 16):
            return 2
        return int({rows, columns} <= held | written)
