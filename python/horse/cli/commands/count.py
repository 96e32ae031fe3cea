"""`horse count`."""

from __future__ import annotations

import json
import sys
from argparse import Namespace

from horse.cli import options
from horse.cli.console import Console, Status
from horse.cli.parser import Parser
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board, describe, hole_names
from horse.library.model.square import Square, file_name
from horse.library.solving.counting import (
    DEFAULT_TIME_LIMIT,
    GIGABYTE,
    count_per_square,
    count_tours,
)

EXAMPLES = [
    "horse count --size 5",
    "horse count --size 6 --closed",
    "horse count --size 5 --per-square",
]

_COUNTING = Text("Counting", "Подсчёт")
_START_UNUSED = Text(
    "--per-square counts every start; leave out --start",
    "--per-square считает все старты; уберите --start",
)
_RESULTS = {
    False: Text(
        "Open tours of {board}{start}: {count} (move sequences, closed ones included)",
        "Обходов доски {board}{start}: {count} (последовательности ходов, включая замкнутые)",
    ),
    True: Text(
        "Closed tours of {board}: {count} (cycles, whatever their start and direction)",
        "Замкнутых обходов доски {board}: {count} (циклы, без учёта начала и направления)",
    ),
}
_COMPLETIONS = Text(
    "Tours of {board}{start} that meet the clues: {count}",
    "Обходов доски {board}{start}, отвечающих условиям: {count}",
)
_CLUES_UNUSED = Text("--per-square takes no --clues", "с --per-square нельзя задать --clues")
_FROM = Text(" from {start}", " с клетки {start}")


def configure(parser: Parser) -> None:
    options.add_board(parser)
    options.add_start(parser)
    options.add_closed(parser)
    options.add_clues(parser)
    parser.option(
        "--per-square",
        action="store_true",
        help=Text("a count for each starting square", "отдельно для каждой начальной клетки"),
    )
    options.add_text_or_json(parser)
    options.add_time_limit(parser, Text("600", "по умолчанию 600"))
    parser.set_defaults(time_limit=DEFAULT_TIME_LIMIT)
    parser.option(
        "--memory-limit",
        metavar="GB",
        type=float,
        help=Text(
            "use at most this much memory (default: 2)", "предел памяти в ГБ (по умолчанию 2)"
        ),
    )


def run(arguments: Namespace, console: Console) -> Status:
    if arguments.per_square and arguments.start is not None:
        raise InputError(_START_UNUSED)
    if arguments.per_square and arguments.clues is not None:
        raise InputError(_CLUES_UNUSED)
    puzzle, seconds = options.chosen_puzzle(arguments), arguments.time_limit
    board, closed = puzzle.board, puzzle.goal.closed
    start = None if arguments.per_square else puzzle.start
    memory = None if arguments.memory_limit is None else arguments.memory_limit * GIGABYTE
    each = {}
    with console.progress(_COUNTING) as bar:
        if arguments.per_square:
            each = count_per_square(board, puzzle.goal, seconds, memory, bar)
            total = max(each.values()) if closed else sum(each.values())
        else:
            total = count_tours(board, puzzle.goal, start, seconds, memory, bar)
    # The count of a long board has more digits than Python will print unasked.
    sys.set_int_max_str_digits(0)
    if arguments.format == "json":
        console.show(_as_json(board, start, closed, total, each))
        return Status.DONE
    if each:
        console.show("\n".join(_as_grid(board, each, console)) + "\n")
    origin = _FROM.format(start=start) if start else ""
    result = _COMPLETIONS if puzzle.goal.clues else _RESULTS[closed]
    console.show(result.format(board=describe(board), start=origin, count=total))
    return Status.DONE


def _as_json(
    board: Board, start: Square | None, closed: bool, total: int, each: dict[Square, int]
) -> str:
    result: dict[str, object] = {
        "count": total,
        "kind": "closed" if closed else "open",
        "width": board.width,
        "height": board.height,
        "holes": hole_names(board),
        "start": start and str(start),
    }
    if each:
        result["per_square"] = {str(square): number for square, number in each.items()}
    return json.dumps(result)


def _as_grid(board: Board, each: dict[Square, int], console: Console) -> list[str]:
    files = range(board.width)
    rows = [
        [f"{rank + 1} |", *(str(each.get(Square(file, rank), "#")) for file in files)]
        for rank in reversed(range(board.height))
    ]
    return console.table([*rows, ["", *map(file_name, files)]], ">" * (board.width + 1))
