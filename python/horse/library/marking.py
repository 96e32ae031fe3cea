"""Checking file after file: each tour with what there is to say about it."""

from __future__ import annotations

import bisect
import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from horse.library.checking.findings import Finding, at_line
from horse.library.checking.finishing import Finishability, finishability
from horse.library.checking.symmetry import is_symmetric, magic_sum
from horse.library.checking.verdicts import meeting_clues
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.clues import Clues
from horse.library.reading.candidates import Unreadable
from horse.library.reading.choices import Choices
from horse.library.reading.clue_files import looks_like_a_puzzle
from horse.library.reading.reader import read_text
from horse.library.reading.source import read_argument

_HOW_TO_SOLVE = Text(
    "looks like a puzzle: horse solve --clues FILE finishes it, and horse --clues FILE plays it",
    "похоже на головоломку: её решит horse solve --clues ФАЙЛ, а horse --clues ФАЙЛ даст сыграть",
)
_A_PUZZLE = Text("It ", "Это ") + _HOW_TO_SOLVE + "."
_UNSOLVED = Text("it holds no tour, but ", "обхода в файле нет, но это ") + _HOW_TO_SOLVE


@dataclass(frozen=True, slots=True)
class Place:
    file: str
    number: int
    """Of the tour in its file, from 1."""


@dataclass(frozen=True, slots=True)
class Checked:
    place: Place
    finding: Finding
    finishability: Finishability | None = None
    symmetric: bool = False
    magic_sum: int | None = None
    repeats: Place | None = None
    """Where the same moves on the same board came first."""
    passed_over: tuple[int, ...] = ()
    """The lines near it where numbers or squares begin that got no verdict."""


@dataclass(frozen=True, slots=True)
class Unusable:
    """A file, or a tour in one, that gets no verdict."""

    file: str
    problem: Text


class Checker:
    """Remembers the tours that it has seen, to notice repeats from file to file."""

    def __init__(self, choices: Choices, time_limit: float | None, clues: Clues = ()) -> None:
        self._choices, self._time_limit, self._clues = choices, time_limit, clues
        self._first_seen: dict[tuple[Board, bytes], Place] = {}

    def check(self, name: str) -> Iterator[Checked | Unusable]:
        text = ""
        try:
            contents = read_text(text := read_argument(name), self._choices)
        except InputError as error:
            yield Unusable(name, _UNSOLVED if looks_like_a_puzzle(text) else error.text)
            return
        # Each doubtful line is reported with the tour above it, or else with the first.
        starts = [it.line for it in contents.entries if isinstance(it, Finding)]
        passed_over: dict[int, list[int]] = {}
        for line in contents.passed_over if starts else ():
            passed_over.setdefault(starts[max(bisect.bisect(starts, line) - 1, 0)], []).append(line)
        for number, entry in enumerate(contents.entries, 1):
            if isinstance(entry, Unreadable):
                yield Unusable(name, at_line(*entry))
            else:
                if entry.fault and len(contents.entries) == 1 and looks_like_a_puzzle(text):
                    entry = replace(entry, doubt=_A_PUZZLE)
                checked = self._checked(Place(name, number), meeting_clues(entry, self._clues))
                lines = passed_over.pop(entry.line, None)
                yield replace(checked, passed_over=tuple(lines)) if lines else checked

    def _checked(self, place: Place, finding: Finding) -> Checked:
        tour = finding.tour
        if finding.fault or tour is None:
            return Checked(place, finding)
        key = tour.board, hashlib.blake2b(tour.indices, digest_size=16).digest()
        first = self._first_seen.setdefault(key, place)
        repeats = None if first is place else first
        if not tour.complete:
            return Checked(
                place, finding, finishability(tour, self._time_limit, self._clues), repeats=repeats
            )
        return Checked(place, finding, None, is_symmetric(tour), magic_sum(tour), repeats)
