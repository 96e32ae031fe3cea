"""The run of days: how many in a row have a part of their practice done, whenever that was.

Whenever a part is finished, the days played are summed up in a diary, so that the menu need not
read years of results. The diary also notes the clock. A journey or a wrong clock can make the
calendar skip days that the player never had; such a gap is excused, and the run goes on across it.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from horse.trainer.memory import wall_clock
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import UNREADABLE, as_text

DAILY_PUZZLE = as_text("daily")
"""The results of daily puzzles are stored under this key, with the day in place of a start."""


class DaySpan(NamedTuple):
    """Its days are ordinals, since the calendar has no date before its first or after its last."""

    first: int
    last: int


class _Diary(NamedTuple):
    played: list[DaySpan]
    """Every day of these was played. They are in order."""
    excused: list[DaySpan]
    """No day between the ends of one of these counts as missed."""
    day: int
    """This is what the clock said when the diary was last written, as is `zone`."""
    zone: str


class RunOfDays:
    def __init__(self, memory: Memory) -> None:
        self._today = wall_clock.today().toordinal()
        self._diary = memory.recall("diary", _read_diary) or _new_diary(_days_played(memory), [])
        self.excused = self._diary.excused + self._gap_to_excuse()

    @property
    def length(self) -> int:
        """This counts the days of the run that today is part of, or can still go on with."""
        latest, noted = self._latest_up_to(self._today), self._diary.day
        is_unbroken = latest is not None and self._are_joined(latest, self._today)
        length = self._length_of_the_run_with(latest) if is_unbroken else 0
        has_the_clock_gone_back = noted > self._today
        if has_the_clock_gone_back:
            return max(length, self._length_of_the_run_with(self._latest_up_to(noted)))
        return length

    @property
    def longest(self) -> int:
        return max(map(_count_days, self._runs()), default=0)

    @property
    def lacks_only_yesterday(self) -> bool:
        """This says whether playing yesterday would join today to a run."""
        latest = self._latest_up_to(self._today - 1)
        return latest == self._today - 2 and not self._are_joined(self._today - 2, self._today)

    def _length_of_the_run_with(self, day: int | None) -> int:
        runs = (run for run in self._runs() if day and run[0].first <= day <= run[-1].last)
        return _count_days(next(runs, []))

    def _runs(self) -> list[list[DaySpan]]:
        runs: list[list[DaySpan]] = []
        for span in self._diary.played:
            if runs and self._are_joined(runs[-1][-1].last, span.first):
                runs[-1].append(span)
            else:
                runs.append([span])
        return runs

    def _are_joined(self, earlier: int, later: int) -> bool:
        """Say whether no day between the two was missed."""
        return later - earlier <= 1 or any(
            gap.first <= earlier and later <= gap.last for gap in self.excused
        )

    def _latest_up_to(self, day: int) -> int | None:
        return max(
            (min(it.last, day) for it in self._diary.played if it.first <= day), default=None
        )

    def _gap_to_excuse(self) -> list[DaySpan]:
        """Return the gap before today, if the clock may be to blame for it."""
        diary, today, latest = self._diary, self._today, self._latest_up_to(self._today)
        if not latest or today - latest <= 1:
            return []
        # A journey moves the date by one day at most, so a greater difference shows a wrong clock.
        was_ahead, was_behind = diary.day > today + 1, diary.day < latest - 1
        has_travelled = diary.zone != wall_clock.zone() and today - latest == 2
        return [DaySpan(latest, today)] if was_ahead or was_behind or has_travelled else []


def note_a_day_played(memory: Memory, day: date) -> None:
    """Call this just before a finished part is stored, while any gap before it still shows."""
    excused = sorted(set(RunOfDays(memory).excused))
    diary = _new_diary(_days_played(memory) | {day.toordinal()}, excused)
    spans = {"played": _spans_form(diary.played), "excused": _spans_form(excused)}
    memory.keep("diary", {**spans, "day": str(date.fromordinal(diary.day)), "zone": diary.zone})


def _new_diary(days: set[int], excused: list[DaySpan]) -> _Diary:
    firsts = sorted(day for day in days if day - 1 not in days)
    lasts = sorted(day for day in days if day + 1 not in days)
    played = list(map(DaySpan, firsts, lasts))
    return _Diary(played, excused, wall_clock.today().toordinal(), wall_clock.zone())


def _days_played(memory: Memory) -> set[int]:
    query = (
        "SELECT start FROM results WHERE puzzle = ? AND aid IN ('none', 'hints') "
        "UNION SELECT replace(day, '-', '') FROM quizzes WHERE is_over"
    )
    days = set()
    for (day,) in memory.store.read(query, DAILY_PUZZLE):
        with contextlib.suppress(*UNREADABLE):
            days.add(_read_day(day))
    return days


def _count_days(spans: Iterable[DaySpan]) -> int:
    return sum(last + 1 - first for first, last in spans)


def _spans_form(spans: Iterable[DaySpan]) -> list[list[str]]:
    return [[str(date.fromordinal(day)) for day in span] for span in spans]


def _read_diary(form: Any) -> _Diary:
    played, excused = (
        [DaySpan(*map(_read_day, span)) for span in form[key]] for key in ("played", "excused")
    )
    return _Diary(played, excused, _read_day(form["day"]), form["zone"])


def _read_day(text: str) -> int:
    return date.fromisoformat(text).toordinal()
