"""Telling a tour that was cut off from one that is wrong or unfinished."""

from __future__ import annotations

import bisect
import re

from horse.library.language import Text
from horse.library.reading.scan.blocks import numbers_in
from horse.library.reading.scan.brackets import unclosed_at
from horse.library.reading.scan.candidates import Block, Candidate, SquareList, Unreadable
from horse.library.writing.formats import CSV_HEADER

_CSV_ROW_BEGUN = re.compile(r"\d+(?:,(?:([a-z]+)(\d*)(,[a-z]*(?:,\d*)?)?)?)?")
_RANK = re.compile(r" *(\d{1,9}) \|[ \d.#]+\n")
_RANKS = re.compile(rf"(?:{_RANK.pattern})++(?P<rest> *\d*(?: (?:\|[ \d.#]*)?)?)")
_ELLIPSIS = re.compile(
    r"\.\.\.(?:(?<=\|\.\.\.)\]| \d+ more items?|(?<=\n \.\.\.)\n \[|(?<=\n {7}\.\.\.),\n {7}\[)"
)
_SHORTENED = Text(
    "the list is shortened with '...'; have the program print all of it",
    "список сокращён многоточием; пусть программа выведет его целиком",
)


def with_shortened_refused(candidates: list[Candidate], text: str) -> list[Candidate]:
    """Prolog, Node and numpy leave out most of a long list. `candidates` are in order."""
    lines, line, counted = [candidate.line for candidate in candidates], 1, 0
    for ellipsis in _ELLIPSIS.finditer(text):
        line += text.count("\n", counted, ellipsis.start())
        counted = ellipsis.start()
        at = bisect.bisect(lines, line) - 1
        if at >= 0 and _last_line(candidates[at]) >= line - 1:
            candidates[at] = Unreadable(lines[at], _SHORTENED)
    return candidates


def cut_off_at(text: str) -> int | None:
    """Where the tour begins that the text ends inside, if that shows without reading the tour."""
    for sign in (unclosed_at, _short_csv_at, _short_grid_at):
        if (start := sign(text)) is not None:
            return start
    return None


def breaks_off_at(candidate: Candidate, line: int) -> bool:
    """Whether a table or a grid ends on that line with less than a row."""
    if isinstance(candidate, SquareList):
        return candidate.short_row == line
    if not isinstance(candidate, Block) or candidate.rows[-1].line != line:
        return False
    *whole, last = candidate.rows
    if len(whole) < 2 or any(len(row.cells) != len(whole[0].cells) for row in whole):
        return False
    count = len(whole) * len(whole[0].cells) + len(last.cells)
    too_high = sum(number > count for number in numbers_in(whole))
    return len(last.cells) < len(whole[0].cells) and too_high > 1


def _last_line(candidate: Candidate) -> int:
    if isinstance(candidate, Block):
        return candidate.rows[-1].line
    if isinstance(candidate, SquareList) and candidate.firsts:
        return candidate.line_of(len(candidate.firsts) - 1)
    return candidate.line


def _short_csv_at(text: str) -> int | None:
    """Our csv, ending in the beginning of the row that its number says is due."""
    last_line = text.rfind("\n") + 1
    row = _CSV_ROW_BEGUN.fullmatch(text, last_line)
    if not row or (header := text.rfind(CSV_HEADER)) < 0:
        return None
    file, rank, columns = row.groups("")
    whole = f",{file},{rank}"
    if columns == whole or not whole.startswith(columns):
        return None
    is_due = str(text.count("\n", header)).startswith(row[0].partition(",")[0])
    return header if is_due else None


def _short_grid_at(text: str) -> int | None:
    """Our grid, with ranks that count down and stop before the whole of rank 1."""
    blank_line = text.rfind("\n\n")
    start = blank_line + 2 if blank_line >= 0 else 0
    top, ranks = _RANK.match(text, start), _RANKS.fullmatch(text, start)
    if not top or not ranks:
        return None
    height, lowest, whole_ranks = int(top[1]), int(ranks[1]), text.count("\n", start)
    if lowest < 2 or height - lowest + 1 != whole_ranks:
        return None
    return start if lowest > 2 or len(ranks["rest"]) < len(top[0]) - 1 else None
