"""Gathering rows of numbers into blocks, one for each tour."""

from __future__ import annotations

import itertools
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from horse.library.reading.candidates import Block, Row
from horse.library.reading.splitting import SMALLEST_TOUR, Gap, spans
from horse.library.reading.steps import SAMPLE, fit
from horse.library.square import file_name

_CLOSES_GRID = re.compile(r"[\]}]\s*[\]}][\s,;)]*\Z")
_COLUMN_RANGE = re.compile(
    r" *(?:Columns? (\d{1,9})(?: (?:through|and) \d+)?:?|\[,(\d{1,9})\](?: +\[,\d+\])*) *"
)
_LABEL_SEPARATORS = str.maketrans("|,;\"'&*асе", "       ace")


class BlockFinder:
    """Is shown every line that is not part of a list."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._open = False
        self._blank_lines = 0
        self._spacing = 0
        self._files_above: int | None = None
        self._next_to_widen: list[Row] = []

    def add(self, row: Row) -> None:
        if self._next_to_widen:
            left = self._next_to_widen.pop()
            left.cells += row.cells
            return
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
        self._open, self._files_above, self._next_to_widen = False, None, []

    def take_column_range(self, line: str) -> bool:
        """Whether the line heads a slice of a wide matrix, as MATLAB and R print them."""
        heading = _COLUMN_RANGE.fullmatch(line)
        if heading:
            self.close()
            if int(heading[1] or heading[2]) > 1 and self._blocks:
                self._next_to_widen = self._blocks[-1].rows[::-1]
        return bool(heading)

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


def counts_moves(rows: list[Row]) -> bool:
    """Whether the rows are a move each, and begin with its number."""
    sample = rows[:SAMPLE]
    steps = sum(b.cells[0] - a.cells[0] == 1 for a, b in itertools.pairwise(sample))
    return usual_width(sample) in (2, 3) and steps > max(2, 0.8 * len(sample) - 1)


def looks_like_pairs(rows: list[Row]) -> bool:
    skip = len(rows[0].cells) <= 3 and counts_moves(rows)
    sample = [number for row in rows[:24] for number in row.cells[skip:24]][:24]
    return len(sample) >= 6 and fit(sample[::2], sample[1::2]) > 0.4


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
    starts = _starts_of_pair_lists(rows) if looks_like_pairs(rows) else _starts_of_grids(rows)
    if len(starts) == 1 or block.files:
        yield block
        return
    for start, stop in itertools.pairwise([*starts, len(rows)]):
        yield Block(rows[start:stop])


def _starts_of_grids(rows: list[Row]) -> Sequence[int]:
    width = usual_width(rows)
    sample = [number for number in itertools.islice(numbers_in(rows), 50 * SAMPLE) if number > 0]
    if width == 2 or len(set(sample)) * 1.7 > len(sample):
        return [0]
    # Damage may add a high number, but hardly the same one twice.
    highest = max((number for number, times in Counter(sample).items() if times > 1), default=0)
    height = round((highest + (0 in numbers_in(rows))) / width)
    if highest + 1 < SMALLEST_TOUR or height < 1 or len(rows) < 2 * height:
        return [0]
    return range(0, len(rows), height)


def _starts_of_pair_lists(rows: list[Row]) -> Sequence[int]:
    skip = counts_moves(rows)
    if any((len(row.cells) - skip) % 2 or len(row.cells) < 2 for row in rows):
        return [0]
    numbers, gaps, row_at = array("i"), bytearray(), {}
    for at, row in enumerate(rows):
        row_at[len(gaps)] = at
        numbers.extend(row.cells[skip:])
        gaps += bytes([Gap.LINE_END]).ljust(len(row.cells) // 2, b"\0")
    return [row_at[start] for start, _ in spans(numbers[::2], numbers[1::2], gaps)]
