"""The options of `check` and `convert` that settle how a file is read."""

from __future__ import annotations

from argparse import Namespace

from horse.cli import options
from horse.cli.parser import Parser
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.reading.choices import VALUES, Choices

_HELP = {
    "numbers": Text(
        "what bare numbers are: move numbers in a grid, square numbers, or pairs",
        "что означают числа: номера ходов в таблице, номера клеток или пары координат",
    ),
    "base": Text("the number that counting starts from", "с какого числа начинается счёт"),
    "axes": Text(
        "the order in a pair; rows count from the top, ranks from the bottom",
        "порядок чисел в паре; row считается сверху, rank — снизу",
    ),
    "blanks": Text(
        "what a grid's blank cells are", "пустые клетки таблицы вырезаны или не пройдены"
    ),
}
_INPUT_TWICE = Text(
    "standard input can be read only once", "стандартный ввод можно прочитать только один раз"
)


def add_reading(parser: Parser) -> None:
    options.add_board(parser, Text("as the file says or implies", "по содержимому файла"))
    for name, values in VALUES.items():
        parser.option(f"--{name}", choices=values, type=type(values[0]), help=_HELP[name])


def chosen_reading(arguments: Namespace, files: list[str]) -> Choices:
    if [*files, arguments.board, getattr(arguments, "clues", None)].count("-") > 1:
        raise InputError(_INPUT_TWICE)
    puzzle = options.given_board(arguments)
    board = puzzle.board if puzzle else None
    return Choices(board, arguments.numbers, arguments.base, arguments.axes, arguments.blanks)
