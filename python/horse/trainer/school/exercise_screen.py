"""The one screen of every lesson, and of every drill or quiz that has a board."""

from __future__ import annotations

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.trainer.coach.explanation_screen import Explanation
from horse.trainer.school.course import Course
from horse.trainer.school.demands import Watch
from horse.trainer.school.demonstration_screen import Demonstration
from horse.trainer.school.exercise import Exercise
from horse.trainer.school.exercise_view import context_of, draw_exercise_panel, exercise_diagram
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.destinations import PATH_USERS, Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.panel import Panel
from horse.trainer.widgets.square_entry import SquareEntry

_CLEAR = Text("Clear your moves", "Убрать свои ходы")
_HOW_TO_PICK = Text(
    "Click a square, type its name, or go to it with the arrows.",
    "Щёлкните по клетке, введите её имя или выберите её стрелками.",
)
_PLAYED = Text("Played in the school", "Пройден в школе")


class ExerciseScreen(Screen):
    topic = "S"
    back_title = words.SCHOOL

    def __init__(self, go: Navigator, course: Course) -> None:
        super().__init__(go)
        self._course = course
        self._exercise.play.start_clock()
        self._entry = SquareEntry(
            self._answer_typed,
            lambda: self.board,
            lambda: [self._exercise.demand.in_reach(self._exercise.work), self.board],
        )

    @property
    def board(self) -> Board:
        return self._exercise.play.game.board

    def draw(self, canvas: Canvas) -> None:
        exercise = self._exercise
        page = Page(canvas, self.board, self._course.title, self._context())
        cursor = None if exercise.is_done else exercise.play.cursor.square_once_used
        page.view.draw(canvas, exercise_diagram(exercise), cursor, self._answer)
        self._draw_panel(canvas, page.panel)

    def bindings(self) -> list[Binding]:
        exercise, course, remark = self._exercise, self._course, self._exercise.remark
        is_open, has_moved = not exercise.is_done, exercise.demand.can_go_back(exercise.work)
        has_answered = has_moved or bool(exercise.work.found)
        watch = on_bar({"F3": self._demonstrate}, words.WATCH, is_open)
        return [
            on_bar({"Enter": self._enter}, words.NEXT, not is_open),
            *([watch] if isinstance(exercise.demand, Watch) else []),
            on_bar({"Backspace": self._take_back}, words.UNDO, is_open and has_moved),
            on_bar({"!": self._explain}, words.WHY, bool(remark and remark.loss)),
            *self._hint_bindings(),
            *course.own_bindings(),
            *self._cursor_bindings(),
            Binding({"Delete": self._clear}, _CLEAR, is_open and has_answered),
            self.help(),
            Binding({" ": self._enter}),
            Binding({"Esc": self.go.back}, self.back_title),
        ]

    def type(self, key: Key) -> bool:
        return self._entry.type(key)

    @property
    def shows_a_clock(self) -> bool:
        return self._course.seconds_left is not None and not self._exercise.is_done

    def settle(self) -> None:
        self._course.settle()

    def hand_over_to(self, destination: Destination) -> None:
        game = self._exercise.play.game
        if destination in PATH_USERS:
            self.session.set_last_path(game.task, game.path, _PLAYED)

    @property
    def _exercise(self) -> Exercise:
        return self._course.exercise

    def _context(self) -> Text:
        return context_of(self._course)

    def _draw_panel(self, canvas: Canvas, panel: Panel) -> None:
        draw_exercise_panel(canvas, panel, self._course, self._entry.text)

    def _hint_bindings(self) -> list[Binding]:
        exercise, title = self._exercise, self._course.hint_title
        if not title:
            return []
        on_a_russian_layout = Binding({".": exercise.ask})
        return [on_bar({"/": exercise.ask}, title, not exercise.is_done), on_a_russian_layout]

    def _cursor_bindings(self) -> list[Binding]:
        cursor = self._exercise.play.cursor
        is_shown = bool(cursor.square_once_used) and not self._exercise.is_done
        return [Binding({"Enter": self._enter}, words.PICK, is_shown), Binding(cursor.keys())]

    def _take_back(self) -> None:
        self._exercise.take_back()

    def _clear(self) -> None:
        self._course.clear()

    def _enter(self) -> None:
        if self._entry.type(Key("Enter")):
            return
        if self._exercise.is_done:
            self._go_on()
        elif isinstance(self._exercise.demand, Watch):
            self._demonstrate()
        elif square := self._exercise.play.cursor.square_once_used:
            self._answer(square)
        else:
            raise InputError(_HOW_TO_PICK)

    def _answer_typed(self, name: str) -> None:
        self._answer(Square.parse(name))

    def _answer(self, square: Square) -> None:
        self._entry.clear()
        self._exercise.answer(square)

    def _go_on(self) -> None:
        if not self._course.go_on():
            self._course.settle()
            self.go.back()

    def _explain(self) -> None:
        remark = self._exercise.remark
        if not (remark and remark.loss):
            raise InputError(words.NOTHING_TO_EXPLAIN)
        self.go.push(Explanation(self.go, self._exercise.play.game.task, remark.loss))

    def _demonstrate(self) -> None:
        work = self._exercise.work
        work.found[:] = work.opening
        self._course.settle()
        self.go.push(Demonstration(self.go, work.play.game.task, work.opening[0]))
