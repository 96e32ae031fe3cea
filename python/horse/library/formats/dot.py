"""The puzzle as a Graphviz graph: squares and moves, with the tour picked out."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.path import LegalPath

# Graphviz can't draw a larger graph legibly, or soon.
MAX_SQUARES = 10_000

_TOO_LARGE = Text(
    "dot draws boards of up to {limit:,} squares; choose another format",
    "в dot рисуются доски не больше чем из {limit:,} клеток; выберите другой формат",
)

# Each square is pinned to its place on the board, which neato respects and dot does not.
_OPENING = """graph tour {
  layout=neato
  pad=0.2
  outputorder=edgesfirst
  node [shape=circle, fixedsize=true, width=0.46, fontsize=11, fontname="Helvetica",
        style=filled, fillcolor="white", color="#27476e"]
  edge [color="#00000026"]"""
_START = ', fillcolor="#1b7f4b", color="#1b7f4b", fontcolor="white"'
_END = ', fillcolor="#b8372b", color="#b8372b", fontcolor="white", shape=square, width=0.42'
_UNVISITED = ', color="#b0b0b0", fontcolor="#808080"'


def encode(tour: LegalPath) -> Iterator[bytes]:
    if tour.board.area > MAX_SQUARES:
        raise InputError(_TOO_LARGE.format(limit=MAX_SQUARES))
    return (f"{line}\n".encode() for line in _lines(tour))


def _lines(tour: LegalPath) -> Iterator[str]:
    board, visited = tour.board, set(tour)
    ends = {tour[-1]: _END, tour[0]: _START}
    yield _OPENING
    for square in board:
        style = ends.get(square, "" if square in visited else _UNVISITED)
        yield f'  {square} [pos="{square.file},{square.rank}!"{style}]'
    closing = [(tour[-1], tour[0])] if tour.closed else []
    taken = {frozenset(move) for move in [*itertools.pairwise(tour), *closing]}
    for square in board:
        for other in board.moves(square):
            if square < other and frozenset((square, other)) not in taken:
                yield f"  {square} -- {other}"
    yield '  edge [color="#27476e", penwidth=2.2, dir=forward, arrowsize=0.7]'
    for square, other in itertools.pairwise(tour):
        yield f"  {square} -- {other}"
    for square, other in closing:
        yield f'  {square} -- {other} [style=dashed, color="#b8372b"]'
    yield "}"
