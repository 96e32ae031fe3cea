"""A drill with no board: all that matters is in words, each on a line that never moves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from horse.library.errors import InputError
from horse.library.language import Text, verbatim
from horse.library.model.board import Board
from horse.library.model.square import Square, file_name
from horse.trainer.school.demands import PupilWork
from horse.trainer.school.exercise_screen import ExerciseScreen
from horse.trainer.school.exercise_view import DEAD_END, context_of
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.events import Key
from horse.trainer.widgets.controls import draw_typed
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.panel import Panel

_BOARD = Text(
    "The board has columns a to {file}, and rows 1 to {rank}.",
    "На доске столбцы от a до {file} и ряды от 1 до {rank}.",
)
_HORSE = Text(
    "The horse is on {square}. Visited: {number} of {total}.",
    "Конь стоит на {square}. Пройдено {number} из {total}.",
)
_YOUR_MOVE = Text("Your move:", "Ваш ход:")
_ENTER_GOES_ON = Text(" Enter brings the next.", " Enter — следующая задача.")
_TAKEN_BACK = Text("The move is taken back.", "Ход отменён.")
_CLEARED = Text("All your moves are taken back.", "Все ваши ходы отменены.")
_NONE = Text("none", "нет")
_PEEKS: dict[str, tuple[Text, Text, Callable[[PupilWork], list[Square]]]] = {
    "?": (
        Text("Moves", "Ходы"),
        Text("Possible moves: ", "Возможные ходы: "),
        lambda it: it.free_around(it.path[-1]),
    ),
    "*": (
        Text("Squares left", "Что осталось"),
        Text("Not yet visited: ", "Ещё не пройдены: "),
        lambda it: sorted(set(it.play.game.board) - set(it.path)),
    ),
    "=": (Text("Path", "Путь"), Text("The path: ", "Путь: "), lambda it: list(it.path)),
}
_MOVE = Text("Move", "Ход")
_ANSWER_ROWS = 5


class Blindfold(ExerciseScreen):
    _notice: Text | None = None

    def draw(self, canvas: Canvas) -> None:
        board, course = self.board, self._course
        exercise, path = self._exercise, self._exercise.work.path
        panel = Panel(canvas, Page(canvas, Board(), course.title, context_of(course)).whole)
        panel.line(_BOARD.format(file=file_name(board.width - 1), rank=board.height))
        panel.line(exercise.problem.says)
        panel.take()
        panel.line(_HORSE.format(square=path[-1], number=len(path), total=len(board)), styles.TITLE)
        panel.take()
        prompt = panel.take(2)
        if not exercise.is_done:
            column = canvas.text(prompt.column, prompt.row, _YOUR_MOVE, styles.ACCENT).right + 2
            draw_typed(canvas, column, prompt.row, self._entry.text, styles.ACCENT)
        canvas.paragraphs(panel.take(_ANSWER_ROWS), [(self._answer_given(), styles.TITLE)])
        canvas.paragraphs(panel.take(3), [(course.verdict or "", styles.ACCENT)])
        self._draw_keys(canvas, panel.take())

    def bindings(self) -> list[Binding]:
        is_open = not self._exercise.is_done
        peeks = [
            on_bar({key: partial(self._peek, heading, listed)}, title, is_open)
            for key, (title, heading, listed) in _PEEKS.items()
        ]
        send = on_bar({"Enter": self._enter}, _MOVE, is_open)
        return [send, *peeks, *super().bindings()]

    def settle(self) -> None:
        """Take over any notice, so that it too is said on the line of the answers."""
        super().settle()
        self._notice, self.session.notice = self.session.notice, None

    def _cursor_bindings(self) -> list[Binding]:
        return []

    def _take_back(self) -> None:
        super()._take_back()
        self.session.notice = _TAKEN_BACK

    def _clear(self) -> None:
        super()._clear()
        self.session.notice = _CLEARED

    def _answer_given(self) -> Text | str:
        exercise = self._exercise
        if self._notice:
            return words.as_sentence(self._notice)
        if exercise.is_done:
            return exercise.problem.concludes + _ENTER_GOES_ON
        if exercise.remark:
            return words.as_sentence(exercise.remark.text)
        return DEAD_END if exercise.is_at_a_dead_end else ""

    def _draw_keys(self, canvas: Canvas, row: Box) -> None:
        """Draw a button for each file and rank, for typing with the mouse."""
        files, ranks = range(self.board.width), range(1, self.board.height + 1)
        for place, key in enumerate([*map(file_name, files), *map(str, ranks)]):
            box = canvas.text(row.column + 4 * place, row.row, f" {key} ", styles.BAR)
            canvas.on_click(box, partial(self.type, Key(key)))

    def _peek(self, heading: Text, listed: Callable[[PupilWork], list[Square]]) -> None:
        names = " ".join(map(str, listed(self._exercise.work)))
        self._exercise.peek(heading + (verbatim(names) if names else _NONE) + ".")

    def _answer(self, square: Square) -> None:
        super()._answer(square)
        if self._exercise.was_wrong and self._exercise.remark:
            self._exercise.peek(self._exercise.remark.text)

    def _enter(self) -> None:
        if not (self._entry.text or self._exercise.is_done):
            raise InputError(self._exercise.problem.says)
        super()._enter()
