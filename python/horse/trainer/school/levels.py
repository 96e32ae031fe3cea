"""A drill's level draws the settings of its rounds, and makes a problem of each."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from horse.library.model.board import Board
from horse.library.model.goal import Goal
from horse.library.model.task import Task
from horse.library.solving.by_hand import Choice, pose
from horse.trainer.memory.stored_forms import squares_form
from horse.trainer.school.exercise import Problem


class Setting(NamedTuple):
    """A setting is what stands on the board when a round begins, in words that can be stored."""

    opening: str
    end: str | None = None
    pieces: str = ""
    """These are the other side's pieces, such as `Qd5 Rb2`."""


class Level(Protocol):
    @property
    def board(self) -> Board: ...

    @property
    def seconds(self) -> int | None:
        """This is the time allowed for a round, if there is a limit."""

    def draw(self, seed: int) -> Setting: ...

    def set_up(self, problem: Problem, setting: Setting) -> Problem:
        """Fit the drill's problem to a setting. A damaged one raises one of `UNREADABLE`."""


class TourLevel(NamedTuple):
    board: Board
    played: int = 1
    """The position is this many squares into a random tour."""
    choice: Choice = Choice.ANY
    seconds: int | None = None
    has_an_end: bool = False

    def draw(self, seed: int) -> Setting:
        tour = pose(self.board, self.played, self.choice, seed)
        assert tour, "every level has such positions, and plenty of them"
        opening = squares_form(tuple(tour)[: self.played])
        return Setting(opening, str(tour[-1]) if self.has_an_end else None)

    def set_up(self, problem: Problem, setting: Setting) -> Problem:
        return problem._replace(
            asks=problem.asks.format(start=setting.opening.split()[0], end=setting.end),
            task=Task(self.board, goal=Goal.on(self.board, end=setting.end)),
            opening=setting.opening,
            finds_weak_spots=True,
        )
