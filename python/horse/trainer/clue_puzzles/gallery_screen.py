"""The Puzzles screen: today's, the unfinished ones, new ones, and the shaped boards."""

from __future__ import annotations

from functools import partial

from horse.library.clue_puzzles.levels import LEVELS
from horse.library.language import Text
from horse.library.model.board import describe
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.model.task import Task
from horse.trainer.clue_puzzles.diagram import numbers_diagram
from horse.trainer.clue_puzzles.gallery import Gallery
from horse.trainer.clue_puzzles.game import ClueGame
from horse.trainer.clue_puzzles.screen import CluePuzzleScreen
from horse.trainer.clue_puzzles.stored import count_solved
from horse.trainer.clue_puzzles.view import title_of
from horse.trainer.play.screen import IAmTheHorse
from horse.trainer.play.shaped_boards import carved_board_in_turn, count_carved_solved
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets.diagram import Diagram
from horse.trainer.widgets.item_list import Headings, Item, draw_items, list_bindings
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.scroll import Scroll

_NUMBERS = Text("Fill in the numbers", "Расставьте числа")
_SHAPED = Text("Find a tour", "Найдите обход")
_ALL_SOLVED = Text("all solved!", "решены все!")
_TODAY, _NEW = Text("Today's puzzle", "Задача дня"), Text("New puzzle", "Новая задача")
_LEVEL, _BOARD = Text("  level", "  уровень"), Text("  board", "  доска")
_GO_ON, _SOLVED = Text("Continue", "Продолжить"), Text("solved", "решена")
_SOLVED_COUNT = Text("{n} solved", "решено: {n}")
_NEEDS = {
    "easy": Text("One free square at a time", "Достаточно соседних чисел"),
    "medium": Text("Short routes, and corners", "Короткие маршруты и углы"),
    "hard": Text("Which number can get there?", "Какое число сюда дойдёт?"),
    "expert": Text("What if it were here?", "А что, если оно здесь?"),
}
_TAKES = {
    "easy": Text("A small shape, with many good starts", "Небольшая фигура, хороших стартов много"),
    "medium": Text("A larger shape", "Фигура побольше"),
    "hard": Text("Counting moves rarely gets you round", "Одним подсчётом ходов обойти трудно"),
    "expert": Text("The tour must be closed", "Обход должен быть замкнутым"),
}
_NEW_SHAPE, _BUILT_IN = Text("New shape", "Новая фигура"), Text("Named boards", "Именные доски")
_LEARN = Text("How to solve them", "Как их решать")
_SIX_WAYS = Text("A lesson in the six deductions", "Урок: шесть приёмов")


Line = Item[ClueGame | Task]


class PuzzleGallery(Screen):
    topic = "P"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._gallery = Gallery(self.session)
        self._choice = Scroll(lambda: len(self._items) - 1, page=6)
        self._unfinished = 0
        self._items = self._listed()

    def settle(self) -> None:
        self._items = self._listed()

    def draw(self, canvas: Canvas) -> None:
        items = self._items
        chosen = items[self._choice.position]
        shown = chosen.shows
        page = Page(canvas, shown.board, words.PUZZLES, chosen.caption)
        if page.view.fits:
            page.view.draw(
                canvas, numbers_diagram(shown) if isinstance(shown, ClueGame) else Diagram()
            )
            canvas.on_click(page.view.frame, chosen.open)
        titles = [item.title for item in items]
        headings: Headings = {
            0: (_NUMBERS, ""),
            titles.index(_NEW_SHAPE): (_SHAPED, ""),
            len(items) - len(BUILT_IN_TASKS): (_BUILT_IN, self._progress()),
        }
        draw_items(canvas, page.panel, items, headings, self._choice)

    def bindings(self) -> list[Binding]:
        chosen = self._items[self._choice.position]
        keys = list_bindings(chosen, self._choice, words.PLAY)
        return [*keys, self.help(), self.escape(to_menu=True)]

    @property
    def busy(self) -> bool:
        return self._gallery.is_making

    @property
    def thinking(self) -> bool:
        return self.busy

    def tick(self, seconds: float) -> None:
        if game := self._gallery.go_on_making():
            self._solve(game)

    def _listed(self) -> list[Line]:
        learn = partial(self.go.push, Destination.DEDUCTIONS)
        return [
            self._today(),
            *self._new_puzzle(),
            *self._go_on(),
            Line(_LEARN, "", self._gallery.daily, learn, caption=_SIX_WAYS),
            *self._new_shape(),
            *self._shaped_boards(),
        ]

    def _today(self) -> Line:
        daily = self._gallery.daily
        note = _placed(daily) if daily.history.steps else ""
        if daily.tally.has_result:
            note = _SOLVED
        return Line(_TODAY, note, daily, partial(self._solve, daily), caption=title_of(daily))

    def _new_puzzle(self) -> list[Line]:
        """Return the line that makes a new puzzle, and those that choose its level and board."""
        settings, new = self.session.settings, self._gallery.new_task
        level = settings.puzzle_level
        solved = count_solved(self.session.memory, level)
        line = partial(Line, shows=new, open=self._gallery.begin_making, caption=_NEEDS[level])
        board_name = new.title or describe(new.board)
        return [
            line(_NEW, _SOLVED_COUNT.format(n=solved) if solved else ""),
            line(_LEVEL, LEVELS[level], change=partial(settings.cycle, "puzzle_level")),
            line(_BOARD, board_name, change=partial(settings.cycle, "puzzle_board")),
        ]

    def _go_on(self) -> list[Line]:
        """Return the one line that goes through all the unfinished puzzles, if there are any."""
        game, count = self._gallery.unfinished(self._unfinished)
        if not game:
            return []
        change = self._choose_unfinished if count > 1 else None
        return [
            Line(_GO_ON, _placed(game), game, partial(self._solve, game), change, title_of(game))
        ]

    def _new_shape(self) -> list[Line]:
        """Return the line that opens a carved board, and the one that chooses its level."""
        memory, settings = self.session.memory, self.session.settings
        level = settings.shape_level
        task, solved = carved_board_in_turn(memory, level), count_carved_solved(memory, level)
        line = partial(Line, shows=task, open=partial(self._play, task), caption=_TAKES[level])
        return [
            line(_NEW_SHAPE, _SOLVED_COUNT.format(n=solved) if solved else ""),
            line(_LEVEL, LEVELS[level], change=partial(settings.cycle, "shape_level")),
        ]

    def _shaped_boards(self) -> list[Line]:
        lines: list[Line] = []
        for task in BUILT_IN_TASKS.values():
            assert task.title
            note = _SOLVED if self.session.memory.is_solved(task) else ""
            lines.append(
                Line(task.title, note, task, partial(self._play, task), caption=task.title)
            )
        return lines

    def _progress(self) -> Text:
        done = sum(item.note == _SOLVED for item in self._items[-len(BUILT_IN_TASKS) :])
        return (
            _ALL_SOLVED
            if done == len(BUILT_IN_TASKS)
            else words.OUT_OF.format(done=done, total=len(BUILT_IN_TASKS))
        )

    def _choose_unfinished(self, step: int) -> None:
        self._unfinished += step

    def _solve(self, game: ClueGame) -> None:
        self._unfinished = 0
        self.go.push(CluePuzzleScreen(self.go, game))

    def _play(self, task: Task) -> None:
        self.go.push(IAmTheHorse(self.go, task))


def _placed(game: ClueGame) -> Text:
    return words.OUT_OF.format(done=len(game.placed), total=len(game.board))
