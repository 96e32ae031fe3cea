"""Backtracking made visible: the method's code, the choice at hand, the stack, and the depth."""

from __future__ import annotations

from collections.abc import Sequence

from horse.library.language import Text, verbatim
from horse.library.model.piece import Piece
from horse.library.solving.reasons import named
from horse.trainer.search import messages
from horse.trainer.search.playback import Frame
from horse.trainer.shell import styles
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.colours import Style
from horse.trainer.shell.styles import Role

Line = tuple[Text, tuple[str, ...]]
"""This is a line of the pseudocode, and the kinds of event during which it is lit."""

_BEGINNING: list[Line] = [
    (Text("tour(square):", "обход(клетка):"), ()),
    (Text("  mark square", "  отметить клетку"), ("move",)),
]
_DONE = {
    False: Text("  if all are marked: done", "  если отмечены все: готово"),
    True: Text("  if all are, next to home: done", "  если все и дом рядом: готово"),
}
_LOOP = Text("  for next in free squares,", "  для свободных соседей,")
_FEWEST_FIRST = Text("      fewest onward first:", "      начиная с самых тесных:")
_IN_ORDER = Text("      in a fixed order:", "      всегда в одном порядке:")
_ENDING: list[Line] = [
    (Text("    if tour(next): done", "    если обход(сосед): готово"), ("preferred",)),
    (
        Text("  unmark square, go back", "  снять отметку, вернуться"),
        ("dead_end", "back", "exhausted"),
    ),
]
_GREEDY: list[Line] = [
    (Text("  look at the free squares", "  осмотреть свободных соседей"), ("candidate",)),
    (Text("  if there are none: give up", "  если их нет: сдаться"), ("dead_end", "gave_up")),
    (Text("  next = fewest onward", "  сосед = самый тесный"), ("preferred",)),
    (Text("  tour(next)", "  обход(сосед)"), ()),
]
CODE_ROWS = 7

_STACK = Text("The path, and ways not yet tried", "Путь и неиспробованные ходы")
_FORK = Text("< back to here", "< вернёмся сюда")
_DEPTH = Text("depth", "глубина")
_CANDIDATES = Text("From {square}:", "С {square}:")
_MOVED = Text(
    "Move {number}: the {piece.figure} is on {square}.", "Ход {number}: {piece.name} на {square}."
)
_SCANNING = Text("Looking around {direction}.", "Осматриваемся {direction}.")
_COUNTED = Text(
    "{square} has {onward:onward move|onward moves}.",
    "С клетки {square} есть {onward:ход|хода|ходов}.",
)
_FREE = Text("{square} is free.", "Клетка {square} свободна.")
_ONLY = Text("{square} is the only way left.", "Остался один ход: {square}.")
_FIRST = Text("{square} comes first in the fixed order.", "Первая по порядку — {square}.")
_FEWEST = Text("{square} has the fewest onward moves.", "С {square} дальнейших ходов меньше всего.")
_TIE = Text(
    "{squares} tie for the fewest; {square} was seen first.",
    "У {squares} ходов поровну; {square} встретилась раньше.",
)

_BARS, _PLAIN_BARS = " ▁▂▃▄▅▆▇█", " ..:::|||"


def draw_code(canvas: Canvas, box: Box, method: str, closed: bool, frame: Frame | None) -> None:
    """Draw the method's pseudocode, with the running line lit."""
    order = _IN_ORDER if method == "plain" else _FEWEST_FIRST
    loop: list[Line] = [(_LOOP, ("scan", "candidate")), (order, ("candidate",)), *_ENDING]
    lines = [
        *_BEGINNING,
        (_DONE[closed], ("finished",)),
        *(_GREEDY if method == "greedy" else loop),
    ]
    for row, (text, kinds) in enumerate(lines, box.row):
        is_lit = frame and frame.event.kind in kinds
        style = styles.CHOSEN if is_lit else styles.BODY
        canvas.fill(box._replace(row=row, height=1), style)
        canvas.text(box.column, row, verbatim(">" if is_lit else " ") + text, style)


