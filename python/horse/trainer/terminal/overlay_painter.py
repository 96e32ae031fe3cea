"""What the two ways of showing a picture have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from horse.library.formats.picture import Bounds, Raster, draw_picture
from horse.trainer.shell.canvas import Box
from horse.trainer.shell.screenful import Overlay
from horse.trainer.terminal.picture_inquiry import PixelSize


class OverlayChange(NamedTuple):
    """This takes the screen from one overlay to the next."""

    rubbed_out: list[Box]
    """The text of these cells must be written again, which removes the picture from them."""
    output: bytes
    """This is sent after that."""


class OverlayPainter(ABC):
    """A painter knows what picture the terminal shows, and how to change it for another."""

    is_damaged_by_text: bool

    @abstractmethod
    def paint(self, overlay: Overlay, cell: PixelSize, window_height: int) -> OverlayChange: ...

    @abstractmethod
    def remove(self) -> OverlayChange: ...


class DrawnOverlay:
    """These are the pixels of a box of cells. They start out transparent."""

    def __init__(self, box: Box, cell: PixelSize) -> None:
        self.box, self.cell = box, cell
        self.raster = Raster(box.width * cell.width, box.height * cell.height)

    @classmethod
    def of(cls, overlay: Overlay, cell: PixelSize) -> DrawnOverlay:
        drawn = cls(overlay.box, cell)
        draw_picture(overlay.picture, drawn.raster, drawn.bounds(overlay.box))
        for gap in overlay.gaps:
            drawn.raster.fill(drawn.bounds(gap), None)
        return drawn

    def blank(self) -> DrawnOverlay:
        return DrawnOverlay(self.box, self.cell)

    def is_in_place_of(self, other: DrawnOverlay) -> bool:
        return (self.box, self.cell) == (other.box, other.cell)

    def bounds(self, cells: Box) -> Bounds:
        """Return the pixels of those of the cells that are in the box."""
        box, (width, height) = self.box, self.cell
        column, row = max(cells.column, box.column), max(cells.row, box.row)
        columns = max(min(cells.right, box.right) + 1 - column, 0)
        rows = max(min(cells.bottom, box.bottom) + 1 - row, 0)
        left, top = (column - box.column) * width, (row - box.row) * height
        return left, top, columns * width, rows * height

    def tiles(self, largest: PixelSize) -> Iterator[Box]:
        """Cut the box into parts of whole cells, none of them larger than that."""
        box = self.box
        columns = max(largest.width // self.cell.width, 1)
        rows = max(largest.height // self.cell.height, 1)
        for row in range(box.row, box.bottom + 1, rows):
            for column in range(box.column, box.right + 1, columns):
                width, height = box.right + 1 - column, box.bottom + 1 - row
                yield Box(column, row, min(width, columns), min(height, rows))


def at_cell(column: int, row: int, picture: bytes) -> bytes:
    """Place a picture, and put the cursor back where curses believes it to be."""
    return b"\x1b7\x1b[%d;%dH%b\x1b8" % (row, column, picture)
