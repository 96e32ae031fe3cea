"""The rearing horse of the splash screen."""

from __future__ import annotations

import itertools
from pathlib import Path

from horse.trainer import styles
from horse.trainer.canvas import Canvas

# horse.txt has a character a pixel: # for the body, ~ for the mane and tail.
_PIXELS = Path(__file__).with_name("horse.txt").read_text(encoding="ascii").splitlines()
_WIDTH = max(map(len, _PIXELS))
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def draw_horse(canvas: Canvas, top: int, settled: float) -> None:
    """Its rows slide in from alternate sides as `settled` goes from 0 to 1."""
    left = (canvas.width - _WIDTH) // 2 + 1
    distance = round((1 - settled) ** 3 * (left + _WIDTH))
    for row, (upper, lower) in enumerate(zip(_PIXELS[::2], _PIXELS[1::2], strict=True)):
        first = left + (distance if row % 2 else -distance)
        for column, pair in enumerate(itertools.zip_longest(upper, lower, fillvalue=" "), first):
            if 1 <= column <= canvas.width:
                style = styles.TEXT if "#" in pair else styles.VALUE
                block = _BLOCKS[pair[0] != " ", pair[1] != " "]
                # Fonts leave a hairline between full blocks; the same colour behind hides it.
                style = style._replace(paper=style.ink) if block == "█" else style
                canvas.text(column, top + row, block, style)
