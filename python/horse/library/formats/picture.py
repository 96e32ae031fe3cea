"""The picture of a path: what the trainer lays over its text board, and what a PNG file shows."""

from __future__ import annotations

from typing import NamedTuple

from horse import _core
from horse.library.model.square import Square

Rgb = int
"""This is a colour written as 0xRRGGBB."""
Bounds = tuple[int, int, int, int]
"""This is a left edge, a top edge, a width and a height, in pixels."""
Raster = _core.Raster

# Each pair is for a1's colour, and then for the other. All are among a terminal's 256 colours.
FREE_SQUARES = (0xD7D7AF, 0xFFFFD7)
VISITED_SQUARES = (0x303030, 0x444444)
HORSE_SQUARE = 0xFFD700
PAGE = 0x000087

_FIRST_MOVE, _LAST_MOVE = (0x5F, 0xAF, 0xFF), (0xFF, 0xD7, 0x00)
_MIDDLE_MOVE = (0xE4, 0xE4, 0xE4)
_PATH_SHADES = 16


class PictureLine(NamedTuple):
    """This line joins the middles of two squares, and has a dot at each end."""

    start: Square
    end: Square
    colour: Rgb


class Picture(NamedTuple):
    """A picture is the lines and the horse on a board of that many squares, without the squares."""

    files: int
    ranks: int
    lines: tuple[PictureLine, ...]
    """A later line lies over an earlier one, and the horse over all."""
    horse: Square | None


def path_colour(share: float) -> Rgb:
    """Return the colour of a move that has that share of the tour behind it: blue, white, gold."""
    shade = min(int(share * _PATH_SHADES), _PATH_SHADES - 1) / (_PATH_SHADES - 1)
    is_early = shade < 0.5
    ends = (_FIRST_MOVE, _MIDDLE_MOVE) if is_early else (_MIDDLE_MOVE, _LAST_MOVE)
    along = 2 * shade if is_early else 2 * shade - 1
    parts = (round(old + (new - old) * along) for old, new in zip(*ends, strict=True))
    return int.from_bytes(bytes(parts))


def draw_picture(
    picture: Picture, raster: Raster, bounds: Bounds, start: Square | None = None
) -> None:
    """Draw the picture so that its squares fill `bounds`, with a ring round `start`."""
    lines = [
        ((first.file, first.rank), (last.file, last.rank), colour)
        for first, last, colour in picture.lines
    ]
    ring = ((start.file, start.rank), path_colour(0)) if start else None
    horse = (picture.horse.file, picture.horse.rank) if picture.horse else None
    raster.draw(bounds, (picture.files, picture.ranks), lines, ring, horse)
