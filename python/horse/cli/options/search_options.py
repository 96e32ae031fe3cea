"""The options that say how to search: the method, its order of jumps, its seed and its limits."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence

from horse.cli.console import Console
from horse.cli.options.task_options import typed_coordinates
from horse.cli.parser import Parser
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.coordinates import has_pairs
from horse.library.model.piece import KNIGHT, written_jumps
from horse.library.solving.arguments import (
    Jumps,
    Order,
    checked_count,
    checked_order,
    implied_method,
)

_OTHER_AXES = Text(
    "The jumps are taken as file,rank. If they are row,col like the squares, add --axes row-col.",
    "Прыжки поняты как сдвиги вправо и вверх. Если это строка и столбец, добавьте --axes row-col.",
)


def add_method(parser: Parser, methods: Sequence[str]) -> None:
    """The first of `methods` is the default."""
    text = Text("how to search (default: {name})", "способ поиска (по умолчанию {name})")
    parser.option("--method", choices=methods, help=text.format(name=methods[0]))
    parser.set_defaults(default_method=methods[0])
    add_order(parser)


def add_order(parser: Parser) -> None:
    text = Text(
        'all the jumps as file,rank offsets, or along --axes (for the knight: "{order}")',
        'все прыжки как сдвиги вправо и вверх или по осям --axes (для коня "{order}")',
    )
    parser.option("--order", metavar="JUMPS", help=text.format(order=written_jumps(KNIGHT.jumps)))


def add_seed(parser: Parser) -> None:
    text = Text("any number, for another result", "любое число, чтобы получить другой результат")
    parser.option("--seed", metavar="N", type=int, help=text)


def add_time_limit(parser: Parser, default: Text) -> None:
    text = Text(
        "give up after this long (default: {default})", "предел времени в секундах ({default})"
    )
    parser.option("--time-limit", metavar="SECONDS", type=float, help=text.format(default=default))


def chosen_method(arguments: Namespace) -> str:
    return implied_method(arguments.method, arguments.order, arguments.default_method)


def chosen_order(arguments: Namespace, board: Board, console: Console) -> Order | None:
    if arguments.order is None:
        return None
    return as_files_and_ranks(checked_order(board, arguments.order), arguments, console)


def as_files_and_ranks(jumps: Jumps, arguments: Namespace, console: Console) -> Jumps:
    """Convert jumps that were typed along `--axes`, and warn if that may have been forgotten."""
    if arguments.axes:
        return list(map(typed_coordinates(arguments).jump, jumps))
    if any(has_pairs(getattr(arguments, it, None)) for it in ("start", "origin")):
        console.tell(_OTHER_AXES)
    return jumps


def chosen_limit(arguments: Namespace) -> int | None:
    return None if arguments.limit is None else checked_count(arguments.limit, "--limit")
