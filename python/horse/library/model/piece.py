"""The piece that tours a board. Every fact about its move follows from its jumps."""

from __future__ import annotations

import functools
import operator
from collections.abc import Iterable
from typing import NamedTuple

from horse import _core
from horse.library.errors import InputError
from horse.library.language import Text, quoted

Jump = tuple[int, int]
"""A jump goes so many files to the right and ranks up."""


class _KnownPiece(NamedTuple):
    jumps: str
    russian: str
    russian_genitive: str


_KNOWN_PIECES = {
    "knight": _KnownPiece("2,1", "конь", "коня"),
    "king": _KnownPiece("1,1 1,0", "король", "короля"),
    "wazir": _KnownPiece("1,0", "визирь", "визиря"),
    "camel": _KnownPiece("3,1", "верблюд", "верблюда"),
    "zebra": _KnownPiece("3,2", "зебра", "зебры"),
    "giraffe": _KnownPiece("4,1", "жираф", "жирафа"),
    "fiveleaper": _KnownPiece("5,0 4,3", "пятипрыгун", "пятипрыгуна"),
}
PIECE_NAMES = tuple(_KNOWN_PIECES)
_NAME_BY_JUMPS = {known.jumps: name for name, known in _KNOWN_PIECES.items()}
_JUMPS_BY_NAME = {
    **{name: known.jumps for name, known in _KNOWN_PIECES.items()},
    **{known.russian: known.jumps for known in _KNOWN_PIECES.values()},
    # People often know the game, and not its piece.
    "hidato": _KNOWN_PIECES["king"].jumps,
    "numbrix": _KNOWN_PIECES["wazir"].jumps,
    "1 to 100": "3,0 2,2",
}
_PUNCTUATION = str.maketrans(",;()[]{}'\"", " " * 10)
_SO_FAR = Text("{longer:square|squares} ", "{longer:клетка|клетки|клеток} ")
_STRAIGHT, _DIAGONALLY = Text("straight", "прямо"), Text("diagonally", "по диагонали")
_CROOKED = Text("one way and {shorter} to the side", "прямо и {shorter} вбок")
_OR = Text(" or ", " или ")
_NOT_A_PIECE = Text(
    '{value} is not a piece; give jumps like "3,0 2,2", or one of: {names}',
    '{value} — не фигура; укажите прыжки, например "3,0 2,2", или одно из названий: {names}',
)
_GOES_NOWHERE = Text("0,0 is no jump", "0,0 — не прыжок")
_TOO_FAR = Text(
    "a piece's jump crosses at most {limit} files or ranks",
    "прыжок фигуры может быть не длиннее {limit} клеток по каждой оси",
)
_TOO_MANY = Text(
    "a piece has at most {limit} jumps, with all their turns and mirror images; this has {count}",
    "у фигуры может быть не больше {limit} прыжков, считая повороты и отражения, а здесь {count}",
)


