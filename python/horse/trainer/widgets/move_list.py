"""The moves of a path, listed beside the board in a large window."""

from __future__ import annotations

import math
from collections.abc import Sequence

from horse.library.model.square import Square
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.colours import Style

_WIDTH = 8


def draw_move_list(canvas: Canvas, box: Box, path: Sequence[Square], number_style: Style) -> None:
    """List the moves in as many columns as fit. A long path shows its latest."""
    if box.height < 1:
        return
    columns = (box.width + 1) // _WIDTH
    first = max(math.ceil(len(path) / box.height) - columns, 0) * box.height
    for position, square in enumerate(path[first:]):
        column, row = divmod(position, box.height)
        left, number = box.column + column * _WIDTH, str(first + position + 1)
        canvas.right(left + 2, box.row + row, number, number_style)
        canvas.text(left + 4, box.row + row, str(square))
