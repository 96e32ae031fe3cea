"""The lines of a text as its brackets mean them: one row of a nested list to a line."""

from __future__ import annotations

import re
from collections.abc import Iterator

Line = tuple[int, str]
"""Where it starts in the file, counted from 1, and its text."""

_PIECE_SIZE = 1 << 20

# Innermost brackets around numbers, and small records such as {"row": 0, "col": 0}.
_GROUP = re.compile(
    r"\[[-\d\s,.]*\]|\{[-\d\s,.]*\}|\([-\d\s,.]*\)"
    r"""|(?P<record>\{\s*["']?\w{1,30}["']?:[^\[\]{}]{0,200}\}"""
    r"|- (?:row|col|x|y): \d+\n +(?:row|col|x|y): \d+)"
)
_SIBLING_BEFORE = re.compile(r"[\[\]{}()][\s,]*\Z")
_SEAM = re.compile(r"""[\])}]{1,9}[\s,;]{0,80}(?=[\[({]|(?<=[, ])["']?\w{1,30}["']?[:=])""")
_THREE_ITEMS = re.compile(r"[^\s,]+[\s,]+[^\s,]+[\s,]+[^\s,]")
_ROW_OF_THREE = re.compile(r"\d[ ,]+-?\d+\.?[ ,]+-?\d+\.? ?[;/]")
_KEYED_LIST = re.compile(r"""(?=["']\w{1,30}["']: ?\[)""")
_TIMESTAMP = re.compile(
    r"\b(?:\d{4}[-./]\d\d[-./]\d\d[T ]?|\d\d[-./]\d\d[-./]\d{4} ?)?"
    r"\d\d:\d\d:\d\d(?:[.,]\d{3,9})?Z?(?![:\d])"
)


def logical_lines(text: str, first_number: int = 1) -> Iterator[Line]:
    if not any(mark in text for mark in "[{(:;/"):
        yield from _numbered(text, first_number)
        return
    for number, line in _folded(text, first_number):
        if ":" in line:
            line = _TIMESTAMP.sub("", line)
        for part in _KEYED_LIST.split(line) if ":" in line else (line,):
            for row in _rows(part):
                yield number, row


def _numbered(text: str, number: int) -> Iterator[Line]:
    start = 0
    while start <= len(text):
        stop = text.find("\n", start + _PIECE_SIZE)
        stop = len(text) if stop < 0 else stop
        lines = text[start:stop].split("\n")
        yield from enumerate(lines, number)
        start, number = stop + 1, number + len(lines)


def _folded(text: str, number: int) -> Iterator[Line]:
    """The lines, with each row that a pretty-printer has spread over several made one again."""
    start, begun, pending = 0, number, []
    for group in _GROUP.finditer(text):
        if "\n" not in group[0] or not _is_one_item(group):
            continue
        first, *others = text[start : group.start()].split("\n")
        pending.append(first)
        for line in others:
            yield begun, "".join(pending)
            number += 1
            begun, pending = number, [line]
        pending.append(" ".join(group[0].split()))
        start, number = group.end(), number + group[0].count("\n")
    rest = _numbered(text[start:], number)
    yield begun, "".join(pending) + next(rest)[1]
    yield from rest


def _is_one_item(group: re.Match[str]) -> bool:
    """A square, or a row of a nested list. Brackets around a whole grid keep its lines."""
    nearby = max(0, group.start() - 80)
    is_nested = _SIBLING_BEFORE.search(group.string, nearby, group.start())
    return bool(group["record"] or is_nested or len(group[0].split(maxsplit=4)) <= 4)


def _rows(line: str) -> Iterator[str]:
    """`[[1, 2, 3], [4, 5, 6]]` and `1 2 3; 4 5 6` have two rows; `(1, 2) (3, 4)` has one."""
    if (";" in line or "/" in line) and _ROW_OF_THREE.search(line):
        yield from filter(str.strip, line.replace("/", ";").split(";"))
        return
    start = examined = 0
    for seam in _SEAM.finditer(line):
        before = line[examined : seam.start()]
        inside = before[max(map(before.rfind, "[({")) + 1 :].strip()
        closes_twice = line[seam.start() + 1 : seam.start() + 2] in ("]", ")")
        is_row = ":" not in inside and " . " not in inside and _THREE_ITEMS.match(inside)
        if closes_twice or is_row:
            yield line[start : seam.end()]
            start = seam.end()
        examined = seam.end()
    yield line[start:]
