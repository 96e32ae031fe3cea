"""The classic grey screen of F2 and of F5's replay: a framed board, and a narrow panel."""

from __future__ import annotations

from collections.abc import Sequence

from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.trainer.shell import classic_styles
from horse.trainer.shell.canvas import CLASSIC, Box, Canvas, Size
from horse.trainer.widgets.board_view import FramedBoardView
from horse.trainer.widgets.controls import draw_progress
from horse.trainer.widgets.move_list import draw_move_list

_LEAST_PANEL, _WIDEST_PANEL = 18, 44
# The margins beside and between, and the rows that the board leaves to the bars.
_MARGINS, _BARS = 7, 4


def least_grey_page(board: Board) -> Size:
    width, height = FramedBoardView.least_frame(board)
    return Size(
        max(width + _LEAST_PANEL + _MARGINS - 2, CLASSIC.width), max(height + _BARS, CLASSIC.height)
    )


class GreyPage:
    def __init__(self, canvas: Canvas, board: Board) -> None:
        """Make the board as large as it can be, and widen the panel into what is left."""
        self._canvas = canvas
        area = Box(5, 2, canvas.width - _LEAST_PANEL - _MARGINS, canvas.height - _BARS)
        least_used = CLASSIC.width - _LEAST_PANEL - _MARGINS
        spare = max(area.width - max(FramedBoardView(board, area).frame.width, least_used), 0)
        width = min(_LEAST_PANEL + spare // 2, _WIDEST_PANEL)
        margin = (spare - (width - _LEAST_PANEL)) // 3
        area = Box(area.column + margin, area.row, area.width - spare + margin, area.height)
        self.view = FramedBoardView(board, area)
        self.panel = Box(area.right + 3, 3, width, canvas.height - 4)

    def draw_progress(self, done: int) -> None:
        frame, row = self.view.frame, self._canvas.height - 2
        bar = Box(frame.column + 1, row, frame.width - 1)
        draw_progress(self._canvas, bar, done, len(self.view.board))

    def draw_moves(self, top: int, path: Sequence[Square]) -> None:
        """List the moves from that row down, if the window reaches so far."""
        box = self.panel._replace(row=top, height=self.panel.bottom - 1 - top)
        draw_move_list(self._canvas, box, path, classic_styles.PANEL_FAINT)
