"""F2, "I am the horse": its two views, its clicks, and the keys that lead on from it."""

from __future__ import annotations

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.coach.advice import Loss
from horse.trainer.coach.explanation_screen import Explanation
from horse.trainer.memory.stored_forms import carved_level
from horse.trainer.play.bindings import coach_bindings, history_bindings, shelf_bindings
from horse.trainer.play.classic_view import draw_classic_page
from horse.trainer.play.diagram import may_have_no_tour, play_diagram
from horse.trainer.play.drawn_view import draw_drawn_page
from horse.trainer.play.game import CHESS
from horse.trainer.play.lap_of_honour import LapOfHonour
from horse.trainer.play.session_games import make_last_path, play_of
from horse.trainer.play.shaped_boards import next_shaped_board
from horse.trainer.shell import classic_styles, styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas, Size
from horse.trainer.shell.colours import Style
from horse.trainer.shell.destinations import PATH_USERS, Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets.grey_page import least_grey_page
from horse.trainer.widgets.page import least_page
from horse.trainer.widgets.square_entry import SquareEntry

_MOVE = Text("Move to the cursor", "Ход на выбранную клетку")
_DRAWN_VIEW = Text("Drawn view", "Другой вид")
_REVIEW = Text("Review", "Разбор")
_NEXT_BOARD = Text("Next board", "Следующая")
_NO_TOUR = Text("No tour?", "Обхода нет?")
_LIST_PATH = Text("List the path", "Показать путь")
_RIGHTLY_NO_TOUR = Text("Right: this board has no tour!", "Верно: обхода на этой доске нет!")
_WENT_BACK = Text(
    "Went back {moves:move|moves}. End leads forward again, to move {number}.",
    "Отменено ходов: {moves}. End вернёт вас к ходу {number}.",
)
_BEEN_THERE = Text(
    "{square} was move {number}. Press Enter to go back to it.",
    "Клетка {square} пройдена на ходу {number}. Enter вернёт вас туда.",
)


