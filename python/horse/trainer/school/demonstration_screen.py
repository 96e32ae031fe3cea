"""F3 as a lesson shows it: the plain search, drawn, whatever the user has chosen for F3."""

from __future__ import annotations

from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.memory.settings import Settings
from horse.trainer.search.trace_screen import LameMare
from horse.trainer.shell.destinations import PATH_USERS, Destination
from horse.trainer.shell.navigation import Navigator

_SPEED = 2


class Demonstration(LameMare):
    stands_for = None  # so that F3 leads on to the real one

    def __init__(self, go: Navigator, task: Task, start: Square) -> None:
        settings = Settings(
            drawn=True, lines=go.session.settings.lines, speed=_SPEED, method="plain"
        )
        super().__init__(go, start, task, go.session.temporary_copy(settings))

    def hand_over_to(self, destination: Destination) -> None:
        if destination in PATH_USERS:
            self.go.session.last_path = self.session.last_path
