"""The rules of filling in a clue puzzle, and its stored form."""

from __future__ import annotations

from datetime import date
from typing import Any, NamedTuple

from horse.library.clue_puzzles.levels import LEVELS
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.clues import checked_clues
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.clue_puzzles.sheet import (
    ERASE,
    PencilMark,
    Placed,
    Placement,
    Sheet,
    SheetStep,
    SquareLink,
    TrialChange,
    read_step,
)
from horse.trainer.days.run_of_days import DAILY_PUZZLE
from horse.trainer.memory.game import Game
from horse.trainer.memory.made_path import Squares
from horse.trainer.memory.stored_forms import (
    as_text,
    read_count,
    read_seconds,
    read_task,
    task_form,
)
from horse.trainer.memory.tally import Tally
from horse.trainer.memory.undo_history import History

_GIVEN_SQUARE = Text("{square} holds a given number.", "Число на {square} дано по условию.")
_GIVEN_NUMBER = Text("{number} is given, on {square}.", "Число {number} дано: оно на {square}.")
_NOT_A_MOVE = Text(
    "{number} can't be on {square}: it isn't a {piece.genitive} move from {other} on {there}.",
    "{number} не может стоять на {square}: туда не ведёт ход {piece.genitive} с {there}, где стоит "
    "{other}.",
)
_EMPTY = Text("There is nothing to erase on {square}.", "На {square} нечего стирать.")
TAKEN = Text("{square} holds a number already.", "На {square} уже стоит число.")
_PLACED = Text("{number} is on {square} already.", "Число {number} уже стоит на {square}.")
_NO_JUMP = Text(
    "No {piece.genitive} move joins {one} and {other}.",
    "Клетки {one} и {other} не связаны ходом {piece.genitive}.",
)
_NO_WAY_LEFT = Text(
    "{square} has both its moves already. Rub out one of its links by making it again.",
    "У {square} уже есть оба хода. Чтобы стереть связь, проведите её ещё раз.",
)
_BOTH_NUMBERED = Text(
    "Both squares hold numbers, which say whether they are joined.",
    "На обеих клетках стоят числа: связаны ли они, видно и так.",
)
_IN_A_TRIAL = Text(
    "A trial is under way: keep it or throw it away first.",
    "Проба уже идёт: сначала оставьте её или отбросьте.",
)
_NO_TRIAL = Text(
    "No trial is under way: ( begins one.", "Проба не начата: её начинает клавиша «(»."
)


ROW_KEY = as_text("clues")
"""All unfinished clue puzzles share this key in the store."""


class PuzzleOrigin(NamedTuple):
    """An origin says how the trainer made a puzzle. A puzzle that has one has just one solution."""

    level: str
    seed: int
    is_daily: bool = False

    @property
    def day(self) -> date | None:
        """A daily puzzle's seed is its date."""
        return date.fromisoformat(f"{self.seed:08}") if self.is_daily else None

    @property
    def result_key(self) -> tuple[str, str]:
        """A puzzle's result is stored under its kind, with its seed in place of a start."""
        return DAILY_PUZZLE if self.is_daily else as_text(self.level), str(self.seed)


