"""Squares that a line mentions without the horse going there."""

import re

_MOVES_NOT_MADE = re.compile(
    r"\b(?:options|candidates|neighbou?rs|(?:possible|available|legal) moves|возможные ходы)\b",
    re.IGNORECASE,
)
_LEFT_OUT = re.compile(
    r"\b(?:un(?:visited|reached|reachable)|miss(?:ed|ing)"
    r"|(?:not|never|can.t|(?:could|did|was)n(?:.t)?) (?:visit|reach)(?:ed)?"
    r"|не ?(?:посещ|посетил|пройден|достиг)\w*|пропущен\w*)\b"
    r"(?: (?:squares?|cells?|клетк\w|клеток|пол[ея])\b)?(?!.*[^\W\d_]{3})",
    re.IGNORECASE,
)
_EXAMPLE = re.compile(
    r"\((?:(?:e\.? ?g\.?|for example|example|like|напр(?:имер|\.)?|пример)[,: ][^()]{0,20}"
    r"|[aа]1 ?(?:-|\.\.+|to) ?[c-zсе]\d\d?)\)(?= ?[:?>])",
    re.IGNORECASE,
)
_PROMPT_LENGTH = 200
_ASIDE_LENGTH = 100
_LIST_LENGTH = 2000


def without_asides(line: str) -> str:
    """Less the example in a prompt, and the squares that were only considered or never reached."""
    if example := _EXAMPLE.search(line, 0, _PROMPT_LENGTH):
        line = line[: example.start()] + line[example.end() :]
    aside = _MOVES_NOT_MADE.search(line, max(len(line) - _ASIDE_LENGTH, 0))
    aside = aside or _LEFT_OUT.search(line, max(len(line) - _LIST_LENGTH, 0))
    return line[: aside.start()] if aside else line
