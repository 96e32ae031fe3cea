"""What the player has to show: the starts toured unaided, and the run of daily puzzles."""

from __future__ import annotations

import itertools
from datetime import date, timedelta

from horse.trainer.school.exercise import CHESS
from horse.trainer.state.memory import Memory

_DAY = timedelta(1)


class Records:
    def __init__(self, memory: Memory, today: date) -> None:
        self.times = memory.best_times(CHESS)
        self.days, self.today = memory.days_solved(), today

    @property
    def run(self) -> int:
        """Today's puzzle may still be to come."""
        return self._run_up_to(self.today if self.today in self.days else self.today - _DAY)

    @property
    def longest_run(self) -> int:
        return max(
            (self._run_up_to(it) for it in self.days if it + _DAY not in self.days), default=0
        )

    def _run_up_to(self, day: date) -> int:
        return next(days for days in itertools.count() if day - days * _DAY not in self.days)
