"""What a user can say to settle how a file is read."""

from dataclasses import dataclass
from typing import Literal, get_args

from horse.library.caller import Caller
from horse.library.errors import InputError
from horse.library.language import Text, quoted
from horse.library.model.board import Board, native_board, piece_in_question
from horse.library.model.coordinates import Axes, Base
from horse.library.model.piece import Piece
from horse.library.model.square import Square

Numbers = Literal["grid", "squares", "pairs"]
Blanks = Literal["holes", "unvisited"]

VALUES: dict[str, tuple[object, ...]] = {
    "numbers": get_args(Numbers),
    "base": get_args(Base),
    "axes": get_args(Axes),
    "blanks": get_args(Blanks),
}

_BAD_VALUE = Text(
    "{name} can't be {value}; choose from {values}",
    "{name} не может быть {value}; выберите из: {values}",
)


@dataclass(frozen=True, slots=True)
class Choices:
    """A choice of None leaves the matter to the file. docs/checking.md explains each."""

    board: Board | None = None
    numbers: Numbers | None = None
    base: Base | None = None
    axes: Axes | None = None
    blanks: Blanks | None = None
    start: Square | None = None
    """This is the start that was asked for. It settles the base, and nothing else."""
    drawn: Board | None = None
    """This is the board of the map that stands above the path. The reader fills this in."""
    titled: tuple[int, int] | None = None
    """The title above the path gives this width and height. The reader fills them in."""
    caller: Caller = Caller.COMMAND_LINE
    asked_piece: Piece | None = None
    """This piece is asked for, though the board may not be known."""

    def __post_init__(self) -> None:
        if self.board is not None:
            native_board(self.board)  # raises InputError if it is no board
        for name, allowed in VALUES.items():
            _require_one_of(allowed, name, getattr(self, name))

    @property
    def piece(self) -> Piece:
        """This piece's moves show what is a path."""
        return piece_in_question(self.board, self.asked_piece)

    @property
    def known_board(self) -> Board | None:
        """This is the board that was asked for, or else the one that is drawn above the path."""
        return self.board or self.drawn


def _require_one_of(allowed: tuple[object, ...], name: str, value: object) -> None:
    if value is None or (isinstance(value, int | str) and value in allowed):
        return
    listed = ", ".join(map(str, allowed))
    raise InputError(_BAD_VALUE.format(name=name, value=quoted(value), values=listed))