def draw_stack(canvas: Canvas, box: Box, frame: Frame | None, can_go_back: bool) -> None:
    """List the path from the horse down. The fork that it is going back to is always in sight."""
    canvas.text(box.column, box.row, _STACK, styles.TITLE)
    if not frame:
        return
    fork = frame.fork if can_go_back and frame.is_retreating else None
    numbers: list[int | None] = [*range(len(frame.path), 0, -1)][: box.height - 1]
    if fork and fork not in numbers:
        numbers[-2:] = [None, fork]
    for row, number in enumerate(numbers, box.row + 1):
        if number is None:
            canvas.text(box.column + 2, row, ":", styles.FAINT)
        else:
            _draw_stack_row(canvas, box._replace(row=row), frame, number, number == fork)


def _draw_stack_row(canvas: Canvas, box: Box, frame: Frame, number: int, is_fork: bool) -> None:
    canvas.right(box.column + 2, box.row, str(number), styles.FAINT)
    name = f"{frame.path[number - 1]!s:3}"
    canvas.text(box.column + 4, box.row, name, _on_squares(Role.ABOUT) if is_fork else styles.TITLE)
    end = canvas.text(box.column + 8, box.row, _untried(frame, number)[: box.width - 8]).right
    if is_fork and end + 1 + len(canvas.words(_FORK)) <= box.right:
        canvas.text(end + 2, box.row, _FORK, styles.FAINT)


def _untried(frame: Frame, number: int) -> str:
    """List the ways left from that move: `-` for none, and `?` if the search was hurried past."""
    ways = frame.untried[number - 1]
    if ways is None:
        return "" if number == len(frame.path) else "?"
    return " ".join(map(str, ways)) or "-"


def draw_choice(canvas: Canvas, box: Box, frame: Frame, method: str, piece: Piece) -> None:
    """Draw the candidates side by side, and under them what the search makes of them."""
    if frame.candidates:
        title = _CANDIDATES.format(square=frame.path[-1])
        column = canvas.text(box.column, box.row, title, styles.FAINT).right + 2
        for event in frame.candidates:
            count = "" if method == "plain" else f"({event.onward})"
            is_best = frame.preferred and event.square == frame.preferred.square
            style = _on_squares(Role.BEST) if is_best else styles.BODY
            column = canvas.text(column, box.row, f" {event.square}{count} ", style).right + 1
    elif not frame.result:
        canvas.text(box.column, box.row, messages.so_far(frame.event), styles.FAINT)
    if frame.result or frame.is_retreating:
        canvas.text(box.column, box.row + 1, *messages.status(frame, method))
    else:
        canvas.text(box.column, box.row + 1, _thought(frame, method, piece), styles.TITLE)


def _on_squares(role: Role) -> Style:
    """Return the style in which the board shows that role, for naming such a square."""
    return styles.SQUARES[role][0]


def _thought(frame: Frame, method: str, piece: Piece) -> Text:
    """Say in a sentence what the search is doing at this event."""
    event, square = frame.event, frame.event.square
    if event.kind == "move":
        return _MOVED.format(number=len(frame.path), square=square, piece=piece)
    if event.direction:
        return _SCANNING.format(direction=messages.DIRECTIONS[event.direction])
    if event.kind == "candidate":
        return (_FREE if method == "plain" else _COUNTED).format(square=square, onward=event.onward)
    tied = [it.square for it in frame.candidates if it.onward == event.onward]
    if len(frame.candidates) < 2:
        rule = _ONLY
    elif method == "plain":
        rule = _FIRST
    else:
        rule = _TIE if len(tied) > 1 else _FEWEST
    return rule.format(square=square, squares=named(tied))


def draw_depth(canvas: Canvas, box: Box, depths: Sequence[int], total: int) -> None:
    """Draw the path's length after each of the latest steps, in red where the horse went back."""
    label = canvas.text(box.column, box.bottom, _DEPTH, styles.FAINT)
    if box.height > 1:
        canvas.right(label.right, box.row, str(total), styles.FAINT)
    left, bars = label.right + 2, _BARS if canvas.media.braille else _PLAIN_BARS
    first = max(len(depths) - (box.right + 1 - left), 0)
    for column, step in enumerate(range(first, len(depths)), left):
        eighths = max(round(depths[step] / total * box.height * 8), 1)
        is_back = step > 0 and depths[step] < depths[step - 1]
        ink = styles.SALMON if is_back else styles.FAINT.ink
        whole, part = divmod(eighths, 8)
        stack = zip(range(box.bottom, box.row - 1, -1), bars[8] * whole + bars[part], strict=False)
        canvas.mark((column, row, bar, ink) for row, bar in stack)
