"""F5's list of squares, and its board in the drawn view."""

from __future__ import annotations

import math

from horse.library.language import Text
from horse.library.model.board import describe
from horse.library.model.piece import KNIGHT
from horse.library.model.square import dashed
from horse.trainer.memory.made_path import MadePath
from horse.trainer.shell import classic_styles, styles
from horse.trainer.shell.canvas import CLASSIC, Canvas
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.path_diagram import path_diagram
from horse.trainer.widgets.path_words import draw_no_path, kind_of, origin_of

_PATH_ROWS = _PATH_COLUMNS = 8
_HEADING = Text("The path that the {piece.figure} took:", "Как {piece.name} обходит доску:")
_TITLE = Text("The last path", "Последний путь")
_SHOWN = Text("; moves {first}-{last} are shown", "; показаны ходы {first}-{last}")


def path_pages(path: MadePath | None) -> int:
    return math.ceil(len(path.squares) / (_PATH_ROWS * _PATH_COLUMNS)) if path else 1


def draw_path(canvas: Canvas, path: MadePath | None, page: int) -> None:
    """List that page of the path's squares, counted from 0."""
    is_tall, middle = canvas.height > CLASSIC.height, canvas.width // 2
    heading = _HEADING.format(piece=path.board.piece if path else KNIGHT)
    canvas.text(middle - 13, 5, heading, classic_styles.HEADING)
    if not path:
        draw_no_path(canvas)
        return
    first = page * _PATH_ROWS * _PATH_COLUMNS
    shown = path.squares[first : first + _PATH_ROWS * _PATH_COLUMNS]
    least_pitch = 5 if path.board.height < 10 else 6
    pitch = 8 if is_tall else least_pitch
    for position, square in enumerate(shown):
        column, row = divmod(position, _PATH_ROWS)
        left, top = middle + 2 + pitch * (column - 4), 8 + 4 * row if is_tall else 6 + 2 * row
        canvas.text(left, top, str(first + position + 1), classic_styles.FAINT)
        canvas.text(left, top + 1, dashed(square))
    canvas.centred(canvas.whole_row(3), origin_of(path), classic_styles.REMARK)
    kind = kind_of(path)
    if path_pages(path) > 1:
        kind += _SHOWN.format(first=first + 1, last=first + len(shown))
    canvas.centred(canvas.whole_row(canvas.height - 2), kind, classic_styles.VALUE)


def draw_path_on_its_board(canvas: Canvas, path: MadePath) -> None:
    page = Page(canvas, path.board, _TITLE, describe(path.board))
    page.view.draw(canvas, path_diagram(path.board, path.squares))
    page.panel.progress(kind_of(path), len(path.squares), len(path.board))
    names = " ".join(map(str, path.squares))
    page.panel.paragraphs([(path.origin, styles.BODY), (names, styles.FAINT)])
