"""A checked tour as plain data: a line of `horse check --format json`, or a result of `check`."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from horse.library.caller import Caller
from horse.library.errors import InputError
from horse.library.language import Language
from horse.library.marking.files.checker import DEFAULT_TIME_LIMIT, CheckedTour, Checker, Unusable
from horse.library.marking.files.copies import Copy
from horse.library.marking.files.given_answers import AnswerLike, implied_axes, printed
from horse.library.marking.files.remarks import remarks
from horse.library.model.assignment import Assignment
from horse.library.model.board import Board, hole_names
from horse.library.model.clues import CluesLike
from horse.library.model.coordinates import Axes, Base, Coordinates
from horse.library.model.illegal_moves import PathLike
from horse.library.model.square import SquareLike, file_name
from horse.library.model.symmetry import Symmetry
from horse.library.model.task import Terms
from horse.library.public_names import public
from horse.library.reading.choices import Blanks, Choices, Numbers
from horse.library.verdicts.findings import Fault, Finding, Verdict


@public
@dataclass(frozen=True)
class Report:
    """The verdict on one tour. The attributes are the JSON's keys, in docs/checking.md."""

    file: str | None
    tour: int
    line: int
    verdict: Verdict
    width: int
    height: int
    holes: list[str]
    read_as: str
    error: dict[str, Any] | None
    finishable: bool | None
    lost_at: int | None
    symmetric: bool
    semi_magic: bool
    repeats: dict[str, Any] | None
    notes: list[str]
    moves: list[str] | None = field(repr=False)
    start: str | None
    end: str | None
    copy_of: dict[str, Any] | None
    piece: str
    """JSON leaves this out for the knight."""


def check(
    text: AnswerLike,
    board: Board | None = None,
    start: SquareLike | None = None,
    closed: bool = False,
    *,
    end: SquareLike | None = None,
    clues: CluesLike | None = None,
    last: bool = False,
    numbers: Numbers | None = None,
    base: Base | None = None,
    axes: Axes | None = None,
    blanks: Blanks | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    after: PathLike | None = None,
    symmetric: Symmetry | None = None,
) -> list[Report]:
    """Report on each tour in a program's output, as `horse check` does with the same options.

    In place of text it takes a Tour, a grid of move numbers, or a list of squares. The result is
    never empty. Raises ValueError if there is no tour, or if one can get no verdict.
    """
    choices = Choices(board, numbers, base, axes, blanks, caller=Caller.PYTHON)
    output = printed(text)
    choices = replace(choices, axes=axes or implied_axes(text, output, choices))
    terms = Terms(
        start=start, after=after, closed=closed, end=end, clues=clues, symmetric=symmetric
    )
    assignment = Assignment(terms, Coordinates.given(axes, base))
    reports = []
    for result in Checker(choices, assignment, last, time_limit).check_text(output, ""):
        if isinstance(result, Unusable):
            raise InputError(result.problem)
        reports.append(report(result, "en"))
    return reports


def report(checked: CheckedTour, language: Language, with_moves: bool = True) -> Report:
    """Make the report. Naming a huge tour's moves takes long, so they can be left out."""
    finding, outlook = checked.finding, checked.finishability
    return Report(
        file=checked.place.file or None,
        tour=checked.place.number,
        line=finding.line,
        verdict=finding.verdict,
        width=finding.board.width,
        height=finding.board.height,
        holes=hole_names(finding.board),
        read_as=finding.how[language],
        error=_error(finding.fault, language),
        finishable=outlook.finishable if outlook else None,
        lost_at=outlook.lost_at if outlook else None,
        symmetric=checked.symmetric,
        semi_magic=checked.magic_sum is not None,
        repeats=_original(checked.copy, changed=False),
        notes=[remark[language] for remark in remarks(checked)],
        moves=_move_names(finding) if with_moves else None,
        start=str(finding.first) if finding.first else None,
        end=str(finding.last) if finding.last else None,
        copy_of=_original(checked.copy, changed=True),
        piece=str(finding.board.piece),
    )


def _error(fault: Fault | None, language: Language) -> dict[str, Any] | None:
    if fault is None:
        return None
    return {"move": fault.move, "line": fault.line, "message": fault.cause[language]}


def _original(copy: Copy | None, changed: bool) -> dict[str, Any] | None:
    """Say which tour this one is a changed copy of, or else an exact repeat of."""
    if copy is None or bool(copy.changes) != changed:
        return None
    original = {"file": copy.original.file or None, "tour": copy.original.number}
    return {**original, "changes": list(copy.changes)} if changed else original


def _move_names(finding: Finding) -> list[str] | None:
    points = finding.points
    return None if points is None else [f"{file_name(file)}{rank + 1}" for file, rank in points]
