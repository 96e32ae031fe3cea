"""F1's text, with its scroll bar."""

from __future__ import annotations

import functools
from pathlib import Path

from horse.library.language import Language
from horse.trainer import styles
from horse.trainer.canvas import Canvas

HELP_ROWS = 22
_HELP_FILES = {"en": "help.txt", "ru": "help.ru.txt"}


@functools.cache
def help_lines(language: Language) -> list[str]:
    return (Path(__file__).parents[2] / _HELP_FILES[language]).read_text("utf-8").splitlines()


def draw_help(canvas: Canvas, first: int) -> None:
    lines = help_lines(canvas.language)
    for row, line in enumerate(lines[first : first + HELP_ROWS], 2):
        canvas.text(4, row, line, styles.HEADING if line.startswith("=") else styles.TEXT)
    thumb = round(first / (len(lines) - HELP_ROWS) * (HELP_ROWS - 1))
    for row in range(HELP_ROWS):
        canvas.text(80, 2 + row, "█" if row == thumb else "│", styles.FAINT)
