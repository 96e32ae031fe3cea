"""The shortest way between two squares."""

from typing import overload

from horse import _core
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board, native_board
from horse.library.model.piece import parsed_jumps
from horse.library.model.square import Square, SquareLike
from horse.library.solving.arguments import Jumps, Order, checked_order
from horse.library.tour import Tour, tour_from_core

_BAD_JUMPS = Text(
    'jumps are 1 to {limit} pairs of whole numbers, like "1,2 2,1"',
    'прыжки — это от 1 до {limit} пар целых чисел, например "1,2 2,1"',
)
_ORDER_OR_JUMPS = Text(
    "the jumps are in their own order already; give them or an order, not both",
    "прыжки уже стоят в своём порядке; задайте либо их, либо порядок",
)


@overload
def route(
    board: Board, start: SquareLike, end: SquareLike, *, order: Order | None = None
) -> Tour | None: ...
@overload
def route(
    board: Board,
    start: SquareLike,
    end: SquareLike,
    *,
    order: Order | None = None,
    jumps: Order | None,
) -> Tour | tuple[Square, ...] | None: ...
def route(
    board: Board,
    start: SquareLike,
    end: SquareLike,
    *,
    order: Order | None = None,
    jumps: Order | None = None,
) -> Tour | tuple[Square, ...] | None:
    """Find a shortest way from `start` to `end`, both included. It is None if there is no way.

    Of equally short ways, it is the one that takes the earliest jump of `order` at each move.
    `jumps` are the only ones allowed, and need not be the piece's; the way is then a plain tuple.
    """
    if order is not None and jumps is not None:
        raise InputError(_ORDER_OR_JUMPS)
    native = native_board(board)
    allowed = checked_order(board, order) if jumps is None else _checked_jumps(jumps)
    way = _core.route(native, board.index(start), board.index(end), allowed)
    if way is None:
        return None
    return tour_from_core(board, way) if jumps is None else tuple(map(board.square_at, way.view()))


def _checked_jumps(given: Order) -> Jumps:
    jumps = parsed_jumps(given)
    if not 0 < len(jumps) <= _core.MAX_ROUTE_JUMPS:
        raise InputError(_BAD_JUMPS.format(limit=_core.MAX_ROUTE_JUMPS))
    return [jump for jump in jumps if max(map(abs, jump)) < _core.MAX_SQUARES]  # others fit nowhere