class IAmTheHorse(Screen):
    """In F2 the player moves the horse, with a coach beside the board."""

    topic = "F2"

    def __init__(self, go: Navigator, task: Task | None = None) -> None:
        """Play the session's task, or else `task`, which leaves F2 and F3 on their own board."""
        super().__init__(go, task)
        self._is_f2 = self.task == self.session.task
        self.stands_for = Destination.PLAY if self._is_f2 else None
        self._play = play_of(self.session, self.task)
        self._play.start_clock()
        self._lap = LapOfHonour(self._play, self.session.memory)
        board = self.task.board
        self._entry = SquareEntry(
            self._pick_typed, lambda: board, lambda: [self._play.advice.onward, board]
        )

    @property
    def _is_classic(self) -> bool:
        return self._is_f2 and not self.session.settings.drawn

    @property
    def background(self) -> Style:
        return classic_styles.PANEL if self._is_classic else styles.BODY

    @property
    def least_size(self) -> Size:
        return (least_grey_page if self._is_classic else least_page)(self.task.board)

    def draw(self, canvas: Canvas) -> None:
        play, typed = self._play, self._entry.text
        if self._is_classic:
            view = draw_classic_page(canvas, play, typed)
        else:
            view = draw_drawn_page(canvas, play, typed, self._lap.best_times)
        diagram = self._lap.diagram() or play_diagram(play, self._is_classic)
        view.draw(canvas, diagram, None if play.game.won else play.cursor.square, self._pick)

    def bindings(self) -> list[Binding]:
        play, game = self._play, self._play.game
        cancel = Binding({"Esc": play.ask_for_a_pivot}, words.CANCEL)
        return [
            *self._on_from_a_win(),
            *history_bindings(play),
            on_bar({"!": self._explain}, words.WHY, play.is_known_lost),
            on_bar(
                {"-": self._claim_no_tour}, _NO_TOUR, may_have_no_tour(self.task) and not game.won
            ),
            *coach_bindings(play, self.session, self._is_classic),
            Binding({"Enter": self._enter}, _MOVE, not game.won),
            Binding(self.go.key("F6"), words.SAVE, bool(game.path), is_main=game.won),
            *shelf_bindings(play),
            Binding(self.go.key("F5"), _LIST_PATH, bool(game.path)),
            *self._for_f2_alone(),
            self.help(),
            Binding(play.cursor.keys() | {" ": self._enter}),
            cancel if play.is_turning else self.escape(to_menu=True),
        ]

    def type(self, key: Key) -> bool:
        return self._entry.type(key)

    @property
    def busy(self) -> bool:
        return self._play.busy or self._lap.is_running

    @property
    def thinking(self) -> bool:
        return not self._play.advice.ready

    @property
    def shows_a_clock(self) -> bool:
        game = self._play.game
        return bool(game.path) and not (game.won or self._is_classic)

    def settle(self) -> None:
        self._play.note_what_is_shown()
        self._lap.settle()

    def tick(self, seconds: float) -> None:
        self._play.tick(self.session.pace.events_in(seconds))
        self._lap.tick(seconds)

    def hand_over_to(self, destination: Destination) -> None:
        if destination in PATH_USERS:
            make_last_path(self.session, self._play.game)

    def _on_from_a_win(self) -> list[Binding]:
        """Return the keys for the review, and on a shaped board for the next one."""
        is_won = self._play.game.won
        review = on_bar({"Enter": self._enter}, _REVIEW, is_won)
        if not self.task.title:
            return [review]
        is_solved = is_won or self.session.memory.is_solved(self.task)
        is_offered = is_solved or carved_level(self.task) is not None
        return [review, on_bar({"PgDn": self._next_board}, _NEXT_BOARD, is_offered)]

    def _for_f2_alone(self) -> list[Binding]:
        if not self._is_f2:
            return []
        switch, is_empty = self.switch_view(), not self._play.game.path
        if self._is_classic and is_empty:  # the bar has room to make it known
            switch = on_bar(switch.actions, _DRAWN_VIEW)
        is_elsewhere = is_empty and self.task != CHESS
        return [Binding(self.go.key("F7"), words.CHANGE_BOARD, is_main=is_elsewhere), switch]

    def _next_board(self) -> None:
        following = next_shaped_board(self.session.memory, self.task)
        self.go.replace(IAmTheHorse(self.go, following) if following else Destination.ALL_SOLVED)

    def _claim_no_tour(self) -> None:
        if not may_have_no_tour(self.task):
            raise InputError(words.KEY_DOES_NOTHING)
        self.go.push(Explanation(self.go, self.task, Loss((), self._play.claim_no_tour())))
        self.session.notice = _RIGHTLY_NO_TOUR

    def _enter(self) -> None:
        if self._entry.type(Key("Enter")):
            return
        if self._play.game.won and self._play.cursor.square == self._play.game.path[-1]:
            self.go.push(Destination.REVIEW)
        else:
            self._pick(self._play.cursor.square)

    def _pick_typed(self, name: str) -> None:
        """Pick a typed square, but refuse a visited one, since a slip must not undo half a game."""
        square, path = Square.parse(name), self._play.game.path
        if square in path[:-1] and not self._play.is_turning:
            self._play.cursor.square = square
            raise InputError(_BEEN_THERE.format(square=square, number=path.index(square) + 1))
        self._pick(square)

    def _pick(self, square: Square) -> None:
        self._entry.clear()
        before = len(self._play.game.path)
        self._play.pick(square)
        if (moves := before - len(self._play.game.path)) > 1:
            number = self._play.game.history.leap_length
            self.session.notice = _WENT_BACK.format(moves=moves, number=number)

    def _explain(self) -> None:
        play, advice = self._play, self._play.advice
        play.ask_for_the_verdict()
        if not (advice.loss and advice.reason):
            raise InputError(words.NOTHING_TO_EXPLAIN)
        present = Loss(play.game.path, advice.reason)
        self.go.push(Explanation(self.go, self.task, advice.loss, present))
