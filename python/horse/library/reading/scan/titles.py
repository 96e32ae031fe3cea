"""What the prose above a tour says about its board."""

from __future__ import annotations

import re

from horse.library.reading.scan.candidates import Size

_BY = re.compile(r"(?<![\w.])(\d{1,4}) {0,2}(?:[xXхХ*]|by|на) {0,2}(\d{1,4})(?!\w)")
_WORD_OR_VALUE = re.compile(r'[^\W\d]{4}|[nN]"? ?[:=]')
_SIDE = re.compile(
    r"""(?:(?P<width>width|cols|columns|ширин\w{0,2})|(?P<height>height|rows|высот\w{0,2})"""
    r"""|size|размер[^\W\d]{0,2}(?: доски)?|\bn(?="? ?[:=]))"""
    r"""["']? ?[:=]? {0,3}(?P<side>\d{1,4})\b""",
    re.IGNORECASE,
)


def mentioned_size(line: str, so_far: Size | None) -> Size | None:
    """What a line of prose adds to what is known of the board: "8 x 8", "size: 6", "rows = 5"."""
    if by := _BY.search(line):
        return int(by[1]), int(by[2])
    for found in _SIDE.finditer(line) if _WORD_OR_VALUE.search(line) else ():
        side = int(found["side"])
        width, height = so_far or (side, side)
        so_far = (width if found["height"] else side, height if found["width"] else side)
    return so_far
