"""The demand that one number of a clue puzzle be placed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from horse.library.clue_puzzles.deductions import Deduction, deduce
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.clue_puzzles.diagram import evidence_cells, numbers_diagram
from horse.trainer.clue_puzzles.game import TAKEN, ClueGame
from horse.trainer.school.demands import Demand, PupilWork, Remark, suggest
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Diagram

_TOO_FAR = Text(
    "{square} is not a jump from {number}.", "С числа {number} на {square} конь не ходит."
)
_UNFINISHABLE = Text(
    "With {number} on {square}, the rest can't be filled in.",
    "Если {number} стоит на {square}, остальные числа не расставить.",
)


@dataclass(frozen=True)
class PlaceTheNumber(Demand):
    """The number to place is the one that a hint would give for these clues."""

    puzzle: Task

    @cached_property
    def deduction(self) -> Deduction:
        found = deduce(self.puzzle.board, dict(self.puzzle.goal.clues))
        assert found
        return found

    def check(self, work: PupilWork, square: Square) -> None:
        self.puzzle.board.index(square)
        if self._game.sheet.number_on(square):
            raise InputError(TAKEN.format(square=square))

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        number, placed = self.deduction.number, self._game.placed
        if square == self.deduction.square:
            return None
        for neighbour in (number - 1, number + 1):
            if neighbour in placed and not self.puzzle.board.is_move(placed[neighbour], square):
                return Remark(_TOO_FAR.format(square=square, number=neighbour))
        return Remark(_UNFINISHABLE.format(square=square, number=number))

    def take(self, work: PupilWork, square: Square) -> Remark | None:
        work.found.append(square)
        return None

    def hint(self, work: PupilWork) -> Remark:
        return suggest([self.deduction.square])

    def progress(self, work: PupilWork) -> tuple[int, int]:
        return len(work.found), 1

    def is_at_a_dead_end(self, work: PupilWork) -> bool:
        return False

    def diagram(self, work: PupilWork) -> Diagram:
        """Mark the numbers to work from, and once it is answered, all that the answer rests on."""
        game = self._game
        diagram, evidence = numbers_diagram(game), evidence_cells(game.sheet, self.deduction)
        diagram.cells |= {
            square: cell
            for square, cell in evidence.items()
            if work.found or cell.role == Role.FROM
        }
        return diagram

    @cached_property
    def _game(self) -> ClueGame:
        return ClueGame(self.puzzle, None)
