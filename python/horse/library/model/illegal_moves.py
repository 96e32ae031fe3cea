"""Turning a user's list of squares into a path, or naming the move that is not legal."""

from collections.abc import Iterable, Iterator, Sequence
from numbers import Integral

from horse import _core
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import HOLE, Board, checked_square, listed
from horse.library.model.square import Square, SquareLike

PathLike = Iterable[SquareLike | int]
"""A number is an index, as in `Tour.indices`."""

_AT_MOVE = Text("move {move}: {fault}", "ход {move}: {fault}")
NOT_A_MOVE = Text(
    "{previous} to {square} is not a {piece.genitive} move",
    "с {previous} на {square} {piece.name} не ходит",
)
_FAULTS = {
    "off_board": Text("the square is off the board", "такой клетки нет на доске"),
    "hole": HOLE,
    "repeated": Text("{square} is visited twice", "клетка {square} уже пройдена"),
    "not_a_move": NOT_A_MOVE,
}


class IllegalMove(InputError):
    """`move` counts from 1, the starting square being move 1."""

    move: int


def _illegal_move(move: int, fault: Text) -> IllegalMove:
    error = IllegalMove(_AT_MOVE.format(move=move, fault=fault))
    error.move = move
    return error


def squares_of(board: Board, path: PathLike) -> Iterator[Square]:
    """Yield a user's path as squares of the board. The moves between them are not checked."""
    for move, given in enumerate(listed(path), 1):
        # An array of numpy's has an `__index__` too, though it may be a pair.
        is_index = not isinstance(given, (str, Square)) and isinstance(given, Integral)
        try:
            yield checked_square(board, board.square_at(given) if is_index else given)  # type: ignore[arg-type]
        except InputError as error:
            raise _illegal_move(move, error.text) from None


def explain(error: _core.IllegalPath, board: Board, indices: Sequence[int]) -> IllegalMove:
    position, fault = error.args
    text = _FAULTS[fault]
    if fault != "off_board":
        previous = board.square_at(indices[max(position - 1, 0)])
        text = text.format(
            square=board.square_at(indices[position]), previous=previous, piece=board.piece
        )
    return _illegal_move(position + 1, text)
