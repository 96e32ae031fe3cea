"""A path in words: what kind it is, and where it came from."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.model.board import describe
from horse.trainer.memory.made_path import MadePath
from horse.trainer.shell import classic_styles
from horse.trainer.shell.canvas import Canvas

_NO_PATH = Text(
    "There is no path yet. Make one: play with F2, watch a search with F3 or F4, or open a file "
    "with F8.",
    "Пути пока нет. Сыграйте сами (F2), запустите поиск (F3 или F4) или откройте файл (F8).",
)
_ON_BOARD = Text("{origin}, board {board}", "{origin}, доска {board}")
_CLOSED_TOUR = Text(
    "A closed tour of {n:square|squares}", "Замкнутый обход, {n:клетка|клетки|клеток}"
)
_OPEN_TOUR = Text(
    "An open tour of {n:square|squares}", "Незамкнутый обход, {n:клетка|клетки|клеток}"
)
_UNFINISHED = Text("Unfinished: {n} of {total} squares", "Путь не закончен: {n} из {total}")


def draw_no_path(canvas: Canvas) -> None:
    canvas.paragraph(20, 12, 44, _NO_PATH, classic_styles.HEADING)


def origin_of(path: MadePath) -> Text:
    return _ON_BOARD.format(origin=path.origin, board=describe(path.board))


def kind_of(path: MadePath) -> Text:
    """Say whether the path is a closed tour, an open one, or unfinished."""
    squares, total = path.squares, len(path.board)
    if not path.complete:
        return _UNFINISHED.format(n=len(squares), total=total)
    is_closed = path.board.is_move(squares[-1], squares[0])
    return (_CLOSED_TOUR if is_closed else _OPEN_TOUR).format(n=total)
