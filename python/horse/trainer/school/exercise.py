"""The engine: one step of a lesson, or one round of a drill, played on F2's game and coach."""

from __future__ import annotations

import math
import random
from functools import partial
from typing import Any, NamedTuple

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.memory import stored_forms
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.settings import Colouring, Hints, Settings
from horse.trainer.play.coached_game import Play
from horse.trainer.play.game import CHESS, TourGame
from horse.trainer.play.shelf import Shelf
from horse.trainer.school.demands import Demand, Highlight, PupilWork, Remark, squares
from horse.trainer.shell.styles import Role
from horse.trainer.weak_spots.noting import note_move

ANY_START = "?"
"""As a problem's opening, this stands for one square drawn by lot."""

_IS_DONE = Text("That is done: Enter goes on.", "Здесь всё сделано: Enter — дальше.")


class Problem(NamedTuple):
    """A problem is what a step of a lesson or a round of a drill sets, and in what words."""

    says: Text
    """This is the teaching, which stays on the screen throughout."""
    asks: Text
    demand: Demand
    """This judges the answers, and gives the hints."""
    concludes: Text
    """This takes the place of `asks` once the problem is solved."""
    task: Task = CHESS
    opening: str = ""
    """These are the names of the squares that are played already."""
    hints: Hints = Hints.LEGAL
    colouring: tuple[Colouring, ...] = (Colouring.OFF,)
    """Each of these holds for an equal share of the tour, in this order."""
    is_about_colours: bool = False
    """This says whether even marked squares must show their chess colours."""
    is_for_the_record: bool = False
    """This says whether a tour made here counts as one made in F2 does."""
    finds_weak_spots: bool = False
    """This says whether a move that loses is a mistake to note. In a lesson it may be the point."""


class Exercise:
    """An exercise is a problem being worked on: its game, its answers, and the last remark."""

    def __init__(self, problem: Problem, memory: Memory, form: Any = None) -> None:
        """Go on from `form`, if given. A damaged one raises one of `UNREADABLE`."""
        self.problem, self.demand = problem, problem.demand
        self.remark: Remark | None = None
        self.was_wrong = False
        """This says whether the remark is the reason against an answer."""
        self._settings = Settings(hints=problem.hints, warnings=False)
        opening = squares(_opening_of(problem, form))
        game = (
            TourGame.from_json(problem.task, form["game"])
            if form
            else TourGame(problem.task, opening)
        )
        if not problem.is_for_the_record:
            game.tally.has_result = True  # so that a win stores none
        on_choice = partial(note_move, memory) if problem.finds_weak_spots else None
        self.play = Play(Shelf(problem.task, memory, game), self._settings, on_choice=on_choice)
        self.work = PupilWork(self.play, opening, list(squares(form["found"] if form else "")))
        self._prepare()

    def as_json(self) -> dict[str, object]:
        return {
            "opening": stored_forms.squares_form(self.work.opening),
            "game": self.play.game.as_json(),
            "found": stored_forms.squares_form(self.work.found),
        }

    @property
    def is_done(self) -> bool:
        return self.demand.is_done(self.work)

    @property
    def is_at_a_dead_end(self) -> bool:
        return not self.is_done and self.demand.is_at_a_dead_end(self.work)

    @property
    def highlights(self) -> dict[Square, Highlight]:
        own = {} if self.play.game.won else self.demand.highlights(self.work)
        return own | dict(self.remark.highlights if self.remark else {})

    def answer(self, square: Square) -> None:
        """Take a square as the answer, or make a remark on why it is wrong."""
        self._begin_an_action()
        try:
            self.demand.check(self.work, square)
        except InputError as refusal:
            self.remark, self.was_wrong = Remark(refusal.text), True
            return
        if objection := self.demand.objection(self.work, square):
            self.play.note_the_choice(square)
            wrong = {} if square in self.work.path else {square: Highlight(Role.WRONG, "X")}
            self._object(objection._replace(highlights={**objection.highlights, **wrong}))
        else:
            self.remark = self.demand.take(self.work, square)
            self._prepare()
        if square in self.play.game.board:
            self.play.cursor.square = square

    def take_back(self) -> None:
        self._begin_an_action()
        if objection := self.demand.take_back(self.work):
            self._object(objection)
        self._prepare()

    def take_all_back(self) -> None:
        """Leap back to the opening in the same game, whose clock and count of help run on."""
        self._begin_an_action()
        self.demand.take_all_back(self.work)
        self._prepare()

    def ask(self) -> None:
        self._begin_an_action()
        self.remark = self.demand.hint(self.work)
        self.play.game.tally.hints += 1
        self.play.note_the_choice(None)

    def peek(self, seen: Text) -> None:
        """Tell a blindfold player what a glance at the board would, and count that as help."""
        self._begin_an_action()
        self.remark = Remark(seen)
        self.play.game.tally.moves_with_counts += 1

    def _begin_an_action(self) -> None:
        if self.is_done:
            raise InputError(_IS_DONE)
        self.play.advice.think(math.inf)
        self.remark, self.was_wrong = None, False

    def _object(self, objection: Remark) -> None:
        """Show the objection, and count it as a hint, since it tells that a move is wrong."""
        self.remark, self.was_wrong = objection, True
        self.play.game.tally.hints += 1

    def _prepare(self) -> None:
        stages, game = self.problem.colouring, self.play.game
        stage = min(len(stages) * len(game.path) // len(game.board), len(stages) - 1)
        self._settings.colouring = stages[stage]
        self.demand.prepare(self.work)


def _opening_of(problem: Problem, form: Any) -> str:
    """Return the opening, drawing a start by lot if need be. A stored game must agree with it."""
    opening = problem.opening
    if opening == ANY_START:
        return str(form["opening"] if form else random.choice(list(problem.task.board)))
    if form and squares(form["opening"]) != squares(opening):
        raise KeyError("the game is of a step that has since changed")
    return opening