class ClueGame(Game[SheetStep, Sheet]):
    """In a clue game each position is a sheet of numbers and notes, and each step changes it."""

    steps_key = "steps"

    def __init__(self, task: Task, origin: PuzzleOrigin | None, tally: Tally | None = None) -> None:
        self.origin = origin
        self.clues = dict(task.goal.clues)
        super().__init__(task, History(Sheet(self.clues), _sheet_after), tally)

    @classmethod
    def from_json(cls, form: Any) -> ClueGame:
        """Read what `as_json` gave. Raises one of `UNREADABLE` if that is damaged."""
        undos, hints = read_count(form["undos"]), read_count(form["hints"])
        tally = Tally(read_seconds(form["seconds"]), undos, hints)
        origin = None if form["origin"] is None else _read_origin(form["origin"])
        game = cls(read_task(form["puzzle"]), origin, tally)
        game.replay(form)
        return game

    def as_json(self) -> dict[str, object]:
        origin = self.origin._asdict() if self.origin else None
        return {**super().as_json(), "puzzle": task_form(self.task), "origin": origin}

    @property
    def row_key(self) -> str:
        return ROW_KEY

    @property
    def result_key(self) -> tuple[str, str]:
        return self.origin.result_key if self.origin else (ROW_KEY, "")

    @property
    def sheet(self) -> Sheet:
        return self.history.position

    @property
    def placed(self) -> Placed:
        return self.sheet.placed

    @property
    def missing(self) -> list[int]:
        return [number for number in range(1, len(self.board) + 1) if number not in self.placed]

    @property
    def entries(self) -> Placed:
        """These are the player's own numbers, the oldest first."""
        return {
            number: square for number, square in self.placed.items() if number not in self.clues
        }

    @property
    def tour(self) -> Squares | None:
        """This is the solution, once all the numbers are placed and make the tour asked for."""
        if len(self.placed) < len(self.board):
            return None
        path = tuple(square for _, square in sorted(self.placed.items()))
        is_tour = len(set(path)) == len(path) and all(map(self.board.is_move, path, path[1:]))
        return path if is_tour and self.task.goal.accepts(self.board, path) else None

    @property
    def won(self) -> bool:
        return self.tour is not None

    def is_missing(self, number: int) -> bool:
        return 1 <= number <= len(self.board) and number not in self.placed

    def ways_from(self, square: Square) -> list[Square]:
        """Return the squares a move away, apart from the numbers that have both neighbours."""
        return [it for it in self.board.moves(square) if self._moves_made_at(it) < 2]

    def take(self, step: SheetStep) -> None:
        """Take a step. Raises InputError if the rules refuse it."""
        match step:
            case Placement():
                self._check_placement(step)
            case PencilMark():
                self._check_mark(step)
            case SquareLink():
                self._check_link(step)
            case TrialChange.BEGIN if self.sheet.before_trial:
                raise InputError(_IN_A_TRIAL)
            case TrialChange.KEEP | TrialChange.DROP if not self.sheet.before_trial:
                raise InputError(_NO_TRIAL)
        self.history.add(step)

    def _check_placement(self, step: Placement) -> None:
        (number, square), sheet = step, self.sheet
        # This refuses a number or a square that the board lacks.
        checked_clues(self.board, {1 if number == ERASE else number: square})
        if square in self.clues.values():
            raise InputError(_GIVEN_SQUARE.format(square=square))
        if number != ERASE:
            self._check_placing(number, square)
        elif step.applied_to(sheet) == sheet:
            raise InputError(_EMPTY.format(square=square))

    def _check_mark(self, mark: PencilMark) -> None:
        number, square = mark
        checked_clues(self.board, {number: square})
        if self.sheet.number_on(square):
            raise InputError(TAKEN.format(square=square))
        if number in self.placed:
            raise InputError(_PLACED.format(number=number, square=self.placed[number]))

    def _check_link(self, link: SquareLink) -> None:
        if link in self.sheet.links:
            return
        if link.other not in self.board.moves(link.one):
            raise InputError(_NO_JUMP.format(piece=self.board.piece, **link._asdict()))
        if all(map(self.sheet.number_on, link)):
            raise InputError(_BOTH_NUMBERED)
        for square in link:
            if self._moves_made_at(square) + len(self.sheet.linked_to(square)) >= 2:
                raise InputError(_NO_WAY_LEFT.format(square=square))

    def _moves_made_at(self, square: Square) -> int:
        """Count the neighbours that the number on a square has, or will never need."""
        number = self.sheet.number_on(square)
        return sum(not self.is_missing(number + way) for way in (-1, 1)) if number else 0

    def _check_placing(self, number: int, square: Square) -> None:
        if number in self.clues:
            raise InputError(_GIVEN_NUMBER.format(number=number, square=self.clues[number]))
        for other in (number - 1, number + 1):
            there = self.placed.get(other)
            # A neighbour on this very square is about to be replaced.
            if there and there != square and not self.board.is_move(there, square):
                names = {"number": number, "square": square, "other": other, "there": there}
                raise InputError(_NOT_A_MOVE.format(piece=self.board.piece, **names))

    def _take_stored_step(self, word: str) -> None:
        self.take(read_step(word))


def _sheet_after(sheet: Sheet, step: SheetStep) -> Sheet:
    return step.applied_to(sheet)


def _read_origin(form: Any) -> PuzzleOrigin:
    origin = PuzzleOrigin(**form)
    if origin.level not in LEVELS or type(origin.seed) is not int or abs(origin.seed) >> 64:
        raise ValueError(origin)
    _ = origin.day  # refuses a daily puzzle whose seed is no date
    return origin
