"""What both views of F3 and F4 say about a search."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.solving.reasons import Reason, in_full
from horse.library.solving.tracing import Event
from horse.trainer.search.playback import Frame, Result
from horse.trainer.shell import styles
from horse.trainer.widgets.panel import Paragraph

HOW_TO_START = Text(
    "Type a square and press Enter, or click one.",
    "Введите клетку и нажмите Enter или щёлкните по ней.",
)
DIRECTIONS = {
    "clockwise": Text("clockwise", "по часовой стрелке"),
    "counter-clockwise": Text("counter-clockwise", "против часовой стрелки"),
}

_TOTALS = Text(
    "{moves:move|moves} tried, {dead_ends:dead end|dead ends}",
    "испробовано ходов: {moves:,}, тупиков: {dead_ends:,}",
)
_SO_FAR = Text("So far: {totals}", "Пока {totals}")
_DEAD_END = Text("Dead end on {square}!", "Тупик на {square}!")
_LAST_FORK = Text(
    " The last fork is {fork} (move {number}).", " Последняя развилка — {fork} (ход {number})."
)
_PASSING = Text(
    "Stepping back from {square}; {here} has no other way either.",
    "Отступаем с {square}; с {here} тоже больше некуда идти.",
)
_AT_THE_FORK = Text(
    "Stepping back from {square} to the fork at {here}.",
    "Отступаем с {square} на развилку {here}.",
)
_STEPPING_BACK = Text("Stepping back from {square}.", "Отступаем с {square}.")
_FOUND = Text("{kind} tour found: {totals}.", "Найден {kind} обход; {totals}.")
_KINDS = {True: Text("Closed", "замкнутый"), False: Text("Open", "незамкнутый")}
_GAVE_UP = Text(
    "Greedy search never steps back, so it gives up here: {totals}. A tour from this start does "
    "exist.",
    "Жадный поиск не отступает, поэтому здесь он сдаётся; {totals}. "
    "Но обход с этой клетки существует.",
)
_BY_SOLVER = Text(
    "This search would take ages ({totals}, and no end in sight), so the exact solver was asked "
    "instead. The board shows its tour, which is {kind}.",
    "Этот поиск шёл бы очень долго ({totals}, а конца не видно), поэтому ответ дал точный "
    "решатель. На доске — его обход, он {kind}.",
)
_SHORT_KINDS = {True: Text("closed", "замкнут"), False: Text("open", "не замкнут")}
_NO_TOUR = Text("No tour from {start}. {reason}", "С клетки {start} обхода нет. {reason}")
_SEARCHED = Text("The search agrees: {totals}.", "Поиск это подтвердил; {totals}.")
_STOPPED = Text("The search was stopped: {totals}.", "Поиск остановлен; {totals}.")


def totals(counts: Event | Result) -> Text:
    return _TOTALS.format(moves=counts.moves, dead_ends=counts.dead_ends)


def so_far(event: Event) -> Text:
    return _SO_FAR.format(totals=totals(event))


def status(frame: Frame, method: str) -> Paragraph:
    """Return one line about a result or a retreat, or else the totals so far."""
    event, fork = frame.event, frame.fork
    if frame.result:
        found = _FOUND.format(kind=_KINDS[frame.result.closed], totals=totals(event))
        return found, styles.ACCENT
    if event.kind == "dead_end":
        text = _DEAD_END.format(square=event.square)
        if fork and frame.untried[fork - 1] and method != "greedy":
            text += _LAST_FORK.format(fork=frame.path[fork - 1], number=fork)
        return text, styles.WARNING
    if event.kind == "back":
        ways = frame.untried[-1]
        text = _AT_THE_FORK if ways else _PASSING
        if ways is None:
            text = _STEPPING_BACK
        return text.format(square=event.square, here=frame.path[-1]), styles.WARNING
    return so_far(event) if event.dead_ends else "", styles.FAINT


def long_message(frame: Frame, warning: Reason | None) -> list[Paragraph]:
    """Say why the search has found no tour, or will find none. Otherwise return an empty list."""
    result = frame.result
    if reason := warning or (result and result.reason):
        text = _NO_TOUR.format(start=frame.path[0], reason=in_full(reason))
        ending = _SEARCHED if frame.event.kind == "exhausted" else _STOPPED
        after: list[Paragraph] = (
            [(ending.format(totals=totals(result)), styles.BODY)] if result else []
        )
        return [(text, styles.TITLE), *after]
    if result and result.kind != "finished":
        text = _BY_SOLVER if result.kind == "by_solver" else _GAVE_UP
        return [
            (text.format(totals=totals(result), kind=_SHORT_KINDS[result.closed]), styles.TITLE)
        ]
    return []
