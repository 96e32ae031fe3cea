"""The board: a rectangle, perhaps with holes, and the piece that tours it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from horse import _core
from horse.library.errors import InputError, whole_number
from horse.library.language import Text, quoted
from horse.library.model.board_picture import MAX_DRAWN_INLINE, BoardPicture
from horse.library.model.piece import KNIGHT, Piece, PieceLike, checked_piece
from horse.library.model.square import Square, SquareLike, as_square, split_names
from horse.library.public_names import public

_BAD_SIDE = Text(
    "a board's width and height are whole numbers from 1, not {value}",
    "ширина и высота доски — целые числа от 1, а не {value}",
)
_SIDE_AS_TEXT = Text(
    "a board's width and height are numbers, but {side} is a string",
    "ширина и высота доски — числа, а {side} — строка",
)
_TOO_LARGE = Text(
    "a {width}x{height} board is past the limit of {limit:,} squares",
    "доска {width}x{height} превышает предел в {limit:,} клеток",
)
_ONLY_HOLES = Text("the board has nothing but holes", "на доске не осталось ни одной клетки")
OFF_BOARD = Text(
    "{square} is off the {width}x{height} board", "клетки {square} нет на доске {width}x{height}"
)
HOLE = Text("{square} is a hole", "клетка {square} вырезана")
_BAD_INDEX = Text(
    "a square's index is a whole number from 0, not {value}",
    "номер клетки — целое число от 0, а не {value}",
)
_NOT_SQUARES = Text(
    "{value} is not a list of squares; write them like a1 b3",
    "{value} — не список клеток; перечислите их так: a1 b3",
)
_NOT_A_BOARD = Text(
    "{value} is not a board; make one like horse.Board(8, 8), or take one of horse.BOARDS",
    "{value} — не доска; создайте её так: horse.Board(8, 8), или возьмите из horse.BOARDS",
)

_Item = TypeVar("_Item")

# Enough for every board of the trainer; a huge one must not fill memory with its squares.
_MAX_REMEMBERED = 4096


@public
class Board:
    """A board is `width` files by `height` ranks. Iterating gives the squares to visit.

    Its `piece` is a name such as `king`, or jumps such as `"3,0 2,2"`.
    """

    __slots__ = ("_height", "_holes", "_named", "_native", "_piece", "_square_at", "_width")

    def __init__(
        self,
        width: int = 8,
        height: int | None = None,
        holes: Iterable[SquareLike] = (),
        *,
        piece: PieceLike = KNIGHT,
    ) -> None:
        self._piece = checked_piece(piece)
        self._width = _side(width)
        self._height = self._width if height is None else _side(height)
        if self.area > _core.MAX_SQUARES:
            size = {"width": self._width, "height": self._height}
            raise InputError(_TOO_LARGE.format(limit=_core.MAX_SQUARES, **size))
        self._holes = frozenset(self._within(hole) for hole in listed(holes))
        if len(self._holes) == self.area:
            raise InputError(_ONLY_HOLES)
        self._named: dict[str, Square] = {}
        self._square_at: dict[int, Square] = {}
        hole_indices = [hole.rank * self._width + hole.file for hole in self._holes]
        self._native = _core.Board(self._width, self._height, hole_indices, self._piece.native)

    @property
    def width(self) -> int:
        return self._width

    @property
    def height(self) -> int:
        return self._height

    @property
    def holes(self) -> frozenset[Square]:
        return self._holes

    @property
    def area(self) -> int:
        """The area counts all the squares of the rectangle, holes included."""
        return self._width * self._height

    @property
    def piece(self) -> Piece:
        """This is the piece that moves on the board."""
        return self._piece

    def is_move(self, one: Square, other: Square) -> bool:
        """Say whether the piece jumps from one square to the other."""
        return (other.file - one.file, other.rank - one.rank) in self._piece.jump_set

    def moves(self, square: SquareLike) -> list[Square]:
        """Return the squares one move from `square`, in the default order of jumps."""
        return [self.square_at(index) for index in self._native.neighbours(self.index(square))]

    def index(self, square: SquareLike) -> int:
        """Return `rank * width + file`. Raises ValueError for a hole or a square off the board."""
        found = checked_square(self, square)
        return found.rank * self._width + found.file

    def square_at(self, index: int) -> Square:
        """Return the square with that `index`."""
        index = whole_number(index, _BAD_INDEX)
        if known := self._square_at.get(index):
            return known
        if index < 0:
            raise InputError(_BAD_INDEX.format(value=index))
        rank, file = divmod(index, self._width)
        square = self._within(Square(file, rank))
        if len(self._square_at) < _MAX_REMEMBERED:
            self._square_at[index] = square
        return square

    def _within(self, square: SquareLike) -> Square:
        found = square if type(square) is Square else as_square(square)
        if found.file >= self._width or found.rank >= self._height:
            size = {"width": self._width, "height": self._height}
            raise InputError(OFF_BOARD.format(square=found, **size))
        return found

    def __len__(self) -> int:
        return self.area - len(self._holes)

    def __iter__(self) -> Iterator[Square]:
        """Yield a1, a2, a3... and then the next file."""
        squares = (Square(f, r) for f in range(self._width) for r in range(self._height))
        return (square for square in squares if square not in self._holes)

    def __contains__(self, square: object) -> bool:
        try:
            return self.index(square) >= 0  # type: ignore[arg-type]
        except InputError:
            return False

    def __eq__(self, other: object) -> bool:
        return self._arguments() == other._arguments() if isinstance(other, Board) else False

    def __hash__(self) -> int:
        return hash(self._arguments())

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        make = Board if self._piece.is_knight else partial(Board, piece=str(self._piece))
        return make, (self._width, self._height, self._holes)

    def _arguments(self) -> tuple[int, int, frozenset[Square], Piece]:
        return self._width, self._height, self._holes, self._piece

    def __repr__(self) -> str:
        holes = f", holes={hole_names(self)}" if self._holes else ""
        piece = "" if self._piece.is_knight else f", piece={self._piece!r}"
        return f"Board({self._width}, {self._height}{holes}{piece})"

    def _repr_svg_(self) -> str | None:
        if self.area > MAX_DRAWN_INLINE:
            return None
        picture = BoardPicture(self._width, self._height, self._holes)
        return "\n".join(picture.lines(f"Board {describe(self).en}", ()))


def native_board(board: Board) -> _core.Board:
    """Return the core's side of `board`. Raises InputError if it is no Board at all."""
    if not isinstance(board, Board):
        raise InputError(
            _NOT_A_BOARD.format(value=quoted(board if isinstance(board, str) else repr(board)))
        )
    return board._native


