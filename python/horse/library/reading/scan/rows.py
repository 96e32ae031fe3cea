"""Reading one line as a row of cells."""

from __future__ import annotations

import functools
import itertools
import re
from array import array
from collections.abc import Iterable

from horse.library.reading.scan.candidates import Row

# The cells that are not numbers, from the surest sign of a square to the surest sign of a hole.
UNVISITED, DASH, EMPTY, SPACE, HOLE = -1, -2, -3, -4, -5
# Anything else is a word. The words with the lowest codes are markers: they may stand for a move.
WORD, START, FINISH, HORSE = -6, -7, -8, -9

_SEPARATORS = ",;|&[](){}<>\"'\\/:=!\t"
_TO_SPACES = str.maketrans(_SEPARATORS, " " * len(_SEPARATORS))
# Arrows and dashes between numbers, emphasis, LaTeX's rule, a full stop, and a row's sum.
_DECORATION = re.compile(
    r"-{1,3}>|(?<=\d)[-_](?=\d)|(?<![*\w])\*{1,2}(?=\d)|(?<=\d)\*{1,2}|\\hline|(?<=\]) ?\.\Z"
    r"|(?<=\d) = \d+\Z"
)
_R_LABEL = re.compile(r"\A\s*\[\d+,?\](?=\s+[^\s\[])")
_DECIMAL_COMMAS = re.compile(r'(?:"?-?\d+,0+"?(?:[;\t]|\Z)){3,}|(?:"-?\d+,0+"(?:,|\Z)){3,}')
_NUMBER = re.compile(r"[-+]?\d{1,200}(?:\.\d{0,20})?(?:[eE][-+]?\d{1,4})?")
_LETTERS = re.compile(r"[^\W\d_]+")
_TITLE = re.compile(r"[^\W\d_].*[:=]")
_BRACKETED = re.compile(r"\[ *-?\d[\d.]*(?:[ ,]+-?\d[\d.]*){2,} *\]")
_DIGITS = re.compile(r"\d+")
_MARKS = {
    UNVISITED: re.compile(r"\.{1,4}|\?{1,4}|none|null|nil|nan?", re.IGNORECASE),
    DASH: re.compile(r"-{1,4}|_{1,4}|\*{1,4}"),
    # A cross is as likely a hole as a space is, but it may also be the horse.
    SPACE: re.compile(r"[xX]{1,4}"),
    HOLE: re.compile(r"#{1,4}"),
    START: re.compile("[SsС]|(?i:start|begin|старт|начало)"),
    FINISH: re.compile("[EeFfФ]|(?i:end|finish|финиш|конец)"),
    HORSE: re.compile("[KkNHКН♘♞@]|(?i:kn|kt|knight|конь)"),
}
_MOST_NUMBERS_IN_A_TITLE = 6
_LONGEST_PROSE = 2000
_LARGEST = 2**31 - 1


def parse_row(number: int, line: str) -> Row | None:
    """None for prose. Words may stand before and after the cells, and a few among them."""
    try:
        cells = array("i", map(int, line.translate(_TO_SPACES).split()))
        if not cells or (min(cells) >= UNVISITED and not _is_dressed(line)):
            return Row(number, line, cells)
    except (ValueError, OverflowError):
        pass
    if _DECIMAL_COMMAS.fullmatch(line):
        line = re.sub(r"(?<=\d),0+", "", line)
    line = _blanked(_DECORATION, _blanked(_R_LABEL, line))
    words: list[str] = []
    if inner := _row_amid_prose(line):
        words, line = _LETTERS.findall(line), " " * inner.start() + inner[0]
    elif end := _end_of_title(line):
        words, line = _LETTERS.findall(line, 0, end), " " * end + line[end:]
    items = line.translate(_TO_SPACES).split()
    codes = list(map(cell_code, items))
    inside = [at for at, code in enumerate(codes) if code > WORD]
    if not inside:
        return None
    first, last = inside[0], inside[-1] + 1
    if (last - first - len(inside)) * 3 > last - first:
        return None
    words += _LETTERS.findall(" ".join(items[:first] + items[last:]))
    # A single letter at the side is a label.
    words = [word for word in words if len(word) > 1]
    if max(codes) < 0 and (words or len(inside) == 1):
        return None
    markers = _markers(codes[:first][::-1])[::-1], _markers(codes[last:])
    return Row(number, line, array("i", codes[first:last]), " ".join(words), markers)


def placed_cells(row: Row) -> list[tuple[int, int, int]]:
    """The start, end and code of each cell."""
    items = re.finditer(r"\S+", row.text.expandtabs().translate(_TO_SPACES))
    cells = [(item.start(), item.end(), cell_code(item[0])) for item in items]
    first = next((at for at, cell in enumerate(cells) if cell[2] > WORD), 0)
    first = max(first - len(_markers(row.cells)), 0)
    return cells[first : first + len(row.cells)]


def delimited_cells(row: Row, delimiter: str) -> list[int]:
    fields = row.text.strip(" ").split(delimiter)
    if delimiter == "|":
        fields = fields[not fields[0] : len(fields) - (not fields[-1])]
    items = (field.translate(_TO_SPACES).strip() for field in fields)
    return [cell_code(item) if item else EMPTY for item in items]


@functools.lru_cache(maxsize=1 << 12)
def cell_code(item: str) -> int:
    if _NUMBER.fullmatch(item):
        value = float(item)
        if not value.is_integer():
            return WORD
        return min(int(value), _LARGEST) if value >= UNVISITED else DASH
    return next((code for code, mark in _MARKS.items() if mark.fullmatch(item)), WORD)


def _markers(codes: Iterable[int]) -> tuple[int, ...]:
    """Those that the codes begin with."""
    return tuple(itertools.takewhile(lambda code: code < WORD, codes))


def _row_amid_prose(line: str) -> re.Match[str] | None:
    """The brackets in `[1, 2, 3] found in 12 ms`, where the other numbers are no cells."""
    inner = _BRACKETED.search(line) if len(line) < _LONGEST_PROSE else None
    if not inner:
        return None
    prose = f"{line[: inner.start()]} {line[inner.end() :]}"
    is_prose = any(len(word) > 1 for word in _LETTERS.findall(prose))
    few = len(_DIGITS.findall(prose)) <= _MOST_NUMBERS_IN_A_TITLE
    return inner if is_prose and few and not _BRACKETED.search(prose) else None


def _end_of_title(line: str) -> int:
    """Where the cells begin after the likes of `Row 3:` or `board[3] =`; 0 if there is none."""
    letters = _LETTERS.search(line)
    title = letters and _TITLE.match(line, letters.start(), 200)
    if not title or _LETTERS.search(line, title.end()):
        return 0
    numbers = _DIGITS.findall(line, 0, title.end())
    return title.end() if len(numbers) <= _MOST_NUMBERS_IN_A_TITLE else 0


def _is_dressed(line: str) -> bool:
    """Whether `int` would take some of its punctuation, or its labels, for numbers."""
    if "_" in line or "=" in line or _R_LABEL.match(line):
        return True
    return ",0" in line and _DECIMAL_COMMAS.fullmatch(line) is not None


def _blanked(pattern: re.Pattern[str], line: str) -> str:
    """With spaces, so that the columns stay where they are."""
    return pattern.sub(lambda found: " " * len(found[0]), line)
