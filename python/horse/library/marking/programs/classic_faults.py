"""The usual mistakes of a program, named only where all the evidence points to one."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from horse.library.language import Text
from horse.library.marking.programs.templates import fields_for
from horse.library.model.board import Board
from horse.library.model.coordinates import AXES, Coordinates, in_both_ways
from horse.library.model.square import Square
from horse.library.reading.geometry import Point
from horse.library.verdicts.findings import Finding

Kind = Literal[
    "wrong_start",
    "swapped",
    "one_short",
    "wraps",
    "marks_not_undone",
    "gave_up",
    "not_closed",
    "flood",
    "not_started",
]

TITLES: dict[Kind, Text] = {
    "wrong_start": Text("wrong start", "не та начальная клетка"),
    "swapped": Text("rows and columns swapped", "строки перепутаны со столбцами"),
    "one_short": Text("one move short", "не хватает одного хода"),
    "wraps": Text("wraps round the edge", "ход через край доски"),
    "marks_not_undone": Text("marks not undone", "отметки не снимаются при возврате"),
    "gave_up": Text("gives up where a tour exists", "сдаётся, хотя обход есть"),
    "not_closed": Text("not closed", "обход не замкнут"),
    "flood": Text("too much output", "слишком длинный вывод"),
    "not_started": Text("could not be started", "не удалось запустить"),
}
ADVICE: dict[Kind, Text] = {
    "one_short": Text(
        "Check when the search stops: the start is the first of the squares.",
        "Проверьте условие остановки: начальная клетка тоже входит в счёт.",
    ),
    "wraps": Text(
        "Test both the row and the column against both edges.",
        "Проверяйте и строку, и столбец, причём с обеих сторон доски.",
    ),
    "marks_not_undone": Text(
        "When the search steps back, it must clear the square that it leaves.",
        "Делая шаг назад, поиск должен освобождать покинутую клетку.",
    ),
    "gave_up": Text(
        "That happens if a search never steps back, or leaves marks that are not undone.",
        "Так бывает, если поиск не делает шагов назад или не снимает при этом отметки.",
    ),
}


_MOST = 0.75


class StartMistake(NamedTuple):
    kind: Kind
    remark: Text


_ALWAYS = Text(
    "It ignores the start, and begins on {square}.", "Программа всегда начинает с {square}."
)
_OTHER_ORDER = Text(
    "If it reads them in the other order on purpose, give it {first} and {second}.",
    "Если программа намеренно читает их в другом порядке, передайте ей {first} и {second}.",
)
_GIVE = Text(": give it {first} and {second}.", ": передайте ей {first} и {second}.")
_OTHER_BASE = Text("It counts from {base}", "Программа считает с {base}")
_FROM_BELOW = Text("It counts rows from the bottom", "Программа считает строки снизу")
_FROM_ABOVE = Text("It counts rows from the top", "Программа считает строки сверху")


def of_invalid_tour(finding: Finding, asked: Board) -> Kind | None:
    board, missed = finding.board, finding.fault and finding.fault.missed
    if missed == "size":
        is_turned = (board.width, board.height) == (asked.height, asked.width)
        return "swapped" if is_turned and board.width != board.height else None
    if missed:
        return "wrong_start" if missed == "start" else "not_closed"
    if finding.written and _wraps(finding.written, board):
        return "wraps"
    if finding.written and _keeps_dead_ends(finding.written, board):
        return "marks_not_undone"
    return "marks_not_undone" if _has_stale_numbers(finding.cells, board, finding.base) else None


def of_wrong_starts(
    starts: dict[Square, Square], board: Board, told_in: Coordinates | None
) -> dict[Square, StartMistake]:
    """Find one cause for most of the missed starts. `starts` has where each run began."""
    [(usual, times)] = Counter(starts.values()).most_common(1)
    if times > 1 and _is_most(times, len(starts)):
        always = _ALWAYS.format(square=in_both_ways(usual, board, told_in))
        return {it: StartMistake("wrong_start", always) for it in starts if starts[it] == usual}
    told = told_in or Coordinates()
    for taken_as in _misreadings(told):
        mistake = _start_mistake(told, taken_as)
        explained = [
            asked
            for asked, began in starts.items()
            if taken_as.pair(began, board.height) == told.pair(asked, board.height)
        ]
        # One start fits some misreading by chance, unless it is as telling as a swap.
        has_enough_evidence = len(starts) > 1 or mistake.kind == "swapped"
        if has_enough_evidence and _is_most(len(explained), len(starts)):
            return dict.fromkeys(explained, mistake)
    return {}


def _is_most(part: int, whole: int) -> bool:
    return part >= whole * _MOST


def _misreadings(told: Coordinates) -> list[Coordinates]:
    """Return the other ways to take the two numbers of a start, with the swap first."""
    others = [replace(told, axes=axes) for axes in AXES if axes != told.axes]
    swap, *flips = sorted(others, key=lambda it: it.counts_down != told.counts_down)
    return [swap, replace(told, base=1 - told.base), *flips]


def _start_mistake(told: Coordinates, taken_as: Coordinates) -> StartMistake:
    first, second = fields_for(taken_as)
    kind: Kind
    if taken_as.counts_down != told.counts_down:
        kind, remark = "wrong_start", (_FROM_ABOVE if taken_as.counts_down else _FROM_BELOW) + _GIVE
    elif taken_as.base != told.base:
        kind, remark = "wrong_start", _OTHER_BASE + _GIVE
    else:
        kind, remark = "swapped", _OTHER_ORDER
    return StartMistake(kind, remark.format(first=first, second=second, base=taken_as.base))


def _wraps(path: Sequence[Point], board: Board) -> bool:
    """Say whether the path would be legal if the board's edges were joined, and only then."""
    width, height = board.width, board.height
    jumps = board.piece.jumps
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in itertools.pairwise(path)]
    squares = {(file % width, rank % height) for file, rank in path}
    if len(squares) < len(path) or (squares == set(path) and set(steps) <= set(jumps)):
        return False
    # An index below 0 counts from the other edge; in a flat array, a row runs on into the next.
    foldings = (
        lambda across, up: (across % width, up % height),
        lambda across, up: (across - up * width) % (width * height),
        lambda across, up: (across + up * width) % (width * height),
    )
    return any(
        set(itertools.starmap(fold, steps)) <= set(itertools.starmap(fold, jumps))
        for fold in foldings
    )


def _keeps_dead_ends(path: Sequence[Point], board: Board) -> bool:
    """Say whether it lists all that a search entered, resuming further back when stuck."""
    free = {(square.file, square.rank) for square in board}
    stack: list[Point] = []
    for point in path:
        while stack and not board.piece.is_move(stack[-1], point):
            if any((it.file, it.rank) in free for it in board.moves(stack.pop())) or not stack:
                return False
        if point not in free:
            return False
        free.remove(point)
        stack.append(point)
    return len(stack) < len(path)


def _has_stale_numbers(cells: Sequence[int], board: Board, base: int) -> bool:
    """Say whether numbers come twice, though each is a jump from the number before it."""
    places: dict[int, list[Point]] = {}
    for at, number in enumerate(cells):
        places.setdefault(number, []).append(divmod(at, board.width))
    moves = [number for number in places if number > base]
    return any(len(places[number]) > 1 for number in moves) and all(
        any(board.piece.is_move(place, earlier) for earlier in places.get(number - 1, ()))
        for number in moves
        for place in places[number]
    )
