"""The rearing horse of the splash screen."""

from __future__ import annotations

import itertools
from pathlib import Path

from horse.trainer.shell import classic_styles
from horse.trainer.shell.canvas import Box, Canvas

# horse.txt has a character a pixel: # for the body, ~ for the mane and tail.
_PIXELS = Path(__file__).with_name("horse.txt").read_text(encoding="ascii").splitlines()
_WIDTH = max(map(len, _PIXELS))
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def draw_horse(canvas: Canvas, area: Box, settled: float = 1) -> int:
    """Draw the horse as large as fits, and return the row under it.

    Its rows slide in from alternate sides as `settled` goes from 0 to 1.
    """
    scale = max(min(area.width // _WIDTH, 2 * area.height // len(_PIXELS)), 1)
    pixels = ["".join(it * scale for it in line) for line in _PIXELS for _ in range(scale)]
    left = area.column + (area.width - _WIDTH * scale) // 2
    top = area.row + (area.height - len(pixels) // 2) // 2
    distance = round((1 - settled) ** 3 * (left + _WIDTH * scale))
    for row, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
        column = left + (distance if row % 2 else -distance)
        for pair, alike in itertools.groupby(itertools.zip_longest(upper, lower, fillvalue=" ")):
            start, column = max(column, 1), column + len(list(alike))
            style = classic_styles.TEXT if "#" in pair else classic_styles.VALUE
            block = _BLOCKS[pair[0] != " ", pair[1] != " "]
            # Fonts leave a hairline between full blocks; the same colour behind hides it.
            style = style._replace(paper=style.ink) if block == "█" else style
            canvas.text(start, top + row, block * (min(column, canvas.width + 1) - start), style)
    return top + len(pixels) // 2
