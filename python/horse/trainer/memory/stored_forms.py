"""Tasks, paths and counts as the JSON that the store holds. docs/memory.md describes it.

What is read is checked as a user's input would be, so a damaged value raises one of `UNREADABLE`.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from horse.library.language import Text
from horse.library.model.board import Board, board_as_json, board_from_json, checked_square
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.model.goal import Goal
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.tour import Tour
from horse.trainer.memory.board_limit import check_size
from horse.trainer.memory.made_path import MadePath, Squares

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)

CARVED_TITLES = {
    "easy": Text("An easy shape", "Лёгкая фигура"),
    "medium": Text("A medium shape", "Фигура средней трудности"),
    "hard": Text("A hard shape", "Трудная фигура"),
    "expert": Text("An expert's shape", "Фигура для мастера"),
}
"""A carved board is known by its title, which is stored as the name of its level."""

# No game lasts a year, or takes so many of anything.
MOST_SECONDS, _HIGHEST_COUNT = 365 * 24 * 3600, 10**7


def as_text(value: object) -> str:
    """Return the value as JSON that is always spelt the same way, so that it can be looked up."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def read_count(value: Any) -> int:
    if type(value) is not int or not 0 <= value <= _HIGHEST_COUNT:
        raise ValueError(value)
    return value


def read_seconds(value: Any) -> float:
    if not 0 <= value <= MOST_SECONDS:
        raise ValueError(value)
    return float(value)


def task_key(task: Task) -> str:
    """Return the text that a task's games and results are looked up by."""
    return as_text(task_form(task))


def task_form(task: Task) -> dict[str, object]:
    """Return the task's form without what is not set, so that a new kind of goal changes no key."""
    for name, built_in in BUILT_IN_TASKS.items():
        if built_in == task:
            return {"name": name}
    form, start = board_as_json(task.board), task.start and str(task.start)
    form |= {"start": start, "carved": carved_level(task), **task.goal.as_json()}
    return {key: value for key, value in form.items() if value}


def carved_level(task: Task) -> str | None:
    """Return the level of a carved board, or None for any other."""
    return next((name for name, title in CARVED_TITLES.items() if title == task.title), None)


def read_task(form: Any) -> Task:
    if "name" in form:
        return BUILT_IN_TASKS[form["name"]]
    board = board_from_json(form)
    check_size(board)
    start = checked_square(board, form["start"]) if "start" in form else None
    title = CARVED_TITLES[form["carved"]] if "carved" in form else None
    return Task(board, goal=Goal.from_json(board, form), title=title).starting_on(start)


def path_form(path: MadePath) -> dict[str, object]:
    return {
        "puzzle": task_form(Task(path.board, goal=path.goal)),
        "moves": squares_form(path.squares),
        "origin": {"en": path.origin.en, "ru": path.origin.ru},
    }


def read_path(form: Any) -> MadePath:
    task, origin = read_task(form["puzzle"]), form["origin"]
    squares = read_squares(task.board, form["moves"])
    return MadePath(task.board, squares, Text(str(origin["en"]), str(origin["ru"])), task.goal)


def squares_form(squares: Iterable[Square]) -> str:
    return " ".join(map(str, squares))


def read_squares(board: Board, names: str) -> Squares:
    return tuple(Tour(board, names))
