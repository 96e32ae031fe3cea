"""Finding lists of squares in running text."""

from __future__ import annotations

import itertools
import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from horse.library.reading.choices import Axes
from horse.library.reading.findings import Fault
from horse.library.reading.numbering import put_in_order
from horse.library.reading.scan import names
from horse.library.reading.scan.asides import without_asides
from horse.library.reading.scan.candidates import SquareList
from horse.library.reading.scan.splitting import SMALLEST_TOUR, Gap, spans
from horse.library.reading.steps import fit

_WORD = re.compile(r"[^\W\d_]+")
_OPENING = re.compile(r"[(\[{<]")
_NUMBERS = re.compile(r"\d+")
_NUMBERS_IN_A_ROW = re.compile(r"\d\.?[\s,;|]+-?\d+\.?[\s,;|]+-?\d+\.?[\s,;|]+-?\d")
_STRAY_WORD = re.compile(r"""[\s,;"'>-]*([^\W\d_]\w*)[\s,;"'>-]*""")
_NUMBER_BEFORE = re.compile(r"""(?<!\d)(\d{1,9})["']?[.:)=]? *["']?\Z""")
_NUMBER_AFTER = re.compile(r"""["']? ?[:=] ?(\d{1,9})""")
_LINKS = frozenset({"to", "then", "and", "N", "x", "на", "и", "затем"})
# A list shows its notation early, so a long line need not be searched for each of them.
_HEAD = 300


@dataclass(frozen=True, slots=True)
class Notation:
    pattern: re.Pattern[str]
    named: bool
    axes: Axes | None = None


@dataclass(slots=True)
class Mentions:
    """Every square that a text mentions in one notation."""

    notation: Notation
    firsts: array[int] = field(default_factory=lambda: array("q"))
    seconds: array[int] = field(default_factory=lambda: array("q"))
    lines: array[int] = field(default_factory=lambda: array("I"))
    gaps: bytearray = field(default_factory=bytearray)
    """The Gap before each square, or 0."""
    worded: bytearray = field(default_factory=bytearray)
    strays: dict[int, str] = field(default_factory=dict)
    """Words that stand where a square should, by the position of the next square."""
    numbers: dict[int, int] = field(default_factory=dict)
    """The move numbers written beside squares, by their positions."""
    last_words: list[str] = field(default_factory=list)


class ListFinder:
    """Is shown every line, and takes those that mention squares."""

    def __init__(self, long_names: bool) -> None:
        notations = [
            Notation(names.ROW_THEN_COLUMN, named=False, axes="row-col"),
            Notation(names.COLUMN_THEN_ROW, named=False, axes="col-row"),
            Notation(names.LONG_NAME if long_names else names.NAME, named=True),
            Notation(names.SPLIT_NAME, named=True),
            Notation(names.SPACED_NAME, named=True),
            Notation(names.RANK_FIRST_NAME, named=True),
            Notation(names.SHEET_CELL, named=False, axes="row-col"),
            Notation(names.PAIR, named=False),
            Notation(names.SUBSCRIPTS, named=False),
        ]
        self._all = [Mentions(notation) for notation in notations]
        self._wordless = self._all[-2:]
        self._latest: Mentions | None = None
        self._gap = Gap.TITLE
        self._after_entry = False

    def pass_over(self, gap: Gap) -> None:
        self._gap = max(self._gap, gap)

    def take(self, number: int, line: str) -> bool:
        has_words = _WORD.search(line) is not None
        if not has_words and not _OPENING.search(line):
            return False
        if has_words:
            line = without_asides(line)
        head = line.lstrip()[:_HEAD]
        options = self._all if has_words else self._wordless
        counts = [len(mentions.notation.pattern.findall(head)) for mentions in options]
        most = max(counts)
        # One of the numbers in a row may look like a square, as may its label.
        if not most or len(_NUMBERS.findall(head)) > 4 * most + 8:
            return False
        # If each square is written in two notations, the earlier one is taken.
        mentions = next(it for it, n in zip(options, counts, strict=True) if n * 3 > most * 2)
        if not self._take(mentions, number, line):
            return False
        self._latest, self._gap = mentions, Gap.LINE_END
        return True

    def _take(self, mentions: Mentions, number: int, line: str) -> bool:
        pattern = mentions.notation.pattern
        for start, stop in names.pieces(line, pattern, 0, len(line)):
            parts = pattern.split(line[start:stop])
            between = parts[::3]
            if not start and len(between) <= 3 and _is_labelled_row(between):
                return False
            position, count = len(mentions.firsts), len(between) - 1
            if mentions.notation.named:
                mentions.firsts.extend(map(names.file_of, parts[1::3]))
                mentions.seconds.extend([int(rank) - 1 for rank in parts[2::3]])
            else:
                mentions.firsts.extend(map(int, parts[1::3]))
                mentions.seconds.extend(map(int, parts[2::3]))
            rest = " ".join(between)
            words = _WORD.findall(rest)
            if _NUMBERS.search(rest):
                mentions.numbers.update(enumerate(_move_numbers(between), position))
            mentions.lines.extend([number] * count)
            mentions.gaps.extend(bytes(count))
            mentions.worded.extend(bytes([bool(words)]) * count)
            if not start:
                mentions.gaps[position] = self._gap_before(mentions, between, words)
                mentions.last_words = words
                self._after_entry = count <= 2 and not _LINKS.issuperset(words)
            if words and not start:
                _mark_end_of_title(mentions, position, between)
            if words and count > 3:
                _mark_interruptions(mentions, position, between, Counter(words))
        return True

    def _gap_before(self, mentions: Mentions, between: list[str], words: list[str]) -> Gap:
        is_entry = len(between) <= 3
        if is_entry and words and words == mentions.last_words:
            # Entries of a log belong together, whatever is printed between them.
            return min(self._gap, Gap.BLANK)
        titled = not _LINKS.issuperset(words if is_entry else _WORD.findall(between[0]))
        if titled or self._after_entry or mentions is not self._latest:
            return Gap.TITLE
        return self._gap

    def lists(self) -> Iterator[SquareList]:
        for mentions in self._all:
            for start, stop in spans(mentions.firsts, mentions.seconds, mentions.gaps):
                yield _square_list(mentions, start, stop)


