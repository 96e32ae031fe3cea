"""The end of a day's practice."""

from __future__ import annotations

from functools import partial

from horse.library.language import Text
from horse.trainer.clue_puzzles.diagram import numbers_diagram
from horse.trainer.days.parts import PART_COUNT
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.today.calendar_view import named_day
from horse.trainer.today.result import DayResult
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.panel import Panel

RESULT = Text("Result", "Итог дня")
PARTS_DONE = Text("{done} of {total} done", "Готово: {done} из {total}")
_ALL_DONE = Text("The day is done!", "День пройден!")
_NOW, _USUAL = Text("now", "сейчас"), Text("usual", "обычно")
_TO_SHARE, _COPY = Text("To share", "Чтобы поделиться"), Text("Copy", "Скопировать")
_COPIED = Text(
    "Copied, if your terminal allows it. The lines are also printed when you quit.",
    "Скопировано, если терминал позволяет. При выходе строки будут напечатаны.",
)
_COLUMN = 8


class DayResultScreen(Screen):
    topic = "D"

    def __init__(self, go: Navigator, result: DayResult) -> None:
        super().__init__(go)
        self._result, self._figures = result, result.figures()
        self._lines, self._run = result.lines_to_share(), result.run.length

    def draw(self, canvas: Canvas) -> None:
        puzzle, done = self._result.puzzle, sum(self._result.parts_done)
        page = Page(canvas, puzzle.board, RESULT, named_day(self._result.day))
        page.view.draw(canvas, numbers_diagram(puzzle))
        panel = page.panel
        heading = _ALL_DONE if done == PART_COUNT else PARTS_DONE
        panel.progress(heading.format(done=done, total=PART_COUNT), done, PART_COUNT)
        self._draw_figures(canvas, panel)
        if not done:
            return
        panel.take()
        panel.line(_TO_SHARE, styles.TITLE)
        canvas.on_click(panel.rest._replace(height=len(self._lines)), self._copy)
        for line in self._lines:
            panel.paragraph(line)

    def bindings(self) -> list[Binding]:
        return [
            *([on_bar({"Enter": self._copy}, _COPY)] if any(self._result.parts_done) else []),
            on_bar({"Tab": partial(self.go.push, Destination.WEAK_SPOTS)}, words.WEAK_SPOTS),
            self.help(),
            Binding({"Esc": self.go.back}, words.TODAY),
        ]

    def _draw_figures(self, canvas: Canvas, panel: Panel) -> None:
        row = panel.take()
        canvas.right(row.right - _COLUMN, row.row, _NOW, styles.FAINT)
        canvas.right(row.right, row.row, _USUAL, styles.FAINT)
        for title, figure, usual in [*self._figures, (words.DAYS_IN_A_ROW, str(self._run), "")]:
            row = panel.take()
            canvas.text(row.column, row.row, title, styles.FAINT)
            canvas.right(row.right - _COLUMN, row.row, figure, styles.TITLE)
            canvas.right(row.right, row.row, usual)

    def _copy(self) -> None:
        language = self.session.language
        lines = (it if isinstance(it, str) else it[language] for it in self._lines)
        self.session.copy("\n".join(lines))
        self.session.notice = _COPIED
