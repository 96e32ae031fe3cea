"""The options of `check`, `convert` and `judge` that settle how a tour is read."""

from __future__ import annotations

from argparse import Namespace

from horse.cli.options import task_options
from horse.cli.parser import Parser
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.reading.choices import VALUES, Choices

_HELP = {
    "numbers": Text(
        "what bare numbers are: move numbers in a grid, square numbers, or pairs",
        "что означают числа: номера ходов в таблице, номера клеток или пары координат",
    ),
    "blanks": Text(
        "what a grid's blank cells are", "пустые клетки таблицы вырезаны или не пройдены"
    ),
}
_AS_IN_FILE = Text("as the file says or implies", "по содержимому файла")
_INPUT_TWICE = Text(
    "standard input can be read only once", "стандартный ввод можно прочитать только один раз"
)


def add_reading(parser: Parser, default_size: Text | str = _AS_IN_FILE) -> None:
    task_options.add_board(parser, default_size)
    for name, text in _HELP.items():
        parser.option(f"--{name}", choices=VALUES[name], help=text)


def add_last(parser: Parser) -> None:
    text = Text("of several tours, mark only the last", "из нескольких обходов брать последний")
    parser.option("--last", action="store_true", help=text)


def check_input_is_read_once(arguments: Namespace, files: list[str]) -> None:
    if [*files, arguments.board, getattr(arguments, "clues", None)].count("-") > 1:
        raise InputError(_INPUT_TWICE)


def chosen_reading(arguments: Namespace, board: Board | None) -> Choices:
    meanings = arguments.numbers, arguments.base, arguments.axes, arguments.blanks
    return Choices(board, *meanings, asked_piece=task_options.asked_piece(arguments))