def _is_labelled_row(between: list[str]) -> bool:
    """Whether a line is a row of numbers that only has a label like r1 or (0, 0)."""
    return len(between) == 1 or any(map(_NUMBERS_IN_A_ROW.search, between))


def _move_numbers(between: list[str]) -> list[int]:
    """As in `a1: 5` or `5. a1`, if every square of the line has one."""
    after = [_NUMBER_AFTER.match(gap) for gap in between[1:]]
    found = after if all(after) else [_NUMBER_BEFORE.search(gap[-20:]) for gap in between[:-1]]
    return [int(number[1]) for number in found if number] if all(found) else []


def _mark_end_of_title(mentions: Mentions, position: int, between: list[str]) -> None:
    """A title may name squares too: `Tour from a1 to h8: a1 b3 ...`."""
    colons = [offset for offset, gap in enumerate(between[1:-1], 1) if ":" in gap]
    if len(colons) != 1 or colons[0] > 2 or not _WORD.search(between[0]):
        return
    first = position + colons[0]
    repeats = all(it[position] == it[first] for it in (mentions.firsts, mentions.seconds))
    if repeats or len(between) - colons[0] > 3:
        mentions.gaps[first] = Gap.TITLE


def _mark_interruptions(
    mentions: Mentions, position: int, between: list[str], counts: Counter[str]
) -> None:
    """A word that comes between all the squares joins them. One that comes once does not."""
    for offset, gap in enumerate(between[1:-1], 1):
        words = [word for word in _WORD.findall(gap) if word not in _LINKS]
        if all(counts[word] * 3 >= len(between) for word in words):
            continue
        if stray := _STRAY_WORD.fullmatch(gap):
            mentions.strays[position + offset] = stray[1]
        else:
            mentions.gaps[position + offset] = Gap.TITLE


def _square_list(mentions: Mentions, start: int, stop: int) -> SquareList:
    notation, lines = mentions.notation, mentions.lines
    order, fault = _by_move_numbers(mentions, start, stop) or _as_written(mentions, start, stop)
    return SquareList(
        array("q", map(mentions.firsts.__getitem__, order)),
        array("q", map(mentions.seconds.__getitem__, order)),
        lambda position: lines[order[position] if order else start],
        "names" if notation.named else "pairs",
        notation.named,
        notation.axes,
        fault,
        worded=bool(mentions.worded[start]),
    )


def _as_written(mentions: Mentions, start: int, stop: int) -> tuple[Sequence[int], Fault | None]:
    for position in range(start + 1, stop) if mentions.strays else ():
        if position in mentions.strays:
            cause = names.not_a_square(mentions.strays[position])
            fault = Fault(position - start + 1, mentions.lines[position], cause)
            return range(start, position), fault
    return range(start, stop), None


def _by_move_numbers(
    mentions: Mentions, start: int, stop: int
) -> tuple[Sequence[int], Fault | None] | None:
    """For squares listed in board order, or in columns, each with its number."""
    if stop - start < SMALLEST_TOUR or any(at not in mentions.numbers for at in range(start, stop)):
        return None
    numbers = [mentions.numbers[position] for position in range(start, stop)]
    in_turn = sum(b - a == 1 for a, b in itertools.pairwise(numbers))
    is_path = fit(mentions.firsts[start:stop], mentions.seconds[start:stop]) > 0.6
    if is_path or in_turn * 2 > len(numbers) or len(set(numbers)) * 2 < len(numbers):
        return None
    base = 0 if numbers.count(0) == 1 else 1
    order, fault = put_in_order(numbers, base, lambda at: mentions.lines[start + at])
    return [start + at for at in order], fault
