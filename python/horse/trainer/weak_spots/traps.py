"""The four ways in which a move loses a tour, into which the coach's many reasons are sorted."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from horse.library.language import Text
from horse.library.solving.reasons import Reason


class Trap(StrEnum):
    """The memory knows a trap by its value, so that must never change."""

    STRANDED = "stranded"
    DEAD_ENDS = "dead_ends"
    CUT = "cut"
    CLASH = "clash"


class TrapWords(NamedTuple):
    name: Text
    advice: Text


TRAP_WORDS = {
    Trap.STRANDED: TrapWords(
        Text("A stranded square", "Брошенная клетка"),
        Text(
            "If a square in reach has only one other way out, as a corner has, it can rarely wait.",
            "Если у доступной клетки остался один выход, как у угла, ждать ей обычно нельзя.",
        ),
    ),
    Trap.DEAD_ENDS: TrapWords(
        Text("Two dead ends", "Два тупика"),
        Text(
            "Only one square can be last. Find it first, and let no other lose its way out.",
            "Последней будет лишь одна клетка. Найдите её и не оставляйте без выхода другие.",
        ),
    ),
    Trap.CUT: TrapWords(
        Text("A cut", "Разрез"),
        Text(
            "Before you land, see whether that square is all that joins two groups of free ones.",
            "Перед ходом проверьте, не на этой ли клетке держится связь двух свободных групп.",
        ),
    ),
    Trap.CLASH: TrapWords(
        Text("Forced moves clash", "Конфликт ходов"),
        Text(
            "A square with two ways must use both. Follow such moves, and see if they collide.",
            "Клетке с двумя ходами нужны оба. Проследите такие ходы: не мешают ли они друг другу?",
        ),
    ),
}

_KINDS_OF_REASON = {
    Trap.STRANDED: "stuck cut_off no_way_home not_closed last_by_colour last_elsewhere",
    Trap.DEAD_ENDS: "dead_ends",
    Trap.CUT: "parts bottleneck bottleneck_ahead",
    Trap.CLASH: "crowded forced_moves",
}
_TRAP_OF_KIND = {kind: trap for trap, kinds in _KINDS_OF_REASON.items() for kind in kinds.split()}


def trap_of(reason: Reason) -> Trap | None:
    """Return None for a reason that practice can't teach, such as that all cases were tried."""
    return _TRAP_OF_KIND.get(reason.kind)