def checked_square(board: Board, square: SquareLike) -> Square:
    """Return that square of the board. Raises InputError for a hole or a square off the board."""
    if type(square) is str and (known := board._named.get(square)):
        return known
    found = board._within(square)
    if board._holes and found in board._holes:
        raise InputError(HOLE.format(square=found))
    if type(square) is str and len(board._named) < _MAX_REMEMBERED:
        board._named[square] = found
    return found


def hole_names(board: Board) -> list[str]:
    return [str(hole) for hole in sorted(board.holes)]


def piece_in_question(board: Board | None, asked: Piece | None) -> Piece:
    """Return a given board's own piece; or else the one that is asked for; or else the knight."""
    return board.piece if board else asked or KNIGHT


def with_piece(board: Board, piece: Piece) -> Board:
    """Return the same squares, for that piece."""
    if board.piece == piece:
        return board
    return Board(board.width, board.height, board.holes, piece=piece)


def board_as_json(board: Board) -> dict[str, object]:
    """Return the keys by which every record of ours gives a board."""
    sides = {"width": board.width, "height": board.height}
    return {**sides, "holes": hole_names(board), **board.piece.as_json()}


def board_from_json(form: Mapping[str, Any]) -> Board:
    piece = form.get("piece", KNIGHT)
    return Board(form["width"], form["height"], form.get("holes", ()), piece=piece)


def describe(board: Board) -> Text:
    """Describe a board as `8x8`, or `8x8 with 2 holes`, or `8x8 for the king`."""
    text = Text("{width}x{height}", "{width}x{height}")
    if board.holes:
        text += Text(" with {holes:hole|holes}", " без {holes:клетки|клеток|клеток}")
    if not board.piece.is_knight:
        text += Text(" for the {piece.name}", " для {piece.genitive}")
    holes, piece = len(board.holes), board.piece
    return text.format(width=board.width, height=board.height, holes=holes, piece=piece)


def listed(squares: Iterable[_Item]) -> Iterable[_Item | str]:
    """Return the squares one by one, even if one string names them all."""
    if isinstance(squares, str):
        return split_names(squares)
    if isinstance(squares, Square):  # it unpacks, but its file and rank are not two squares
        raise InputError(_NOT_SQUARES.format(value=quoted(squares)))
    try:
        return iter(squares)
    except TypeError:
        raise InputError(_NOT_SQUARES.format(value=quoted(squares))) from None


def _side(side: int) -> int:
    if isinstance(side, str):
        raise InputError(_SIDE_AS_TEXT.format(side=quoted(side)))
    if isinstance(side, bool) or (length := whole_number(side, _BAD_SIDE)) < 1:
        raise InputError(_BAD_SIDE.format(value=quoted(side)))
    return length
