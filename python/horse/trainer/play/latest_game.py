"""The tour that the menu's Continue goes on with."""

from __future__ import annotations

from horse.trainer.play.screen import IAmTheHorse
from horse.trainer.play.session_games import game_to_continue
from horse.trainer.shell.navigation import Navigator


class LatestGame(IAmTheHorse):
    """The menu opens this for a game on some other board than F2's."""

    def __init__(self, go: Navigator) -> None:
        game = game_to_continue(go.session)
        super().__init__(go, game.task if game else None)
