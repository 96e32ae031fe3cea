"""Today: a calendar, and the chosen day's three parts. Enter always leads to the next of them."""

from __future__ import annotations

from datetime import date
from functools import partial

from horse.library.clue_puzzles.levels import DEFAULT_LEVEL, LEVELS
from horse.library.errors import InputError
from horse.library.language import Text
from horse.trainer.clue_puzzles.screen import CluePuzzleScreen
from horse.trainer.days.parts import PART_COUNT, count_parts_done
from horse.trainer.days.quizzes import QuizName
from horse.trainer.memory import wall_clock
from horse.trainer.school.deductions.lesson import DEDUCTIONS
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Action, Canvas
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.today import sprint
from horse.trainer.today.calendar_view import draw_calendar, month_of, named_day
from horse.trainer.today.mistakes_round import MistakesRound
from horse.trainer.today.quiz import Quiz
from horse.trainer.today.quiz_screen import QuizScreen
from horse.trainer.today.result import DayResult
from horse.trainer.today.result_screen import PARTS_DONE, RESULT, DayResultScreen
from horse.trainer.widgets.figures import clock
from horse.trainer.widgets.item_list import Item, draw_items
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.panel import Panel
from horse.trainer.widgets.scroll import Scroll

_ANOTHER_DAY = Text("An earlier day", "Прошедший день")
_DAY, _MONTH = Text("Day", "День"), Text("Month", "Месяц")
_NOT_YET = Text("That day is still to come.", "Этот день ещё не настал.")
_BEGUN, _SCORE = Text("begun", "начато"), Text("score {score}", "счёт {score}")
_ABOUT_THE_PUZZLE = Text(
    "Fill in the missing numbers of a tour. It needs no guessing.",
    "Расставьте недостающие числа обхода. Угадывать не придётся.",
)
_ABOUT_THE_QUIZZES = {
    QuizName.SPRINT: Text(
        'Three minutes of "which move wins?", getting harder. {run} right in a row add {bonus} s, '
        "and a miss costs {penalty}. Enter starts the clock.",
        "Три минуты на вопросы «какой ход выигрывает?», всё труднее. {run} верных подряд дают "
        "{bonus} с, промах отнимает {penalty}. Enter запускает часы.",
    ).format(
        run=sprint.RUN_FOR_A_BONUS, bonus=sprint.BONUS_SECONDS, penalty=sprint.PENALTY_SECONDS
    ),
    QuizName.MISTAKES: Text(
        "Six positions, with no clock: those where you went wrong, and new ones with the traps "
        "that you miss most.",
        "Шесть позиций без часов: те, где вы ошибались, и новые — на ваши слабые места.",
    ),
}
_ABOUT_THE_RESULT = Text(
    "How the day went, and a few lines to share. A day that you missed can still be played.",
    "Как прошёл день, и пара строк, чтобы поделиться. Пропущенный день можно сыграть позже.",
)
_ABOUT_THE_SPOTS = Text(
    "Which traps you fall into, and whether that is getting better.",
    "В какие ловушки вы попадаете и становится ли лучше.",
)
_PUZZLE_OF = Text("Puzzle, {level}", "Задача, {level} уровень")
_MEND = Text(
    "Play yesterday (←) to mend your run.", "Сыграйте вчерашний день (←), чтобы вернуть серию."
)
_LIST_ROWS = 7


class DailyPuzzle(CluePuzzleScreen):
    topic = "D"
    onward_title = words.NEXT

    def go_onward(self) -> None:
        self.go.back()


