"""The run of days: how many in a row have a part of their practice done, whenever that was.

A journey or a wrong clock can make the calendar skip days that the player never had. So the clock
is noted whenever a part is finished, and a gap that it may have caused is excused: the run goes on
across it.
"""

from __future__ import annotations

import bisect
import contextlib
from datetime import date
from typing import Any, NamedTuple

from horse.trainer.memory import wall_clock
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import UNREADABLE, as_text

DAILY_PUZZLE = as_text("daily")
"""The results of daily puzzles are stored under this key, with the day in place of a start."""

# In this file a day is its ordinal, since the calendar has none before its first or after its last.
Gap = tuple[int, int]
"""A gap lies between these two days."""


class _NotedClock(NamedTuple):
    day: int
    zone: str
    excused: list[Gap]


class RunOfDays:
    def __init__(self, memory: Memory) -> None:
        self._today = wall_clock.today().toordinal()
        self._played = sorted(_days_played(memory))
        self._clock = memory.recall("clock", _read_clock)
        self.excused = [*(self._clock.excused if self._clock else ()), *self._gap_to_excuse()]

    @property
    def length(self) -> int:
        """This counts the days of the run that today is part of, or can still go on with."""
        latest = self._latest_up_to(self._today)
        days = [latest] if latest and self._are_joined(latest, self._today) else []
        if self._clock and self._clock.day > self._today:  # the clock has gone back since
            days += filter(None, [self._latest_up_to(self._clock.day)])
        runs = (run for run in self._runs() for day in days if run[0] <= day <= run[-1])
        return max(map(len, runs), default=0)

    @property
    def longest(self) -> int:
        return max(map(len, self._runs()), default=0)

    def _runs(self) -> list[list[int]]:
        runs: list[list[int]] = []
        for day in self._played:
            if runs and self._are_joined(runs[-1][-1], day):
                runs[-1].append(day)
            else:
                runs.append([day])
        return runs

    def _are_joined(self, earlier: int, later: int) -> bool:
        """Say whether no day between the two was missed."""
        return later - earlier <= 1 or any(
            before <= earlier and later <= after for before, after in self.excused
        )

    def _latest_up_to(self, day: int) -> int | None:
        count = bisect.bisect_right(self._played, day)
        return self._played[count - 1] if count else None

    def _gap_to_excuse(self) -> list[Gap]:
        """Return the gap before today, if the clock may be to blame for it."""
        clock, today, latest = self._clock, self._today, self._latest_up_to(self._today)
        if not clock or not latest or today - latest <= 1:
            return []
        # A journey moves the date by one day at most, so a greater difference shows a wrong clock.
        was_ahead, was_behind = clock.day > today + 1, clock.day < latest - 1
        has_travelled = clock.zone != wall_clock.zone() and today - latest == 2
        return [(latest, today)] if was_ahead or was_behind or has_travelled else []


def note_the_clock(memory: Memory) -> None:
    """Call this just before a finished part is stored, while the gap before it still shows."""
    gaps = sorted(set(RunOfDays(memory).excused))
    excused = [[str(date.fromordinal(day)) for day in gap] for gap in gaps]
    memory.keep(
        "clock", {"day": str(wall_clock.today()), "zone": wall_clock.zone(), "excused": excused}
    )


def _days_played(memory: Memory) -> set[int]:
    query = (
        "SELECT start FROM results WHERE puzzle = ? AND aid IN ('none', 'hints') "
        "UNION ALL SELECT day FROM quizzes WHERE is_over"
    )
    days = set()
    for (day,) in memory.store.read(query, DAILY_PUZZLE):
        with contextlib.suppress(*UNREADABLE):
            days.add(_read_day(day))
    return days


def _read_clock(form: Any) -> _NotedClock:
    excused = [(_read_day(before), _read_day(after)) for before, after in form["excused"]]
    return _NotedClock(_read_day(form["day"]), form["zone"], excused)


def _read_day(text: str) -> int:
    return date.fromisoformat(text).toordinal()
