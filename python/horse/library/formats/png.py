"""A tour as a PNG file: the trainer's picture of it, over the trainer's board."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from horse.library.errors import InputError
from horse.library.formats import picture
from horse.library.formats.picture import Picture, PictureLine, Raster, Rgb
from horse.library.language import Text
from horse.library.model.path import LegalPath
from horse.library.model.square import Square

MAX_SIDE = 300
# In pixels. Squares shrink to keep the board within the usual size, until lines would merge.
_USUAL_BOARD, _LARGEST_SQUARE, _SMALLEST_SQUARE, _MARGIN = 2400, 100, 12, 20
_CLOSING_MOVE = 0xFFFFFF

_TOO_LARGE = Text(
    "png draws boards of up to {side}x{side}; choose another format",
    "в формате png рисуются доски не больше {side}x{side}; выберите другой формат",
)


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise InputError(_TOO_LARGE.format(side=MAX_SIDE))


def encode(tour: LegalPath) -> Iterator[bytes]:
    board = tour.board
    check_size(board.width, board.height)
    fitting_side = _USUAL_BOARD // max(board.width, board.height)
    side = min(max(fitting_side, _SMALLEST_SQUARE), _LARGEST_SQUARE)
    width, height = board.width * side, board.height * side
    whole = (0, 0, width + 2 * _MARGIN, height + 2 * _MARGIN)

    raster = Raster(*whole[2:])
    raster.fill(whole, picture.PAGE)
    for square, colour in _square_colours(tour).items():
        left, top = square.file * side, height - (square.rank + 1) * side
        raster.fill((_MARGIN + left, _MARGIN + top, side, side), colour)
    picture.draw_picture(_picture_of(tour), raster, (_MARGIN, _MARGIN, width, height), tour[0])
    return iter([raster.png(whole, is_hurried=False)])


def _square_colours(tour: LegalPath) -> dict[Square, Rgb]:
    colours = {it: picture.FREE_SQUARES[(it.file + it.rank) % 2] for it in tour.board}
    colours |= {it: picture.VISITED_SQUARES[(it.file + it.rank) % 2] for it in tour}
    if not (tour.complete and tour.board.piece.is_knight):  # else the horse shows the end
        colours[tour[-1]] = picture.HORSE_SQUARE
    return colours


def _picture_of(tour: LegalPath) -> Picture:
    board = tour.board
    lines = [
        PictureLine(start, end, picture.path_colour(move / len(board)))
        for move, (start, end) in enumerate(itertools.pairwise(tour), 1)
    ]
    if tour.closed:
        lines.append(PictureLine(tour[-1], tour[0], _CLOSING_MOVE))
    horse = tour[-1] if board.piece.is_knight else None
    return Picture(board.width, board.height, tuple(lines), horse)
