"""The turns of the board that can lay a closed tour on itself."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Literal, get_args

from horse.library.errors import InputError
from horse.library.language import Text, quoted
from horse.library.model.board import Board
from horse.library.model.square import Square

Symmetry = Literal["half", "quarter"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)
TURNS: dict[Symmetry, Text] = {
    "half": Text("a half turn", "поворот на 180°"),
    "quarter": Text("a quarter turn", "поворот на 90°"),
}

_UNKNOWN = Text(
    "there is no symmetry {name}; choose half or quarter",
    "симметрии {name} нет; выберите half или quarter",
)


def checked_symmetry(name: object) -> Symmetry | None:
    if name is not None and not (isinstance(name, str) and name in SYMMETRIES):
        raise InputError(_UNKNOWN.format(name=quoted(name)))
    return name


def images(board: Board, symmetry: Symmetry, square: Square) -> list[Square]:
    """Where the turn takes a square, again and again. They need not be on the board."""
    file, rank = square.file, square.rank
    last_file, last_rank = board.width - 1, board.height - 1
    opposite = Square(last_file - file, last_rank - rank)
    if symmetry == "half":
        return [opposite]
    if board.width != board.height:
        return []
    return [Square(last_file - rank, file), opposite, Square(rank, last_rank - file)]


def is_symmetric(board: Board, symmetry: Symmetry, tour: Sequence[Square]) -> bool:
    """Whether the turn lays the closed tour's moves on themselves."""
    moves = set(map(frozenset, itertools.pairwise([*tour, tour[0]])))
    turned = {square: images(board, symmetry, square)[:1] for square in tour}
    return moves == {frozenset(it for end in move for it in turned[end]) for move in moves}
