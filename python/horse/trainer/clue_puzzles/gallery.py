"""The clue puzzles that the gallery offers: the day's, the unfinished ones, and new ones."""

from __future__ import annotations

import math
from datetime import date

from horse.library.clue_puzzles.levels import DEFAULT_LEVEL
from horse.library.clue_puzzles.making import CluePuzzle, PuzzleMaker, daily_seed
from horse.library.errors import InputError, Undecided
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.model.goal import Goal
from horse.library.model.task import Task
from horse.trainer.clue_puzzles.game import ClueGame, PuzzleOrigin
from horse.trainer.clue_puzzles.sheet import Placement
from horse.trainer.clue_puzzles.stored import begun_or_new, cost_of_solving, unfinished_puzzle
from horse.trainer.memory import wall_clock
from horse.trainer.memory.memory import Memory
from horse.trainer.shell.session import Session
from horse.trainer.shell.speed import SLICE_SECONDS

_NO_PUZZLE = Text(
    "This board has no puzzle of that level; try an easier one.",
    "На этой доске нет задач такого уровня; возьмите полегче.",
)


class Gallery:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.daily = daily_puzzle(session.memory, wall_clock.today())
        self._maker: PuzzleMaker | None = None

    def unfinished(self, number: int) -> tuple[ClueGame | None, int]:
        """Return the puzzle with that number, counting round from the latest, and their count."""
        return unfinished_puzzle(self._session.memory, number, apart_from=self.daily.task)

    @property
    def new_task(self) -> Task:
        """This is the board for the next new puzzle, with its title if it is a shaped one."""
        name = self._session.settings.puzzle_board
        return BUILT_IN_TASKS.get(name) or Task(Board(int(name)))

    @property
    def is_making(self) -> bool:
        return self._maker is not None

    def begin_making(self) -> None:
        self._maker = PuzzleMaker(self.new_task.board, self._session.settings.puzzle_level, None)

    def go_on_making(self) -> ClueGame | None:
        """Spend a slice of time on the new puzzle, and return it if it is ready."""
        maker, self._maker = self._maker, None
        try:
            made = maker and maker.advance(SLICE_SECONDS)
        except Undecided:
            raise InputError(_NO_PUZZLE) from None
        self._maker = None if made else maker
        return begun_or_new(self._session.memory, *_posed(made)) if made else None


def daily_puzzle(memory: Memory, day: date) -> ClueGame:
    """Return a day's puzzle as the player left it. A solved one is filled in from its solution."""
    made = PuzzleMaker(Board(), DEFAULT_LEVEL, daily_seed(day)).advance(math.inf)
    assert made
    task, origin = _posed(made, is_daily=True)
    if not (tally := cost_of_solving(memory, origin)):
        return begun_or_new(memory, task, origin)
    game = ClueGame(task, origin, tally)
    for number, square in enumerate(made.solution, 1):
        if number not in game.clues:
            game.history.add(Placement(number, square))
    return game


def _posed(made: CluePuzzle, is_daily: bool = False) -> tuple[Task, PuzzleOrigin]:
    task = Task(made.board, goal=Goal(clues=tuple(made.clues.items())))
    return task, PuzzleOrigin(made.level, made.seed, is_daily)
