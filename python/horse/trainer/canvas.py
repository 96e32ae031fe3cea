"""A grid of styled characters, and the regions of it that can be clicked.

Positions are (column, row) counted from 1, as on the DOS screen.
"""

from __future__ import annotations

import itertools
import re
import textwrap
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from horse.library.language import Language, Text
from horse.trainer.styles import Style

Action = Callable[[], object]
Row = list[tuple[str, Style]]
"""Runs of text in one style."""

# Latin, Cyrillic and the trainer's own marks are known to take one cell each.
_UNCERTAIN = re.compile(r"[^ -~¡-¬®-ʯЀ-҂—←-↓─-▟♞]")


class Size(NamedTuple):
    width: int
    height: int


CLASSIC = Size(80, 25)


class Box(NamedTuple):
    column: int
    row: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        return self.column + self.width - 1

    @property
    def bottom(self) -> int:
        return self.row + self.height - 1


class Canvas:
    def __init__(self, size: Size, style: Style, language: Language) -> None:
        self.width, self.height = size
        self.style = style
        self.language = language
        self._characters = [[" "] * self.width for _ in range(self.height)]
        self._styles = [[style] * self.width for _ in range(self.height)]
        self._regions: list[tuple[Box, Action]] = []

    def words(self, text: Text | str) -> str:
        return text if isinstance(text, str) else text[self.language]

    def text(self, column: int, row: int, text: Text | str, style: Style | None = None) -> Box:
        string = _UNCERTAIN.sub(_one_cell, self.words(text))
        self._put(column, row, string, style or self.style)
        return Box(column, row, len(string))

    def right(self, last: int, row: int, text: Text | str, style: Style | None = None) -> Box:
        return self.text(last + 1 - len(self.words(text)), row, text, style)

    def centred(self, box: Box, text: Text | str, style: Style | None = None) -> Box:
        return self.text(
            box.column + (box.width - len(self.words(text))) // 2, box.row, text, style
        )

    def whole_row(self, row: int) -> Box:
        return Box(1, row, self.width)

    def paragraph(
        self, column: int, row: int, width: int, text: Text | str, style: Style | None = None
    ) -> int:
        """Returns the first row below it."""
        lines = textwrap.wrap(self.words(text), width, break_on_hyphens=False)
        for offset, line in enumerate(lines):
            self.text(column, row + offset, line, style)
        return row + len(lines)

    def fill(self, box: Box, style: Style) -> None:
        for row in range(box.row, box.bottom + 1):
            self._put(box.column, row, " " * box.width, style)

    def on_click(self, box: Box, action: Action) -> None:
        """A later region lies over an earlier one."""
        self._regions.append((box, action))

    def action_at(self, column: int, row: int) -> Action | None:
        for box, action in reversed(self._regions):
            if box.column <= column <= box.right and box.row <= row <= box.bottom:
                return action
        return None

    def runs(self, row: int) -> Row:
        line, start, runs = "".join(self._characters[row - 1]), 0, []
        for style, cells in itertools.groupby(self._styles[row - 1]):
            stop = start + len(list(cells))
            runs.append((line[start:stop], style))
            start = stop
        return runs

    def _put(self, column: int, row: int, string: str, style: Style) -> None:
        start, stop = max(column - 1, 0), min(column - 1 + len(string), self.width)
        if 1 <= row <= self.height and start < stop:
            self._characters[row - 1][start:stop] = string[start + 1 - column : stop + 1 - column]
            self._styles[row - 1][start:stop] = [style] * (stop - start)


def _one_cell(match: re.Match[str]) -> str:
    """A file's name may hold anything, and must neither shift the row nor drive the terminal."""
    character = match[0]
    is_narrow = unicodedata.east_asian_width(character) not in "WF"
    is_spacing = not unicodedata.category(character).startswith("M")
    return character if character.isprintable() and is_narrow and is_spacing else "?"


def tail(string: str, width: int) -> str:
    """The end of `string`, if all of it won't fit."""
    return string if len(string) <= width else "..." + string[3 - width :]
