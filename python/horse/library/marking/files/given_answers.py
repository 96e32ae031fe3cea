"""Whatever a Python program passes to `horse.check`, as the text that it would have printed."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Set
from dataclasses import replace
from numbers import Integral
from typing import Any

from horse.library.errors import InputError
from horse.library.formats.grid import EMPTY_SIGN
from horse.library.language import Text
from horse.library.model.coordinates import Axes
from horse.library.model.square import Square
from horse.library.reading.choices import Choices
from horse.library.reading.reader import read_text
from horse.library.reading.source import read_given
from horse.library.tour import Tour
from horse.library.verdicts.findings import Finding

AnswerLike = str | bytes | Tour | Collection[Any]
"""A collection is the rows of a grid, or a list of squares, of pairs, of indices or of tours."""

_NOT_AN_ANSWER = Text(
    "text must be a str or bytes, a Tour, a grid or a list of squares, not {kind}",
    "text должен быть str, bytes, Tour, таблицей или списком клеток, а не {kind}",
)
_NOT_AN_ITEM = Text(
    "item {number} holds a {kind}, which is neither a square nor a whole number",
    "в элементе {number} есть {kind}, а это не клетка и не целое число",
)


def printed(answer: AnswerLike) -> str:
    """Put each item of a list on a line of its own, so that a fault's line is its place there."""
    if isinstance(answer, str | bytes):
        return read_given(answer)
    if isinstance(answer, Tour):
        return answer.dumps("json")
    if not _is_a_list(answer):
        raise InputError(_NOT_AN_ANSWER.format(kind=type(answer).__name__))
    return read_given("".join(f"{_line(item, at)}\n" for at, item in enumerate(answer, 1)))


def implied_axes(answer: AnswerLike, text: str, choices: Choices) -> Axes | None:
    """Numbers in a list count from a1, as they do in the rest of the library.

    But a list that is legal only as it would be read in print is a student's rows and columns,
    and must not be called invalid.
    """
    if isinstance(answer, Tour) or not _is_a_list(answer):
        return None
    ours: Axes
    if all(isinstance(item, Integral) for item in answer):
        ours = "rank-file"
    elif all(map(_is_a_pair, answer)):
        ours = "file-rank"
    else:
        return None
    if not _is_legal(text, replace(choices, axes=ours)) and _is_legal(text, choices):
        return None
    return ours


def _is_legal(text: str, choices: Choices) -> bool:
    try:
        entries = read_text(text, choices).entries
    except InputError:
        return False
    return all(isinstance(entry, Finding) and not entry.fault for entry in entries)


def _line(item: Any, number: int) -> str:
    if isinstance(item, Tour):
        return item.dumps("json")
    if not _is_a_list(item):
        return _cell(item, number)
    cells = [_cell(cell, number) for cell in item]
    return f"({', '.join(cells)})" if _is_a_pair(item) else " ".join(cells)


def _cell(value: object, number: int) -> str:
    if value is None:
        return EMPTY_SIGN
    if not isinstance(value, str | Square | Integral):
        raise InputError(_NOT_AN_ITEM.format(number=number, kind=type(value).__name__))
    return str(value)


def _is_a_pair(item: Any) -> bool:
    """Take two numbers for a square and not a row: a knight tours no board two squares wide."""
    return _is_a_list(item) and len(item) == 2 and all(isinstance(it, Integral) for it in item)


def _is_a_list(value: object) -> bool:
    """Count an array of numpy's as a list, but not an iterator, which may have no end."""
    return isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping | Set)
