"""What a text's brackets say about it as a whole: nested past reason, or cut off."""

from __future__ import annotations

import re

from horse.library.errors import InputError
from horse.library.language import Text

MAX_DEPTH = 100

_TOO_DEEP = Text(
    "its brackets are nested past the limit of {limit} deep",
    "вложенность скобок превышает предел в {limit} уровней",
)
_OPENING, _CLOSING = "[({", "])}"
_BRACKET = re.compile(r"[\[\](){}]")
_DATA = re.compile(
    r"""[\[{]\s*(?:[\[{("']|-?[\d.]+(?![^\s,\]}])|[a-zA-Z]\d|\Z)|\((?:[\[("']|[-\d, ]+\s*\Z)"""
)


def unclosed_at(text: str) -> int | None:
    """Where the list or object begins that the text ends inside. Refuses deep nesting."""
    if not any(bracket in text for bracket in _OPENING):
        return None
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in _CLOSING:
            del opened[-1:]
        # A bracket that opens prose, or a sad face, need not be closed.
        elif opened or _DATA.match(text, bracket.start()):
            opened.append(bracket.start())
            if len(opened) > MAX_DEPTH:
                raise InputError(_TOO_DEEP.format(limit=MAX_DEPTH))
    return opened[0] if opened else None
