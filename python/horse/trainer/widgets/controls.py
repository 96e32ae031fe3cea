"""The classic progress bar, and text that is being typed."""

from __future__ import annotations

from horse.trainer.shell import styles
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.colours import Style
from horse.trainer.shell.line_editor import LineEditor


def draw_progress(canvas: Canvas, box: Box, done: float, total: float) -> None:
    """Draw a bar from the left of `box`, and the percentage at its right."""
    canvas.text(box.column, box.row, "|" * int((box.width - 5) * done / total))
    canvas.right(box.right, box.row, f"{int(100 * done / total)}%")


def draw_typed(canvas: Canvas, column: int, row: int, text: str, style: Style) -> None:
    """Draw the text with a caret after it."""
    canvas.text(canvas.text(column, row, text, style).right + 1, row, " ", styles.CHOSEN)


def draw_editor(
    canvas: Canvas, box: Box, editor: LineEditor, style: Style, has_focus: bool = True
) -> None:
    """Draw a line that is being edited. A long one slides to keep its caret in sight."""
    first = max(editor.caret + 1 - box.width, 0)
    shown, caret = editor.text[first : first + box.width] + " ", editor.caret - first
    canvas.text(box.column, box.row, shown[:caret], style)
    canvas.text(box.column + caret, box.row, shown[caret], styles.CHOSEN if has_focus else style)
    canvas.text(box.column + caret + 1, box.row, shown[caret + 1 : -1], style)
