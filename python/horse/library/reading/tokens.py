"""Splits a text into numbers and the gaps between them, and finds the squares among them.

`Move 1: (0, 2) b3` is the numbers 1, 0, 2 and 3. The 3 is a name, since a letter ends its gap.
Any two neighbours may be a pair; it takes brackets, or a knight's path, to show that they are.
"""

import itertools
import operator
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from horse.library.model.square import file_number
from horse.library.reading.evidence import (
    CHANCE,
    CLEAR,
    SAMPLE,
    SMALLEST_TOUR,
    Point,
    area,
    counts,
    fit,
)

FRACTION = -(10**9)
"""The value of a number that is not whole."""

_NUMBER = re.compile(r"([0-9]+(?:\.[0-9]+)?)")
_SIGN = re.compile(r"[^\w)\]-]-\Z")
_BRACKETS = re.compile(r"[(\[{<][-\s]*0[.\s]*[)\]}>]")
# How a name's letters stand to its number: `e4` or `Ne-4`; `e 4` or `('e', 4)`; `4e`.
_LETTER = "([a-zA-Zа-икА-ИКсС])"
_NAME = re.compile(rf"(?<![^\W_])[NKК]?(?:{_LETTER}|([a-z]{{2,7}}|[A-Z]{{2}}))-?\Z")
_NAME_APART = re.compile(rf"(?<![^\W_]){_LETTER}['\"]?[ ,;\t]{{1,3}}\Z")
_RANK_FIRST = re.compile(rf"\A{_LETTER}(?![^\W_])")
_LOOK_ALIKES, _RUSSIAN = str.maketrans("асе", "ace"), str.maketrans("абвгдежзик", "abcdefghij")
# By the length of a record, how many it takes for a fit not to be luck.
_FEWEST_RECORDS = {2: 3, 3: 5} | dict.fromkeys(range(4, 13), SMALLEST_TOUR)


class Tokens:
    def __init__(self, text: str) -> None:
        parts = _NUMBER.split(f"\n{text}\n")
        self.gaps, digits = parts[::2], parts[1::2]  # a gap before each number, and a last one
        self.distinct_gaps = set(self.gaps)
        self.signed_gaps = _signed(self.distinct_gaps, self.gaps)
        signs = {gap: -1 if gap in self.signed_gaps else 1 for gap in self.distinct_gaps}
        values = {it: whole_value(it) for it in set(digits)}
        self.values = list(map(operator.mul, map(values.get, digits), map(signs.get, self.gaps)))
        self.lines = list(itertools.accumulate(map(str.count, self.gaps, itertools.repeat("\n"))))

    def pairs(self, starts: list[int]) -> list[Point]:
        return [(self.values[at], self.values[at + 1]) for at in starts]


class Notation(NamedTuple):
    """Every square that is written in one way: where its numbers start, and what they say."""

    starts: list[int]
    points: list[Point]
    name: re.Pattern[str] | None = None
    """None for pairs."""
    is_marked: bool = False
    """Whether a letter or brackets show that these are squares."""


def _signed(distinct: set[str], gaps: list[str]) -> set[str]:
    """Those that end in a minus. After a letter it is one only where it is the exception: `R-1`."""
    dashed = {gap[-2:] for gap in distinct if gap[-1:] == "-" and gap[-2:-1].isalpha()}
    ends = Counter(gap[-2:] if gap[-2:] in dashed else gap[-1:] for gap in dashed and gaps)
    rare = {end for end in dashed if ends[end] < ends[end[0]]}
    return {gap for gap in distinct if gap[-2:] in rare or _SIGN.search(gap[-2:])}


def whole_value(digits: str) -> int:
    number = float(digits[:30])
    return max(min(int(number), 10**8), -(10**8)) if number.is_integer() else FRACTION


