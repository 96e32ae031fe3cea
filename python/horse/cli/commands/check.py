"""`horse check`."""

from __future__ import annotations

import collections
import glob
import os
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from horse.cli import options
from horse.cli.checking import reading_options, records, report
from horse.cli.console import Console, Status, is_closed_pipe
from horse.cli.parser import Parser
from horse.library.language import Text
from horse.library.marking import Checked, Checker, Unusable
from horse.library.model.board import Board
from horse.library.model.clues import Clues, checked_clues
from horse.library.reading.choices import Choices
from horse.library.reading.clue_files import read_clues
from horse.library.reading.source import in_file
from horse.library.solving.arguments import checked_time_limit

EXAMPLES = [
    "horse check output.txt",
    "python my_tour.py | horse check -",
    "horse check homework/*.txt --size 8 --format csv > marks.csv",
]

DEFAULT_TIME_LIMIT = 2.0
_LARGEST_BOARD = Board(10_000)


def configure(parser: Parser) -> None:
    parser.option(
        "files",
        metavar="FILE",
        nargs="+",
        help=Text("tours in any form; - for standard input", "обходы в любой записи; - для ввода"),
    )
    reading_options.add_reading(parser)
    options.add_clues(parser)
    parser.option(
        "--format",
        choices=("text", "csv", "json"),
        default="text",
        help=Text("the form of the report (default: text)", "вид отчёта (по умолчанию text)"),
    )
    options.add_time_limit(
        parser, Text("2 for each partial tour", "по умолчанию 2 на каждый неоконченный обход")
    )
    parser.set_defaults(time_limit=DEFAULT_TIME_LIMIT)


def run(arguments: Namespace, console: Console) -> Status:
    choices = reading_options.chosen_reading(arguments, arguments.files)
    clues: Clues = ()
    if arguments.clues is not None:
        choices, clues = _with_clues(choices, arguments.clues)
    checker = Checker(choices, checked_time_limit(arguments.time_limit), clues)
    status = Status.DONE

    def results() -> Iterator[Checked | Unusable]:
        nonlocal status
        for name in _expanded(arguments.files):
            for result in checker.check(name):
                if isinstance(result, Unusable):
                    console.tell("horse: " + console.words(in_file(name, result.problem)))
                    status = Status.UNUSABLE
                elif result.finding.verdict in ("partial", "invalid"):
                    status = max(status, Status.NO)
                yield result

    unreported = results()
    try:
        if arguments.format == "text":
            report.show(list(unreported), console)
        else:
            encode = records.as_csv if arguments.format == "csv" else records.as_json
            console.write(encode(unreported, console.language))
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        # Nobody reads the report, but the status still judges every tour.
        collections.deque(unreported, maxlen=0)
    return status


def _with_clues(choices: Choices, given: str) -> tuple[Choices, Clues]:
    """A file of clues gives the board too. With a list and no BOARD, each tour has its own."""
    if options.is_file_of_clues(given):
        board, clues = read_clues(given, choices.board)
        return replace(choices, board=board), clues
    return choices, checked_clues(choices.board or _LARGEST_BOARD, given)


def _expanded(names: list[str]) -> Iterator[str]:
    """The shells of Windows leave `*.txt` to the program."""
    for name in names:
        is_pattern = os.name == "nt" and ("*" in name or "?" in name)
        matches = sorted(glob.glob(name)) if is_pattern else []  # noqa: PTH207 (may be absolute)
        yield from matches or [name]
