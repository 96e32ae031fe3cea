"""Roget's diamonds and squares on the chessboard, one system at a time."""

from __future__ import annotations

from horse.library.model.square import Square
from horse.library.solving.by_hand import SHAPES
from horse.trainer.memory.made_path import Squares
from horse.trainer.memory.settings import Colouring
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell

_SYSTEM_SIGNS = "♦◊■□"


def shape_cells(colouring: Colouring, path: Squares) -> dict[Square, Cell]:
    """Mark the free squares of the horse's shape or system. With no horse yet, mark a1's."""
    if colouring <= Colouring.QUARTERS:
        return {}
    horses = SHAPES[path[-1] if path else Square(0, 0)]
    return {
        square: Cell(Role.ABOUT, [[_SYSTEM_SIGNS[shape.system]]])
        for square, shape in SHAPES.items()
        if square not in path
        and shape.system == horses.system
        and (colouring == Colouring.SYSTEM or shape == horses)
    }
