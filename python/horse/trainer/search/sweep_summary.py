"""The end of F4: a map of each start's dead ends, and the totals."""

from __future__ import annotations

import math
from collections import Counter

from horse.library.language import Text, verbatim
from horse.library.model.square import Square
from horse.library.solving.reasons import in_brief
from horse.trainer.search.method_race import MethodRace
from horse.trainer.search.playback import Frame, Result
from horse.trainer.search.sweep_animation import SweepAnimation
from horse.trainer.search.trace_animation import TRACE_MOVE_LIMIT
from horse.trainer.search.trace_screen import LameMare
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas, Size
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.cursor import Cursor
from horse.trainer.widgets.diagram import Cell, Diagram
from horse.trainer.widgets.figures import short_numbers
from horse.trainer.widgets.page import Page, least_page
from horse.trainer.widgets.panel import Panel, draw_meter
from horse.trainer.widgets.square_entry import SquareEntry

_TITLE = Text("Dead ends from each start", "Тупики при старте с каждой клетки")
_TOTALS = {
    "starts": Text("Starts", "Стартов"),
    "finished": Text("Tours", "Обходов"),
    "closed": Text("  closed", "  замкнутых"),
    "no_tour": Text("x No tour", "x Обхода нет"),
    "gave_up": Text("! Gave up", "! Сдался"),
    "by_solver": Text("? Over 100k", "? Дольше 100k"),
    "moves": Text("Moves", "Ходов"),
    "dead_ends": Text("Dead ends", "Тупиков"),
}
_NUMBER = verbatim("{n:,}")
_ALWAYS_SHOWN = ("finished", "closed", "dead_ends")
_MARKS = {"gave_up": "!", "by_solver": "?"}
_RACE_LEGEND = {"!": _TOTALS["gave_up"], "?": Text("? Stopped there", "? Остановлен")}
_MOVES_FROM = Text("Moves from {start}:", "Ходов с {start}:")
_NONE_FROM = Text("No tour from {start}.", "С {start} обхода нет.")
_SCALE = Text("The bars' scale is logarithmic.", "Шкала логарифмическая.")
_WATCH = Text("Watch this start", "Разобрать этот старт")


class SweepSummary(Screen):
    topic = "F4"
    stands_for = Destination.SWEEP

    def __init__(self, go: Navigator, sweep: SweepAnimation) -> None:
        super().__init__(go)
        self._sweep = sweep
        self._cursor = Cursor(sweep.task.board)
        self._entry = SquareEntry(
            lambda name: self._watch(Square.parse(name)),
            lambda: sweep.task.board,
            lambda: [sweep.starts],
        )
        self._race = MethodRace(sweep.task, self._cursor.square)

    @property
    def least_size(self) -> Size:
        return least_page(self.task.board)

    def draw(self, canvas: Canvas) -> None:
        results, chosen = self._sweep.results, self._cursor.square
        page = Page(canvas, self.task.board, _TITLE, words.METHOD_NAMES[self._sweep.method])
        cells = {start: _cell(result) for start, result in results.items()}
        page.view.draw(canvas, Diagram(cells), chosen, self._watch)

        panel, totals = page.panel, _totals(list(results.values()))
        panel.typed(self._entry.text)
        shown = [name for name in _TOTALS if totals[name] or name in _ALWAYS_SHOWN]
        panel.figures([(_TOTALS[name], _NUMBER.format(n=totals[name])) for name in shown])
        panel.take()
        if chosen in results:
            self._draw_chosen_start(canvas, panel)

    def bindings(self) -> list[Binding]:
        return [
            on_bar({"Enter": self._enter}, _WATCH),
            on_bar({"Tab": self._next_method}, words.METHOD),
            Binding(self._cursor.keys()),
            self.help(),
            self.escape(to_menu=True),
        ]

    def type(self, key: Key) -> bool:
        return self._entry.type(key)

    def settle(self) -> None:
        if self._race.start != self._cursor.square and self._cursor.square in self.task.board:
            self._race = MethodRace(self._sweep.task, self._cursor.square)

    @property
    def busy(self) -> bool:
        return not self._race.over

    def tick(self, seconds: float) -> None:
        self._race.advance()

    def reopen(self) -> None:
        self.go.replace(Destination.SWEEP)

    def _draw_chosen_start(self, canvas: Canvas, panel: Panel) -> None:
        """Say why the chosen start has no tour, or else compare the methods on it."""
        start = self._cursor.square
        if reason := self._sweep.results[start].reason:
            panel.line(_NONE_FROM.format(start=start), styles.WARNING)
            panel.paragraphs([(in_brief(reason), styles.BODY)])
        else:
            _draw_race(canvas, panel, self._race)

    def _enter(self) -> None:
        if not self._entry.type(Key("Enter")):
            self._watch(self._cursor.square)

    def _next_method(self) -> None:
        self.session.settings.method = self._sweep.method
        self.session.settings.cycle("method")
        self.go.replace(Destination.SWEEP)

    def _watch(self, start: Square) -> None:
        self._entry.clear()
        self.session.settings.method = self._sweep.method
        self.go.push(LameMare(self.go, start))
        self._cursor.square = start


def _cell(result: Result) -> Cell:
    if result.kind != "finished":
        return Cell(Role.WRONG, [[_MARKS.get(result.kind, "x")]])
    role = Role.ABOUT if result.dead_ends else Role.FREE
    return Cell(role, [[it] for it in short_numbers(result.dead_ends)])


def _draw_race(canvas: Canvas, panel: Panel, race: MethodRace) -> None:
    """List the moves that each method needs from one start, with bars if there is room."""
    panel.line(_MOVES_FROM.format(start=race.start), styles.TITLE)
    marks = {_mark(frame) for frame in race.frames.values()}
    legend = [text for mark, text in _RACE_LEGEND.items() if mark in marks]
    has_bars = panel.rest.height > 2 * len(race.frames) + len(legend)
    for method, frame in race.frames.items():
        moves = frame.event.moves
        panel.figures([(words.METHOD_NAMES[method], _NUMBER.format(n=moves) + _mark(frame))])
        if has_bars:
            draw_meter(canvas, panel.take(), math.log(moves + 1), math.log(TRACE_MOVE_LIMIT + 1))
    for text in [*legend, _SCALE] if has_bars else legend:
        panel.line(text, styles.FAINT)


def _mark(frame: Frame) -> str:
    return _MARKS.get(frame.result.kind, "") if frame.result else ""


def _totals(results: list[Result]) -> Counter[str]:
    totals = Counter(result.kind for result in results)
    totals["starts"] = len(results)
    totals["closed"] = sum(result.closed and result.kind == "finished" for result in results)
    totals["moves"] = sum(result.moves for result in results)
    totals["dead_ends"] = sum(result.dead_ends for result in results)
    return totals
