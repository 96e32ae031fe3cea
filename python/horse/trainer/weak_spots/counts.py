"""How often the player has met each trap, and how often they missed it, day by day."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from horse.trainer.memory import wall_clock
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import UNREADABLE, read_count
from horse.trainer.weak_spots.traps import Trap

LATELY = 7
"""A player is judged by so many of the latest days on which they played."""
# One miss out of one is no weakness yet, so each trap begins as if seen this many times.
_BENEFIT_OF_THE_DOUBT = 3


class TrapCount(NamedTuple):
    met: int = 0
    missed: int = 0

    @property
    def share(self) -> float:
        return self.missed / self.met if self.met else 0.0

    @property
    def weakness(self) -> float:
        return self.missed / (self.met + _BENEFIT_OF_THE_DOUBT)


TrapCounts = dict[Trap, TrapCount]


def count_trap(memory: Memory, trap: Trap, was_missed: bool) -> None:
    statement = (
        "INSERT INTO traps VALUES (?, ?, 1, ?) "
        "ON CONFLICT (day, trap) DO UPDATE SET met = met + 1, missed = missed + excluded.missed"
    )
    memory.store.write(statement, str(wall_clock.today()), trap.value, int(was_missed))


def counts_by_day(memory: Memory, most_days: int) -> dict[date, TrapCounts]:
    """Return the latest days of play up to today, from the earliest."""
    query = (
        "SELECT day, trap, met, missed FROM traps WHERE missed <= met AND day IN "
        "(SELECT DISTINCT day FROM traps WHERE day <= ? ORDER BY day DESC LIMIT ?) ORDER BY day"
    )
    days: dict[date, TrapCounts] = {}
    for day, name, met, missed in memory.store.read(query, str(wall_clock.today()), most_days):
        with contextlib.suppress(*UNREADABLE):
            trap, count = Trap(name), TrapCount(read_count(met), read_count(missed))
            days.setdefault(date.fromisoformat(day), {})[trap] = count
    return days


def added_up(days: Sequence[TrapCounts]) -> TrapCounts:
    def total(trap: Trap) -> TrapCount:
        counts = [day[trap] for day in days if trap in day]
        return TrapCount(sum(it.met for it in counts), sum(it.missed for it in counts))

    return {trap: total(trap) for trap in Trap}


def counts_lately(memory: Memory) -> TrapCounts:
    return added_up(list(counts_by_day(memory, LATELY).values()))


def weakest(counts: TrapCounts) -> Trap | None:
    """Return the trap that is missed most, of those that are missed more than once."""
    repeated = [trap for trap, count in counts.items() if count.missed > 1]
    return max(repeated, key=lambda it: counts[it].weakness, default=None)
