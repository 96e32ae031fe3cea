"""`horse solve` finds a tour, lists them all, or says why there is none."""

from __future__ import annotations

import itertools
from argparse import Namespace
from collections.abc import Iterator

from horse.cli.console import Console, Status
from horse.cli.options import file_options, search_options, task_options
from horse.cli.parser import Parser
from horse.library.errors import InputError, Undecided
from horse.library.formats import png, tour_formats
from horse.library.language import Text
from horse.library.model.board import describe
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.model.task import Task
from horse.library.solving.listing import Listing
from horse.library.solving.methods import METHODS
from horse.library.solving.reasons import NoTour
from horse.library.solving.solver import DEFAULT_TIME_LIMIT, find_tour
from horse.library.tour import Tour

EXAMPLES = [
    "horse solve --start e4 --closed",
    "horse solve --size 7 --start a2",
    'horse solve --size 10 --piece "3,0 2,2"',
    'horse solve --after "a1 b3 c5" -o tour.svg',
    'horse solve --clues "1=a1 17=d4 64=h1"',
    "horse solve --size 5 --start c3 --all --limit 10",
    "horse solve --closed --random --all --limit 30",
    "horse solve --size 10 --symmetric quarter -o tour.svg",
]

_READ_AS = Text(
    "Read as: {count:clue|clues} on {board}.",
    "Прочитано как: доска {board}, {count:условие|условия|условий}.",
)
_MAP_READ_AS = Text("Read as: {board}.", "Прочитано как: доска {board}.")
_LIMIT_NEEDS_ALL = Text(
    "--limit goes with --all; a search is bounded by --time-limit",
    "--limit указывают вместе с --all; поиск ограничивает --time-limit",
)
_ALL_HAS_NO_METHOD = Text(
    "--all has its own method; leave out --method and --order",
    "у --all свой метод; уберите --method и --order",
)
_ALL_HAS_NO_DRAWING = Text(
    "{format} holds one tour; with --all use a text format",
    "в формате {format} помещается один обход; с --all выберите текстовый формат",
)


def configure(parser: Parser) -> None:
    task_options.add_task(parser)
    parser.option(
        "--random",
        action="store_true",
        help=Text(
            "draw by chance; --seed repeats a draw", "выбрать наугад; --seed повторяет выбор"
        ),
    )
    search_options.add_seed(parser)
    search_options.add_method(parser, METHODS)
    parser.option("--all", action="store_true", help=Text("list every tour", "вывести все обходы"))
    parser.option(
        "--limit",
        metavar="N",
        type=int,
        help=Text("with --all, stop after N tours", "с --all: вывести не больше N обходов"),
    )
    search_options.add_time_limit(
        parser,
        Text("60; with --all, for the first tour", "по умолчанию 60; с --all — на первый обход"),
    )
    file_options.add_output(parser)


def run(arguments: Namespace, console: Console) -> Status:
    task = task_options.chosen_task(arguments)
    console.name_square = task_options.naming(arguments, task.board)
    if arguments.all:
        _list_tours(task, arguments, console)
        return Status.DONE
    format = file_options.tour_format(arguments)
    if arguments.limit is not None:
        raise InputError(_LIMIT_NEEDS_ALL)
    if format == "png":
        png.check_size(task.board.width, task.board.height)  # before a search that may be long
    tour = _one_tour(task, arguments, console)
    console.write(tour_formats.encode(tour, format), arguments.output)
    return Status.DONE


def _one_tour(task: Task, arguments: Namespace, console: Console) -> Tour:
    try:
        return find_tour(
            task,
            arguments.seed,
            DEFAULT_TIME_LIMIT if arguments.time_limit is None else arguments.time_limit,
            method=search_options.chosen_method(arguments),
            order=search_options.chosen_order(arguments, task.board, console),
            by_chance=arguments.random and not arguments.all,
            name=console.name_square,
        )
    except NoTour:
        _tell_how_files_were_read(task, arguments, console)
        raise


def _tell_how_files_were_read(task: Task, arguments: Namespace, console: Console) -> None:
    """Say how a file was read, since a misread one would look like a wrong "no tour"."""
    board = describe(task.board)
    if task.goal.clues and task_options.is_file_of_clues(arguments.clues):
        console.tell(_READ_AS.format(count=len(task.goal.clues), board=board))
    elif arguments.board is not None and arguments.board not in BUILT_IN_TASKS:
        console.tell(_MAP_READ_AS.format(board=board))


def _list_tours(task: Task, arguments: Namespace, console: Console) -> None:
    format = file_options.tour_format(arguments, "moves")
    limit = search_options.chosen_limit(arguments)
    if search_options.chosen_method(arguments) != "auto":
        raise InputError(_ALL_HAS_NO_METHOD)
    if format in tour_formats.DRAWINGS:
        raise InputError(_ALL_HAS_NO_DRAWING.format(format=format))
    listing = Listing(task, arguments.seed, arguments.time_limit, arguments.random)
    _one_tour(task, arguments, console)  # raises the reason if there are none
    _write_all(_pieces(listing, limit, format), arguments.output, console)


def _pieces(listing: Listing, limit: int | None, format: str) -> Iterator[bytes]:
    if format == "moves" and listing.has_lines:
        yield from listing.lines(limit)
        return
    for number, tour in enumerate(itertools.islice(listing.tours(), limit)):
        if number and format not in ("moves", "json"):
            yield b"\n"
        yield from tour_formats.encode(tour, format)


def _write_all(pieces: Iterator[bytes], output: str | None, console: Console) -> None:
    """If the time runs out, the tours found by then are still written."""
    cut_short = None

    def in_time() -> Iterator[bytes]:
        nonlocal cut_short
        try:
            yield from pieces
        except Undecided as error:
            cut_short = error

    console.write(in_time(), output)
    if cut_short:
        raise cut_short
