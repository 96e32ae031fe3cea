"""`horse count` counts the tours."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator

from horse.cli.console import Console, Status
from horse.cli.options import file_options, search_options, task_options
from horse.cli.parser import Parser
from horse.cli.reports import records
from horse.library.errors import InputError, Undecided
from horse.library.formats.grid import HOLE_SIGN, grid_lines
from horse.library.language import Text, joined
from horse.library.model.board import Board, board_as_json, describe
from horse.library.model.clues import clue_names
from horse.library.model.square import Square, file_name
from horse.library.model.symmetry import TURN_NAMES
from horse.library.model.task import Task
from horse.library.solving.counting import (
    DEFAULT_TIME_LIMIT,
    GIGABYTE,
    OutOfTimeError,
    count_per_square,
    count_tours,
)

EXAMPLES = [
    "horse count --size 5",
    "horse count --closed",
    "horse count --time-limit inf --resume chessboard.json",
    'horse count --size 6 --after "a1 b3 c5" --end f1',
    "horse count --symmetric half",
    "horse count --size 5 --per-square",
]

_LONGEST_OPENING_SHOWN = 6
_GAP = 2

_COUNTING = Text("Counting", "Подсчёт")
_ALLOW = Text(
    " To allow it, add --time-limit inf.", " Чтобы снять предел, добавьте --time-limit inf."
)
_SUGGEST_RESUME = Text(
    " With --resume FILE you can stop it and go on later.",
    " С --resume ФАЙЛ подсчёт можно прервать, а потом продолжить.",
)
_STOPPED = Text(
    "Stopped. The same command goes on from the finished passes.",
    "Подсчёт прерван. Та же команда продолжит его, не повторяя законченных проходов.",
)
_START_UNUSED = Text(
    "--per-square counts every start; leave out --start",
    "--per-square считает все старты; уберите --start",
)
_UNUSED = Text("--per-square takes no --{option}", "с --per-square нельзя задать --{option}")
_OPEN = Text(
    "Open tours of {board}{terms}: {count} (move sequences, closed ones included)",
    "Обходов доски {board}{terms}: {count} (последовательности ходов, включая замкнутые)",
)
_CLOSED = Text(
    "Closed tours of {board}{terms}: {count} (cycles, whatever their start and direction)",
    "Замкнутых обходов доски {board}{terms}: {count} (циклы, без учёта начала и направления)",
)
_COMPLETIONS = Text(
    "Tours of {board}{terms} that meet the clues: {count}",
    "Обходов доски {board}{terms}, отвечающих условиям: {count}",
)
_FROM = Text(" from {start}", " с клетки {start}")
_AFTER = Text(" after {moves}", " после {moves}")
_TO = Text(" to {end}", " до клетки {end}")
_SYMMETRIC = Text(", unchanged by {turn}", ", которых не меняет {turn}")


def configure(parser: Parser) -> None:
    task_options.add_task(parser)
    parser.option(
        "--per-square",
        action="store_true",
        help=Text("a count for each starting square", "отдельно для каждой начальной клетки"),
    )
    file_options.add_text_or_json(parser)
    search_options.add_time_limit(
        parser, Text("600; inf for none", "по умолчанию 600; inf — без предела")
    )
    parser.set_defaults(time_limit=DEFAULT_TIME_LIMIT)
    parser.option(
        "--memory-limit",
        metavar="GB",
        type=float,
        help=Text(
            "use at most this much memory (default: 2)", "предел памяти в ГБ (по умолчанию 2)"
        ),
    )
    parser.option(
        "--resume",
        metavar="FILE",
        help=Text(
            "keep the finished passes in this file, and go on from those that it has",
            "хранить законченные проходы в этом файле и продолжать с того же места",
        ),
    )


def run(arguments: Namespace, console: Console) -> Status:
    if arguments.per_square:
        _refuse_what_fixes_a_square(arguments)
    task = task_options.chosen_task(arguments)
    if arguments.per_square:
        task = task.starting_on(None)
    try:
        total, per_square = _counted(task, arguments, console)
    except OutOfTimeError as refusal:
        advice = _ALLOW if arguments.resume else _ALLOW + _SUGGEST_RESUME
        raise Undecided(refusal.text + advice) from None
    except KeyboardInterrupt:
        if arguments.resume:
            console.tell(_STOPPED)
        raise
    # The count of a long board has more digits than Python will print unasked.
    sys.set_int_max_str_digits(0)
    if arguments.format == "json":
        console.show(records.as_json(_record(task, total, per_square, arguments)))
        return Status.DONE
    if per_square:
        console.show("\n".join(_grid(task.board, per_square)) + "\n")
    console.show(_sentence(task, total))
    return Status.DONE


def _counted(task: Task, arguments: Namespace, console: Console) -> tuple[int, dict[Square, int]]:
    """Return the total, and the count for each square if that is asked for."""
    seconds, resume = arguments.time_limit, arguments.resume
    memory = None if arguments.memory_limit is None else arguments.memory_limit * GIGABYTE
    with console.progress(_COUNTING) as progress:
        if not arguments.per_square:
            return count_tours(task, seconds, memory, progress, resume), {}
        per_square = count_per_square(task, seconds, memory, progress, resume)
    # Every cycle passes through every square.
    total = max(per_square.values()) if task.goal.closed else sum(per_square.values())
    return total, per_square


def _refuse_what_fixes_a_square(arguments: Namespace) -> None:
    if arguments.start is not None:
        raise InputError(_START_UNUSED)
    for option in ("clues", "end", "after"):
        if getattr(arguments, option):
            raise InputError(_UNUSED.format(option=option))


def _sentence(task: Task, total: int) -> Text:
    sentence = _COMPLETIONS if task.goal.clues else _CLOSED if task.goal.closed else _OPEN
    return sentence.format(board=describe(task.board), terms=_terms(task), count=total)


def _terms(task: Task) -> Text:
    """Say what narrows the count. Every cycle passes through a start or an end given alone."""
    opening, goal, terms = task.opening, task.goal, []
    ends_matter = not goal.closed or goal.clues or (task.start and goal.end)
    if len(opening) > 1:
        is_short = len(opening) <= _LONGEST_OPENING_SHOWN
        shown = opening if is_short else (*opening[:2], "...", *opening[-2:])
        terms.append(_AFTER.format(moves=" ".join(map(str, shown))))
    elif task.start and ends_matter:
        terms.append(_FROM.format(start=task.start))
    if goal.end and ends_matter:
        terms.append(_TO.format(end=goal.end))
    if goal.symmetric:
        terms.append(_SYMMETRIC.format(turn=TURN_NAMES[goal.symmetric]))
    return joined(terms, "")


def _record(
    task: Task, total: int, per_square: dict[Square, int], arguments: Namespace
) -> records.Record:
    """`start` and `after` each repeat their own option, though the task has one opening."""
    board, goal = task.board, task.goal
    after = task.opening if (arguments.after or "").strip() else ()
    always = {
        "count": total,
        "kind": "closed" if goal.closed else "open",
        **board_as_json(board),
        "start": None if after and arguments.start is None else task.start,
    }
    if_given = {
        "per_square": {str(square): number for square, number in per_square.items()},
        "end": goal.end,
        "after": after,
        "symmetric": goal.symmetric,
        "clues": clue_names(goal.clues),
    }
    return {**always, **records.without_blanks(if_given)}


def _grid(board: Board, per_square: dict[Square, int]) -> Iterator[str]:
    """Counts are long, so each column is only as wide as its own."""
    cells = {square: str(number) for square, number in per_square.items()}
    widths = [len(file_name(file)) for file in range(board.width)]
    for square, cell in cells.items():
        widths[square.file] = max(widths[square.file], len(cell))
    spaced = [width + _GAP for width in widths]
    return grid_lines(board, lambda square: cells.get(square, HOLE_SIGN), spaced, ruled=False)
