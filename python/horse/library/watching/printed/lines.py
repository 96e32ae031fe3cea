"""Looks for a search among printed lines: a square on each, the path so far, or a board."""

from __future__ import annotations

import contextlib
import re
import sys
from collections import deque
from collections.abc import Iterable
from typing import Any

from horse.library.model.board import Board
from horse.library.model.piece import Piece
from horse.library.watching.following.snapshots import GridSnapshot, ListSnapshot
from horse.library.watching.following.spelling import Numbers
from horse.library.watching.following.steps import SourceLine
from horse.library.watching.following.survey import CHANGES_TO_WEIGH, best_of
from horse.library.watching.following.tracks import (
    CellsTrack,
    ListTrack,
    LogTrack,
    Sighting,
    Track,
)
from horse.library.watching.recording import Recording

LOG = ""
"""Printed lines are known by this name among a recording's sources."""

_MOST_LINES_KEPT, _LAST_LINES, _LONGEST_LINE_KEPT, _MOST_WORDINGS = 50_000, 400, 500, 100
_FEWEST_CELLS = 3
_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|c)")
_NAME_OR_NUMBER = re.compile(r"\b([a-zA-Z])([1-9][0-9]?)\b|((?:(?<![\w)\]])-)?[0-9]{1,9})")
_SQUARE = re.compile(r"\b[a-zA-Z][1-9][0-9]?\b|[(\[{] ?-?[0-9]{1,3}[,;]? ?-?[0-9]{1,3} ?[)\]}]")
_BETWEEN_CELLS = re.compile(r"[\s,|│\[\]']+")
_CELL = re.compile(r"-?[0-9]{1,4}\.?|\D{1,2}|[Tt]rue|[Ff]alse")
_CELLS_WITH_NO_GAPS = re.compile(r"[01.#*_KNXxOo]{4,}")
_RULE = re.compile(r"[\s+\-=_|─-╿]+")

_TrackKey = tuple[str | int, ...]
"""This is `square`, `path` or `board`, and then the wording or the size."""


class LogObserver:
    """Each wording of a line has a track of its own, and so has each size of board."""

    def __init__(self, board: Board | None, piece: Piece) -> None:
        self._piece, self._board = piece, board
        self._lines: list[str] = []
        self._last_lines = deque[str](maxlen=_LAST_LINES)
        self.recording = Recording(sources={LOG: self._lines})
        self._count = 0
        self._tracks: dict[_TrackKey, Track] = {}
        self._snapshots: dict[_TrackKey, Any] = {}
        self._chosen: _TrackKey | None = None
        self._boards: dict[str, _BoardLines] = {}

    @property
    def has_met_a_wrong_step(self) -> bool:
        followed = self.recording.followed
        return bool(followed and followed.reading.follower.wrong_steps)

    def take_all(self, lines: Iterable[str], stream: str = "") -> None:
        """`stream` keeps apart the rows of boards, if two streams are read by turns."""
        # A log that runs off the board for ever is followed only so far.
        with contextlib.suppress(OverflowError):
            for line in lines:
                self._take(line, stream)

    def _take(self, line: str, stream: str) -> None:
        line = _TERMINAL_CODE.sub("", line).rstrip() if "\x1b" in line else line.rstrip()
        self._count += 1
        self._last_lines.append(line[:_LONGEST_LINE_KEPT])
        if self._count <= _MOST_LINES_KEPT:
            self._lines.append(line[:_LONGEST_LINE_KEPT])
        kind = self._chosen[0] if self._chosen else None
        if kind in (None, "square"):
            self._take_square(line)
        if kind in (None, "path"):
            self._take_path(line)
        if kind in (None, "board"):
            boards = self._boards.setdefault(stream, _BoardLines(self._board))
            for rows, number in boards.take(line, self._count):
                self._take_board(rows, number)

    def conclude(self) -> Recording:
        for boards in self._boards.values():
            for rows, number in boards.end():
                self._take_board(rows, number)
        self._choose()
        self.recording.output = "\n".join(self._last_lines)
        return self.recording

    def _take_square(self, line: str) -> None:
        wording = "square", " ".join(_NAME_OR_NUMBER.sub("#", line).split())
        if self._chosen in (None, wording) and (numbers := _numbers_in(line)):
            if self._is_new(wording):
                self._tracks[wording] = LogTrack(None)
                self._tracks[wording].is_named = any(it[0] for it in _NAME_OR_NUMBER.findall(line))
            # A line may be indented by the depth of the search, in place of a move's number.
            self._sight(wording, (*numbers, len(line) - len(line.lstrip())), self._count)

    def _take_path(self, line: str) -> None:
        if not (first := _SQUARE.search(line)):
            return
        wording = "path", _NAME_OR_NUMBER.sub("#", line[: first.start()]).strip()
        if self._is_new(wording):
            self._tracks[wording], self._snapshots[wording] = (
                ListTrack(None),
                ListSnapshot(_numbers_in),
            )
            self._tracks[wording].is_named = first[0][0].isalpha()
        if wording in self._tracks:
            squares = list(map(sys.intern, _SQUARE.findall(line)))
            self._sight(wording, self._snapshots[wording].update(squares), self._count)

    def _take_board(self, rows: list[list[str]], number: int) -> None:
        size = "board", len(rows), len(rows[0])
        if self._is_new(size):
            snapshot = self._snapshots[size] = GridSnapshot(rows)
            self._tracks[size] = CellsTrack(None, snapshot.cells(), SourceLine(LOG, number))
            self._tracks[size].shape = snapshot.shape
        elif size in self._tracks:
            self._sight(size, self._snapshots[size].update(rows), number)

    def _is_new(self, key: _TrackKey) -> bool:
        """Say whether a track is to be begun. Text that never repeats must not fill the memory."""
        if self._chosen or key in self._tracks:
            return False
        if len(self._tracks) >= _MOST_WORDINGS:
            del self._tracks[min(self._tracks, key=lambda it: len(self._tracks[it].sightings))]
            self._snapshots = {
                it: self._snapshots[it] for it in self._tracks if it in self._snapshots
            }
        return True

    def _sight(self, key: _TrackKey, change: Any, number: int) -> None:
        line = SourceLine(LOG, number)
        if followed := self.recording.followed:
            if change and key == self._chosen:
                followed.reading.take(change, line)
        elif change:
            track = self._tracks[key]
            track.sightings.append(Sighting(change, line))
            if len(track.sightings) < CHANGES_TO_WEIGH:
                return
            if (weighed := best_of([track], self._piece)) and weighed.is_sure:
                self._choose()
            else:
                track.forget_the_older_half()

    def _choose(self) -> None:
        if not self._chosen and (followed := best_of(self._tracks.values(), self._piece)):
            [self._chosen] = [key for key, it in self._tracks.items() if it is followed.track]
            self.recording.followed, self._tracks = followed, {self._chosen: followed.track}


