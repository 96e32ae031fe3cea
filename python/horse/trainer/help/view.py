"""F1's text, with its scroll bar."""

from __future__ import annotations

import functools
from pathlib import Path

from horse.library.language import Language
from horse.trainer.shell import classic_styles
from horse.trainer.shell.canvas import CLASSIC, Canvas, Size

_HELP_FILES = {"en": "help.txt", "ru": "help.ru.txt"}


@functools.cache
def help_lines(language: Language) -> list[str]:
    return (Path(__file__).parents[2] / _HELP_FILES[language]).read_text("utf-8").splitlines()


def topic_line(language: Language, topic: str | None) -> int:
    """Return the number of the line whose heading begins with `topic`, or else 0."""
    for number, line in enumerate(help_lines(language)):
        if topic and line.startswith("=") and f"= {topic} " in line:
            return number
    return 0


def help_shape(canvas: Size) -> Size:
    """Return how many columns of help fit the canvas, and how many rows each has."""
    return Size(canvas.width // CLASSIC.width, canvas.height - 3)


def draw_help(canvas: Canvas, first: int, last: int) -> None:
    """Draw the help from line `first` on. `last` is the furthest that `first` can be."""
    columns, rows = help_shape(Size(canvas.width, canvas.height))
    margin = (canvas.width - columns * CLASSIC.width) // 2
    for position, line in enumerate(help_lines(canvas.language)[first : first + columns * rows]):
        column, row = divmod(position, rows)
        style = classic_styles.HEADING if line.startswith("=") else classic_styles.TEXT
        canvas.text(margin + 4 + column * CLASSIC.width, 2 + row, line, style)
    thumb = round(first / max(last, 1) * (rows - 1))
    for row in range(rows):
        canvas.text(canvas.width, 2 + row, "█" if row == thumb else "│", classic_styles.FAINT)
