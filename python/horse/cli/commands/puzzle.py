"""`horse puzzle` makes clue puzzles."""

from __future__ import annotations

import itertools
from argparse import Namespace
from datetime import date, timedelta
from pathlib import PurePath

from horse.cli.console import Console, Status
from horse.cli.options import file_options, task_options
from horse.cli.parser import Parser
from horse.library.clue_puzzles import puzzle_formats
from horse.library.clue_puzzles.levels import DEFAULT_LEVEL, LEVELS
from horse.library.clue_puzzles.making import daily_seed, fresh_seed, puzzle
from horse.library.errors import InputError
from horse.library.formats import tour_formats
from horse.library.language import Text, quoted

EXAMPLES = [
    "horse puzzle",
    "horse puzzle --daily",
    "horse puzzle --piece king --size 7",
    "horse puzzle --size 6 --level easy --count 6 -o sheet.html",
    "horse puzzle --board heart --level hard --seed 1 -o slide.svg",
]

MAX_COUNT = 1000
_TODAY = "today"

_SEED_OR_DAY = Text("give --seed or --daily, not both", "укажите либо --seed, либо --daily")
_BAD_DATE = Text(
    "{value} is not a date; write it like 2027-01-31", "{value} — не дата; пишите так: 2027-01-31"
)
_BAD_COUNT = Text("--count is from 1 to {limit:,}", "--count — число от 1 до {limit:,}")
_ONE_PICTURE = Text(
    "svg holds one puzzle; with --count use html, text or json",
    "в svg помещается одна головоломка; с --count выберите html, text или json",
)


def configure(parser: Parser) -> None:
    task_options.add_board(parser)
    level = Text(
        "the hardest reasoning needed (default: medium)", "трудность (по умолчанию medium)"
    )
    parser.option("--level", choices=list(LEVELS), default=DEFAULT_LEVEL, help=level)
    seed = Text("the same number gives the same puzzle", "номер варианта: даёт ту же головоломку")
    parser.option("--seed", metavar="N", type=int, help=seed)
    daily = Text(
        "the puzzle of a day (default: today)", "головоломка дня (по умолчанию сегодняшняя)"
    )
    parser.option("--daily", metavar="DATE", nargs="?", const=_TODAY, help=daily)
    count = Text(
        "how many, from the following seeds or days", "сколько их нужно; seed или дни идут подряд"
    )
    parser.option("--count", metavar="N", type=int, default=1, help=count)
    file_options.add_output(parser, puzzle_formats.FORMATS)


def run(arguments: Namespace, console: Console) -> Status:
    board, format = task_options.chosen_task(arguments).board, _format(arguments)
    if not 1 <= arguments.count <= MAX_COUNT:
        raise InputError(_BAD_COUNT.format(limit=MAX_COUNT))
    if format == "svg" and arguments.count > 1:
        raise InputError(_ONE_PICTURE)
    puzzles = (puzzle(board, level=arguments.level, seed=seed) for seed in _seeds(arguments))
    # The first is made at once, so that a refusal comes before any file is touched.
    puzzles_in_turn = itertools.chain([next(puzzles)], puzzles)
    console.write(
        puzzle_formats.encode(puzzles_in_turn, format, console.language), arguments.output
    )
    return Status.DONE


def _format(arguments: Namespace) -> str:
    name = arguments.output or ""
    if arguments.format:
        return str(arguments.format)
    if PurePath(name).suffix.lower() in (".html", ".htm"):
        return "html"
    return tour_formats.for_file(name, puzzle_formats.FORMATS, "text")


def _seeds(arguments: Namespace) -> list[int]:
    steps = range(arguments.count)
    if arguments.daily is None:
        first = fresh_seed() if arguments.seed is None else arguments.seed
        return [first + step for step in steps]
    if arguments.seed is not None:
        raise InputError(_SEED_OR_DAY)
    try:
        day = date.today() if arguments.daily == _TODAY else date.fromisoformat(arguments.daily)
        return [daily_seed(day + timedelta(step)) for step in steps]
    except (ValueError, OverflowError):
        raise InputError(_BAD_DATE.format(value=quoted(arguments.daily))) from None
