"""Weak spots: for each trap, a chart of how often it was missed as the days went by."""

from __future__ import annotations

import math
from datetime import date

from horse.library.language import Text
from horse.trainer.play.game import CHESS
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.colours import Style
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.weak_spots.counts import LATELY, TrapCount, added_up, counts_by_day, weakest
from horse.trainer.weak_spots.traps import TRAP_WORDS, Trap
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.panel import Paragraph

_MOST_DAYS, _MOST_BARS = 84, 14
_EIGHTHS = " ▁▂▃▄▅▆▇"
# Fewer meetings than this, or a smaller change in the share missed, may well be chance.
_ENOUGH_MET, _NOTABLE_CHANGE = 5, 0.1

_CONTEXT = Text("How often each trap caught you", "Как часто вы попадались")
_MISSED = Text("{missed} of {met}", "{missed} из {met}")
_BETTER, _WORSE = Text(", improving", ", лучше"), Text(", worse", ", хуже")
_WEAKEST = Text("Your weakest spot: {trap}", "Самое слабое место: {trap}")
_PRACTICE = Text(
    "Today will give you more of these until you improve.",
    "В разделе «Сегодня» таких позиций будет больше, пока дело не наладится.",
)
_NONE_MISSED = Text("No trap keeps catching you.", "Повторяющихся ошибок сейчас нет.")
_NOTHING_YET = Text(
    "Nothing is noted yet. Play a sprint, a drill, or F2 with the best move hidden.",
    "Записей пока нет. Сыграйте спринт, тренировку или F2 без показа лучшего хода.",
)
_HOW_TO_READ = Text(
    "A full bar is a trap missed every time. The figures are of your last {n} days of play.",
    "Полный столбик — промах каждый раз. Числа — за последние {n} дней игры.",
)


class WeakSpots(Screen):
    topic = "D"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        by_day = counts_by_day(self.session.memory, _MOST_DAYS)
        self._days, counts = list(by_day), list(by_day.values())
        self._lately = added_up(counts[-LATELY:])
        self._before = added_up(counts[:-LATELY])
        # The bars are counted back from today, so that only the earliest may have fewer days.
        days_a_bar = max(math.ceil(len(counts) / _MOST_BARS), 1)
        ends = range(len(counts), 0, -days_a_bar)[::-1]
        self._bars = [added_up(counts[max(end - days_a_bar, 0) : end]) for end in ends]

    def draw(self, canvas: Canvas) -> None:
        page = Page(canvas, CHESS.board, words.WEAK_SPOTS, _CONTEXT)
        area = page.whole._replace(width=page.board_area.width - 1)
        rows = area.height // len(Trap)
        for number, trap in enumerate(Trap):
            chart = area._replace(row=area.row + number * rows, height=rows - 1)
            self._draw_chart(canvas, chart, trap)
        _draw_dates(canvas, chart._replace(row=chart.bottom + 1), self._days, len(self._bars))
        page.panel.paragraphs(self._paragraphs())

    def bindings(self) -> list[Binding]:
        return [self.help(), self.escape()]

    def _draw_chart(self, canvas: Canvas, box: Box, trap: Trap) -> None:
        """Draw a heading, and under it the bars on their axis."""
        style = styles.ACCENT if trap == weakest(self._lately) else styles.BODY
        canvas.text(box.column, box.row, TRAP_WORDS[trap].name, styles.TITLE)
        canvas.right(box.right, box.row, _figure(self._lately[trap], self._before[trap]), style)
        width = box.width // _MOST_BARS
        for number, counts in enumerate(self._bars):
            place = Box(box.column + number * width, box.row + 1, width - 1, box.height - 1)
            _draw_bar(canvas, place, counts[trap], style)

    def _paragraphs(self) -> list[Paragraph]:
        if not self._days:
            return [(_NOTHING_YET, styles.BODY)]
        how_to_read = _HOW_TO_READ.format(n=LATELY), styles.FAINT
        if not (trap := weakest(self._lately)):
            return [(_NONE_MISSED, styles.ACCENT), how_to_read]
        name, advice = TRAP_WORDS[trap]
        heading = _WEAKEST.format(trap=words.in_mid_sentence(name))
        return [
            (heading, styles.ACCENT),
            (advice, styles.BODY),
            (_PRACTICE, styles.BODY),
            how_to_read,
        ]


def _figure(lately: TrapCount, before: TrapCount) -> Text | str:
    if not lately.met:
        return ""
    figure, change = _MISSED.format(**lately._asdict()), lately.share - before.share
    if min(lately.met, before.met) < _ENOUGH_MET or abs(change) < _NOTABLE_CHANGE:
        return figure
    return figure + (_WORSE if change > 0 else _BETTER)


def _draw_bar(canvas: Canvas, box: Box, count: TrapCount, style: Style) -> None:
    """Draw the share missed. A trap that was met and never missed gets a faint line."""
    eighths = max(round(8 * box.height * count.share), 2) if count.missed else min(count.met, 1)
    full_rows, rest = divmod(eighths, 8)
    rows = _EIGHTHS[rest].strip() + "█" * full_rows
    lines = [it * box.width for it in rows]
    style = style if count.missed else styles.FAINT
    canvas.block(box.column, box.bottom + 1 - len(rows), lines, style)


def _draw_dates(canvas: Canvas, row: Box, days: list[date], bar_count: int) -> None:
    if not days:
        return
    first = canvas.text(row.column, row.row, str(days[0]), styles.FAINT)
    if days[1:]:
        last_column = max(row.column + bar_count * (row.width // _MOST_BARS) - 2, first.right + 12)
        canvas.right(last_column, row.row, str(days[-1]), styles.FAINT)
