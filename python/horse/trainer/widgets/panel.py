"""The panel beside the board, which is written from the top down."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from horse.library.language import Text
from horse.trainer.shell import styles, words
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.colours import Style
from horse.trainer.widgets.controls import draw_typed

Paragraph = tuple[Text | str, Style]
Figure = tuple[Text, Text | str]
"""A figure is a label and its value."""


class Panel:
    def __init__(self, canvas: Canvas, box: Box) -> None:
        self._canvas = canvas
        self.rest = box
        """This is the part of the panel that is still blank."""

    def take(self, rows: int = 1) -> Box:
        """Return the next rows, for the caller to fill or to leave blank."""
        taken = self.rest._replace(height=rows)
        self.rest = self.rest._replace(row=taken.bottom + 1, height=self.rest.height - rows)
        return taken

    def take_from_the_foot(self, rows: int = 1) -> Box:
        self.rest = self.rest._replace(height=self.rest.height - rows)
        return self.rest._replace(row=self.rest.bottom + 1, height=rows)

    def line(self, text: Text | str, style: Style = styles.BODY) -> None:
        row = self.take()
        self._canvas.text(row.column, row.row, text, style)

    def paragraph(self, text: Text | str, style: Style = styles.BODY) -> None:
        for line in self._canvas.wrap(text, self.rest.width):
            self.line(line, style)

    def paragraphs(self, texts: Iterable[Paragraph]) -> None:
        """Fill the rest of the panel."""
        self._canvas.paragraphs(self.take(self.rest.height), texts)

    def progress(self, heading: Text | str, done: int, total: int) -> None:
        """Write a heading over a bar, and leave a blank row. Both turn gold once all is done."""
        self.line(heading, styles.ACCENT if done == total else styles.TITLE)
        draw_meter(self._canvas, self.take(), done, total)
        self.take()

    def figures(self, figures: Sequence[Figure]) -> None:
        for label, value in figures:
            row = self.take()
            self._canvas.text(row.column, row.row, label, styles.FAINT)
            self._canvas.right(row.right, row.row, value)

    def typed(self, text: str) -> None:
        """Keep the lowest row for the name of a square, as it is being typed."""
        row = self.take_from_the_foot()
        if text:
            prompt = self._canvas.text(row.column, row.row, words.SQUARE, styles.FAINT)
            draw_typed(self._canvas, prompt.right + 2, row.row, text, styles.ACCENT)


def draw_meter(canvas: Canvas, box: Box, done: float, total: float) -> None:
    """Draw a rule that is thick and gold for as far as the work is done."""
    filled = canvas.text(box.column, box.row, "━" * int(box.width * done / total), styles.ACCENT)
    canvas.text(filled.right + 1, box.row, "─" * (box.width - filled.width), styles.FAINT)
