"""Why there is no tour: the core's data, and its wording."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from horse import _core
from horse.library.errors import InputError
from horse.library.language import LANGUAGES, Language, Text, joined, quoted, verbatim
from horse.library.model.board import Board
from horse.library.model.piece import checked_piece
from horse.library.model.square import Square
from horse.library.public_names import public
from horse.library.solving.reason_wording import WORDING

_MAX_NAMED, _MAX_LISTED = 6, 24
_AND = Text(" and ", " и ")
_AN_END = Text("{square} as an end of the tour", "конец обхода на {square}")
_NO_LANGUAGE = Text("there is no language {name}; use en or ru", "языка {name} нет; есть en и ru")


@public
@dataclass(frozen=True, slots=True)
class Reason:
    """A reason proves that there is no tour. docs/python.md lists the kinds; more may be added."""

    kind: str
    squares: tuple[Square, ...] = ()
    """These are the squares to blame, and any others that the argument names."""
    numbers: tuple[int, ...] = ()
    piece: str = field(default="knight", repr=False)

    def explain(self, language: Language = "en") -> str:
        """Put the argument in words, in English (`en`) or Russian (`ru`)."""
        if language not in LANGUAGES:
            raise InputError(_NO_LANGUAGE.format(name=quoted(language)))
        return in_full(self)[language]

    def __str__(self) -> str:
        return self.explain()


@public
class NoTour(Exception):
    """It is proved that no tour exists. `str()` gives the reason in words."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def reason_from_core(board: Board, data: tuple[str, _core.Numbers, list[int]]) -> Reason:
    kind, indices, numbers = data
    return Reason(
        kind, tuple(map(board.square_at, indices.view())), tuple(numbers), str(board.piece)
    )


def in_brief(reason: Reason) -> Text:
    """Word a reason briefly enough for the trainer's side panel."""
    return _filled(_wording(reason)[0], reason)


def in_full(reason: Reason, name: Callable[[Square], str] = str) -> Text:
    return _filled(_wording(reason)[1], reason, name)


def _wording(reason: Reason) -> tuple[Text, Text]:
    """Some kinds read differently according to their number."""
    variant = f"{reason.kind} {next(iter(reason.numbers), None)}"
    return WORDING.get(variant) or WORDING[reason.kind]


def forced_moves(reason: Reason) -> list[tuple[Square, Square]]:
    """Return the forced moves in order, each from the square that forces it.

    A square that is forced to be an end of the tour is paired with itself.
    """
    chain = reason.squares[1:] if reason.kind == "forced_moves" else ()
    return list(zip(chain[::2], chain[1::2], strict=True))


def blamed(reason: Reason) -> tuple[Square, ...]:
    """Return the squares where the trouble is."""
    names_more = reason.kind in ("forced_moves", "last_elsewhere", "lopsided", "images_crowd")
    return reason.squares[:1] if names_more else reason.squares


def _filled(text: Text, reason: Reason, name: Callable[[Square], str] = str) -> Text:
    """Lists of moves and of clues keep plain names, and so stay short."""
    squares = list(map(name, reason.squares))
    moves = [
        _AN_END.format(square=one) if one == other else verbatim(f"{one}-{other}")
        for one, other in forced_moves(reason)
    ]
    clues = [
        verbatim(f"{number}={it}")
        for number, it in zip(reason.numbers, reason.squares, strict=False)
    ]
    return text.format(
        clues=_listed(clues, len(clues), _MAX_LISTED),
        piece=checked_piece(reason.piece),
        square=squares,
        number=reason.numbers,
        squares=named(squares),
        others=named(squares[1:]),
        moves=_listed(moves, len(moves), _MAX_LISTED),
    )


def named(
    squares: Sequence[Square | str], conjunction: Text = _AND, limit: int = _MAX_NAMED
) -> Text:
    """List squares as in `a1, b3 and c2`."""
    names = [verbatim(str(square)) for square in squares[:limit]]
    return _listed(names, len(squares), limit, conjunction)


def _listed(items: list[Text], total: int, limit: int, conjunction: Text = _AND) -> Text:
    if total > limit:
        text = Text("{names} and {more:,} more", "{names} и ещё {more:,}")
        return text.format(names=joined(items[:limit], ", "), more=total - limit)
    if total < 2:
        return joined(items)
    return joined(items[:-1], ", ") + conjunction + items[-1]
