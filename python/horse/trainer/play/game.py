"""The rules of making a tour move by move, Euler's turn among them."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.memory.game import Game
from horse.trainer.memory.made_path import Squares
from horse.trainer.memory.stored_forms import (
    read_count,
    read_seconds,
    read_squares,
    squares_form,
    task_key,
)
from horse.trainer.memory.tally import Tally
from horse.trainer.memory.undo_history import History

CHESS = Task(Board())
"""This task is any tour of the plain chessboard. The records and most lessons are about it."""


NOT_A_MOVE = Text(
    "{square} is not a {piece.genitive} move from {head}.",
    "С {head} на {square} {piece.name} не ходит.",
)
_NO_PIVOT = Text(
    "A turn needs an earlier square a {piece.genitive} move from {head}, and {square} is not one.",
    "Для разворота нужна пройденная клетка в одном ходе {piece.genitive} от {head}, а {square} не "
    "такая.",
)
_CAME_FROM = Text(
    "The {piece.figure} came from {square}, so a turn there would change nothing.",
    "С {square} сделан последний ход {piece.genitive}, и разворот на ней ничего не изменит.",
)
_VISITED = Text(
    "The {piece.figure} has already been on {square}.",
    "Путь {piece.genitive} уже проходит через {square}.",
)


# The counts that are stored beside those of every game: each key, and its field of the tally.
_STORED_COUNTS = {
    "counted": "moves_with_counts",
    "automatic": "moves_by_auto",
    "given": "moves_from_file",
    "coloured": "moves_with_shapes",
    "turns": "turns",
    "carried_warnings": "carried_warnings",
}


class TourGame(Game[Square, Squares]):
    """In a tour game each step is a move to a square, and each position is a path."""

    steps_key = "moves"

    def __init__(
        self, task: Task, moves: Iterable[Square] = (), tally: Tally | None = None
    ) -> None:
        super().__init__(task, History((), _path_after), tally)
        self.turned: list[tuple[int, Square]] = []
        """This holds the path's length and the pivot at each of Euler's turns, for `undo`."""
        for square in moves:
            self.move(square)

    @classmethod
    def from_json(cls, task: Task, form: Any) -> TourGame:
        """Read what `as_json` gave. Raises one of `UNREADABLE` if that is damaged."""
        game = cls(task, tally=_read_tally(task.board, form))
        game.replay(form)
        game.history.bookmark = min(read_count(form["bookmark"]), len(game.history.steps))
        game.turned = [
            (read_count(length), Square.parse(pivot)) for length, pivot in form.get("turned", ())
        ]
        return game

    def as_json(self) -> dict[str, object]:
        tally = self.tally
        return {
            **super().as_json(),
            **{key: getattr(tally, name) for key, name in _STORED_COUNTS.items()},
            "bookmark": self.history.bookmark,
            "mistakes": [[squares_form(path), warned] for path, warned in tally.mistakes.items()],
            "recorded": tally.has_result,
            "on_own": tally.for_a_record,
            "turned": [[length, str(pivot)] for length, pivot in self.turned],
        }

    @property
    def row_key(self) -> str:
        return task_key(self.task)

    @property
    def result_key(self) -> tuple[str, str]:
        return self.row_key, squares_form(self.path[:1])

    @property
    def path(self) -> Squares:
        return self.history.position

    @property
    def has_moved(self) -> bool:
        """This says whether the horse has ever left its first square, even if it went back."""
        return len(self.history.steps) > 1

    @property
    def complete(self) -> bool:
        return len(self.path) == len(self.board)

    @property
    def closed(self) -> bool:
        return self.complete and self.board.is_move(self.path[-1], self.path[0])

    @property
    def won(self) -> bool:
        return self.complete and self.task.goal.accepts(self.board, self.path)

    @property
    def pivots(self) -> dict[Square, Square]:
        """These are the squares where Euler's turn can be made, each with the path's new end."""
        path = self.path
        moves = itertools.pairwise(path[:-1])
        return {pivot: end for pivot, end in moves if self.board.is_move(pivot, path[-1])}

    @property
    def just_turned_at(self) -> Square | None:
        """This is the pivot, if the last thing done on this path was a turn."""
        length, pivot = self.turned[-1] if self.turned else (0, None)
        return pivot if length == len(self.path) and pivot in self.pivots else None

    def check_move(self, square: Square) -> None:
        """Raise InputError unless the horse may go there."""
        self.board.index(square)  # refuses a hole, and a square off the board
        if square in self.path:
            raise InputError(_VISITED.format(square=square, piece=self.board.piece))
        if self.path and not self.board.is_move(self.path[-1], square):
            head, piece = self.path[-1], self.board.piece
            raise InputError(NOT_A_MOVE.format(square=square, head=head, piece=piece))

    def move(self, square: Square) -> None:
        """Move there. Repeating a move that was taken back leaves the later ones to redo."""
        self.check_move(square)
        if square == self.history.next_step:
            self.history.redo()
        else:
            self._forget_turns_further_on()
            self.history.add(square)

    def check_turn(self, pivot: Square) -> None:
        """Raise InputError unless Euler's turn can be made there."""
        if pivot not in self.pivots:
            text = _CAME_FROM if pivot in self.path[-2:-1] else _NO_PIVOT
            raise InputError(text.format(square=pivot, head=self.path[-1], piece=self.board.piece))

    def turn(self, pivot: Square) -> None:
        """Make Euler's turn, which reverses all of the path that follows the pivot."""
        self.check_turn(pivot)
        self._reverse_after(pivot)
        self.turned.append((len(self.path), pivot))
        self.tally.turns += 1

    def undo(self) -> None:
        """Take back the last move or turn. A turn is undone by making it again."""
        if pivot := self.just_turned_at:
            self.turned.pop()
            self._reverse_after(pivot)
        else:
            self.history.undo()

    def _reverse_after(self, pivot: Square) -> None:
        """Rewrite the history, so that going back leads along the path as it now runs."""
        path = self.path
        kept = path.index(pivot) + 1
        self.history.go_to(kept)
        for square in reversed(path[kept:]):
            self.history.add(square)
        self._forget_turns_further_on()

    def _forget_turns_further_on(self) -> None:
        """Forget the turns made further along the old path, which can no longer be undone."""
        self.turned = [(length, pivot) for length, pivot in self.turned if length <= len(self.path)]

    def _take_stored_step(self, word: str) -> None:
        self.move(Square.parse(word))


def _path_after(path: Squares, square: Square) -> Squares:
    return (*path, square)


def _read_tally(board: Board, form: Any) -> Tally:
    """Read a game's tally. The counts and `on_own` may be absent, as in earlier stores."""
    tally = Tally(
        seconds=read_seconds(form["seconds"]),
        undos=read_count(form.get("undos", 0)),
        hints=read_count(form.get("hints", 0)),
        mistakes={read_squares(board, path): bool(warned) for path, warned in form["mistakes"]},
        has_result=bool(form["recorded"]),
        for_a_record=bool(form.get("on_own")),
    )
    for key, name in _STORED_COUNTS.items():
        setattr(tally, name, read_count(form.get(key, 0)))
    return tally
