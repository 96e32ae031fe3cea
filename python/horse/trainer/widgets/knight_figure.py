"""The horse as a figure of half blocks, for a large square on a terminal with no pictures."""

from __future__ import annotations

import functools
import itertools

from horse.trainer.shell.canvas import Box, Canvas, Size
from horse.trainer.shell.colours import Style

HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
"""This gives the character for two pixels, one above the other."""

# From the largest. A character is one pixel wide and two high.
_FIGURES = (
    """
    ..............
    ......#.#.....
    .....#####....
    ....#######...
    ...##.######..
    ..##########..
    .############.
    .####..######.
    ..##..#######.
    .....#######..
    ....########..
    ....########..
    ...##########.
    ..............
    """,
    """
    ..........
    ....#.#...
    ...#####..
    ..##.####.
    .########.
    .##..####.
    ....####..
    ...#####..
    ..#######.
    ..........
    """,
    """
    ........
    ....#...
    ..####..
    .##.###.
    .######.
    ....###.
    ...###..
    ..#####.
    """,
    """
    ..#..
    .###.
    #####
    ...##
    ..##.
    .####
    """,
)


@functools.cache
def _figure_rows(cell: Size) -> list[str]:
    """Return the rows of the largest figure that fits the square, or else a chess sign."""
    for figure in _FIGURES:
        pixels = figure.split()
        if len(pixels[0]) <= cell.width and len(pixels) <= 2 * cell.height:
            return [
                "".join(HALF_BLOCKS[a == "#", b == "#"] for a, b in zip(upper, lower, strict=True))
                for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
            ]
    return ["♞"]


def draw_figure(canvas: Canvas, square: Box, style: Style) -> None:
    """Draw the figure in the middle of a blank square."""
    rows = _figure_rows(Size(square.width, square.height))
    # Fonts leave a hairline between full blocks; the same colour behind hides it.
    plain = style._replace(is_bold=False, without_colour="plain")
    solid = plain._replace(paper=style.ink)
    for row, line in enumerate(rows, square.row + (square.height - len(rows)) // 2):
        column = square.column + (square.width - len(line)) // 2
        for block, alike in itertools.groupby(line):
            text = "".join(alike)
            column = canvas.text(column, row, text, solid if block == "█" else plain).right + 1
