"""Finding lists of squares in running text."""

from __future__ import annotations

import re
from array import array
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from horse.library.reading import names
from horse.library.reading.candidates import SquareList
from horse.library.reading.choices import Axes
from horse.library.reading.findings import Fault
from horse.library.reading.splitting import Gap, spans

_WORD = re.compile(r"[^\W\d_]+")
_NUMBERS_IN_A_ROW = re.compile(r"\d\.?[\s,;|]+-?\d+\.?[\s,;|]+-?\d+\.?[\s,;|]+-?\d")
_STRAY_WORD = re.compile(r"""[\s,;"'>-]*([^\W\d_]\w*)[\s,;"'>-]*""")
_LINKS = frozenset({"to", "then", "and", "N", "x", "на", "и", "затем"})
# A list shows its notation early, so a long line need not be searched for each of them.
_HEAD = 1000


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
    last_words: list[str] = field(default_factory=list)


class ListFinder:
    """Is shown every line, and takes those that mention squares."""

    def __init__(self, long_names: bool) -> None:
        notations = [
            Notation(names.ROW_THEN_COLUMN, named=False, axes="row-col"),
            Notation(names.COLUMN_THEN_ROW, named=False, axes="col-row"),
            Notation(names.LONG_NAME if long_names else names.NAME, named=True),
            Notation(names.SPLIT_NAME, named=True),
            Notation(names.PAIR, named=False),
            Notation(names.SUBSCRIPTS, named=False),
        ]
        self._all = [Mentions(notation) for notation in notations]
        self._latest: Mentions | None = None
        self._gap = Gap.TITLE
        self._after_entry = False

    def pass_over(self, gap: Gap) -> None:
        self._gap = max(self._gap, gap)

    def take(self, number: int, line: str) -> bool:
        has_words = _WORD.search(line) is not None
        for mentions in self._all if has_words else self._all[-2:]:
            pattern = mentions.notation.pattern
            if pattern.search(line, 0, _HEAD) and self._take(mentions, number, line):
                self._latest, self._gap = mentions, Gap.LINE_END
                return True
        return False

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
            words = _WORD.findall(" ".join(between))
            mentions.lines.extend([number] * count)
            mentions.gaps.extend(bytes(count))
            mentions.worded.extend(bytes([bool(words)]) * count)
            if not start:
                mentions.gaps[position] = self._gap_before(mentions, between, words)
                mentions.last_words = words
                self._after_entry = count <= 2 and not _LINKS.issuperset(words)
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
    notation, lines, fault = mentions.notation, mentions.lines, None
    worded = bool(mentions.worded[start])
    if mentions.strays:
        stray = next((at for at in range(start + 1, stop) if at in mentions.strays), None)
        if stray is not None:
            cause = names.not_a_square(mentions.strays[stray])
            fault, stop = Fault(stray - start + 1, lines[stray], cause), stray
    return SquareList(
        mentions.firsts[start:stop],
        mentions.seconds[start:stop],
        lambda position: lines[start + position],
        "names" if notation.named else "pairs",
        notation.named,
        notation.axes,
        fault,
        worded,
    )
