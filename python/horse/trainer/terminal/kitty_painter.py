"""Pictures in kitty's graphics protocol, which float over the text until they are deleted.

A whole tour is half a megabyte in this protocol, and a move changes little of it. So the picture is
many small images, and only those that have changed are sent.
"""

from __future__ import annotations

import binascii
import itertools

from horse.trainer.shell.canvas import Box
from horse.trainer.shell.screenful import Overlay
from horse.trainer.terminal.overlay_painter import (
    DrawnOverlay,
    OverlayChange,
    OverlayPainter,
    at_cell,
)
from horse.trainer.terminal.picture_inquiry import PixelSize

_TILE = PixelSize(128, 128)
# Images are numbered from here, away from the small numbers that other programs take.
_FIRST_IMAGE = 640_000
_LONGEST_CHUNK = 4096
# q=2 asks for no reply. C=1 leaves the cursor alone, and z=1 is over the text.
_SHOW_PNG = b"a=T,f=100,i=%d,c=%d,r=%d,C=1,z=1,"
_CHUNK = b"\x1b_G%bq=2,m=%d;%b\x1b\\"
_DELETE = b"\x1b_Ga=d,d=I,i=%d,q=2\x1b\\"


class KittyPainter(OverlayPainter):
    is_damaged_by_text = False

    def __init__(self) -> None:
        self._shown: DrawnOverlay | None = None
        self._images: dict[Box, int] = {}
        self._numbers = itertools.count(_FIRST_IMAGE)

    def paint(self, overlay: Overlay, cell: PixelSize, window_height: int) -> OverlayChange:
        drawn, shown = DrawnOverlay.of(overlay, cell), self._shown
        additions, deletions = [], []
        if not (shown and drawn.is_in_place_of(shown)):
            shown = drawn.blank()
            deletions.append(self.remove().output)
        self._shown = drawn

        for tile in drawn.tiles(_TILE):
            bounds = drawn.bounds(tile)
            if not drawn.raster.differs(shown.raster, bounds):
                continue
            if tile in self._images:
                deletions.append(_DELETE % self._images[tile])
            self._images[tile] = next(self._numbers)
            keys = _SHOW_PNG % (self._images[tile], tile.width, tile.height)
            png = drawn.raster.png(bounds, is_hurried=True)
            additions.append(at_cell(tile.column, tile.row, _chunks(keys, png)))
        # The old images stay until the new ones have arrived.
        return OverlayChange([], b"".join(additions + deletions))

    def remove(self) -> OverlayChange:
        images, self._images, self._shown = self._images.values(), {}, None
        return OverlayChange([], b"".join(_DELETE % image for image in images))


def _chunks(keys: bytes, png: bytes) -> bytes:
    text = binascii.b2a_base64(png, newline=False)
    chunks = []
    for start in range(0, len(text), _LONGEST_CHUNK):
        stop = start + _LONGEST_CHUNK
        has_more = stop < len(text)
        chunks.append(_CHUNK % (b"" if start else keys, has_more, text[start:stop]))
    return b"".join(chunks)
