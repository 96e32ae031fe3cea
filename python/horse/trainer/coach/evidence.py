"""The moves and the parts of the board that a reason rests on."""

from __future__ import annotations

from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.solving.reasons import blamed
from horse.trainer.coach.advice import Loss

_ABOUT_WAYS = ("dead_ends", "last_by_colour", "last_elsewhere", "crowded", "forced_moves")
_ABOUT_PARTS = ("parts", "narrow", "bottleneck", "bottleneck_ahead")


def ways_that_matter(board: Board, loss: Loss) -> list[tuple[Square, Square]]:
    """Return the few ways that the squares to blame have left."""
    path, reason = loss
    if reason.kind not in _ABOUT_WAYS:
        return []
    # The crowded square comes first, and it is its neighbours that are short of ways.
    squares = blamed(reason)[1:] if reason.kind == "crowded" else blamed(reason)
    return [(square, to) for square in squares for to in board.moves(square) if to not in path[:-1]]


def parts_that_matter(board: Board, loss: Loss) -> list[list[Square]]:
    """Return the parts that the reason says the free squares fall into."""
    path, reason = loss
    if reason.kind not in _ABOUT_PARTS:
        return []
    dividing = () if reason.kind == "parts" else reason.squares
    unseen = set(board) - {*path, *dividing}
    parts = []
    while unseen:
        part = [min(unseen)]
        unseen.remove(part[0])
        for square in part:
            reached = unseen.intersection(board.moves(square))
            unseen -= reached
            part += reached
        parts.append(part)
    return parts
