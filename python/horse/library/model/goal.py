"""What a tour must do, beyond visiting every square."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from horse.library.model.board import Board, checked_square
from horse.library.model.clues import Clues, CluesLike, checked_clues, clue_names
from horse.library.model.square import Square, SquareLike, is_knight_move


@dataclass(frozen=True, slots=True)
class Goal:
    """A new kind of puzzle is a new field here and in the core's `Goal`, and nowhere between."""

    closed: bool = False
    """If not, either kind will do."""
    end: Square | None = None
    clues: Clues = ()

    @classmethod
    def on(
        cls,
        board: Board,
        closed: bool = False,
        end: SquareLike | None = None,
        clues: CluesLike | None = None,
    ) -> Goal:
        """From a user's arguments, checked against the board."""
        last = None if end is None else checked_square(board, end)
        return cls(bool(closed), last, checked_clues(board, clues))

    @classmethod
    def from_json(cls, board: Board, form: Mapping[str, Any]) -> Goal:
        """Keys that are missing are not asked for, and unknown ones are passed over."""
        return cls.on(board, form.get("closed") is True, form.get("end"), form.get("clues"))

    def as_json(self) -> dict[str, object]:
        clues = {"clues": clue_names(self.clues)} if self.clues else {}
        return {"closed": self.closed, "end": self.end and str(self.end), **clues}

    def accepts_ends(self, first: Square, last: Square) -> bool:
        return self.end in (None, last) and (not self.closed or is_knight_move(last, first))

    def for_core(self, board: Board) -> dict[str, object]:
        clues = [(number, board.index(square)) for number, square in self.clues]
        return {"closed": self.closed, "end": self.end and board.index(self.end), "clues": clues}


ANY_TOUR = Goal()
CLOSED_TOUR = Goal(closed=True)
