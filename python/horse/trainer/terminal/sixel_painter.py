"""Pictures in sixel, which become part of the cells that they cover.

A sixel can add pixels but not take them away: only writing a cell's text again does that. So a new
picture goes whole over the old one, after rubbing out just the cells that are to lose pixels.
All the other cells keep their pixels throughout, and so don't flicker.
"""

from __future__ import annotations

import itertools

from horse.trainer.shell.canvas import Box
from horse.trainer.shell.screenful import Overlay
from horse.trainer.terminal.overlay_painter import (
    DrawnOverlay,
    OverlayChange,
    OverlayPainter,
    at_cell,
)
from horse.trainer.terminal.picture_inquiry import PixelSize, SixelLimits

_BAND_HEIGHT = 6


class SixelPainter(OverlayPainter):
    is_damaged_by_text = True

    def __init__(self, limits: SixelLimits) -> None:
        self._limits = limits
        self._shown: DrawnOverlay | None = None

    def paint(self, overlay: Overlay, cell: PixelSize, window_height: int) -> OverlayChange:
        drawn = DrawnOverlay.of(overlay, cell)
        if self._shown and drawn.is_in_place_of(self._shown):
            rubbed_out = _cells_losing_pixels(self._shown, drawn)
        else:
            rubbed_out = self.remove().rubbed_out
        self._shown = drawn

        sixels, largest = [], self._limits.largest
        for tile in drawn.tiles(largest._replace(height=_in_whole_bands(largest.height))):
            left, top, width, height = drawn.bounds(tile)
            if tile.bottom + 1 == window_height:
                # A last band that reached into the last row could make the window scroll.
                height = _in_whole_bands(height)
            sixel = drawn.raster.sixel((left, top, width, height), self._limits.registers)
            sixels.append(at_cell(tile.column, tile.row, sixel))
        return OverlayChange(rubbed_out, b"".join(sixels))

    def remove(self) -> OverlayChange:
        shown, self._shown = self._shown, None
        return OverlayChange(_cells_losing_pixels(shown, shown.blank()) if shown else [], b"")


def _in_whole_bands(height: int) -> int:
    return height - height % _BAND_HEIGHT


def _cells_losing_pixels(old: DrawnOverlay, new: DrawnOverlay) -> list[Box]:
    """Return the runs of cells that have a pixel in the old picture which the new one lacks."""
    runs, box = [], old.box
    for row in range(box.row, box.bottom + 1):
        bounds, column = old.bounds(Box(box.column, row, box.width)), box.column
        losses = old.raster.cells_losing_pixels(new.raster, bounds, old.cell.width)
        for loses_pixels, cells in itertools.groupby(losses):
            width = len(list(cells))
            if loses_pixels:
                runs.append(Box(column, row, width))
            column += width
    return runs
