"""The board that F7 is editing."""

from __future__ import annotations

import re
from dataclasses import replace

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.goal import ANY_TOUR
from horse.library.model.piece import PIECE_NAMES, checked_piece
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.exact import SlicedSolver
from horse.trainer.memory.board_limit import MAX_SIDE
from horse.trainer.shell.speed import SLICE_SECONDS
from horse.trainer.shell.words import GOALS
from horse.trainer.widgets.cursor import Cursor

_GOALS = list(GOALS)
_PIECES = list(map(checked_piece, [*PIECE_NAMES, "1 to 100"]))
_SIZE = re.compile(r"(\d+)(?:\D(\d+))?")
_SIDES = Text("A side is from 1 to {limit} squares.", "Сторона доски — от 1 до {limit} клеток.")


class BoardDraft:
    """A draft is the task being edited, with a solver that finds out whether it has a tour."""

    def __init__(self, task: Task) -> None:
        self.cursor = Cursor(task.board)
        # One that came from the command line or from a file stays within reach.
        self._pieces = list(dict.fromkeys([*_PIECES, task.board.piece]))
        self._adopt(task)

    def grow(self, files: int, ranks: int) -> None:
        board = self.task.board
        self._resize(board.width + files, board.height + ranks, board.holes)

    def toggle_hole(self, square: Square) -> None:
        board = self.task.board
        self._edit(Board(board.width, board.height, board.holes ^ {square}, piece=board.piece))
        self.cursor.square = square

    def next_goal(self, step: int = 1) -> None:
        goal = self.task.goal
        place = _GOALS.index((goal.closed, goal.symmetric))
        closed, symmetric = _GOALS[(place + step) % len(_GOALS)]
        goal = replace(goal, closed=closed, symmetric=symmetric)
        self._adopt(replace(self.task, goal=goal, title=None))

    def next_piece(self, step: int = 1) -> None:
        place = self._pieces.index(self.task.board.piece)
        self._adopt(self.task.for_piece(self._pieces[(place + step) % len(self._pieces)]))

    def choose_the_chessboard(self) -> None:
        self._adopt(Task(Board()))

    def take_typed(self, text: str) -> None:
        """Take a size such as `6x5` for a whole board, or a square to punch out or put back."""
        if size := _SIZE.fullmatch(text):
            self._resize(int(size[1]), int(size[2] or size[1]), frozenset())
        else:
            self.toggle_hole(Square.parse(text))

    def _resize(self, width: int, height: int, holes: frozenset[Square]) -> None:
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise InputError(_SIDES.format(limit=MAX_SIDE))
        kept = [it for it in holes if it.file < width and it.rank < height]
        self._edit(Board(width, height, kept, piece=self.task.board.piece))

    def _edit(self, board: Board) -> None:
        """Change the board. A goal that the user chose stays, but a built-in board's is dropped."""
        self._adopt(Task(board, goal=ANY_TOUR if self.task.title else self.task.goal))

    def _adopt(self, task: Task) -> None:
        self.task, board, old = task, task.board, self.cursor.square
        within = Square(min(old.file, board.width - 1), min(old.rank, board.height - 1))
        self.cursor = Cursor(board, within)
        self.solver = SlicedSolver(task.after(()))
        self.solver.advance(SLICE_SECONDS)
