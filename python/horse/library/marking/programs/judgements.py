"""`horse.judge`, and a judged run as plain data."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from horse.library.caller import Caller
from horse.library.errors import InputError, checked_path
from horse.library.language import Language, Text, quoted
from horse.library.marking.programs.all_tours import Expectation, checked_expectation
from horse.library.marking.programs.classic_faults import Kind
from horse.library.marking.programs.judging import DEFAULT_TIME_LIMIT, Judge, JudgedRun
from horse.library.marking.programs.marks import Result
from horse.library.marking.programs.run_marking import MarkingRules
from horse.library.marking.programs.templates import Template
from horse.library.model.assignment import Assignment
from horse.library.model.board import Board
from horse.library.model.clues import CluesLike
from horse.library.model.coordinates import Axes, Base, Coordinates
from horse.library.model.square import Square, SquareLike
from horse.library.model.symmetry import Symmetry
from horse.library.model.task import Terms
from horse.library.public_names import public
from horse.library.reading.choices import Choices, Numbers
from horse.library.solving.arguments import Progress

_NOT_A_COMMAND = Text(
    "command is a list of words, like ['python', 'tour.py'], not {value}",
    "command — список слов, например ['python', 'tour.py'], а не {value}",
)
_NOT_A_STRING = Text("{name} is a str, not {value}", "{name} — это str, а не {value}")


@public
@dataclass(frozen=True, slots=True)
class Judgement:
    """A judgement is the mark of one run, as in a line of `horse judge --format json`."""

    start: Square | None
    result: Result
    message: str
    fault: Kind | None
    seconds: float


def judge(
    command: Sequence[str | int | os.PathLike[str]],
    board: Board | None = None,
    starts: Iterable[SquareLike] | None = None,
    closed: bool = False,
    *,
    input: str = "",
    no_tour: str | None = None,
    last: bool = False,
    numbers: Numbers | None = None,
    base: Base | None = None,
    axes: Axes | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    jobs: int | None = None,
    progress: Progress | None = None,
    end: SquareLike | None = None,
    clues: CluesLike | None = None,
    symmetric: Symmetry | None = None,
    expect: Expectation = "tour",
) -> list[Judgement]:
    """Run `command` from each of `starts`, by default all, as `horse judge` does.

    A command that has no field for its start is run once.
    It is no sandbox: the program can do whatever its caller can.
    """
    words = checked_command(command)
    check_strings(input=input, no_tour="" if no_tour is None else no_tour)
    board = Board() if board is None else board
    choices = Choices(board, numbers, base, axes, caller=Caller.PYTHON)
    terms = Terms(closed=closed, end=end, clues=clues, symmetric=symmetric)
    goal = Assignment(terms, Coordinates.given(axes, base)).on(board).goal
    rules = MarkingRules(choices, last, no_tour, time_limit, checked_expectation(expect))
    [runs] = Judge(Template(words, input), goal, rules).judge([None], starts, jobs, progress)
    return [judgement_of(run, "en") for run in runs]


def checked_command(command: Sequence[str | int | os.PathLike[str]]) -> list[str]:
    if not isinstance(command, list | tuple) or not command:
        raise InputError(_NOT_A_COMMAND.format(value=quoted(command)))
    return [str(it) if isinstance(it, int) else checked_path(it) for it in command]


def check_strings(**arguments: object) -> None:
    for name, value in arguments.items():
        if not isinstance(value, str):
            raise InputError(_NOT_A_STRING.format(name=name, value=quoted(value)))


def judgement_of(run: JudgedRun, language: Language) -> Judgement:
    mark = run.mark
    return Judgement(run.start, mark.result, mark.text[language], mark.kind, run.seconds)