class _BoardLines:
    """This gathers rows of cells into boards. Each comes with the number of its first line."""

    def __init__(self, board: Board | None) -> None:
        self._height = board.height if board else None
        self._rows: list[tuple[list[str], int]] = []
        self._is_double_spaced = False

    def take(self, line: str, number: int) -> list[tuple[list[list[str]], int]]:
        cells = _cells_in(line)
        if not cells:
            is_a_gap = not line or bool(_RULE.fullmatch(line))
            self._is_double_spaced |= is_a_gap and len(self._rows) == 1
            return [] if is_a_gap and self._is_double_spaced else self.end()
        boards = self.end() if self._rows and len(cells) != len(self._rows[0][0]) else []
        self._rows.append((cells, number))
        return boards + (self.end() if len(self._rows) == 3 * self._usual_height else [])

    def end(self) -> list[tuple[list[list[str]], int]]:
        """Boards with nothing between them make one tall block, cut at the usual height."""
        if len(self._rows) < _FEWEST_CELLS:
            self._rows, self._is_double_spaced = [], False
            return []
        height = len(self._rows) if len(self._rows) % self._usual_height else self._usual_height
        blocks = [self._rows[at : at + height] for at in range(0, len(self._rows), height)]
        self._rows, self._is_double_spaced = [], False
        return [([cells for cells, _ in block], block[0][1]) for block in blocks]

    @property
    def _usual_height(self) -> int:
        return self._height or len(self._rows[0][0])


def _cells_in(line: str) -> list[str]:
    cells = list(filter(None, _BETWEEN_CELLS.split(line)))
    if len(cells) == 1 and _CELLS_WITH_NO_GAPS.fullmatch(cells[0]):
        return list(cells[0])
    return cells if len(cells) >= _FEWEST_CELLS and all(map(_CELL.fullmatch, cells)) else []


def _numbers_in(text: str) -> Numbers:
    """A square's name gives its rank and its file."""
    numbers: list[int] = []
    for file, rank, number in _NAME_OR_NUMBER.findall(text):
        numbers += [int(rank) - 1, ord(file.lower()) - ord("a")] if file else [int(number)]
    return tuple(numbers)
