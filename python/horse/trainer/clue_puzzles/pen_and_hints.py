"""A clue puzzle with its pen, which leads a path on from a number, and its hints."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from horse.library.clue_puzzles.deductions import Deduction
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.square import Square
from horse.trainer.clue_puzzles.advice import ClueAdvice
from horse.trainer.clue_puzzles.game import ClueGame
from horse.trainer.clue_puzzles.sheet import ERASE, Placement, SheetStep, TrialChange
from horse.trainer.memory.tally import Stopwatch
from horse.trainer.shell.speed import SLICE_SECONDS
from horse.trainer.widgets.cursor import Cursor

_SOLVED = Text("The puzzle is solved.", "Задача уже решена.")
_NO_PEN = Text(
    "Type a number and Enter to put it on {square}.",
    "Введите число и нажмите Enter: оно встанет на {square}.",
)


class CluePlay:
    """This holds all that the player can do in a clue puzzle, apart from the keys and drawing."""

    advice: ClueAdvice
    request: Literal["hint", "check"] | None
    """This is what the player has asked for in this position."""
    pen: int | None
    """The pen is the placed number that the next one is led on from."""

    def __init__(self, game: ClueGame, on_change: Callable[[ClueGame], None]) -> None:
        self.game, self._on_change = game, on_change
        self.cursor = Cursor(game.board)
        self.direction = 1
        """This is 1 while the pen writes rising numbers, and -1 while it writes falling ones."""
        self._stopwatch = Stopwatch()
        self.advice = ClueAdvice(game, None)
        self._consult()
        self._put_pen_near(min(game.placed, default=None))
        self._point_at_pen()

    @property
    def next_number(self) -> int | None:
        return self.pen and self.pen + self.direction

    @property
    def hint(self) -> Deduction | None:
        """This is the next step, if one was asked for and nothing is wrong."""
        advice = self.advice
        is_due = self.request == "hint" and advice.ready and not (advice.wrong or advice.reason)
        return advice.next_step() if is_due and not self.game.tour else None

    @property
    def shown_as_wrong(self) -> list[int]:
        """A check shows all the wrong numbers, and a hint the oldest of them."""
        if not (self.request and self.advice.ready):
            return []
        return self.advice.wrong if self.request == "check" else self.advice.wrong[:1]

    @property
    def seconds(self) -> float:
        """This is the puzzle's time, up to this moment."""
        return self.game.tally.seconds + (0 if self.game.won else self._stopwatch.seconds)

    def pick(self, square: Square) -> None:
        """Write the next number on a free square, or `choose` the number that is on a taken one.

        A square beyond the pen's reach gets its pencil mark in ink, if it has just one.
        """
        sheet, hint = self.game.sheet, self.hint
        is_in_reach = self.pen and self.game.board.is_move(sheet.placed[self.pen], square)
        self.cursor.square, pencilled = square, sheet.pencilled_on(square)
        if hint and square == hint.square:
            self.write(hint.number, square)
        elif number := sheet.number_on(square):
            self.choose(number)
        elif len(pencilled) == 1 and not is_in_reach:
            self.write(pencilled[0], square)
        elif self.next_number:
            self.write(self.next_number, square)
        else:
            raise InputError(_NO_PEN.format(square=square))

    def choose(self, number: int) -> None:
        """Put the pen on a placed number, or turn it round if it is there already."""
        self.direction = -self.direction if number == self.pen else 1
        self._put_pen_near(number)
        self.cursor.square = self.game.placed[number]

    def next_end(self, step: int = 1) -> None:
        """Take the pen to the next side of a gap, in the order of the numbers."""
        ends = self._open_ends()
        if not ends:
            raise InputError(_SOLVED)
        place = ends.index((self.pen, self.direction)) if self.pen else 0
        self.pen, self.direction = ends[(place + step) % len(ends)]
        self._point_at_pen()

    def take(self, step: SheetStep) -> None:
        self._count_the_time()
        self.game.take(step)
        self._changed()

    def write(self, number: int, square: Square) -> None:
        self.take(Placement(number, square))
        self._put_pen_near(self.pen if number == ERASE else number)
        self.cursor.square = square

    def erase(self) -> None:
        self.write(ERASE, self.cursor.square)

    def drop_trial(self) -> Placement | None:
        """Throw the trial away, take the pen back to it, and return what it supposed."""
        supposed = self.game.sheet.supposed
        self.take(TrialChange.DROP)
        self._put_pen_before(supposed)
        return supposed

    def undo(self) -> None:
        self._count_the_time()
        undone = self.game.history.undo()
        self.game.tally.undos += 1
        self._changed()
        self._put_pen_before(undone)

    def redo(self) -> None:
        self._count_the_time()
        redone = self.game.history.redo()
        self._changed()
        self._put_pen_near(redone.number if isinstance(redone, Placement) else self.pen)
        self._point_at_pen()

    def ask(self) -> None:
        """Ask for a hint, or do what the hint says if it was asked for already."""
        if self.request != "hint":
            self._request("hint")
        elif hint := self.hint:
            self.write(hint.number, hint.square)
        elif self.advice.ready and self.advice.wrong:
            self.write(ERASE, self.game.placed[self.advice.wrong[0]])

    def check(self) -> None:
        """Ask for all the wrong numbers to be marked."""
        self._request("check")

    def _request(self, request: Literal["hint", "check"]) -> None:
        if self.game.tour:
            raise InputError(_SOLVED)
        if self.request != request:
            self.game.tally.hints += 1
        self.request = request
        self._on_change(self.game)

    def _count_the_time(self) -> None:
        if not self.game.won:
            self.game.tally.seconds += self._stopwatch.lap()

    def _changed(self) -> None:
        self._consult()
        self._on_change(self.game)

    def _consult(self) -> None:
        self.request = None
        self.advice = ClueAdvice(self.game, self.advice.solution)
        self.advice.think(SLICE_SECONDS)

    def _open_ends(self) -> list[tuple[int, int]]:
        """List each placed number that lacks a neighbour, with the direction of the gap."""
        game = self.game
        return [
            (n, way) for n in sorted(game.placed) for way in (-1, 1) if game.is_missing(n + way)
        ]

    def _put_pen_near(self, number: int | None) -> None:
        """Put the pen on that number if it lacks a neighbour, or else on the next one that does."""
        ends, number, way = self._open_ends(), number or 0, self.direction
        own = [end for end in ((number, way), (number, -way)) if end in ends]
        ahead = [(at, facing) for at, facing in ends if facing == way and (at - number) * way > 0]
        nearest = sorted(ahead or ends, key=lambda end: abs(end[0] - number))
        self.pen, self.direction = next(iter(own + nearest), (None, 1))

    def _put_pen_before(self, undone: SheetStep | None) -> None:
        """Put the pen where it could place a number again that was just taken off."""
        if not isinstance(undone, Placement):
            self._put_pen_near(self.pen)
            return
        if undone.number - self.direction not in self.game.placed:
            self.direction = -self.direction
        self._put_pen_near(undone.number - self.direction)
        self._point_at_pen()

    def _point_at_pen(self) -> None:
        if self.pen:
            self.cursor.square = self.game.placed[self.pen]
