"""The line `piece: king`, by which a grid or a puzzle says that it is not the knight's."""

import re

from horse.library.errors import InputError
from horse.library.model.piece import Piece, checked_piece

_NOTE = re.compile(r"^[ \t]*piece: ?(\S.{0,60})$", re.MULTILINE | re.IGNORECASE)


def take_piece(text: str) -> tuple[Piece | None, str]:
    """Return the piece that the text names first, and the text without the jumps in such lines."""
    pieces: list[Piece] = []

    def take(note: re.Match[str]) -> str:
        try:
            pieces.append(checked_piece(note[1]))
        except InputError:
            return note[0]  # it is a line of somebody else's
        return "piece"

    may_have_a_note = "iece:" in text or "IECE:" in text  # quicker than the pattern on a huge file
    rest = _NOTE.sub(take, text) if may_have_a_note else text
    return next(iter(pieces), None), rest
