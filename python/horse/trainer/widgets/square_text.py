"""Fitting a few words into one square of the large board."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from horse.library.language import Language, Text
from horse.trainer.shell.canvas import Box, Size

Texts = Sequence[Sequence[Text | str]]
"""These are the ways to fill a square's rows, from the roomiest."""


def first_that_fits(texts: Texts, width: int, height: int, language: Language) -> tuple[str, ...]:
    for way in texts:
        if len(way) <= height:
            lines = tuple(it if isinstance(it, str) else it[language] for it in way)
            if max(map(len, lines)) <= width:
                return lines
    return ()


@functools.lru_cache(maxsize=1 << 12)
def laid_out(lines: tuple[str, ...], size: Size, in_corner: bool) -> tuple[list[str], list[Box]]:
    """Pad the lines with blanks to fill that size. Also return their places, counted from 0."""
    rows, places = [" " * size.width] * size.height, []
    for y, line in enumerate(lines, 0 if in_corner else (size.height - len(lines)) // 2):
        x = 0 if in_corner else (size.width - len(line)) // 2
        rows[y] = (" " * x + line).ljust(size.width)
        # A centred line claims an equal width on each side of the middle, where strokes end.
        places.append(Box(x, y, len(line) if in_corner else size.width - 2 * x))
    return rows, places
