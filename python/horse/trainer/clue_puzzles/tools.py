"""What picking a square does in a clue puzzle: it writes a number, a pencil mark or a link."""

from __future__ import annotations

from enum import Enum, auto

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.square import Square
from horse.trainer.clue_puzzles.pen_and_hints import CluePlay
from horse.trainer.clue_puzzles.sheet import PencilMark, SquareLink, TrialChange

_NO_NUMBER = Text("No number is missing.", "Все числа уже стоят.")


class Tool(Enum):
    PEN = auto()
    PENCIL = auto()
    LINK = auto()


class Toolbox:
    def __init__(self, play: CluePlay) -> None:
        self.play = play
        self.tool = Tool.PEN
        self.link_start: Square | None = None
        self._chosen_number = 0
        self._pens_number_then: int | None = None
        """This was the pen's next number when a number was chosen for the pencil."""

    @property
    def pencil_number(self) -> int | None:
        """The pencil writes the pen's next number, or one chosen since the pen last moved."""
        has_pen_moved = self.play.next_number != self._pens_number_then
        if has_pen_moved or not self.play.game.is_missing(self._chosen_number):
            return self.play.next_number
        return self._chosen_number

    def switch(self, tool: Tool) -> None:
        """Take up that tool, or go back to the pen if it is in hand already."""
        self.tool, self.link_start = Tool.PEN if tool == self.tool else tool, None

    def turn_pencil(self, step: int) -> None:
        """Have the pencil write the next missing number, or with -1 the one before."""
        missing, number = self.play.game.missing, self.pencil_number
        if not number:
            raise InputError(_NO_NUMBER)
        self.tool = Tool.PENCIL
        self._choose_for_pencil(missing[(missing.index(number) + step) % len(missing)])

    def _choose_for_pencil(self, number: int) -> None:
        self._chosen_number, self._pens_number_then = number, self.play.next_number

    def pick(self, square: Square) -> None:
        play = self.play
        play.game.board.index(square)
        if self.tool == Tool.LINK:
            self._link(square)
        elif self.tool == Tool.PEN or play.game.sheet.number_on(square):
            play.pick(square)
        else:
            self.pencil(self.pencil_number or 0, square)

    def write(self, number: int, square: Square) -> None:
        """Write a number that was typed: with the pencil if that is in hand, or else the pen."""
        if self.tool == Tool.PENCIL:
            self.pencil(number, square)
        else:
            self.play.write(number, square)
            self.switch(Tool.PEN)

    def begin_trial(self) -> None:
        self.play.take(TrialChange.BEGIN)
        self.switch(Tool.PEN)

    def pencil(self, number: int, square: Square) -> None:
        self.play.take(PencilMark(number, square))
        self.play.cursor.square = square
        self._choose_for_pencil(number)

    def _link(self, square: Square) -> None:
        """Join the square to the one picked before. If no move does, begin again from this one."""
        start, self.link_start = self.link_start, None
        self.play.cursor.square = square
        if start and self.play.game.board.is_move(start, square):
            self.play.take(SquareLink.between(start, square))
        elif start != square:
            self.link_start = square
