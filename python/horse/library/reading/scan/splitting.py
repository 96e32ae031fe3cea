"""Where one list of squares ends and the next begins.

Layout alone can't tell a wrapped list from a tour a line. Coming back to old squares can.
"""

from __future__ import annotations

import bisect
import enum
import itertools
import re
from array import array
from collections.abc import Iterator, Sequence

from horse.library.reading.steps import JUMPS, are_offsets, is_jump

# The squares of the smallest plain board that has a tour.
SMALLEST_TOUR = 12
_LOOK_AHEAD = 8


class Gap(enum.IntEnum):
    """What stands between two squares that are not side by side."""

    LINE_END = 1
    BLANK = 2
    TITLE = 3


def spans(
    firsts: Sequence[int], seconds: Sequence[int], gaps: bytearray
) -> Iterator[tuple[int, int]]:
    """`gaps` has the Gap before each square, or 0. The first square has one."""
    breaks = array("I", (found.start() for found in re.finditer(rb"[^\0]", gaps)))
    titles = [position for position in breaks if gaps[position] == Gap.TITLE] + [len(firsts)]
    breaks.append(len(firsts))
    current = _List(firsts, seconds, 0)
    for position, line_end in itertools.pairwise(breaks[1:]):
        current.extend_to(position)
        section_end = titles[bisect.bisect(titles, position)]
        if gaps[position] == Gap.TITLE:
            ends = not current.goes_on_under_title(section_end)
        else:
            ends = current.ends_before_line(line_end, section_end, gaps[position] == Gap.BLANK)
        if ends:
            yield current.start, position
            current = _List(firsts, seconds, position)
    if firsts:
        yield current.start, len(firsts)


class _List:
    """The squares from `start` up to a gap."""

    def __init__(self, firsts: Sequence[int], seconds: Sequence[int], start: int) -> None:
        self._firsts, self._seconds = firsts, seconds
        self.start = self._stop = start
        self._lines = 0
        self._seen: set[complex] = set()
        self._distinct_firsts: set[int] = set()
        self._distinct_seconds: set[int] = set()

    def extend_to(self, stop: int) -> None:
        firsts, seconds = self._firsts[self._stop : stop], self._seconds[self._stop : stop]
        self._seen.update(map(complex, firsts, seconds))
        self._distinct_firsts.update(firsts)
        self._distinct_seconds.update(seconds)
        self._stop, self._lines = stop, self._lines + 1

    def goes_on_under_title(self, section_end: int) -> bool:
        if not is_jump(self._firsts, self._seconds, self._stop):
            return False
        ahead = self._squares(self._stop, section_end)
        if len(ahead) > 1 and ahead[-1] == self._square(self.start):
            ahead.pop()
        return self._seen.isdisjoint(ahead)

    def ends_before_line(self, line_end: int, section_end: int, after_blank: bool) -> bool:
        stop, seen = self._stop, self._seen
        if self._is_printed_again(line_end) or self._is_table_of_jumps():
            return True
        length, area = stop - self.start, len(self._distinct_firsts) * len(self._distinct_seconds)
        full = area >= SMALLEST_TOUR and length + 1 >= area and len(seen) + 3 >= area
        apart = after_blank or (self._lines == 1 and length > 2)
        if not (full or apart):
            return False
        ahead = self._squares(stop, min(max(line_end, stop + _LOOK_AHEAD), section_end))
        restarts = ahead[0] == self._square(self.start)
        departs = line_end - stop == 2 and ahead[0] == self._square(stop - 1)
        if len(ahead) < 3 or (departs and not (full and after_blank)):
            return False
        sets_off = is_jump(self._firsts, self._seconds, stop + 1)
        if restarts and not sets_off:
            return False  # the return to the start, with another tour after it
        continues = is_jump(self._firsts, self._seconds, stop)
        revisits = len(seen.intersection(ahead))
        if full and (ahead[0] in seen or (length >= area and sets_off)):
            return not continues or revisits * 2 > len(ahead)
        overlaps = revisits > 1 and revisits * 2 >= min(len(ahead), len(seen))
        return apart and overlaps and (restarts or not continues or revisits >= SMALLEST_TOUR)

    def _is_printed_again(self, line_end: int) -> bool:
        """Whether the next line is the same path a move later, or after a step back."""
        length, next_length = self._stop - self.start, line_end - self._stop
        if self._lines > 1 or not 1 < next_length <= length + 1:
            return False
        kept = range(next_length - 1)
        return all(self._square(self.start + at) == self._square(self._stop + at) for at in kept)

    def _is_table_of_jumps(self) -> bool:
        if not self._stop - self.start == len(self._seen) == JUMPS:
            return False
        firsts, seconds = (it[self.start : self._stop] for it in (self._firsts, self._seconds))
        return are_offsets(firsts, seconds)

    def _square(self, position: int) -> complex:
        return complex(self._firsts[position], self._seconds[position])

    def _squares(self, start: int, stop: int) -> list[complex]:
        return list(map(complex, self._firsts[start:stop], self._seconds[start:stop]))