class Today(Screen):
    topic = "D"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._day = wall_clock.today()
        self._choice = Scroll(lambda: len(self._items) - 1, page=1)
        self._chosen_for: tuple[date, list[bool]] | None = None
        self.settle()

    def settle(self) -> None:
        """Refresh the page. On another day, or once a part is done, choose the next one to do."""
        memory = self.session.memory
        self._result = DayResult(memory, self._day)
        self._parts_by_day = count_parts_done(memory, *month_of(self._day))
        self._items, done = self._listed(), self._result.parts_done
        if self._chosen_for != (self._day, done):
            self._chosen_for = self._day, done
            self._choice.go_to([*done, False].index(False))

    def draw(self, canvas: Canvas) -> None:
        today, done = wall_clock.today(), sum(self._result.parts_done)
        title = words.TODAY if self._day == today else _ANOTHER_DAY
        page = Page(canvas, self._result.puzzle.board, title, named_day(self._day))
        draw_calendar(canvas, page.board_area, self._day, self._parts_by_day, self._choose)
        panel = page.panel
        panel.progress(PARTS_DONE.format(done=done, total=PART_COUNT), done, PART_COUNT)
        list_panel = Panel(canvas, panel.take(_LIST_ROWS))
        draw_items(canvas, list_panel, self._items, {PART_COUNT: ("", "")}, self._choice)
        panel.take()
        foot = Panel(canvas, panel.take_from_the_foot())
        foot.figures([(words.DAYS_IN_A_ROW, str(self._result.run.length))])
        texts = [(self._items[self._choice.position].caption, styles.BODY)]
        can_mend = self._day == today and self._result.run.lacks_only_yesterday
        panel.paragraphs([*texts, (_MEND, styles.ACCENT)] if can_mend else texts)

    def bindings(self) -> list[Binding]:
        chosen, day = self._items[self._choice.position], self._day.toordinal()
        first, last = (it.toordinal() for it in month_of(self._day))
        days: dict[str, Action] = {
            "Left": partial(self._choose, day - 1),
            "Right": partial(self._choose, day + 1),
        }
        months: dict[str, Action] = {
            "PgUp": partial(self._choose, first - 1),
            "PgDn": partial(self._choose, last + 1),
        }
        return [
            on_bar({"Enter": chosen.open}, words.OPEN),
            on_bar(self._choice.keys("Down", "Up"), words.CHOOSE),
            on_bar(days, _DAY),
            Binding(months, _MONTH),
            Binding(self._choice.keys() | {" ": chosen.open}),
            self.help(),
            self.escape(to_menu=True),
        ]

    def _listed(self) -> list[Item[None]]:
        puzzle = self._result.puzzle
        note: Text | str = _BEGUN if puzzle.history.steps else ""
        show_the_spots = partial(self.go.push, Destination.WEAK_SPOTS)
        learn = partial(self.go.push, Destination.DEDUCTIONS)
        return [
            Item(
                _PUZZLE_OF.format(level=LEVELS[DEFAULT_LEVEL]),
                clock(puzzle.tally.seconds) if puzzle.won else note,
                None,
                self._open_the_puzzle,
                caption=_ABOUT_THE_PUZZLE,
            ),
            self._quiz_item(sprint.Sprint),
            self._quiz_item(MistakesRound),
            Item(RESULT, "", None, self._show_the_result, caption=_ABOUT_THE_RESULT),
            Item(words.WEAK_SPOTS, "", None, show_the_spots, caption=_ABOUT_THE_SPOTS),
            Item(DEDUCTIONS.title, "", None, learn, caption=DEDUCTIONS.summary),
        ]

    def _quiz_item(self, kind: type[Quiz]) -> Item[None]:
        sheet, caption = self._result.sheets[kind.name], _ABOUT_THE_QUIZZES[kind.name]
        if sheet.is_over:
            score = _SCORE.format(score=sheet.score)
            return Item(kind.title, score, None, self._show_the_result, caption=caption)
        note = _BEGUN if sheet.marks else ""
        return Item(kind.title, note, None, partial(self._open_the_quiz, kind), caption=caption)

    def _open_the_puzzle(self) -> None:
        self.go.push(DailyPuzzle(self.go, self._result.puzzle))

    def _open_the_quiz(self, kind: type[Quiz]) -> None:
        self.go.push(QuizScreen(self.go, kind(self.session.memory, self._day)))

    def _show_the_result(self) -> None:
        self.go.push(DayResultScreen(self.go, self._result))

    def _choose(self, ordinal: int) -> None:
        if not 1 <= ordinal <= wall_clock.today().toordinal():
            raise InputError(_NOT_YET)
        self._day = date.fromordinal(ordinal)
