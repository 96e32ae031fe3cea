"""The map of the 64 starts, and the figures beside it."""

from __future__ import annotations

from datetime import timedelta

from horse.library.language import Text
from horse.library.model.square import Square
from horse.trainer.play.game import CHESS
from horse.trainer.records.run_of_days import RunOfDays
from horse.trainer.shell import styles
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell, Diagram
from horse.trainer.widgets.figures import clock
from horse.trainer.widgets.panel import Figure, Panel

_UNAIDED = Text(
    "{done} of {total} starts toured unaided", "Без подсказок: {done} из {total} стартов"
)
_BEST = Text("Best time", "Лучшее время")
_FROM = Text("From {square}", "Обход с {square}")
_UNTOURED, _UNSOLVED = Text("not yet", "не пройден"), Text("not yet", "не решена")
_DAILY = Text("Daily puzzles", "Задачи дня")
_RUN, _LONGEST = Text("Days in a row", "Дней подряд"), Text("Longest run", "Лучшая серия")
_TODAY, _SOLVED = Text("Today's", "Сегодняшняя"), Text("solved", "решена")
_LAST_DAYS = Text("The last {n} days:", "Последние {n} дней:")
_INVITATION = Text(
    "Pick a start to play it with no help.", "Выберите клетку и сыграйте с неё без подсказок."
)
_DAYS_SHOWN = 14


def records_diagram(times: dict[Square, float]) -> Diagram:
    """Show each toured start as a visited square, with its best time."""
    return Diagram({start: Cell(Role.VISITED, [[clock(it)], ["+"]]) for start, it in times.items()})


def draw_records(
    canvas: Canvas, panel: Panel, times: dict[Square, float], run: RunOfDays, chosen: Square
) -> None:
    today, total = run.today, len(CHESS.board)
    best = min(times, key=times.__getitem__, default=None)
    tours: list[Figure] = [
        (_BEST, f"{clock(times[best])} ({best})" if best else "-"),
        (_FROM.format(square=chosen), clock(times[chosen]) if chosen in times else _UNTOURED),
    ]
    days: list[Figure] = [
        (_TODAY, _SOLVED if run.is_today_solved else _UNSOLVED),
        (_RUN, str(run.streak)),
        (_LONGEST, str(run.longest_streak)),
    ]
    panel.progress(_UNAIDED.format(done=len(times), total=total), len(times), total)
    panel.figures(tours)
    panel.take()
    panel.line(_DAILY, styles.TITLE)
    panel.figures(days)
    panel.line(_LAST_DAYS.format(n=_DAYS_SHOWN), styles.FAINT)
    row = panel.take(2)
    for place in range(_DAYS_SHOWN):
        is_solved = today - timedelta(_DAYS_SHOWN - 1 - place) in run.days
        mark, style = ("■", styles.ACCENT) if is_solved else (".", styles.FAINT)
        canvas.text(row.column + 2 * place, row.row, mark, style)
    panel.paragraph(_INVITATION)
