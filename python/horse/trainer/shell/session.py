"""What lasts from one screen to the next, and through its memory from one start to the next."""

from __future__ import annotations

import copy
from functools import partial
from typing import TypeVar, cast

from horse.library.errors import InputError
from horse.library.language import Language, Text
from horse.library.model.board import Board
from horse.library.model.task import Task
from horse.trainer.memory import stored_forms
from horse.trainer.memory.made_path import MadePath, Squares
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.settings import CHOICES, Settings
from horse.trainer.memory.store_file import Contents
from horse.trainer.shell.canvas import Media
from horse.trainer.shell.line_editor import LineEditor
from horse.trainer.shell.speed import Pace

_NO_RUSSIAN = Text(
    "This terminal can't show Russian; it needs a UTF-8 locale.",
    "Этот терминал не показывает кириллицу; нужна локаль UTF-8.",
)

Part = TypeVar("Part")


class Session:
    """All screens share one session. It knows no game: each folder keeps its state in a `part`."""

    task: Task
    """These are the board and goal that F2, F3 and F4 work on."""
    last_path: MadePath | None
    _remembered: dict[str, object]

    def __init__(self, memory: Memory, system_language: Language) -> None:
        self.memory = memory
        self._system_language = system_language
        self.can_show_russian = self.can_show_braille = self.trusts_braille = True
        self.has_colours, self.can_show_pictures = True, False
        self.file_name = LineEditor()
        """This is what was typed in F6, kept so that a failed save can be tried again."""
        self.notice: Text | None = None
        """This message is shown until the next key or click."""
        self.copied: str | None = None
        """This is the text that the user last copied. It is printed when the trainer ends."""
        self.for_the_clipboard: str | None = None
        """The loop hands this to the terminal, and then clears it."""
        self._recall()

    @property
    def language(self) -> Language:
        return (self.settings.language or self._system_language) if self.can_show_russian else "en"

    @property
    def media(self) -> Media:
        chosen = self.settings.lines
        braille = self.can_show_braille and (self.trusts_braille if chosen is None else chosen)
        return Media(self.has_colours, braille, pictures=self.can_show_pictures and chosen is None)

    def part(self, kind: type[Part]) -> Part:
        """Return the session's one object of that class. A replaced memory gets a new one."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        return cast(Part, self._parts[kind])

    def temporary_copy(self, settings: Settings) -> Session:
        """Return a session for a demonstration, in which nothing that is chosen is remembered."""
        other = copy.copy(self)
        other.settings, other.pace = settings, Pace(settings)
        return other

    def set_last_path(self, task: Task, squares: Squares, origin: Text) -> None:
        """Make this the path that F5 shows and F6 saves, unless it is empty."""
        if squares:
            self.last_path = MadePath(task.board, squares, origin, task.goal)

    def copy(self, text: str) -> None:
        self.copied = self.for_the_clipboard = text

    def switch_language(self) -> None:
        if not self.can_show_russian:
            raise InputError(_NO_RUSSIAN)
        self.settings.language = "ru" if self.language == "en" else "en"

    def remember(self) -> None:
        """Store whatever has changed. Games store themselves, move by move."""
        state = self._state()
        for name, value in state.items():
            if value != self._remembered[name]:
                self.memory.keep(name, _stored_form(value))
        self._remembered = state

    def replace_memory(self, contents: Contents) -> None:
        """Restore a backup's contents, or with none start afresh. Raises InputError."""
        self.memory.store.replace_all(contents)
        self._recall()

    def _recall(self) -> None:
        self.settings = Settings()
        for name in CHOICES:
            self.memory.recall(name, partial(self.settings.adopt, name))
        self.pace = Pace(self.settings)
        self.task = self.memory.recall("puzzle", stored_forms.read_task) or Task(Board())
        self.last_path = self.memory.recall("last_path", stored_forms.read_path)
        self._parts: dict[type, object] = {}
        self._remembered = self._state()

    def _state(self) -> dict[str, object]:
        """Return all that `remember` looks after, by the names that it is stored under."""
        state = {name: getattr(self.settings, name) for name in CHOICES}
        return state | {"puzzle": self.task, "last_path": self.last_path}


def _stored_form(value: object) -> object:
    if isinstance(value, Task):
        return stored_forms.task_form(value)
    return stored_forms.path_form(value) if isinstance(value, MadePath) else value
