"""Today's puzzle, one key from the menu."""

from __future__ import annotations

from horse.trainer.clue_puzzles.gallery import daily_puzzle
from horse.trainer.clue_puzzles.screen import CluePuzzleScreen
from horse.trainer.shell.navigation import Navigator


class DailyPuzzle(CluePuzzleScreen):
    def __init__(self, go: Navigator) -> None:
        super().__init__(go, daily_puzzle(go.session.memory))
