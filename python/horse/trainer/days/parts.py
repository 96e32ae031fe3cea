"""How many of a day's three parts are done: its puzzle, and its two quizzes."""

from __future__ import annotations

import contextlib
from collections import Counter
from datetime import date

from horse.library.clue_puzzles.making import daily_seed
from horse.trainer.days.quizzes import QuizName, score_sheets
from horse.trainer.days.run_of_days import DAILY_PUZZLE
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import UNREADABLE, read_seconds

PART_COUNT = 1 + len(QuizName)


def puzzle_times(memory: Memory, first: date, last: date) -> dict[date, float]:
    """Return the seconds that each solved puzzle took, of the days from `first` to `last`."""
    query = (
        "SELECT start, seconds FROM results "
        "WHERE puzzle = ? AND aid IN ('none', 'hints') AND start BETWEEN ? AND ?"
    )
    times = {}
    seeds = str(daily_seed(first)), str(daily_seed(last))
    for seed, seconds in memory.store.read(query, DAILY_PUZZLE, *seeds):
        with contextlib.suppress(*UNREADABLE):
            times[date.fromisoformat(seed)] = read_seconds(seconds)
    return times


def count_parts_done(memory: Memory, first: date, last: date) -> Counter[date]:
    done = Counter(puzzle_times(memory, first, last).keys())
    for name in QuizName:
        sheets = score_sheets(memory, name, first, last)
        done.update(day for day, sheet in sheets.items() if sheet.is_over)
    return done
