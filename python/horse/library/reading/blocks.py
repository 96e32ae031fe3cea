"""Gathering rows of numbers into blocks, one for each tour."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from horse.library.reading.candidates import Block, Row
from horse.library.reading.steps import SAMPLE, fit
from horse.library.square import file_name

_CLOSES_GRID = re.compile(r"[\]}]\s*[\]}][\s,;)]*\Z")
_LABEL_SEPARATORS = str.maketrans("|,;\"'&*асе", "       ace")


class BlockFinder:
    """Is shown every line that is not part of a list."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._open = False
        self._blank_lines = 0
        self._spacing = 0
        self._files_above: int | None = None

    def add(self, row: Row) -> None:
        if self._open and self._belongs(row):
            self._blocks[-1].rows.append(row)
            self._spacing = self._blank_lines
        else:
            self._blocks.append(Block([row], self._files_above))
        self._open = not _CLOSES_GRID.search(row.text[-40:])
        self._blank_lines, self._files_above = 0, None

    def _belongs(self, row: Row) -> bool:
        rows = self._blocks[-1].rows
        last = rows[-1]
        same_width = len(row.cells) == len(last.cells)
        if self._blank_lines and not (len(rows) == 1 or self._blank_lines == self._spacing):
            return False
        if self._blank_lines and len(rows) == 1 and not same_width:
            return False
        if row.words == last.words:
            return True
        # "array([[" may open the first row, and "dtype" end the last.
        opens = not row.words and len(rows) == 1
        return (same_width and len(row.cells) > 2) or (opens and len(last.cells) > 5)

    def blank_line(self) -> None:
        self._blank_lines += 1

    def close(self) -> None:
        self._open, self._files_above = False, None

    def take_file_letters(self, line: str) -> bool:
        """Whether the line is `a b c ...`, above or below a grid."""
        if line.lstrip(" \t|,;\"'&*")[:1] not in ("a", "A", "а", "А"):
            return False
        labels = line.lower().translate(_LABEL_SEPARATORS).split()
        if not all(label == file_name(file) for file, label in enumerate(labels)):
            return False
        if self._open and not self._blank_lines and not self._blocks[-1].rows[-1].words:
            self._blocks[-1].files = len(labels)
            self.close()
        else:
            self._open, self._files_above = False, len(labels)
        return True

    def blocks(self) -> Iterator[Block]:
        for block in _rejoined(block for block in self._blocks if _has_cells(block)):
            yield from _unstacked(block)


def usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows if row.cells)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def numbers_in(rows: Iterable[Row]) -> Iterator[int]:
    return itertools.chain.from_iterable(row.cells for row in rows)


def looks_like_pairs(rows: list[Row]) -> bool:
    sample = list(itertools.islice(numbers_in(rows), 24))
    return len(sample) >= 6 and fit(sample[::2], sample[1::2]) > 0.6


def _has_cells(block: Block) -> bool:
    return any(row.cells for row in block.rows)


def _rejoined(blocks: Iterable[Block]) -> Iterator[Block]:
    """A grid is still one grid with a blank line or a message in the middle of it."""
    current, count, highest = None, 0, 0
    seen: set[int] = set()
    for block in blocks:
        size, top = sum(len(row.cells) for row in block.rows), max(numbers_in(block.rows))
        if current and highest > count and _goes_on(current, block):
            seen = seen or set(numbers_in(current.rows))
            fresh = {number for number in numbers_in(block.rows) if number > 0}
            if len(seen & fresh) * 8 < len(fresh) and count + size <= max(highest, top) + 1:
                current.rows += block.rows
                current.files = current.files or block.files
                seen |= fresh
                count, highest = count + size, max(highest, top)
                continue
        if current:
            yield current
        current, count, highest, seen = block, size, top, set()
    if current:
        yield current


def _goes_on(first: Block, second: Block) -> bool:
    last, following = first.rows[-1], second.rows[0]
    return len(last.cells) == len(following.cells) > 2 and following.line - last.line <= 4


def _unstacked(block: Block) -> Iterator[Block]:
    """Tours printed with nothing between them show in every number coming several times."""
    rows = [row for row in block.rows if row.cells]
    width = usual_width(rows)
    sample = [number for number in itertools.islice(numbers_in(rows), 50 * SAMPLE) if number > 0]
    if width < 3 or len(set(sample)) * 1.7 > len(sample) or looks_like_pairs(rows):
        yield block
        return
    # Damage may add a high number, but hardly the same one twice.
    highest = max((n for n, times in Counter(sample).items() if times > 1), default=0)
    height = round(highest / width)
    if highest < 11 or height < 1 or (height > 1 and len(rows) < 2 * height):
        yield block
        return
    for start in range(0, len(rows), height):
        yield Block(rows[start : start + height], block.files)
