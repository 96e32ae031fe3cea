"""What the user has chosen, and the values that each choice can take."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from horse.library.clue_puzzles.levels import LEVELS
from horse.library.language import LANGUAGES, Language
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.solving.arguments import SEARCH_METHODS

SPEEDS = range(1, 10)
DEFAULT_SPEED = 4


class Hints(IntEnum):
    """This says how much the coach shows unasked. Each level shows all that the one below does."""

    OFF = 0
    LEGAL = 1
    COUNTS = 2
    BEST = 3
    FULL = 4


class Colouring(IntEnum):
    """This says how much of Roget's diamonds and squares the chessboard shows."""

    OFF = 0
    QUARTERS = 1
    SHAPE = 2
    SYSTEM = 4  # the store holds this number


class Rung(NamedTuple):
    """A rung is one step of the ladder of hints, which tells more than the one below it."""

    hints: Hints
    warnings: bool


LADDER = (
    Rung(Hints.OFF, False),
    Rung(Hints.LEGAL, False),
    Rung(Hints.LEGAL, True),
    Rung(Hints.COUNTS, True),
    Rung(Hints.BEST, True),
    Rung(Hints.FULL, True),
)


CHOICES: dict[str, tuple[object, ...]] = {
    "language": LANGUAGES,
    "drawn": (False, True),
    "lines": (None, True, False),
    "hints": tuple(Hints),
    "warnings": (True, False),
    "colouring": (Colouring.OFF, Colouring.SYSTEM),
    "speed": tuple(SPEEDS),
    "method": SEARCH_METHODS,
    "shaped_hints": tuple(Hints),
    "shaped_warnings": (True, False),
    "puzzle_level": tuple(LEVELS),
    "shape_level": tuple(LEVELS),
    "puzzle_board": (
        *map(str, range(5, 11)),
        *(name for name, it in BUILT_IN_TASKS.items() if it.board.holes),
    ),
}
"""These are the values of each setting, in the order in which a key goes through them."""


@dataclass(slots=True)
class Settings:
    """Settings are the user's choices. Each is stored by its field's name, so never rename one."""

    language: Language | None = None
    """With None, the trainer speaks the system's language."""
    drawn: bool = False
    """This says whether screens show the drawn view, rather than the classic one."""
    lines: bool | None = None
    """Paths are Braille dots if this is true, numbers if false, and with None the best to hand."""
    hints: Hints = Hints.BEST
    warnings: bool = True
    """This says whether the coach says, unasked, that a move has lost the tour."""
    colouring: Colouring = Colouring.OFF
    speed: int = DEFAULT_SPEED
    method: str = SEARCH_METHODS[0]
    shaped_hints: Hints = Hints.LEGAL
    """The shaped boards have their own level, since the usual hints would show the answer."""
    shaped_warnings: bool = False
    shape_level: str = "easy"
    puzzle_level: str = "easy"
    puzzle_board: str = "6"
    """This is the next new puzzle's board: the length of a side, or a built-in board's name."""

    def cycle(self, name: str, step: int = 1) -> None:
        """Move that setting on to its next choice, and from the last round to the first."""
        choices = CHOICES[name]
        setattr(self, name, choices[(choices.index(getattr(self, name)) + step) % len(choices)])

    def adopt(self, name: str, value: object) -> None:
        """Set that setting, unless the value is none of its choices."""
        if value in (choices := CHOICES.get(name, ())):
            setattr(self, name, choices[choices.index(value)])


class Coaching:
    """Coaching is the level of hints and the warnings for one kind of board, shaped or plain."""

    def __init__(self, settings: Settings, is_shaped: bool) -> None:
        self._settings, self._prefix = settings, "shaped_" if is_shaped else ""

    @property
    def hints(self) -> Hints:
        return Hints(getattr(self._settings, f"{self._prefix}hints"))

    @property
    def warnings(self) -> bool:
        return bool(getattr(self._settings, f"{self._prefix}warnings"))

    @property
    def rung(self) -> Rung:
        """This lies between two of the ladder's rungs if the warnings were switched alone."""
        return Rung(self.hints, self.warnings)

    def climb(self, step: int = 1) -> None:
        """Go a rung up, or with -1 a rung down, and from either end round to the other."""
        if step > 0:
            self.adopt(next((it for it in LADDER if it > self.rung), LADDER[0]))
        else:
            self.adopt(next((it for it in LADDER[::-1] if it < self.rung), LADDER[-1]))

    def switch_warnings(self) -> None:
        self._settings.cycle(f"{self._prefix}warnings")

    def adopt(self, rung: Rung) -> None:
        self._settings.adopt(f"{self._prefix}hints", rung.hints)
        self._settings.adopt(f"{self._prefix}warnings", rung.warnings)
