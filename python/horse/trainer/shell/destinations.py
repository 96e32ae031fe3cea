"""The screens that can be opened by name, without importing them."""

from __future__ import annotations

from enum import Enum, auto


class Destination(Enum):
    """A destination is a screen that needs only the session. `screen_table` gives its class."""

    SPLASH = auto()
    MENU = auto()
    HELP = auto()
    PLAY = auto()
    TRACE = auto()
    SWEEP = auto()
    PATH = auto()
    SAVE = auto()
    BOARD = auto()
    OPEN = auto()
    OPTIONS = auto()
    REVIEW = auto()
    PUZZLES = auto()
    ALL_SOLVED = auto()
    LATEST_GAME = auto()
    TODAY = auto()
    SCHOOL = auto()
    RECORDS = auto()
    WEAK_SPOTS = auto()
    DEDUCTIONS = auto()
    PLAIN_PROGRAM = auto()
    WRITING_LESSON = auto()


FUNCTION_KEYS = {
    "F1": Destination.HELP,
    "F2": Destination.PLAY,
    "F3": Destination.TRACE,
    "F4": Destination.SWEEP,
    "F5": Destination.PATH,
    "F6": Destination.SAVE,
    "F7": Destination.BOARD,
    "F8": Destination.OPEN,
}
MODES = {Destination.PLAY, Destination.TRACE, Destination.SWEEP}
"""These work on the session's task, and only one of them is open at a time."""
PATH_USERS = {Destination.PATH, Destination.SAVE}
"""These work on the session's last path."""
