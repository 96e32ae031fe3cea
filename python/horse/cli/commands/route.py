"""`horse route` finds a shortest way between two squares."""

from __future__ import annotations

from argparse import Namespace

from horse.cli.console import Console, Status
from horse.cli.options import search_options, task_options
from horse.cli.parser import Parser
from horse.library.language import Text
from horse.library.model.piece import parsed_jumps
from horse.library.model.square import Square
from horse.library.solving.routing import route

EXAMPLES = [
    "horse route a1 h8",
    'horse route --holes "b3 d4" a1 h8',
    'horse route --jumps "1,2 2,1" a1 g7',
]

_MOVES = Text("{moves:move|moves}", "{moves:ход|хода|ходов}")
_NO_WAY = Text("There is no way from {start} to {end}.", "Пути с {start} на {end} нет.")


def configure(parser: Parser) -> None:
    parser.option("origin", metavar="FROM", help=Text("the first square", "откуда"))
    parser.option("target", metavar="TO", help=Text("the last square", "куда"))
    task_options.add_board(parser)
    search_options.add_order(parser)
    jumps = Text(
        'the only jumps allowed, each in just one direction, like "1,2 2,1"',
        'только эти прыжки, каждый в одну сторону, например "1,2 2,1"',
    )
    parser.option("--jumps", metavar="JUMPS", help=jumps)


def run(arguments: Namespace, console: Console) -> Status:
    board = task_options.chosen_task(arguments).board
    start, end = (
        Square.parse(task_options.typed_squares(arguments, it, board))
        for it in ("origin", "target")
    )
    order, jumps = search_options.chosen_order(arguments, board, console), None
    if arguments.jumps is not None:
        jumps = search_options.as_files_and_ranks(parsed_jumps(arguments.jumps), arguments, console)
    way = route(board, start, end, order=order, jumps=jumps)
    if way is None:
        console.tell(_NO_WAY.format(start=start, end=end))
        return Status.NO
    console.write([" ".join(map(str, way)).encode() + b"\n"])
    console.tell(_MOVES.format(moves=len(way) - 1))
    return Status.DONE