class Piece:
    """Code that has a board asks it for its `piece`, and assumes nothing about knights.

    Get one from `checked_piece`. Its `str()` is its name, or else its jumps as a user types them.
    """

    def __init__(self, jumps: str) -> None:
        self._spelling = _NAME_BY_JUMPS.get(jumps, jumps)
        self.native = _core.Piece(parsed_jumps(jumps))
        self.jumps = tuple(self.native.jumps())
        """They are in the order in which a search tries them by default."""
        self.jump_set = frozenset(self.jumps)
        """A set tells quickly whether an offset is one of the jumps."""
        self.reach = max(abs(offset) for jump in self.jumps for offset in jump)
        """No move crosses more files or ranks than this."""
        self.changes_colour = all((across + up) % 2 for across, up in self.jumps)
        """This is true if every move lands on the other colour."""
        self.can_step = (1, 0) in self.jump_set
        """This is true if it moves to the next square, so that a row of its tour may be 1 2 3."""
        self.is_knight = self._spelling == "knight"

        # A sentence takes one of these three. None may go with a Russian verb in the past, or an
        # adjective, since the zebra is feminine.
        self.name, self.genitive = _names_of(self._spelling)
        self.figure = Text("horse", self.name.ru) if self.is_knight else self.name
        """This names it where it stands on a square: "the horse is stuck"."""

    def is_move(self, one: tuple[int, int], other: tuple[int, int]) -> bool:
        """Say whether a jump leads from one file and rank to the other, on a board or off it."""
        return (other[0] - one[0], other[1] - one[1]) in self.jump_set

    def jumps_in_words(self) -> Text:
        """Say how it moves, as in "3 squares straight or 2 squares diagonally"."""
        phrases = []
        for longer, shorter in sorted(it for it in self.jumps if it[0] >= it[1] >= 0):
            way = {0: _STRAIGHT, longer: _DIAGONALLY}.get(shorter, _CROOKED)
            phrases.append((_SO_FAR + way).format(longer=longer, shorter=shorter))
        return functools.reduce(lambda one, other: one + _OR + other, phrases)

    def as_json(self) -> dict[str, str]:
        """Return the key that a record gains. The knight goes without saying."""
        return {} if self.is_knight else {"piece": self._spelling}

    def __eq__(self, other: object) -> bool:
        """A piece equals its spelling, so that `board.piece == "king"` holds as it reads."""
        return isinstance(other, Piece | str) and self._spelling == str(other)

    def __hash__(self) -> int:
        return hash(self._spelling)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return checked_piece, (self._spelling,)

    def __str__(self) -> str:
        return self._spelling

    def __repr__(self) -> str:
        return repr(self._spelling)


PieceLike = Piece | str | Iterable[Jump]


def checked_piece(given: PieceLike) -> Piece:
    """Return the piece with that name or those jumps. Raises InputError."""
    if isinstance(given, Piece):
        return given
    name = given.strip().lower() if isinstance(given, str) else ""
    if name in _JUMPS_BY_NAME:
        return _piece_with(_JUMPS_BY_NAME[name])
    if not (jumps := parsed_jumps(given)):
        raise InputError(_NOT_A_PIECE.format(value=quoted(given), names=", ".join(PIECE_NAMES)))
    # Each stands for its turns and mirror images, so one spelling serves for them all.
    longer_first = {(max(map(abs, jump)), min(map(abs, jump))) for jump in jumps}
    _check_limits(longer_first)
    return _piece_with(written_jumps(sorted(longer_first, reverse=True)))


def parsed_jumps(given: str | Iterable[Jump]) -> list[Jump]:
    """Read `2,1 1,2` as [(2, 1), (1, 2)]. The result is empty if it is no list of pairs."""
    try:
        if isinstance(given, str):
            numbers = [int(part) for part in given.translate(_PUNCTUATION).split()]
            given = zip(numbers[::2], numbers[1::2], strict=True)
        return [(operator.index(across), operator.index(up)) for across, up in given]
    except (TypeError, ValueError):
        return []


def written_jumps(jumps: Iterable[Jump]) -> str:
    return " ".join(f"{across},{up}" for across, up in jumps)


def _check_limits(longer_first: set[Jump]) -> None:
    if (0, 0) in longer_first:
        raise InputError(_GOES_NOWHERE)
    if max(longer_first)[0] > _core.MAX_REACH:
        raise InputError(_TOO_FAR.format(limit=_core.MAX_REACH))
    # A straight or a diagonal jump is its own mirror image.
    count = sum(4 if shorter in (0, longer) else 8 for longer, shorter in longer_first)
    if count > _core.MAX_JUMPS:
        raise InputError(_TOO_MANY.format(limit=_core.MAX_JUMPS, count=count))


def _names_of(spelling: str) -> tuple[Text, Text]:
    """Return what a piece is called, as in "a king" and as in "a king's move"."""
    if known := _KNOWN_PIECES.get(spelling):
        return Text(spelling, known.russian), Text(f"{spelling}'s", known.russian_genitive)
    name = Text(f"({spelling}) leaper", f"прыгун ({spelling})")
    return name, Text(f"{name.en}'s", f"прыгуна ({spelling})")


_piece_with = functools.lru_cache(maxsize=64)(Piece)
KNIGHT = checked_piece("knight")
