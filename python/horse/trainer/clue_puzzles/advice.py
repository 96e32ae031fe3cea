"""Which of a player's numbers are wrong, and what follows from the right ones."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping
from dataclasses import replace

from horse.library.clue_puzzles.deductions import Deduction, deduce
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.reasons import Reason
from horse.library.tour import Tour
from horse.trainer.clue_puzzles.game import ClueGame
from horse.trainer.coach.thinking import Thought, solved_in_steps


class ClueAdvice(Thought):
    """This is what the coach knows of a puzzle's position. It is complete once `ready` is true."""

    def __init__(self, game: ClueGame, solution: Tour | None) -> None:
        """Start from the `solution` found for the last position, which saves solving again."""
        self._game = game
        self.solution = solution
        """This solution agrees with every number that is not `wrong`."""
        self.reason: Reason | None = None
        """This says why the clues themselves can't be met, if they can't."""
        self.wrong: list[int] = []
        super().__init__(self._think())

    def next_step(self) -> Deduction:
        """Return the next number that follows, given that none is wrong and some are missing.

        If no deduction finds one, it is read off the solution.
        """
        board, placed, missing = self._game.board, self._game.placed, self._game.missing
        assert self.solution
        number = next((it for it in missing if {it - 1, it + 1} & placed.keys()), missing[0])
        return deduce(board, placed) or Deduction("search", number, self.solution[number - 1])

    def _think(self) -> Iterator[None]:
        right = dict(self._game.clues)
        answer = self.solution or (yield from self._solve(right))
        if isinstance(answer, Reason):
            self.reason = answer
            return
        for number, square in self._game.entries.items():
            # A puzzle that is not ours may have other solutions.
            if answer[number - 1] != square and not self._game.origin:
                other = yield from self._solve({**right, number: square})
                answer = other if isinstance(other, Tour) else answer
            if answer[number - 1] == square:
                right[number] = square
            else:
                self.wrong.append(number)
        self.solution = answer

    def _solve(self, placed: Mapping[int, Square]) -> Generator[None, None, Tour | Reason]:
        goal = replace(self._game.task.goal, clues=tuple(placed.items()))
        return solved_in_steps(Task(self._game.board, goal=goal))
