"""A track is the record of one variable's changes, kept until they show if they are a search."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from horse.library.model.piece import Piece
from horse.library.watching.following.readings import (
    CellsReading,
    ListReading,
    LogReading,
    SearchReading,
    Signs,
)
from horse.library.watching.following.snapshots import ABSENT, ListChange
from horse.library.watching.following.spelling import Numbers, Spelling, likeliest_spelling
from horse.library.watching.following.steps import Point, SourceLine, offset

_FIRST_MOVES = 5

NumbersByName = Mapping[Hashable, int | Numbers]


class Held(NamedTuple):
    """These are the numbers and pairs in the program's simple variables."""

    now: NumbersByName
    before: NumbersByName
    """Each variable held this until it was last assigned."""
    at_the_last_visit: NumbersByName
    """They held this when the same line last ran."""


class Sighting(NamedTuple):
    change: Any
    line: SourceLine
    held: Held = Held({}, {}, {})


class Track:
    """A subclass knows one kind of change, and the readings that suit it."""

    def __init__(self, name: str | None) -> None:
        self.name = name
        """This is the variable's name, or None for printed lines."""
        self.sightings: list[Sighting] = []
        self.shape: tuple[int, int] | None = None
        """A grid has this many rows and columns."""
        self.is_named = False
        """This says whether its squares are names such as `e4`, whose first number is the rank."""
        self.has_lost_its_start = False
        """This says whether its first sightings have been forgotten."""

    def readings(self, piece: Piece) -> Iterator[SearchReading]:
        """Yield each likely reading, once it has taken all the changes so far."""
        raise NotImplementedError

    def forget_the_older_half(self) -> None:
        del self.sightings[: len(self.sightings) // 2]
        self.has_lost_its_start = True


class ListTrack(Track):
    def readings(self, piece: Piece) -> Iterator[SearchReading]:
        growths = [it for it in self.sightings if it.change.added]
        spelling = likeliest_spelling([it.change.added[-1] for it in growths], piece)
        if not spelling:
            return
        firsts = [(spelling.point(it.change.added[-1]), it.held) for it in growths[:_FIRST_MOVES]]
        is_one_by_one = len(growths[0].change.added) == 1
        start = _unmarked_start(firsts, spelling, piece) if is_one_by_one else None
        for infers_backs in (False, True):
            reading = ListReading(piece, spelling, infers_backs)
            if start:
                reading.begin_unmarked(start, growths[0].line)
            yield _fed(reading, self.sightings)
            if reading.has_seen_a_back:
                return

    def forget_the_older_half(self) -> None:
        half, items = len(self.sightings) // 2, list[Numbers]()
        for change, _, _ in self.sightings[: half + 1]:
            items[change.kept :] = change.added
        self.sightings[: half + 1] = [self.sightings[half]._replace(change=ListChange(0, items))]


class CellsTrack(Track):
    """This is the track of a grid, a set or a dict."""

    def __init__(self, name: str | None, cells: dict[Numbers, Hashable], line: SourceLine) -> None:
        super().__init__(name)
        self._first_cells = cells
        self._first_line = line
        self.holds_what_is_left = False
        """If this is true, a square is marked by taking it out."""

    def readings(self, piece: Piece) -> Iterator[SearchReading]:
        edits = list(self._edits())
        spelling = likeliest_spelling([it.key for it in edits], piece)
        jumps = _edits_by_a_jump(edits, spelling, piece) if spelling else []
        if not (spelling and jumps):
            return
        [(blank, _)] = Counter(it.old for it in jumps[:_FIRST_MOVES]).most_common(1)
        if self.holds_what_is_left and blank == ABSENT:
            return
        marks = self._marks_of_the_search(edits, jumps, blank)
        has_seen_a_back = False
        for infers_backs, signs in _ways_to_read(blank, marks, edits):
            if not (infers_backs and has_seen_a_back):
                reading = CellsReading(piece, spelling, infers_backs, signs)
                self._begin(reading, marks[:_FIRST_MOVES], edits)
                yield _fed(reading, self.sightings[marks[0].sighting :])
                has_seen_a_back |= reading.has_seen_a_back

    def forget_the_older_half(self) -> None:
        for sighting in self.sightings[: len(self.sightings) // 2]:
            self._first_cells.update(sighting.change)
        super().forget_the_older_half()

    def _marks_of_the_search(
        self, edits: list[_Edit], jumps: list[_Edit], blank: Hashable
    ) -> list[_Edit]:
        """Other lines of a program put down its start and its walls. A log has no such lines."""
        lines = {self.sightings[it.sighting].line for it in jumps if it.old == blank}
        marks = [it for it in edits if it.old == blank]
        return [it for it in marks if not self.name or self.sightings[it.sighting].line in lines]

    def _edits(self) -> Iterator[_Edit]:
        """Yield the changes of single cells. A board that is filled or cleared at once has none."""
        cells = dict(self._first_cells)
        for number, (change, _, _) in enumerate(self.sightings):
            if len(change) <= 2:
                yield from (_Edit(number, key, cells.get(key, ABSENT), new) for key, new in change)
            cells.update(change)

    def _begin(self, reading: CellsReading, marks: list[_Edit], edits: list[_Edit]) -> None:
        """Tell the reading of the start and the walls, which were there before the first move."""
        spelling, first = reading.spelling, marks[0]
        cells = dict(self._first_cells)
        for sighting in self.sightings[: first.sighting]:
            cells.update(sighting.change)
        taken = {key: it for key, it in cells.items() if key and it not in (first.old, ABSENT)}
        if first.new == ABSENT:  # the variable holds the squares that are left
            taken = {key: it for key, it in cells.items() if it == ABSENT}
        lines = {it.key: self.sightings[it.sighting].line for it in edits[: edits.index(first)]}
        piece = reading.follower.piece
        if start := _marked_start(taken, first.key, spelling, piece):
            reading.take([(start, taken.pop(start))], lines.get(start, self._first_line))
        else:
            firsts = [(spelling.point(it.key), self.sightings[it.sighting].held) for it in marks]
            if point := _unmarked_start(firsts, spelling, piece):
                reading.begin_unmarked(point, self._first_line)
        reading.walls = {
            it for it in map(spelling.point, taken) if it and it != reading.unmarked_start
        }


class LogTrack(Track):
    """This is the track of the printed lines that have one wording."""

    def readings(self, piece: Piece) -> Iterator[SearchReading]:
        entries: list[Numbers] = [it.change for it in self.sightings]
        if not (spelling := likeliest_spelling(entries, piece)):
            return
        of_square = range(spelling.position, spelling.position + (1 if spelling.width else 2))
        has_few_kinds_of_wrong_jump = False
        for position, numbers in enumerate(zip(*entries[:_FIRST_MOVES], strict=False)):
            rises = {after - before for before, after in itertools.pairwise(numbers)}
            if position not in of_square and len(rises) == 1 and min(rises) > 0:
                yield (numbered := _fed(LogReading(piece, spelling, position), self.sightings))
                yield _fed(LogReading(piece, spelling, position, prints_backs=True), self.sightings)
                has_few_kinds_of_wrong_jump |= 0 < len(numbered.follower.wrong_offsets) <= 2
        guessed = _fed(LogReading(piece, spelling, None), self.sightings)
        guessed.has_guessed |= self.has_lost_its_start  # the path before the first line is unknown
        # A number may only count the lines. Then the steps back look like jumps of many kinds.
        if not (has_few_kinds_of_wrong_jump and guessed.has_guessed):
            yield _fed(LogReading(piece, spelling, None, prints_backs=True), self.sightings)
            yield guessed
        is_explained = not (guessed.follower.wrong_steps or guessed.doubtful_changes)
        if not is_explained and guessed.single_moves * 5 > len(entries):
            yield from self._as_a_search_of_every_way(piece, spelling)

    def _as_a_search_of_every_way(
        self, piece: Piece, spelling: Spelling
    ) -> Iterator[SearchReading]:
        """Look for the list of jumps, with one missing or mistyped, that explains every line."""
        points = filter(None, (spelling.point(it.change) for it in self.sightings))
        offsets = Counter(itertools.starmap(offset, itertools.pairwise(points)))
        strange = [it for it, _ in offsets.most_common() if it not in piece.jump_set]
        for extra, missing in itertools.product([None, *strange[:3]], [None, *piece.jumps]):
            reading = LogReading(piece, spelling, None)
            follower, reading.may_guess = reading.follower, False
            follower.own_jumps = frozenset(filter(None, {*piece.jumps, extra} - {missing}))
            for change, line, _ in self.sightings:
                reading.take(change, line)
                if follower.wrong_offsets.keys() - {extra} or reading.doubtful_changes:
                    break
            else:
                yield reading
                return


class _Edit(NamedTuple):
    sighting: int
    key: Numbers
    old: Hashable
    new: Hashable


def _ways_to_read(
    blank: Hashable, marks: list[_Edit], edits: list[_Edit]
) -> list[tuple[bool, Signs]]:
    """List the likely signs of a grid, each with whether steps back are to be inferred."""
    numbers = [it.new for it in marks[:_FIRST_MOVES] if type(it.new) is int]
    counts = len(numbers) > 1 and numbers[-1] > numbers[0]
    ways = [(False, Signs(blank, counts=counts)), (True, Signs(blank))]
    contents = {blank, *(it.new for it in edits[edits.index(marks[0]) :])}
    if not counts and len(contents) > 2:  # it may clear a square with a third sign
        ways.insert(1, (False, Signs(blank, marks[0].new)))
    return ways


def _fed(reading: SearchReading, sightings: list[Sighting]) -> SearchReading:
    for change, line, _ in sightings:
        reading.take(change, line)
    return reading


def _edits_by_a_jump(edits: list[_Edit], spelling: Spelling, piece: Piece) -> list[_Edit]:
    """Return the edits that are a jump from the edit before."""
    placed = [(point, it) for it in edits if (point := spelling.point(it.key))]
    return [it for (one, _), (other, it) in itertools.pairwise(placed) if piece.is_move(one, other)]


def _marked_start(
    taken: dict[Numbers, Hashable], first_move: Numbers, spelling: Spelling, piece: Piece
) -> Numbers | None:
    """Pick the start among the cells that are taken. Walls come many at a time, and look alike."""
    if len(taken) == 1:
        return next(iter(taken))
    times, target = Counter(taken.values()), spelling.point(first_move)
    for key, content in taken.items():
        origin = spelling.point(key)
        if times[content] == 1 and origin and target and piece.is_move(origin, target):
            return key
    return None


def _unmarked_start(
    marks: list[tuple[Point | None, Held]], spelling: Spelling, piece: Piece
) -> Point | None:
    """Find a start that has no mark.

    Some variables hold the square that each move comes from. At the first move, that is the start.
    """
    points = list(itertools.takewhile(bool, (point for point, _ in marks[:_FIRST_MOVES])))
    if len(set(points)) < _FIRST_MOVES:
        return None
    first, *later = (_squares_held(held, spelling) for _, held in marks[:_FIRST_MOVES])
    for names, start in first.items():
        holds_origins = all(it.get(names) == at for it, at in zip(later, points, strict=False))
        if holds_origins and start and points[0] and piece.is_move(start, points[0]):
            return start if min(start) >= 0 else None
    return None


def _squares_held(held: Held, spelling: Spelling) -> dict[Hashable, Point | None]:
    """Return each square that a variable holds, or that two hold between them."""
    spelling, squares = spelling._replace(position=0), dict[Hashable, Point | None]()
    for when, values in enumerate(held):
        numbers = {name: it for name, it in values.items() if isinstance(it, int)}
        for name, value in values.items():
            squares[when, name] = spelling.point((value,) if isinstance(value, int) else value)
        if spelling.width is None:
            pairs = itertools.permutations(numbers.items(), 2)
            squares |= {(when, one, other): (row, column) for (one, row), (other, column) in pairs}
    return squares
