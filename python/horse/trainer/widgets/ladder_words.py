"""The ladder of hints in words, as F2 and the options put it."""

from __future__ import annotations

from horse.library.language import Text
from horse.trainer.memory.settings import LADDER, Hints, Rung

HINTS = Text("Hints", "Советы")

_NAMES = {
    Hints.OFF: Text("none", "никаких"),
    Hints.LEGAL: Text("legal moves", "куда ходить"),
    Hints.COUNTS: Text("counts", "числа"),
    Hints.BEST: Text("best move", "лучший ход"),
    Hints.FULL: Text("every move", "каждый ход"),
}
_WARNINGS = Text("warnings", "об ошибках")
_SILENT = Text(", silent", ", молча")

_MEANINGS = {
    Hints.OFF: Text("Nothing is marked on the board.", "На доске ничего не отмечено."),
    Hints.LEGAL: Text("The legal moves are marked.", "Отмечены возможные ходы."),
    Hints.COUNTS: Text(
        "Each move shows its onward moves.", "У каждого хода видно число дальнейших."
    ),
    Hints.BEST: Text("The best move is marked too.", "Отмечен ещё и лучший ход."),
    Hints.FULL: Text("Each move shows if it wins.", "У каждого хода видно, верен ли он."),
}
_WARNS = {
    True: Text(" The coach warns of a losing move.", " Тренер скажет об ошибке."),
    False: Text(" The coach is silent.", " Тренер молчит."),
}


def name_of(rung: Rung) -> Text:
    """Name a rung by what it adds to the one below."""
    if rung.warnings and rung.hints <= Hints.LEGAL:
        return _WARNINGS
    return _NAMES[rung.hints] + ("" if rung in LADDER else _SILENT)


def meaning_of(rung: Rung) -> Text:
    return _MEANINGS[rung.hints] + _WARNS[rung.warnings]
