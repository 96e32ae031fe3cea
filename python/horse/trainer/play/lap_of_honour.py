"""The reward for a tour: the horse gallops through it once more, and the records are looked up."""

from __future__ import annotations

from horse.library.model.square import Square
from horse.trainer.memory.memory import Memory
from horse.trainer.play.coached_game import Play
from horse.trainer.widgets.diagram import Diagram
from horse.trainer.widgets.path_diagram import path_diagram

_LONGEST_SECONDS, _LEAST_MOVES_PER_SECOND = 3, 10


class LapOfHonour:
    def __init__(self, play: Play, memory: Memory) -> None:
        self._play, self._memory = play, memory
        self._was_won = play.game.won
        self._moves_left = 0.0
        self.best_times = self._recall_times()

    @property
    def is_running(self) -> bool:
        return self._moves_left > 0

    def settle(self) -> None:
        """Begin the lap if the game has just been won, unless AUTO has shown the tour already."""
        game = self._play.game
        if game.won != self._was_won:
            self._was_won, self.best_times = game.won, self._recall_times()
            self._moves_left = len(game.path) - 1 if game.won and not self._play.auto else 0

    def tick(self, seconds: float) -> None:
        rate = max(len(self._play.game.path) / _LONGEST_SECONDS, _LEAST_MOVES_PER_SECOND)
        self._moves_left = max(self._moves_left - rate * seconds, 0)

    def diagram(self) -> Diagram | None:
        """Return the board as far as the lap has come, or None if there is no lap."""
        if not self.is_running:
            return None
        game = self._play.game
        return path_diagram(game.board, game.path[: len(game.path) - int(self._moves_left)])

    def _recall_times(self) -> dict[Square, float]:
        game = self._play.game
        return self._memory.best_times(game.task) if game.won else {}
