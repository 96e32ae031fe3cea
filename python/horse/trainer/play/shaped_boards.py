"""The way through the shaped boards, and the screen that follows the last built-in one."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.model.built_in_boards import BUILT_IN_TASKS, built_in_number
from horse.library.model.task import Task
from horse.library.solving.solver import solve
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import carved_level, read_count
from horse.trainer.play.carving import carved_board
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.path_diagram import path_diagram

_WELL_DONE = Text("All {n} boards are solved!", "Все {n} досок решены!")
_LEARNT = Text(
    "You have toured crosses, hearts and horseshoes, closed the Grand circuit, and seen through "
    "the board that has no tour.",
    "Вы обошли крест, сердце и подкову, замкнули большой круг и разгадали доску, на которой "
    "обхода нет.",
)
_NEXT = Text(
    "There are new shapes in the gallery, at four levels, and they never run out.",
    "Среди задач есть и новые фигуры: у них четыре уровня, и они не кончаются.",
)
# Shapes come round again in the end. After this many that are solved, one is offered anyway.
_MOST_PASSED_OVER = 8


def carved_board_in_turn(memory: Memory, level: str, skip: bool = False) -> Task:
    """Return the level's unsolved carved board that the player is at, or with `skip` the next."""
    name = f"carved {level}"
    stored = memory.recall(name, read_count) or 0
    number = stored + skip
    ahead = range(number, number + _MOST_PASSED_OVER)
    number = next((n for n in ahead if not memory.is_solved(carved_board(level, n))), number)
    if number != stored:
        memory.keep(name, number)
    return carved_board(level, number)


def count_carved_solved(memory: Memory, level: str) -> int:
    # The keys of a task's form are sorted, and `carved` comes first.
    query = "SELECT count(DISTINCT puzzle) FROM results WHERE puzzle GLOB ? AND aid != 'auto'"
    [(count,)] = memory.store.read(query, f'{{"carved":"{level}"*')
    return int(count)


def next_shaped_board(memory: Memory, after: Task) -> Task | None:
    """Return the next shaped board that is unsolved, going on from the last round to the first."""
    if level := carved_level(after):
        following = carved_board_in_turn(memory, level)
        return carved_board_in_turn(memory, level, skip=following == after)
    tasks, number = list(BUILT_IN_TASKS.values()), built_in_number(after)
    in_turn = tasks[number:] + tasks[:number]
    return next((task for task in in_turn if not memory.is_solved(task)), None)


class AllBoardsSolved(Screen):
    topic = "P"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go, BUILT_IN_TASKS["heart"])
        self._tour = tuple(solve(self.task.board))

    def draw(self, canvas: Canvas) -> None:
        board, total = self.task.board, len(BUILT_IN_TASKS)
        page = Page(canvas, board, words.PUZZLES)
        page.view.draw(canvas, path_diagram(board, self._tour))
        page.panel.progress(_WELL_DONE.format(n=total), total, total)
        page.panel.paragraphs([(_LEARNT, styles.BODY), (_NEXT, styles.BODY)])

    def bindings(self) -> list[Binding]:
        return [on_bar({"Enter": self._to_gallery}, words.PUZZLES), self.escape()]

    def _to_gallery(self) -> None:
        self.go.open(Destination.MENU)
        self.go.open(Destination.PUZZLES)
