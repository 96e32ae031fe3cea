"""The boards that come with the program, each with its title and its goal."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.goal import ANY_TOUR, CLOSED_TOUR, Goal
from horse.library.model.square import Square
from horse.library.model.task import Task


def _drawn(title: Text, drawing: str, goal: Goal = ANY_TOUR) -> Task:
    """Read a drawing of the ranks from the top, with `.` for a square and `#` for a hole."""
    ranks = drawing.split()[::-1]
    holes = [
        Square(file, rank)
        for rank, marks in enumerate(ranks)
        for file, mark in enumerate(marks)
        if mark == "#"
    ]
    return Task(Board(len(ranks[0]), len(ranks), holes), goal=goal, title=title)


# From easy to hard.
BUILT_IN_TASKS = {
    "cross": _drawn(Text("School cross", "Школьный крест"), "#..# .... .... #..#"),
    "brick": _drawn(Text("Brick", "Кирпичик"), ".... " * 3),
    "diamond": _drawn(Text("Diamond", "Ромб"), "##..## #....# ...... ...... #....# ##..##"),
    "haystack": _drawn(Text("Haystack", "Стог"), "##..## #....# ...... ......"),
    "riddle": _drawn(Text("Riddle", "Загадка"), ".... " * 4),
    "heart": _drawn(
        Text("Heart", "Сердце"), "#..##..# ........ ........ #......# ##....## ###..###"
    ),
    "paddock": _drawn(Text("Paddock", "Загон"), "..... " * 5),
    "tower": _drawn(Text("Tower", "Башня"), ".#..#. ...... #....# #....# #....# ...... ......"),
    "horseshoe": _drawn(
        Text("Horseshoe", "Подкова"),
        "...##... ...##... ...##... ...##... ........ ........ #......#",
    ),
    "carousel": _drawn(Text("Carousel", "Карусель"), "...... " * 6, CLOSED_TOUR),
    "butterfly": _drawn(
        Text("Butterfly", "Бабочка"), "..####.. ...##... ........ #......# ........ ...##..."
    ),
    "grand": _drawn(Text("Grand circuit", "Большой круг"), "........ " * 8, CLOSED_TOUR),
}
BOARDS: Mapping[str, Board] = MappingProxyType(
    {name: task.board for name, task in BUILT_IN_TASKS.items()}
)


def built_in_number(task: Task) -> int:
    """Return the task's place among the built-in boards, from 1; or 0 if it is not one."""
    built_in = list(BUILT_IN_TASKS.values())
    return built_in.index(task) + 1 if task in built_in else 0
