"""Every choice that the trainer remembers, and the ways to start afresh and to go back."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from functools import partial

from horse.library.language import Text, verbatim
from horse.library.model.board import Board
from horse.library.solving.solver import solve
from horse.trainer.memory.settings import Coaching
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Action, Canvas, tail
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets import ladder_words
from horse.trainer.widgets.item_list import Item, draw_items, list_bindings
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.path_diagram import classic_diagram, path_diagram
from horse.trainer.widgets.scroll import Scroll

_LANGUAGE, _LANGUAGE_NAME = Text("Language", "Язык"), Text("English", "Русский")
_VIEW = Text(
    "F2 to F5 can look as they did in DOS, or as this page does.",
    "Экраны F2-F5 могут выглядеть как в DOS или как эта страница.",
)
_PATHS = Text("Paths", "Путь")
_PATHS_AS = {
    None: Text("automatic", "автовыбор"),
    True: Text("dots", "точками"),
    False: Text("numbers", "числами"),
}
_ABOUT_PATHS = {
    None: Text(
        "Real lines if the terminal shows pictures; otherwise dots, if its font has them.",
        "Настоящие линии, если терминал показывает картинки; иначе точки, если они есть в шрифте.",
    ),
    True: Text(
        "No pictures. Large squares get dots, for a font in which this is a zigzag: ⡠⠊⠑⢄⡠⠊⠑⢄",
        "Без картинок. На крупных клетках — линии из точек; нужен шрифт, где это зигзаг: ⡠⠊⠑⢄⡠⠊⠑⢄",
    ),
    False: Text("No pictures and no dots: only the moves' numbers.", "Только номера ходов."),
}
_SPEED, _ABOUT_SPEED = (
    Text("Speed", "Темп"),
    Text("For searches and AUTO.", "Для поиска и автомата."),
)
_ABOUT_METHOD = Text("For the searches in F3 and F4.", "Для поиска в F3 и F4.")
_AFRESH = Text("Start afresh...", "Начать с чистого листа...")
_RESTORE = Text("Go back to a copy...", "Вернуться к копии...")

_KEPT_IN = Text("All is kept in", "Всё хранится в")
_NOT_KEPT = Text("For now, nothing can be written to", "Пока ничего не удаётся записать в")
_SURE = Text(
    "Forget all games, records and choices? A copy stays beside the file.",
    "Забыть все партии, рекорды и настройки? Копия останется рядом с файлом.",
)
_FORGET = Text("Clear everything", "Очистить всё")
_SURE_OF_COPY = Text(
    "Put the copy of {time} in place of the memory? What is there now stays as a copy.",
    "Вернуться к копии от {time}? Нынешние партии и рекорды тоже останутся в копии.",
)
_RESTORE_IT, _OTHER_COPY = Text("Restore", "Восстановить"), Text("Another copy", "Другая копия")
_SAMPLE_MOVES = 44


class Options(Screen):
    topic = "O"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._backups = deque(self.session.memory.store.backups())
        self._choice = Scroll(lambda: len(self._items()) - 1, page=8)
        self._asks: Text | None = None
        """This is the title of the line whose question is waiting for an answer."""
        self._sample = tuple(solve(Board()))[:_SAMPLE_MOVES]

    def draw(self, canvas: Canvas) -> None:
        page, items = Page(canvas, Board(), words.OPTIONS, rows_below=2), self._items()
        chosen = items[self._choice.position]
        is_classic = chosen.title == words.VIEW and not self.session.settings.drawn
        diagram = classic_diagram if is_classic else path_diagram
        page.view.draw(canvas, diagram(Board(), self._sample))
        draw_items(canvas, page.panel, items, {len(self._settings()): ("", "")}, self._choice)
        page.panel.take()
        said = (self._question(), styles.WARNING) if self._asks else (chosen.caption, styles.FAINT)
        page.panel.paragraphs([said])

        store, below = self.session.memory.store, page.below
        kept = _NOT_KEPT if store.is_in_trouble else _KEPT_IN
        lead = canvas.text(below.column, below.bottom, kept, styles.FAINT)
        path = tail(str(store.path), below.right - lead.right - 1)
        canvas.text(lead.right + 2, below.bottom, path, styles.FAINT)

    def bindings(self) -> list[Binding]:
        cancel = Binding({"Esc": partial(self._ask, None)}, words.CANCEL)
        if self._asks == _AFRESH:
            return [on_bar({"Delete": self._start_afresh}, _FORGET), cancel]
        if self._asks == _RESTORE:
            turn: dict[str, Action] = {
                "Right": partial(self._backups.rotate, -1),
                "Left": partial(self._backups.rotate, 1),
            }
            others = on_bar(turn, _OTHER_COPY, len(self._backups) > 1)
            return [on_bar({"Enter": self._restore}, _RESTORE_IT), others, cancel]
        chosen = self._items()[self._choice.position]
        open_title = None if chosen.change else words.OPEN
        return [*list_bindings(chosen, self._choice, open_title), self.escape()]

    def _items(self) -> list[Item[None]]:
        questions = [_AFRESH, _RESTORE] if self._backups else [_AFRESH]
        return [
            *self._settings(),
            *(Item(it, "", None, partial(self._ask, it)) for it in questions),
        ]

    def _settings(self) -> list[Item[None]]:
        settings = self.session.settings
        coaching = Coaching(settings, is_shaped=False)
        rung, rung_means = (
            ladder_words.name_of(coaching.rung),
            ladder_words.meaning_of(coaching.rung),
        )
        lines, speed = settings.lines, verbatim(str(settings.speed))
        method = words.SHORT_METHOD_NAMES[settings.method]
        return [
            self._line(_LANGUAGE, _LANGUAGE_NAME, lambda _: self.session.switch_language(), ""),
            self._line(words.VIEW, words.VIEWS[settings.drawn], self._cycling("drawn"), _VIEW),
            self._line(_PATHS, _PATHS_AS[lines], self._cycling("lines"), _ABOUT_PATHS[lines]),
            self._line(ladder_words.HINTS, rung, coaching.climb, rung_means),
            self._line(_SPEED, speed, self._cycling("speed"), _ABOUT_SPEED),
            self._line(words.METHOD, method, self._cycling("method"), _ABOUT_METHOD),
        ]

    def _cycling(self, name: str) -> Callable[[int], None]:
        return partial(self.session.settings.cycle, name)

    def _line(
        self, title: Text, value: Text, change: Callable[[int], None], caption: Text | str
    ) -> Item[None]:
        def change_it(step: int) -> None:
            self._asks = None
            change(step)

        return Item(title, value, None, partial(change_it, 1), change_it, caption)

    def _ask(self, title: Text | None) -> None:
        self._asks = title

    def _question(self) -> Text:
        if self._asks == _AFRESH:
            return _SURE
        made_at = time.localtime(self._backups[0].made_at)
        return _SURE_OF_COPY.format(time=time.strftime("%Y-%m-%d %H:%M:%S", made_at))

    def _start_afresh(self) -> None:
        self.session.replace_memory({})
        self.go.back()

    def _restore(self) -> None:
        backup = self._backups[0].path
        self.session.replace_memory(self.session.memory.store.read_backup(backup))
        self.go.back()
