"""The map of the 64 starts, and the figures beside it."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.model.square import Square
from horse.trainer.days.run_of_days import RunOfDays
from horse.trainer.play.game import CHESS
from horse.trainer.shell import styles, words
from horse.trainer.shell.styles import Role
from horse.trainer.weak_spots.traps import TRAP_WORDS, Trap
from horse.trainer.widgets.diagram import Cell, Diagram
from horse.trainer.widgets.figures import clock
from horse.trainer.widgets.panel import Figure, Panel

_UNAIDED = Text(
    "{done} of {total} starts toured unaided", "Без подсказок: {done} из {total} стартов"
)
_BEST = Text("Best time", "Лучшее время")
_FROM = Text("From {square}", "Обход с {square}")
_UNTOURED = Text("not yet", "не пройден")
_DAILY = Text("Daily practice", "Ежедневные занятия")
_LONGEST = Text("Longest run", "Лучшая серия")
_WEAKEST = Text("Your weakest spot", "Самое слабое место")
_INVITATION = Text(
    "Pick a start to play it with no help.", "Выберите клетку и сыграйте с неё без подсказок."
)


def records_diagram(times: dict[Square, float]) -> Diagram:
    """Show each toured start as a visited square, with its best time."""
    return Diagram({start: Cell(Role.VISITED, [[clock(it)], ["+"]]) for start, it in times.items()})


def draw_records(
    panel: Panel, times: dict[Square, float], run: RunOfDays, weakest: Trap | None, chosen: Square
) -> None:
    total, best = len(CHESS.board), min(times, key=times.__getitem__, default=None)
    tours: list[Figure] = [
        (_BEST, f"{clock(times[best])} ({best})" if best else "-"),
        (_FROM.format(square=chosen), clock(times[chosen]) if chosen in times else _UNTOURED),
    ]
    panel.progress(_UNAIDED.format(done=len(times), total=total), len(times), total)
    panel.figures(tours)
    panel.take()
    panel.paragraph(_INVITATION)
    panel.take()
    panel.line(_DAILY, styles.TITLE)
    panel.figures([(words.DAYS_IN_A_ROW, str(run.length)), (_LONGEST, str(run.longest))])
    if weakest:
        panel.take()
        panel.line(_WEAKEST, styles.TITLE)
        panel.line(TRAP_WORDS[weakest].name)
