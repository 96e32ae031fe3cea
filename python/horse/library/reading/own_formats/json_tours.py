"""Reads our JSON: `{"width": 5, "height": 5, "holes": [], "moves": ["a1", "b3"]}`."""

import json
from typing import Any

from horse.library.errors import InputError
from horse.library.language import Text, quoted
from horse.library.model.board import Board
from horse.library.model.piece import KNIGHT
from horse.library.reading.candidates import SquareList
from horse.library.reading.cells import cell_code
from horse.library.reading.own_formats.names import list_of_names

_BAD_SIDE = Text("{side} is not the side of a board", "{side} — не сторона доски")
_BAD_JSON = Text("it is not valid JSON, on line {line}", "в строке {line} нарушен синтаксис JSON")

# Python refuses to parse a very long integer, where `cell_code` caps it.
_DECODER = json.JSONDecoder(strict=False, parse_int=cell_code)


def object_at(text: str, start: int) -> tuple[object, int]:
    """Return the object at `start`, or else the error in it; and the position of its end."""
    try:
        return _DECODER.raw_decode(text, start)
    except (json.JSONDecodeError, RecursionError) as error:
        return error, text.find("}", start) + 1 or len(text)


def read_json(value: Any, text: str, first_line: int) -> list[SquareList]:
    """Return the tour that `object_at` got from this text, or none if the object is not ours.

    Raises InputError if it is ours, but damaged.
    """
    match value:
        case json.JSONDecodeError() if '"width"' in text and '"holes"' in text:
            raise InputError(_BAD_JSON.format(line=value.lineno))
        case {"width": width, "height": height, "moves": [] | [str(), *_] as moves}:
            holes, piece = value.get("holes") or (), value.get("piece") or KNIGHT
            board = Board(_side(width), _side(height), holes, piece=piece)
            lines = _lines_of_moves(text, first_line, len(moves))
            return [list_of_names(list(map(str, moves)), lines, "json", board)]
    return []


def _side(value: object) -> int:
    if (side := cell_code(str(value))) < 1:
        raise InputError(_BAD_SIDE.format(side=quoted(value)))
    return side


def _lines_of_moves(text: str, first_line: int, count: int) -> list[int]:
    """Find the line of each move by counting quotes, since the decoder keeps no positions."""
    before, _, after = text.partition('"moves"')
    lines: list[int] = []
    for line, row in enumerate(after.split("\n"), first_line + before.count("\n")):
        lines += [line] * (row.count('"') // 2)
    return lines[:count] + [first_line] * (count - len(lines))
