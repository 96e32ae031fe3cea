"""A clue puzzle: some move numbers are given, and the player fills in the rest."""

from __future__ import annotations

import re
from functools import partial

from horse.library.language import Text
from horse.library.model.square import Square
from horse.trainer.clue_puzzles.diagram import puzzle_diagram, roles_for_the_tool
from horse.trainer.clue_puzzles.game import ClueGame
from horse.trainer.clue_puzzles.pen_and_hints import CluePlay
from horse.trainer.clue_puzzles.sheet import SquareLink
from horse.trainer.clue_puzzles.stored import keep_puzzle
from horse.trainer.clue_puzzles.tool_keys import draw_tools, tool_bindings
from horse.trainer.clue_puzzles.tools import Tool, Toolbox
from horse.trainer.clue_puzzles.view import context_of, draw_clue_panel, title_of
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas, Size
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.shell.speed import SLICE_SECONDS
from horse.trainer.widgets.page import Page, least_page
from horse.trainer.widgets.square_entry import SquareEntry

_NUMBER_AND_SQUARE = re.compile(r"(\d*)([=?-]?)(.*)")
_TWO_SQUARES = re.compile(r"([a-z]\d+)-?([a-z]\d+)")

_FILL_IN, _CLEAR_IT = Text("Fill it in", "Поставить"), Text("Clear it", "Убрать")
_NEXT_GAP, _PREVIOUS_GAP = Text("Next gap", "Пропуск"), Text("Previous gap", "Предыдущий пропуск")
_CLEAR = Text("Clear the cursor's square", "Очистить клетку под курсором")
_PEN = Text("To pen", "К ручке")
_CHECK, _MORE = Text("Check", "Проверить"), Text("More puzzles", "Ещё задачи")


class CluePuzzleScreen(Screen):
    topic = "P"
    onward_title = _MORE
    """This is the title of `go_onward`, which Enter does once the puzzle is solved."""

    def __init__(self, go: Navigator, game: ClueGame) -> None:
        super().__init__(go, game.task)
        self._play = CluePlay(game, partial(keep_puzzle, self.session))
        self._tools = Toolbox(self._play)
        self._entry = SquareEntry(
            self._take_typed,
            lambda: game.board,
            lambda: [roles_for_the_tool(self._tools), game.board],
            joiners="-=?",
        )

    @property
    def least_size(self) -> Size:
        return least_page(self.task.board)

    def draw(self, canvas: Canvas) -> None:
        game = self._play.game
        page = Page(canvas, game.board, title_of(game), context_of(game))
        diagram = puzzle_diagram(self._tools, page.view, canvas.media.pictures)
        page.view.draw(canvas, diagram, self._cursor_to_show(), self._pick)
        page.panel.typed(self._entry.text)
        if not game.won:
            draw_tools(canvas, page.panel, self._tools, self.session)
        draw_clue_panel(page.panel, self._tools)

    def bindings(self) -> list[Binding]:
        play, game = self._play, self._play.game
        is_open, can_undo = not game.tour, game.history.length > 0
        return [
            on_bar({"Enter": self._enter}, self.onward_title, not is_open),
            on_bar({"Tab": play.next_end}, _NEXT_GAP, is_open),
            Binding({"Backspace": play.undo}, words.UNDO, can_undo, is_main=is_open),
            on_bar({"/": play.ask}, self._hint_title(), is_open),
            on_bar({"!": play.check}, _CHECK, is_open),
            on_bar(self.go.key("F6"), words.SAVE, not is_open),
            Binding({"+": play.redo}, words.REDO, game.history.can_redo),
            *(tool_bindings(self._tools, self.session) if is_open else ()),
            Binding({"Enter": self._enter}, words.PICK, is_open),
            Binding({"Delete": play.erase}, _CLEAR, is_open and can_undo),
            Binding({"PgUp": partial(play.next_end, -1)}, _PREVIOUS_GAP, is_open),
            self.help(),
            Binding(play.cursor.keys() | {"PgDn": play.next_end, "=": play.redo}),
            Binding({" ": self._enter} | dict.fromkeys(".?", play.ask)),
            self._escape(),
        ]

    def go_onward(self) -> None:
        self.go.back()
        self.go.open(Destination.PUZZLES)

    def type(self, key: Key) -> bool:
        return self._entry.type(key)

    @property
    def busy(self) -> bool:
        return not self._play.advice.ready

    @property
    def thinking(self) -> bool:
        return self.busy and self._play.request is not None

    @property
    def shows_a_clock(self) -> bool:
        return not self._play.game.won

    def tick(self, seconds: float) -> None:
        self._play.advice.think(SLICE_SECONDS)

    def _escape(self) -> Binding:
        """Esc first puts down the pencil or the link."""
        if self._tools.tool == Tool.PEN or self._play.game.won:
            return self.escape(to_menu=True)
        return Binding({"Esc": partial(self._tools.switch, Tool.PEN)}, _PEN)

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
        self._take_typed(f"{typed if typed.rstrip('=?').isdecimal() else ''}{square}")

    def _take_typed(self, text: str) -> None:
        """Take `d4`, `17`, `17d4`, the pencil mark `17?d4` or the link `d4-f5`."""
        play, tools = self._play, self._tools
        if names := _TWO_SQUARES.fullmatch(text):
            play.take(SquareLink.between(*map(Square.parse, names.groups())))
            return
        found = _NUMBER_AND_SQUARE.fullmatch(text)
        assert found
        number, sign, name = found.groups()
        square = Square.parse(name) if name else play.cursor.square
        if not number:
            tools.pick(square)
        elif sign == "?":
            tools.pencil(int(number), square)
        elif int(number) in play.game.placed and not name:
            play.choose(int(number))
        else:
            tools.write(int(number), square)

    def _enter(self) -> None:
        if self._play.game.tour:
            self.go_onward()
        else:
            self._tools.pick(self._play.cursor.square)
