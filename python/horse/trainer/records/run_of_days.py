"""The days whose daily puzzle is solved, and how many of them come in a row."""

from __future__ import annotations

import itertools
from datetime import date

from horse.trainer.clue_puzzles.stored import days_solved
from horse.trainer.memory.memory import Memory


class RunOfDays:
    def __init__(self, memory: Memory, today: date) -> None:
        self.days, self.today = days_solved(memory), today
        # As numbers, since the calendar has no day before its first or after its last.
        self._days = {day.toordinal() for day in self.days}

    @property
    def is_today_solved(self) -> bool:
        return self.today in self.days

    @property
    def streak(self) -> int:
        """This counts the days in a row up to today, or to yesterday if today's is unsolved."""
        today = self.today.toordinal()
        return self._streak_up_to(today if today in self._days else today - 1)

    @property
    def longest_streak(self) -> int:
        last_days = (day for day in self._days if day + 1 not in self._days)
        return max(map(self._streak_up_to, last_days), default=0)

    def _streak_up_to(self, day: int) -> int:
        return next(days for days in itertools.count() if day - days not in self._days)
