"""The school: its lessons, its drills and the way to the records."""

from __future__ import annotations

from functools import partial

from horse.library.language import Text, verbatim
from horse.trainer.play.game import CHESS
from horse.trainer.records.view import records_diagram
from horse.trainer.school.blindfold_screen import Blindfold
from horse.trainer.school.course import Course
from horse.trainer.school.deductions.lesson import DEDUCTIONS
from horse.trainer.school.drill import DrillCourse
from horse.trainer.school.drills import DRILLS
from horse.trainer.school.exercise_screen import ExerciseScreen
from horse.trainer.school.exercise_view import exercise_diagram
from horse.trainer.school.lesson import LessonCourse
from horse.trainer.school.lessons import LESSON_COUNT, LESSONS
from horse.trainer.school.vision.drills import VISION_DRILLS
from horse.trainer.school.writing import progress
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets.diagram import Diagram
from horse.trainer.widgets.item_list import Headings, Item, draw_items, list_bindings
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.scroll import Scroll

_LESSONS, _DRILLS = Text("Lessons", "Уроки"), Text("Drills", "Тренировки")
_VISION = Text("Knight vision", "Зрение коня")
_RECORDS = Text(
    "The starts that you have toured unaided, your best times, your run of days, and your "
    "weak spots.",
    "Клетки, с которых вы обошли доску сами, лучшее время, серия дней и ваши слабые места.",
)
_CAPTION_ROWS = 2


class School(Screen):
    topic = "S"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._lessons = [LessonCourse(it, self.session.memory) for it in LESSONS]
        self._drills = [DrillCourse(it, self.session.memory) for it in DRILLS + VISION_DRILLS]
        self._deductions = LessonCourse(DEDUCTIONS, self.session.memory)
        self._choice = Scroll(lambda: len(self._items) - 1, page=LESSON_COUNT)
        self._passed = -1
        self.settle()

    def settle(self) -> None:
        """Refresh the list. Once a lesson is newly passed, choose the first that is not."""
        self._times = self.session.memory.best_times(CHESS)
        self._items = self._listed()
        passed = [*(it.is_passed for it in self._lessons), progress.is_passed(self.session.memory)]
        if sum(passed) != self._passed:
            self._passed = sum(passed)
            self._choice.go_to([*passed, False].index(False))

    def draw(self, canvas: Canvas) -> None:
        item = self._items[self._choice.position]
        course = item.shows
        board = course.exercise.play.game.board if course else CHESS.board
        page = Page(canvas, board, words.SCHOOL, rows_below=_CAPTION_ROWS + 1)
        is_records = item is self._items[-1]
        page.view.draw(canvas, records_diagram(self._times) if is_records else _preview(course))
        canvas.on_click(page.view.frame, item.open)

        passed = words.OUT_OF.format(done=self._passed, total=LESSON_COUNT)
        headings: Headings = {
            0: (_LESSONS, passed),
            LESSON_COUNT: (_DRILLS, ""),
            LESSON_COUNT + len(DRILLS): (_VISION, ""),
            LESSON_COUNT + len(self._drills): ("", ""),
        }
        draw_items(canvas, page.panel, self._items, headings, self._choice)
        caption = page.below._replace(row=page.below.row + 1, height=_CAPTION_ROWS)
        canvas.paragraphs(caption, [(item.caption, styles.BODY)])

    def bindings(self) -> list[Binding]:
        return [
            *list_bindings(self._items[self._choice.position], self._choice, words.OPEN),
            Binding({str(n): it.open for n, it in enumerate(self._items[:LESSON_COUNT], 1)}),
            self.help(),
            self.escape(to_menu=True),
        ]

    def _listed(self) -> list[Item[Course | None]]:
        toured = words.OUT_OF.format(done=len(self._times), total=len(CHESS.board))
        show_records = partial(self.go.push, Destination.RECORDS)
        return [
            *(self._lesson_item(it, f"{number} ") for number, it in enumerate(self._lessons, 1)),
            self._writing_item(),
            *map(self._drill_item, self._drills),
            self._lesson_item(self._deductions),
            Item(words.RECORDS, toured, None, show_records, caption=_RECORDS),
        ]

    def _lesson_item(self, course: LessonCourse, number: str = "") -> Item[Course]:
        lesson = course.lesson
        begun = f"{len(course.passed)}/{len(lesson.steps)}" if course.is_begun else ""
        title, note = (
            verbatim(number) + lesson.title,
            words.PASSED if course.is_passed else begun,
        )
        study = partial(self._study, ExerciseScreen, course)
        return Item(title, note, course, study, caption=lesson.summary)

    def _writing_item(self) -> Item[None]:
        memory = self.session.memory
        begun = f"{len(progress.passed_stages(memory))}/{len(progress.STAGE_NAMES)}"
        note = (
            words.PASSED
            if progress.is_passed(memory)
            else begun * bool(progress.program_file(memory))
        )
        title = verbatim(f"{LESSON_COUNT} ") + progress.TITLE
        write = partial(self.go.push, Destination.WRITING_LESSON)
        return Item(title, note, None, write, caption=progress.SUMMARY)

    def _drill_item(self, course: DrillCourse) -> Item[Course]:
        drill = course.drill
        study = partial(self._study, Blindfold if drill.is_blindfold else ExerciseScreen, course)
        return Item(drill.title, course.standing, course, study, caption=drill.summary)

    def _study(self, screen: type[ExerciseScreen], course: Course) -> None:
        self.go.push(screen(self.go, course))


def _preview(course: Course | None) -> Diagram:
    """Return a lesson's board. A drill's is empty, so as not to give its round away."""
    return exercise_diagram(course.exercise) if isinstance(course, LessonCourse) else Diagram()
