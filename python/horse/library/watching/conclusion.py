"""What the user is told of a watched program."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from horse.library.language import Text, joined, printable
from horse.library.model.square import Square
from horse.library.watching.following.steps import Moment, Point, SourceLine
from horse.library.watching.likely_board import ProgramBoard
from horse.library.watching.printed.lines import LOG
from horse.library.watching.recording import Recording

SearchFault = Literal[
    "illegal_jump",
    "wraps",
    "revisits",
    "marks_not_undone",
    "start_not_marked",
    "missing_jump",
    "unused_edge",
    "one_short",
    "no_tour",
    "lost_early",
]
SearchEnding = Literal["tour", "stopped", "crashed", "limit"]

_FAULTS_OF_A_MOVE = ("illegal_jump", "wraps", "revisits", "start_not_marked")

_LINE = Text("Line {number}", "Строка {number}")
_LINE_OF_FILE = Text("Line {number} of {file}", "Строка {number} файла {file}")
_LINE_OF_LOG = Text("Line {number} of the output", "Строка {number} вывода")


@dataclass(frozen=True, slots=True)
class Conclusion:
    outcome: Literal["right", "wrong", "undecided", "not_followed"]
    sentences: tuple[Text, ...]
    fault: SearchFault | None = None
    line: SourceLine | None = None
    lost_at: int | None = None
    moment: Moment | None = None
    """The search is shown up to this moment."""
    wrong: Sequence[Point] = ()
    """These squares are what is wrong."""
    better: tuple[Square, ...] = ()
    """The search should have gone to these."""

    @property
    def is_of_a_wrong_move(self) -> bool:
        """This says whether the moment's path ends in a move that the piece may not make."""
        return self.fault in _FAULTS_OF_A_MOVE

    @property
    def text(self) -> Text:
        return joined(self.sentences)


@dataclass(frozen=True, slots=True)
class WatchedRun:
    recording: Recording
    ending: SearchEnding
    conclusion: Conclusion
    board: ProgramBoard | None = None
    """This is None if no search was found."""
    unseen_start: tuple[Point, ...] = ()
    """If the start never showed among the steps, every path begins with this square."""

    @property
    def figures(self) -> tuple[int, int, int]:
        """These are the moves, the moves taken back and the longest path, up to any wrong step."""
        moment, followed = self.conclusion.moment, self.recording.followed
        if not (moment and followed):
            return 0, 0, 0
        follower = followed.reading.follower
        # A program may take its moves back after a tour, merely on its way out.
        has_moved_since = follower.moves > moment.moves
        if has_moved_since and not self.conclusion.is_of_a_wrong_move:
            moment = follower.moment
        unseen = len(self.unseen_start)
        return moment.moves + unseen, moment.backs, moment.deepest + unseen


def line_name(line: SourceLine, recording: Recording) -> Text:
    """Name a line, as the subject of a sentence."""
    if line.file == LOG:
        return _LINE_OF_LOG.format(number=line.number)
    if line.file == next(iter(recording.sources)):
        return _LINE.format(number=line.number)
    return _LINE_OF_FILE.format(number=line.number, file=printable(Path(line.file).name))
