"""F8: pick a file from a list, or type its path."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.trainer.files.folder import Folder
from horse.trainer.files.opening import read_to_open
from horse.trainer.files.typed_path import typed_path
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Box, Canvas, tail
from horse.trainer.shell.events import Key
from horse.trainer.shell.line_editor import LineEditor
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets.controls import draw_editor
from horse.trainer.widgets.page import Page

_ROWS_UNDER_LIST, _PAGE_STEP = 5, 15
_COLUMN_WIDTH = 44

_TITLE = Text("Opening a tour", "Открыть файл")
_TYPE = Text("Or type a path:", "Или введите путь:")


class OpenFile(Screen):
    topic = "F8"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._folder = Folder(page=_PAGE_STEP)
        self._typed = LineEditor()
        self._failure: Text | None = None
        self._open(Path())

    def draw(self, canvas: Canvas) -> None:
        whole = Page(canvas, Board(), _TITLE, str(self._folder.path)).whole
        area = whole._replace(height=whole.height - _ROWS_UNDER_LIST)
        self._draw_entries(canvas, area)
        self._draw_rule(canvas, area._replace(row=area.bottom + 1), area.height)

        row = area.bottom + 2
        column = canvas.text(area.column, row, _TYPE, styles.FAINT).right + 2
        draw_editor(canvas, Box(column, row, area.right + 1 - column), self._typed, styles.ACCENT)
        if self._failure:
            failure = tail(canvas.words(self._failure), 200)
            canvas.paragraphs(Box(area.column, row + 1, area.width, 3), [(failure, styles.WARNING)])

    def bindings(self) -> list[Binding]:
        choice = self._folder.choice
        return [
            on_bar({"Enter": self._enter}, words.OPEN),
            on_bar(choice.keys("Down", "Up"), words.CHOOSE),
            Binding(choice.keys()),
            self.escape(),
        ]

    def type(self, key: Key) -> bool:
        """Take a key as typing. While nothing is typed, editing keys move through the list."""
        return (key.is_character or bool(self._typed.text)) and self._typed.type(key)

    def _draw_rule(self, canvas: Canvas, box: Box, listed_rows: int) -> None:
        """Draw the rule under the list, with the place in it if not all entries are in sight."""
        total, place = len(self._folder.entries), ""
        if total > listed_rows * (box.width // _COLUMN_WIDTH):
            done = self._folder.choice.position + 1
            place = " " + canvas.words(words.OUT_OF.format(done=done, total=total))
        canvas.text(box.column, box.row, place.rjust(box.width, "─"), styles.FAINT)

    def _draw_entries(self, canvas: Canvas, area: Box) -> None:
        """Draw the page of the folder that has the chosen entry, in as many columns as fit."""
        entries, chosen = self._folder.entries, self._folder.choice.position
        columns = area.width // _COLUMN_WIDTH
        per_page, width = columns * area.height, area.width // columns
        first = chosen - chosen % per_page
        for number, name in enumerate(entries[first : first + per_page], first):
            column, row = divmod(number - first, area.height)
            box = Box(area.column + column * width, area.row + row, width)
            style = styles.TITLE if name.endswith("/") else styles.BODY
            if number == chosen and not self._typed.text:
                style = styles.CHOSEN
            canvas.fill(box, style)
            canvas.text(box.column + 1, box.row, tail(name, box.width - 2), style)
            canvas.on_click(box, partial(self._open, self._folder.path / name))

    def _enter(self) -> None:
        folder = self._folder
        if name := typed_path(self._typed.text):
            self._open(folder.path / name)
        elif folder.entries:
            self._open(folder.path / folder.entries[folder.choice.position])

    def _open(self, path: Path) -> None:
        self._failure = None
        try:
            if os.path.isdir(path):  # noqa: PTH112 (never raises)
                self._folder.enter(path)
                self._typed.clear()
            else:
                read_to_open(path)(self.go)
        except InputError as error:
            self._failure = error.text
