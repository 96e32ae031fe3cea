"""The review's panel: what the game cost, its mistakes, and the next challenge."""

from __future__ import annotations

from functools import partial

from horse.library.language import Text
from horse.library.solving.reasons import named
from horse.trainer.review.review import Mistake, Review
from horse.trainer.shell import styles, words
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.widgets.figures import clock, credit
from horse.trainer.widgets.panel import Figure, Panel
from horse.trainer.widgets.scroll import Scroll

_BEST_TIME = Text("Best unaided", "Рекорд без подсказок")
_STARTS = Text("Starts toured unaided", "Стартов без подсказок")
_COUNTS = {
    "undos": Text("Undos", "Отмен ходов"),
    "hints": Text("Hints taken", "Подсказок"),
    "warnings": Text("Warnings from the coach", "Предупреждений тренера"),
}
# Listed only if they were used.
_METHODS = {
    "moves_with_shapes": Text("Moves with shapes coloured", "Ходов с раскраской"),
    "turns": Text("Euler's turns", "Разворотов Эйлера"),
}
_FLAWLESS = Text("No move lost the tour.", "Ошибочных ходов не было.")
_MISTAKES = Text("Moves that lost the tour: {n}", "Ошибочных ходов: {n}")
_INSTEAD = Text(
    "{number}. {square} lost; {better} wins", "{number}. {square}, а надо было {better}"
)
_NEXT = Text("Next challenge", "Следующее задание")
_CHALLENGE_ROWS = 4


def draw_review(canvas: Canvas, panel: Panel, review: Review, choice: Scroll) -> None:
    """Draw the review's panel. `choice` is the mistake that the board shows, counted from 1."""
    tally, count = review.game.tally, len(review.mistakes)
    panel.paragraph(credit(tally), styles.ACCENT)
    panel.figures(_figures(review))
    panel.take()

    if count:
        panel.line(_MISTAKES.format(n=count), styles.TITLE)
    elif not tally.turns:  # after a turn, mistakes are no longer noted
        panel.line(_FLAWLESS, styles.TITLE)
    rows = min(panel.rest.height - _CHALLENGE_ROWS, count)
    first = max(choice.position - rows, 0)
    for number in range(first + 1, first + rows + 1):
        box = panel.take()
        style = styles.CHOSEN if number == choice.position else styles.BODY
        canvas.text(box.column, box.row, _instead(canvas, review.mistakes[number - 1], box), style)
        canvas.on_click(box, partial(choice.go_to, number))

    panel.take()
    panel.line(_NEXT, styles.TITLE)
    panel.paragraph(review.challenge.text)


def _figures(review: Review) -> list[Figure]:
    tally, times, start = review.game.tally, review.best_times, review.game.path[0]
    return [
        (words.TIME, clock(tally.seconds)),
        *((title, str(getattr(tally, name))) for name, title in _COUNTS.items()),
        *((title, str(n)) for name, title in _METHODS.items() if (n := getattr(tally, name))),
        (_BEST_TIME, clock(times[start]) if start in times else "-"),
        (_STARTS, str(len(times))),
    ]


def _instead(canvas: Canvas, mistake: Mistake, box: Box) -> Text:
    """Name the losing move and all the winning ones, or if they don't fit only the best."""
    path, advice = mistake
    winning = [square for square, wins in advice.wins.items() if wins]
    line = partial(_INSTEAD.format, number=len(path), square=path[-1])
    if not advice.ready:
        return words.THINKING
    full = line(better=named(winning, words.OR))
    return full if len(canvas.words(full)) <= box.width else line(better=advice.best[0])
