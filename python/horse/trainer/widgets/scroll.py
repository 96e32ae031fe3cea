"""A place in a list or a long text, moved by the arrows, the paging keys and the wheel."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from horse.library.errors import InputError
from horse.library.language import Text

_NO_FURTHER = Text("There is nothing further that way.", "Дальше ничего нет.")


class Scroll:
    """A scroll is a position from 0 to `last`, which it asks for anew since a list can change."""

    def __init__(self, last: Callable[[], int], page: int) -> None:
        self._last, self.page, self._position = last, page, 0
        self._first_in_view = 0

    @property
    def position(self) -> int:
        return min(self._position, self.last)

    @property
    def last(self) -> int:
        return max(self._last(), 0)

    def go_to(self, position: int) -> None:
        self._position = position

    def first_in_view(self, line: int, rows: int, total: int) -> int:
        """Scroll a view of so many rows as little as keeps that line off its first and last."""
        first = min(max(self._first_in_view, line + 2 - rows), line - 2)
        self._first_in_view = max(min(first, total - rows), 0)
        return self._first_in_view

    def by(self, lines: int) -> None:
        position = min(max(self.position + lines, 0), self.last)
        if position == self.position:
            raise InputError(_NO_FURTHER)
        self._position = position

    def keys(self, *names: str) -> dict[str, Callable[[], object]]:
        """Return the actions of the named keys, or with no names those of all scrolling keys."""
        wheel = min(self.page, 3)
        steps = {"Down": 1, "Up": -1, "PgDn": self.page, "PgUp": -self.page}
        steps |= {"WheelDown": wheel, "WheelUp": -wheel, "End": self.last, "Home": -self.last}
        return {name: partial(self.by, steps[name]) for name in names or steps}
