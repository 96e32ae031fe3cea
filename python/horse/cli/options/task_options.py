"""The options that state a task: a board, an opening and a goal."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from collections.abc import Callable
from typing import cast

from horse.cli.parser import Parser, suggestion
from horse.library.errors import InputError
from horse.library.language import Text, quoted
from horse.library.model.assignment import Assignment
from horse.library.model.board import Board
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.model.coordinates import AXES, Coordinates, has_pairs, in_both_ways
from horse.library.model.piece import KNIGHT, PIECE_NAMES, Piece, checked_piece
from horse.library.model.square import Square
from horse.library.model.symmetry import SYMMETRIES
from horse.library.model.task import TERMS, Task, Terms

_SIZE = re.compile(r"\s*([0-9]{1,18})\s*(?:[xXхХ×*]\s*([0-9]{1,18})\s*)?")
# Such as `17 d4`, `17:d4` or `17d4`.
_BEGINS_LIKE_A_CLUE = re.compile(r"\s*\d+([\s:,-]|[a-z]\d+( |$))")
_BAD_SIZE = Text(
    "{size} is not a size; write files x ranks, like 8x6, or one number for a square board",
    "{size} — не размер; укажите ширину и высоту, например 8x6, или одно число",
)
_BOARD_TWICE = Text(
    "--board gives the whole board; leave out --size and --holes",
    "--board задаёт доску целиком; уберите --size и --holes",
)
_NO_SUCH_BOARD = Text(
    "{name} is neither a file nor a built-in board ({names})",
    "{name} — не файл и не встроенная доска ({names})",
)


def add_board(parser: Parser, default: Text | str = "8x8") -> None:
    size = Text("files by ranks (default: {size})", "ширина и высота доски (по умолчанию {size})")
    parser.option(
        "--size",
        metavar="WxH",
        help=size.format(size=default),
    )
    parser.option(
        "--holes",
        metavar="SQUARES",
        help=Text('squares to leave out, like "d4 e4"', 'вырезанные клетки, например "d4 e4"'),
    )
    parser.option(
        "--board",
        metavar="MAP",
        help=Text(
            "a map file, - for standard input, or one of: {names}",
            "файл с картой доски, «-» (стандартный ввод) или одна из досок: {names}",
        ).format(names=", ".join(BUILT_IN_TASKS)),
    )
    piece = Text(
        'jumps like "3,0 2,2", or one of: {names} (default: knight)',
        'прыжки, например "3,0 2,2", или одна из фигур: {names} (по умолчанию knight)',
    )
    parser.option("--piece", metavar="PIECE", help=piece.format(names=", ".join(PIECE_NAMES)))
    axes = Text(
        "the order in a pair; rows count from the top, ranks from the bottom "
        "(default: row-col for squares, file-rank for jumps)",
        "порядок чисел в паре; row считается сверху, rank — снизу "
        "(по умолчанию row-col для клеток и file-rank для прыжков)",
    )
    parser.option("--axes", choices=list(AXES), help=axes)
    base = Text("the number that counting starts from", "с какого числа начинается счёт")
    parser.option("--base", choices=(0, 1), type=int, help=base)


def add_start(parser: Parser) -> None:
    text = Text(
        "the first square, like e4, or as row,col like 4,4",
        "начальная клетка: e4 или строка и столбец, например 4,4",
    )
    parser.option("--start", metavar="SQUARE", help=text)


def add_goal(parser: Parser) -> None:
    """Add all that can be asked of a tour, apart from how it begins."""
    parser.option("--end", metavar="SQUARE", help=Text("the last square", "последняя клетка"))
    closed = Text("end one move from the start", "закончить в одном ходе от начала")
    parser.option("--closed", action="store_true", help=closed)
    symmetric = Text(
        "closed tours that a half or a quarter turn lays on themselves",
        "замкнутые обходы, которые не меняет поворот на 180° (half) или на 90° (quarter)",
    )
    parser.option("--symmetric", choices=SYMMETRIES, help=symmetric)
    add_clues(parser)


def add_clues(parser: Parser) -> None:
    text = Text(
        'where some moves are, like "1=a1 17=d4"; or a file with a puzzle',
        'где стоят некоторые ходы, например "1=a1 17=d4", или файл с головоломкой',
    )
    parser.option("--clues", metavar="CLUES", help=text)


def add_opening(parser: Parser) -> None:
    add_start(parser)
    text = Text('the moves made so far, like "a1 b3"', 'уже сделанные ходы, например "a1 b3"')
    parser.option("--after", metavar="SQUARES", help=text)


def add_task(parser: Parser) -> None:
    add_board(parser)
    add_opening(parser)
    add_goal(parser)


def asked_piece(arguments: Namespace) -> Piece | None:
    return None if arguments.piece is None else checked_piece(arguments.piece)


def typed_coordinates(arguments: Namespace) -> Coordinates:
    return Coordinates.given(arguments.axes, arguments.base)


def typed_squares(arguments: Namespace, option: str, board: Board) -> str:
    """Return what the option holds, with a name in place of each pair."""
    return typed_coordinates(arguments).with_names(getattr(arguments, option, None) or "", board)


def naming(arguments: Namespace, board: Board) -> Callable[[Square], str]:
    """Return the way to name squares: whoever speaks in pairs is answered in pairs too."""
    in_pairs = arguments.axes or has_pairs(getattr(arguments, "start", None))
    coordinates = typed_coordinates(arguments) if in_pairs else None
    return lambda square: in_both_ways(square, board, coordinates)


def chosen_task(arguments: Namespace) -> Task:
    """Return the task of the options, on the chessboard unless they give another board."""
    drawn = given_board(arguments)
    board, assignment = chosen_assignment(arguments, drawn)
    task = assignment.on(board or Board(piece=asked_piece(arguments) or KNIGHT))
    # The start that a map suggests gives way to an opening, and to clues, which may imply one.
    is_start_free = not task.opening and not task.goal.clues
    return task.after(drawn.opening) if drawn and is_start_free else task


def given_task(arguments: Namespace) -> Task | None:
    """Return what the board's options and the clues say, or None if there are none."""
    if arguments.clues is None:
        return given_board(arguments)
    return chosen_task(arguments)


