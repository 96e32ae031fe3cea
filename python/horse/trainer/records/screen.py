"""The records: a map of the starts, any of which can be played from here."""

from __future__ import annotations

from functools import partial

from horse.library.language import Text
from horse.library.model.board import checked_square
from horse.library.model.square import Square
from horse.trainer.days.run_of_days import RunOfDays
from horse.trainer.play.game import CHESS
from horse.trainer.play.screen import IAmTheHorse
from horse.trainer.play.session_games import begin_from, play_of
from horse.trainer.records.view import draw_records, records_diagram
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.weak_spots.counts import counts_lately, weakest
from horse.trainer.widgets.cursor import Cursor
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.square_entry import SquareEntry

_PLAY_FROM = Text("Play from {square}", "Играть с {square}")
_ON_YOUR_OWN = Text(
    "The coach is silent in this game; ? turns the hints up again.",
    "В этой партии тренер молчит; клавиша ? вернёт советы.",
)


class RecordsScreen(Screen):
    topic = "S"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._cursor = Cursor(CHESS.board)
        self._entry = SquareEntry(
            lambda name: self._play(checked_square(CHESS.board, name)), lambda: CHESS.board
        )
        self.settle()

    def settle(self) -> None:
        self._times = self.session.memory.best_times(CHESS)
        self._days = RunOfDays(self.session.memory)
        self._weakest = weakest(counts_lately(self.session.memory))

    def draw(self, canvas: Canvas) -> None:
        page, chosen = Page(canvas, CHESS.board, words.RECORDS), self._cursor.square
        page.view.draw(canvas, records_diagram(self._times), chosen, self._play)
        page.panel.typed(self._entry.text)
        draw_records(page.panel, self._times, self._days, self._weakest, chosen)

    def bindings(self) -> list[Binding]:
        square = self._cursor.square
        return [
            on_bar({"Enter": self._enter}, _PLAY_FROM.format(square=square)),
            on_bar({"Tab": partial(self.go.push, Destination.WEAK_SPOTS)}, words.WEAK_SPOTS),
            Binding(self._cursor.keys() | {" ": self._enter}),
            self.help(),
            Binding({"Esc": self.go.back}, words.SCHOOL),
        ]

    def type(self, key: Key) -> bool:
        return self._entry.type(key)

    def _enter(self) -> None:
        if not self._entry.type(Key("Enter")):
            self._play(self._cursor.square)

    def _play(self, start: Square) -> None:
        self._entry.clear()
        self._cursor.square, play = start, play_of(self.session, CHESS)
        play.switch_help_off_for_records()
        begin_from(play, start, for_a_record=True)
        self.go.push(IAmTheHorse(self.go, CHESS))
        self.session.notice = _ON_YOUR_OWN
