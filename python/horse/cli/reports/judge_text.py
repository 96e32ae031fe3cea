"""The report of `horse judge` for a person: a map and the first failure, or a table of a class."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from horse.cli.console import Console
from horse.cli.reports.check_text import READ_AS, RIGHTLY_NONE
from horse.cli.reports.fault_diagram import LONGEST_SIDE_DRAWN, fault_diagram, report_grid
from horse.cli.reports.judge_records import RESULTS, is_a_class, tally, typical_failure
from horse.cli.reports.wrapping import beside, fitted
from horse.library.formats.grid import blank_sign
from horse.library.language import Text, joined, printable
from horse.library.marking.programs.classic_faults import TITLES
from horse.library.marking.programs.judging import JudgedRun
from horse.library.marking.programs.templates import Call
from horse.library.model.board import Board, describe, hole_names
from horse.library.model.coordinates import Coordinates, in_both_ways
from horse.library.model.square import Square
from horse.library.watching.watcher import WatchRequest

_PYTHON = re.compile(r"(python|pypy|py)[0-9.]*(exe)?", re.IGNORECASE)

_WORDS = {
    "right": Text("right", "верно"),
    "none": RIGHTLY_NONE,
    "wrong": Text("wrong", "неверно"),
    "timeout": Text("timeout", "таймаут"),
    "crashed": Text("crashed", "сбой"),
    "unclear": Text("unclear", "неясно"),
}
_SIGNS = {"right": "+", "none": "o", "wrong": "X", "timeout": "T", "crashed": "!", "unclear": "?"}
_SCORE = Text(
    "Right from {right:,} of {starts:start|starts} on {board}.",
    "Доска {board}: верно с {right:,} из {starts:старта|стартов|стартов}.",
)
_ONE_RUN = Text(
    "One run on {board}, from a start of its own: {result}.",
    "Доска {board}, один запуск с клетки на выбор программы: {result}.",
)
_WHY = Text("Why: {answer}", "Основание: {answer}")
_TO_SEE_WHY = Text("To see why, watch its search:", "Чтобы понять причину, проследите её поиск:")
_FAULTS = Text("Faults: {faults}.", "Ошибки: {faults}.")
_FIRST_FAILURE = Text("The first failure, from {start}:", "Первая неудача, с {start}:")
_FROM = Text("from {start}: {message}", "с {start}: {message}")
_COMMAND = Text("Command: {command}", "Команда: {command}")
_INPUT = Text("Its input:", "Её ввод:")
_OUTPUT = Text("Its output:", "Её вывод:")
_ERRORS = Text("Its standard error:", "Её поток ошибок:")
_PROGRAM, _FAILURE = Text("program", "программа"), Text("its usual failure", "частая неудача")
_CLASS_SCORE = Text(
    "Right from every start on {board}: {right:,} of {programs:program|programs}.",
    "Доска {board}. Без ошибок на всех стартах: {right:,} из "
    "{programs:программы|программ|программ}.",
)


def lines(
    programs: Sequence[Sequence[JudgedRun]],
    board: Board,
    told_in: Coordinates | None,
    console: Console,
) -> Iterator[str]:
    """Lay out the report. `told_in` are the coordinates in which the starts were told."""
    if is_a_class(programs):
        yield from _table(programs, board, told_in, console)
        return
    [runs] = programs
    if runs[0].start:
        yield from _summary(runs, board, told_in, console)
    else:
        yield console.words(
            _ONE_RUN.format(board=describe(board), result=_WORDS[runs[0].mark.result])
        )
    if failure := next((it for it in runs if it.mark.result != "right"), None):
        start = failure.start and in_both_ways(failure.start, board, told_in)
        yield from ("", console.words(_FIRST_FAILURE.format(start=start))) if start else ()
        yield from _in_full(failure, console)
        if failure.mark.kind != "not_started":
            yield from ("", console.words(_TO_SEE_WHY), "  " + _watch_command(failure.call, board))
    elif not runs[0].start:
        yield fitted(console.words(_WHY.format(answer=runs[0].mark.text)))


def _summary(
    runs: Sequence[JudgedRun], board: Board, told_in: Coordinates | None, console: Console
) -> Iterator[str]:
    if max(board.width, board.height) <= LONGEST_SIDE_DRAWN:
        yield from (*_map(runs, board, told_in, console), "")
    score = _SCORE.format(right=tally(runs)["right"], starts=len(runs), board=describe(board))
    yield console.words(score)
    if kinds := Counter(it.mark.kind for it in runs if it.mark.kind):
        faults = (TITLES[kind] + f" ({count})" for kind, count in kinds.most_common())
        yield fitted(console.words(_FAULTS.format(faults=joined(faults, ", "))))


def _map(
    runs: Sequence[JudgedRun], board: Board, told_in: Coordinates | None, console: Console
) -> Iterator[str]:
    states = {it.start: "none" if it.mark.has_no_tour else it.mark.result for it in runs}

    def cell(square: Square) -> str:
        return (_SIGNS[states[square]] if square in states else blank_sign(board, square)) + " "

    yield from report_grid(board, cell, 1, told_in)
    counts = Counter(states.values())
    legend = (
        f"{sign} {console.words(_WORDS[state])} ({counts[state]})"
        for state, sign in _SIGNS.items()
        if counts[state]
    )
    yield fitted("   ".join(legend))


def _in_full(run: JudgedRun, console: Console) -> Iterator[str]:
    yield fitted(console.words(run.mark.text))
    if finding := run.mark.finding:
        yield fitted(console.words(READ_AS.format(how=finding.how)))
        if board := fault_diagram(finding):
            yield from ("", *board)
    yield from ("", console.words(_COMMAND.format(command=_command_line(run.call.words))))
    streams = {_INPUT: run.call.input.splitlines(), _OUTPUT: run.output, _ERRORS: run.errors}
    for title, said in streams.items():
        if said:
            yield console.words(title)
            yield from (f"  {printable(line.expandtabs())}".rstrip() for line in said)


def _watch_command(call: Call, board: Board) -> str:
    """Return the command that follows the same run. A Python program needs no prints for that."""
    words = ["horse", "watch", "--size", f"{board.width}x{board.height}"]
    words += ["--holes", " ".join(hole_names(board))] if board.holes else []
    words += [] if board.piece.is_knight else ["--piece", str(board.piece)]
    words += ["--input=" + call.input.removesuffix("\n").replace("\n", "\\n")] if call.input else []
    program = list(call.words)
    if _PYTHON.fullmatch(Path(program[0]).name) and WatchRequest(program[1:] or [""]).is_python:
        del program[0]
    has_no_options = WatchRequest(program).is_python and not any(it[:1] == "-" for it in program)
    return _command_line([*words, *([] if has_no_options else ["--"]), *program])


def _command_line(words: Sequence[str]) -> str:
    return printable((subprocess.list2cmdline if os.name == "nt" else shlex.join)(words))


def _table(
    programs: Sequence[Sequence[JudgedRun]],
    board: Board,
    told_in: Coordinates | None,
    console: Console,
) -> Iterator[str]:
    rows: list[Sequence[Text | str]] = [[_PROGRAM, *(_WORDS[result] for result in RESULTS)]]
    details = [[console.words(_FAILURE)]]
    for runs in programs:
        rows.append([printable(str(runs[0].file)), *map(str, tally(runs).values())])
        failure = typical_failure(runs)
        detail = [failure.mark.brief_text] if failure else []
        if failure and failure.start:
            start = in_both_ways(failure.start, board, told_in)
            detail = [_FROM.format(start=start, message=failure.mark.brief_text)]
        details.append(list(map(console.words, detail)))
    yield from beside(console.table(rows, "<" + ">" * len(RESULTS)), details)
    score = _CLASS_SCORE.format(
        board=describe(board), right=details.count([]), programs=len(programs)
    )
    yield from ("", console.words(score))
