"""The other side's pieces, which stand still and make squares unsafe for the horse."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from horse.library.language import Text
from horse.library.model.board import Board, checked_square
from horse.library.model.square import Square
from horse.library.solving.by_hand import CHESSBOARD

_STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
_DIAGONAL = ((1, 1), (-1, 1), (-1, -1), (1, -1))


class GuardKind(NamedTuple):
    name: Text
    letter: Text
    directions: tuple[tuple[int, int], ...]


GUARD_KINDS = {
    "Q": GuardKind(Text("queen", "ферзь"), Text("Q", "Ф"), _STRAIGHT + _DIAGONAL),
    "R": GuardKind(Text("rook", "ладья"), Text("R", "Л"), _STRAIGHT),
    "B": GuardKind(Text("bishop", "слон"), Text("B", "С"), _DIAGONAL),
}


class Guard(NamedTuple):
    kind: GuardKind
    square: Square


def read_guards(pieces: str) -> tuple[Guard, ...]:
    """Read a list such as `Qd5 Rb2`."""
    return tuple(
        Guard(GUARD_KINDS[word[0]], checked_square(CHESSBOARD, word[1:])) for word in pieces.split()
    )


def unsafe_squares(guards: Sequence[Guard]) -> dict[Square, Guard]:
    """Return each square that a guard stands on or attacks. A line ends at another guard."""
    standing = {guard.square: guard for guard in guards}
    attacked = {}
    for guard in guards:
        for across, up in guard.kind.directions:
            for distance in itertools.count(1):
                point = guard.square.file + across * distance, guard.square.rank + up * distance
                if point not in CHESSBOARD or Square(*point) in standing:
                    break
                attacked[Square(*point)] = guard
    return attacked | standing


def safe_board(guards: Sequence[Guard]) -> Board:
    """Return the chessboard with a hole for each unsafe square."""
    return Board(CHESSBOARD.width, CHESSBOARD.height, unsafe_squares(guards))