def notations(tokens: Tokens) -> Iterator[Notation]:
    """No number is in two of them: the one that looks more like a path has it."""
    taken: set[int] = set()
    for found in sorted([*_names(tokens), *_pairs(tokens)], key=_weight, reverse=True):
        numbers = {*found.starts, *(() if found.name else (at + 1 for at in found.starts))}
        if len(taken & numbers) * 4 < len(numbers):
            taken |= numbers
            yield found


def _weight(notation: Notation) -> float:
    return (fit(notation.points) + CHANCE * notation.is_marked) * len(notation.points)


def _names(tokens: Tokens) -> Iterator[Notation]:
    for name, edge in (
        (_NAME, slice(-12, None)),
        (_NAME_APART, slice(-6, None)),
        (_RANK_FIRST, slice(2)),
    ):
        found = ((gap, name.search(gap[edge])) for gap in tokens.distinct_gaps)
        letters = {gap: it[it.lastindex or 0].lower() for gap, it in found if it}
        alphabet = _RUSSIAN if len({*letters.values()} & {*"бвгджзик"}) >= 3 else _LOOK_ALIKES
        longest = 7 if "zz" in letters.values() else 2  # else `step1` would be a square
        latin = {gap: it.translate(alphabet) for gap, it in letters.items() if len(it) <= longest}
        files = {gap: file_number(it) for gap, it in latin.items() if it.isascii()}
        gaps = tokens.gaps[1:] if name is _RANK_FIRST else tokens.gaps[:-1]
        starts = [at for at, gap in enumerate(gaps) if gap in files] if files else []
        rank = abs if name is _NAME else int  # the dash of `e-4` is no minus
        points = [(files[gaps[at]], rank(tokens.values[at]) - 1) for at in starts]
        if starts and (name is _NAME or (len(set(points)) > 2 and fit(points) >= CLEAR)):
            yield Notation(starts, points, name, name is _NAME)


def _pairs(tokens: Tokens) -> Iterator[Notation]:
    """Numbers with equal gaps between them are a record. Any two of its columns may be a pair."""
    unsigned = {gap: gap[:-1] if gap in tokens.signed_gaps else gap for gap in tokens.distinct_gaps}
    joints = {
        gap: "".join(it.split()) + "\n" * ("\n" in it and it.strip() != ",")
        for gap, it in unsigned.items()
    }
    between = list(map(joints.__getitem__, tokens.gaps[1:-1]))
    changes = map(operator.ne, [None, *between], [*between, None])
    edges = list(itertools.compress(itertools.count(), changes))
    runs = list(map(operator.sub, edges[1:], edges))
    records: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for at, before, run, after in zip(edges, [0, *runs], runs, [*runs[1:], 0], strict=False):
        if run > 1 or before <= 1 >= after:  # the end of a row and the next one's start are no pair
            records[between[at], run + 1].append(at)
    for (_, length), firsts in records.items():
        for column in range(length - 1) if length in _FEWEST_RECORDS else ():
            sample = [at + column for at in firsts[:SAMPLE]]
            around = (f"{tokens.gaps[at][-40:]}0{tokens.gaps[at + 2][:40]}" for at in sample)
            marked = length == 2 and sum(map(bool, map(_BRACKETS.search, around))) * 2 > len(sample)
            if marked or _are_squares(tokens.pairs(sample), length):
                starts = [at + column for at in firsts]
                yield Notation(starts, tokens.pairs(starts), None, marked)


def _are_squares(points: list[Point], length: int) -> bool:
    distinct = len(set(points))
    has_breadth = all(len(set(column)) > 2 for column in zip(*points, strict=True))
    if (
        length <= 3
        and distinct >= SMALLEST_TOUR
        and area(points) * 3 < distinct * 4
        and has_breadth
    ):
        return True  # they cover a board, in whatever order
    has_label = distinct > 4 and any(counts(column, 0.8) for column in zip(*points, strict=True))
    return distinct >= _FEWEST_RECORDS[length] and fit(points) >= CLEAR and not has_label
