"""A window on a program's source, or on its log, with one line lit."""

from __future__ import annotations

from collections.abc import Sequence

from horse.trainer.shell import styles
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.colours import Style

_MOST_ROWS_OF_THE_LIT_LINE = 3


def first_line_shown(lines: Sequence[str], lit: int, rows: int, first: int | None) -> int:
    """Keep the window still while the lit line is in it, so that the eye can follow."""
    if first is None or not first + 1 < lit <= first + rows - _MOST_ROWS_OF_THE_LIT_LINE:
        first = lit - rows // 3
    return max(min(first, len(lines) - rows + _MOST_ROWS_OF_THE_LIT_LINE), 1)


def draw_source(
    canvas: Canvas, box: Box, lines: Sequence[str], first: int, lit: int, style: Style
) -> None:
    """Draw the lines from number `first`. Only the lit one is wrapped; the others are cut."""
    shown = [line.expandtabs(4).rstrip() for line in lines[first - 1 : first - 1 + box.height]]
    digits = len(str(first + len(shown)))
    width = box.width - digits - 1
    if any(len(line) > width for line in shown):
        shown = list(map(_with_half_the_indent, shown))
    row = box.row
    for number, line in enumerate(shown, first):
        is_lit = number == lit
        parts = _wrapped(line, width) if is_lit else [_cut(line, width)]
        label = f"{number:{digits}}" + (">" if is_lit else " ")
        label_style, line_style = (style, style) if is_lit else (styles.FAINT, styles.BODY)
        for part in parts[: box.bottom + 1 - row]:
            canvas.fill(box._replace(row=row, height=1), line_style)
            canvas.text(box.column, row, label, label_style)
            canvas.text(box.column + digits + 1, row, part, line_style)
            row, label = row + 1, ""


def _cut(line: str, width: int) -> str:
    return line if len(line) <= width else line[: width - 1] + "→"


def _with_half_the_indent(line: str) -> str:
    return line[(len(line) - len(line.lstrip())) // 2 :]


def _wrapped(line: str, width: int) -> list[str]:
    parts = [line[at : at + width] for at in range(0, len(line), width)]
    return parts[:_MOST_ROWS_OF_THE_LIT_LINE] or [""]
