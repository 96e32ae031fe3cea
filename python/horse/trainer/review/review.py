"""A won game looked back on: its mistakes, and what to try next."""

from __future__ import annotations

from typing import NamedTuple

from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.solving.exact import SlicedSolver
from horse.library.tour import Tour
from horse.trainer.coach.advice import Advice
from horse.trainer.memory.made_path import Squares
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.settings import Colouring, Hints, Rung
from horse.trainer.play.coached_game import Play
from horse.trainer.play.session_games import begin_from
from horse.trainer.shell.speed import SLICE_SECONDS

_BY_HAND = Text("Make every move from {start} yourself.", "Пройдите с {start} сами, ход за ходом.")
_BY_COUNTS = Text(
    "From {start} again, with the counts but no best move.",
    "Снова с {start}: числа видны, а лучший ход — нет.",
)
_BY_EYE = Text(
    "From {start} again, counting the onward moves yourself.",
    "Снова с {start}, но дальнейшие ходы считайте сами.",
)
_UNCOLOURED = Text(
    "From {start} again, seeing the shapes without their colours.",
    "Снова с {start}, но ромбы и квадраты находите без раскраски.",
)
_UNTURNED = Text(
    "From {start} again, without Euler's turn.", "Снова с {start}, без разворотов Эйлера."
)
_ALONE = Text(
    "From {start} again, with no hint and no warning.",
    "Снова с {start}, без подсказок и предупреждений.",
)
_NEW_START = Text("A tour from {start}, unaided.", "Обход с {start} без подсказок.")
_FASTER = Text("Beat your time from {start}.", "Побейте своё время с {start}.")


class Mistake(NamedTuple):
    """A mistake is a path whose last move lost the tour."""

    path: Squares
    before: Advice
    """This is the coach's advice on the position in which that move was made."""


class Challenge(NamedTuple):
    """A challenge is a game to play next, and the help that it is to be played with."""

    text: Text
    start: Square
    rung: Rung
    colouring: Colouring


class Review:
    def __init__(self, play: Play, memory: Memory) -> None:
        self._play = play
        self.game = game = self._play.game
        self.best_times = memory.best_times(game.task)
        self.mistakes = [Mistake(it, Advice(game.task, it[:-1])) for it in game.tally.mistakes]
        self.challenge = self._next_challenge()
        self.think()

    @property
    def ready(self) -> bool:
        return all(mistake.before.ready for mistake in self.mistakes)

    def think(self) -> None:
        """Give a slice of time to the advice on the first few mistakes that still lack it."""
        waiting = [mistake.before for mistake in self.mistakes if not mistake.before.ready][:10]
        for advice in waiting:
            advice.think(SLICE_SECONDS / len(waiting))

    def take_challenge(self) -> None:
        """Begin the challenge's game. Its settings last, unless it follows a game for a record."""
        play, challenge = self._play, self.challenge
        play.coaching.adopt(challenge.rung)
        play.settings.colouring = challenge.colouring
        begin_from(play, challenge.start, self.game.tally.for_a_record)

    def _next_challenge(self) -> Challenge:
        """Set the same start with one aid fewer, or once no aid is left, another start."""
        tally, settings, start = self.game.tally, self._play.coaching, self.game.path[0]
        hints, warnings = min(settings.hints, Hints.LEGAL), False
        colouring = self._play.settings.colouring
        if tally.aid == "auto":
            text, hints, warnings = _BY_HAND, settings.hints, settings.warnings
        elif tally.hints and settings.hints > Hints.COUNTS:
            text, hints, warnings = _BY_COUNTS, Hints.COUNTS, settings.warnings
        elif tally.moves_with_counts and settings.hints > Hints.LEGAL:
            text, warnings = _BY_EYE, settings.warnings
        elif tally.moves_with_shapes and colouring:
            text, warnings, colouring = _UNCOLOURED, settings.warnings, Colouring.OFF
        elif tally.aid == "hints":
            text = _UNTURNED if tally.turns else _ALONE
        elif fresh := self._untoured_start():
            text, start = _NEW_START, fresh
        else:
            times = self.best_times
            text, start = _FASTER, max(times, key=times.__getitem__, default=start)
        return Challenge(text.format(start=start), start, Rung(hints, warnings), colouring)

    def _untoured_start(self) -> Square | None:
        """Return a start that has a tour but no record.

        Starts are tried backwards along the tour just made, so that they don't come row by row.
        """
        untoured = [square for square in reversed(self.game.path) if square not in self.best_times]
        for square in untoured:
            answer = SlicedSolver(self.game.task.starting_on(square)).advance(
                SLICE_SECONDS / len(untoured)
            )
            if isinstance(answer, Tour):
                return square
        return None
