"""A path on the large board: labelled as in the DOS program, or drawn as a line."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from horse.library.model.board import Board
from horse.library.model.square import Square, dashed
from horse.trainer.shell import styles
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell, Diagram, Stroke


def path_diagram(board: Board, path: Sequence[Square], is_numbered: bool = False) -> Diagram:
    """Return the board with the path on it. `is_numbered` keeps the numbers beside the lines."""
    if not path:
        return Diagram()
    cells, strokes = {}, []
    for number, move in enumerate(itertools.pairwise(path), 1):
        colour, yields = styles.path_colour(number / len(board)), number > 1 and not is_numbered
        cells[move[0]] = Cell(Role.VISITED, numbered(number), yields, colour)
        strokes.append(Stroke(*move, colour))
    is_tour, horse = len(path) == len(board), _head(board, len(path))
    resting = Cell(Role.VISITED, horse, ink=styles.CHALK)
    cells[path[-1]] = resting if is_tour else Cell(Role.FROM, horse)
    if is_tour and board.is_move(path[-1], path[0]):
        strokes.insert(0, Stroke(path[-1], path[0], styles.CHALK))
    return Diagram(cells, path[-1], strokes)


def classic_diagram(board: Board, path: Sequence[Square]) -> Diagram:
    """Return the path as numbers, each over the square that the horse came from.

    A finished tour is drawn as in the other view, since its lines are the player's reward.
    """
    if len(path) == len(board):
        return path_diagram(board, path)
    cells = {}
    for number, square in enumerate(path, 1):
        is_last = number == len(path)
        texts = _head(board, number) if is_last else numbered(number)
        with_origin = [[*way, dashed(path[number - 2])] for way in texts[:2]] if number > 1 else []
        cells[square] = Cell(Role.FROM if is_last else Role.VISITED, with_origin + texts)
    return Diagram(cells, path[-1] if path else None, is_classic=True)


def numbered(number: int) -> list[list[str]]:
    """Return the ways to show a move's number. The smallest squares have room for two digits."""
    return [[str(number)], [f"{number % 100:02}"]]


def _head(board: Board, number: int) -> list[list[str]]:
    """Return the ways to show the square that the piece stands on."""
    if not board.piece.is_knight:
        return [[f"@ {number}"], [f"@{number}"], ["@"]]
    return [[f"♞ {number}"], [f"♞{number}"], ["♞"]]
