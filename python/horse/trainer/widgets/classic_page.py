"""Where the classic screens lie in a window larger than their 80x25, and what goes beside them."""

from __future__ import annotations

from horse.library.model.board import Board
from horse.trainer.shell.canvas import CLASSIC, Box, Canvas, Size
from horse.trainer.shell.session import Session
from horse.trainer.widgets.board_view import BoardView
from horse.trainer.widgets.path_diagram import path_diagram
from horse.trainer.widgets.rearing_horse import draw_horse

_LEAST_SPARE = 40
_OTHER_ROWS = 4
_TALL_PAGE = Size(74, 42)


def roomy_page(canvas: Canvas) -> Size:
    """Return a page's size. A tall window gets a taller and narrower one, to suit its board."""
    return _TALL_PAGE if canvas.height >= _TALL_PAGE.height else CLASSIC


def has_room_beside(canvas: Canvas, page: Size) -> bool:
    return canvas.width - page.width - 2 >= _LEAST_SPARE


def page_and_board(canvas: Canvas, board: Board, page: Size) -> tuple[Canvas, BoardView | None]:
    """Place a page in the middle, or to the left if the board fits beside it."""
    area = Box(page.width + 1, 2, canvas.width - page.width - 2, canvas.height - _OTHER_ROWS)
    view = BoardView(board, area)
    top = (canvas.height - page.height) // 2 + 1
    if not (has_room_beside(canvas, page) and view.fits):
        return canvas.part(Box((canvas.width - page.width) // 2 + 1, top, *page)), None
    margin = (area.width - view.frame.width) // 3
    area = area._replace(column=area.column + margin, width=area.width - margin)
    return canvas.part(Box(margin + 1, top, *page)), BoardView(board, area)


def page_beside_last_path(canvas: Canvas, session: Session, size: Size = CLASSIC) -> Canvas:
    """Return the page's part of the canvas, and draw the path or the horse beside it if it fits."""
    path = session.last_path
    page, view = page_and_board(canvas, (path or session.task).board, size)
    if view and path:
        view.draw(canvas, path_diagram(path.board, path.squares))
    elif view:
        draw_horse(canvas, Box(view.frame.column, 2, view.frame.width, canvas.height - _OTHER_ROWS))
    return page
