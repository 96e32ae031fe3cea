"""A clue puzzle: some move numbers are given, and the player fills in the rest."""

from __future__ import annotations

import re
from functools import partial

from horse.library.language import Text
from horse.library.model.square import Square
from horse.trainer.clue_puzzles.game import ClueGame
from horse.trainer.clue_puzzles.pen_and_hints import CluePlay
from horse.trainer.clue_puzzles.stored import keep_puzzle
from horse.trainer.clue_puzzles.view import (
    clue_diagram,
    context_of,
    draw_clue_panel,
    marks_of,
    title_of,
)
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas, Size
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.shell.speed import SLICE_SECONDS
from horse.trainer.widgets.page import Page, least_page
from horse.trainer.widgets.square_entry import SquareEntry

_TYPED = re.compile(r"(\d*)[=-]?(.*)")

_FILL_IN, _CLEAR_IT = Text("Fill it in", "Поставить"), Text("Clear it", "Убрать его")
_NEXT_GAP, _PREVIOUS_GAP = Text("Next gap", "Дальше"), Text("Previous gap", "Предыдущий пропуск")
_PICK = Text("Pick the cursor's square", "Выбрать клетку под курсором")
_CLEAR = Text("Clear the cursor's square", "Очистить клетку под курсором")
_CHECK, _MORE = Text("Check", "Проверить"), Text("More puzzles", "Ещё задачи")


class CluePuzzleScreen(Screen):
    topic = "P"

    def __init__(self, go: Navigator, game: ClueGame) -> None:
        super().__init__(go, game.task)
        self._play = CluePlay(game, partial(keep_puzzle, self.session))
        self._entry = SquareEntry(
            self._take_typed, lambda: game.board, lambda: [marks_of(self._play), game.board]
        )

    @property
    def least_size(self) -> Size:
        return least_page(self.task.board)

    def draw(self, canvas: Canvas) -> None:
        play, game = self._play, self._play.game
        page = Page(canvas, game.board, title_of(game), context_of(game))
        diagram = clue_diagram(game, has_lines=page.view.has_large_squares)
        diagram.cells |= marks_of(play)
        page.view.draw(canvas, diagram, self._cursor_to_show(), self._pick)
        draw_clue_panel(page.panel, play, self._entry.text)

    def bindings(self) -> list[Binding]:
        play, game = self._play, self._play.game
        is_open, can_undo = not game.tour, game.history.length > 0
        return [
            on_bar({"Enter": self._enter}, _MORE, not is_open),
            on_bar({"Tab": play.next_end}, _NEXT_GAP, is_open),
            Binding({"Backspace": play.undo}, words.UNDO, can_undo, is_main=is_open),
            on_bar({"/": play.ask}, self._hint_title(), is_open),
            on_bar({"!": play.check}, _CHECK, is_open),
            on_bar(self.go.key("F6"), words.SAVE, not is_open),
            Binding({"+": play.redo}, words.REDO, game.history.can_redo),
            Binding({"Enter": self._enter}, _PICK, is_open),
            Binding({"Delete": play.erase}, _CLEAR, is_open and bool(game.entries)),
            Binding({"PgUp": partial(play.next_end, -1)}, _PREVIOUS_GAP, is_open),
            self.help(),
            Binding(play.cursor.keys() | {"PgDn": play.next_end, "=": play.redo}),
            Binding({" ": self._enter} | dict.fromkeys(".?", play.ask)),
            self.escape(to_menu=True),
        ]

    def type(self, key: Key) -> bool:
        return self._entry.type(key)

    @property
    def busy(self) -> bool:
        return not self._play.advice.ready

    @property
    def thinking(self) -> bool:
        return self.busy and self._play.request is not None

    def tick(self, seconds: float) -> None:
        self._play.advice.think(SLICE_SECONDS)

    def _cursor_to_show(self) -> Square | None:
        """Even before an arrow is pressed, the cursor shows which number Del would clear."""
        cursor, game = self._play.cursor, self._play.game
        if game.tour:
            return None
        return cursor.square if cursor.square in game.entries.values() else cursor.square_once_used

    def _hint_title(self) -> Text:
        """Name what the hint's key does next: once a hint is shown, it acts on it."""
        play = self._play
        if play.hint:
            return _FILL_IN
        return _CLEAR_IT if play.request == "hint" and play.advice.wrong else words.HINT

    def _pick(self, square: Square) -> None:
        """Pick a square, or put there the number that has just been typed."""
        typed = self._entry.text
        self._entry.clear()
        self._take_typed(f"{typed if typed.isdecimal() else ''}{square}")

    def _take_typed(self, text: str) -> None:
        """Take a square, a number, or both, such as `d4`, `17` or `17d4`."""
        play, found = self._play, _TYPED.fullmatch(text)
        assert found
        number, name = found.groups()
        if not number:
            play.pick(Square.parse(name))
        elif int(number) in play.game.placed and not name:
            play.choose(int(number))
        else:
            play.write(int(number), Square.parse(name) if name else play.cursor.square)

    def _enter(self) -> None:
        if self._play.game.tour:
            self._to_gallery()
        else:
            self._play.pick(self._play.cursor.square)

    def _to_gallery(self) -> None:
        self.go.back()
        self.go.open(Destination.PUZZLES)