def chosen_assignment(arguments: Namespace, drawn: Task | None) -> tuple[Board | None, Assignment]:
    """Return the board, if it is known, and what the options ask for on any board.

    `drawn` is what `given_board` gave, whose goal still holds. A file of clues gives a board too.
    """
    board = drawn.board if drawn else None
    terms = cast(Terms, {name: getattr(arguments, name) for name in TERMS if name in arguments})
    if drawn and drawn.goal.closed:
        terms["closed"] = True
    clues = terms.get("clues")
    if isinstance(clues, str) and is_file_of_clues(clues):
        # Imported late: the reader is large, and most calls have no use for it.
        from horse.library.clue_puzzles.clue_files import read_clues

        board, found = read_clues(clues, board, asked_piece(arguments))
        terms["clues"] = dict(found)
    return board, Assignment(terms, typed_coordinates(arguments))


def is_file_of_clues(clues: str) -> bool:
    """Say whether `--clues` names a file. If none exists, what looks like a clue is a list."""
    looks_like_a_list = "=" in clues or not clues.strip() or _BEGINS_LIKE_A_CLUE.match(clues)
    return os.path.lexists(clues) or not looks_like_a_list


def given_board(arguments: Namespace) -> Task | None:
    """Return the board, with any start or goal that it comes with, or None if none is given."""
    piece = asked_piece(arguments) or KNIGHT
    if arguments.board is not None:
        if arguments.size is not None or arguments.holes is not None:
            raise InputError(_BOARD_TWICE)
        built_in = BUILT_IN_TASKS.get(arguments.board)
        return built_in.for_piece(piece) if built_in else _task_from_map(arguments.board, piece)
    if arguments.size is None and arguments.holes is None:
        return None
    size = _SIZE.fullmatch("8" if arguments.size is None else arguments.size)
    if not size:
        raise InputError(_BAD_SIZE.format(size=quoted(arguments.size)))
    whole = Board(int(size[1]), int(size[2] or size[1]))
    holes = typed_squares(arguments, "holes", whole)
    return Task(Board(whole.width, whole.height, holes, piece=piece))


def _task_from_map(name: str, piece: Piece) -> Task:
    # Imported late: the reader is large, and most calls have no use for it.
    from horse.library.reading import read_board_map

    if name != "-" and not os.path.lexists(name):
        problem = _NO_SUCH_BOARD.format(name=quoted(name), names=", ".join(BUILT_IN_TASKS))
        raise InputError(problem + suggestion(name, BUILT_IN_TASKS))
    board, start = read_board_map(name, piece)
    return Task(board).starting_on(start)
