"""F3, "The lame mare": one search, from a start that the user picks."""

from __future__ import annotations

from horse.library.errors import InputError
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.coach.advice import Loss
from horse.trainer.coach.explanation_screen import Explanation
from horse.trainer.search.examples import EXAMPLES
from horse.trainer.search.screen import SearchScreen
from horse.trainer.search.trace_animation import TraceAnimation
from horse.trainer.search.view import Scene
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import Navigator
from horse.trainer.shell.session import Session
from horse.trainer.widgets.cursor import Cursor
from horse.trainer.widgets.square_entry import SquareEntry


class HandedOverTask:
    """F3 leaves its task and start here for our Python program, whose screen it may not import."""

    task: Task | None = None


class LameMare(SearchScreen):
    """F3 asks for a start, and then shows the search from it."""

    topic = "F3"
    stands_for: Destination | None = Destination.TRACE
    _animation: TraceAnimation | None

    def __init__(
        self,
        go: Navigator,
        start: Square | None = None,
        task: Task | None = None,
        session: Session | None = None,
    ) -> None:
        """Begin at once if there is a `start`. A lesson passes its own `task` and `session`."""
        super().__init__(go, task)
        self.session = session or go.session
        self._from_menu = start is None
        self._entry = SquareEntry(
            lambda it: self._begin(Square.parse(it)), lambda: self._searched.board
        )
        self._ask_for_a_start()
        if start:
            self._begin(start)

    def draw(self, canvas: Canvas) -> None:
        animation, method = self._animation, self.session.settings.method
        scene = Scene(self._searched, method, words.LAME_MARE, words.STARTING_SQUARE)
        scene = scene._replace(typed=self._entry.text, on_pick=self._begin)
        if animation:
            warning = animation.playback.reason if animation.warns else None
            scene = scene._replace(playback=animation.playback, warning=warning)
        else:
            scene = scene._replace(cursor=self._cursor.square)
            if self._searched.board.piece.is_knight:  # so are the examples
                scene = scene._replace(suggestion=EXAMPLES[method].invitation)
        self._draw_scene(canvas, scene)

    def bindings(self) -> list[Binding]:
        animation = self._animation
        return [
            *(self._while_searching(animation) if animation else self._before_the_start()),
            Binding({"Home": self._show_example}, words.EXAMPLE, is_main=not animation),
            self._switch_method(self._next_method, is_main=not animation or animation.over),
            Binding({"#": self._show_in_python}, words.IN_PYTHON),
            self.help(),
            self.escape(self._from_menu),
        ]

    def type(self, key: Key) -> bool:
        return self._entry.type(key)

    @property
    def busy(self) -> bool:
        return self._animation is not None and self._animation.busy

    @property
    def thinking(self) -> bool:
        animation = self._animation
        return bool(animation and (animation.hurrying or not animation.playback.decided))

    def tick(self, seconds: float) -> None:
        if self._animation:
            self._animation.tick(self.session.pace.events_in(seconds))

    def _before_the_start(self) -> list[Binding]:
        start = on_bar({"Enter": self._enter}, words.START)
        return [start, self.switch_view(), Binding(self._cursor.keys())]

    def _while_searching(self, animation: TraceAnimation) -> list[Binding]:
        paused_title = words.WATCH if animation.warns else words.RESUME
        runs, has_reason = not (animation.over or animation.warns), bool(animation.playback.reason)
        return [
            Binding({"Enter": self._ask_for_a_start}, words.NEW_START, is_main=not runs),
            on_bar({"!": self._explain}, words.WHY, has_reason),
            *self._watching_bindings(animation, paused_title),
            on_bar({"PgDn": animation.skip_to_dead_end}, words.NEXT_DEAD_END, runs),
            Binding(self.go.key("F6"), words.SAVE, is_main=animation.over),
        ]

    def _enter(self) -> None:
        if not self._entry.type(Key("Enter")):
            self._begin(self._cursor.square)

    def _begin(self, start: Square) -> None:
        self._entry.clear()
        method = self.session.settings.method
        self._animation = TraceAnimation(self._searched, start, method, self.session.set_last_path)

    def _ask_for_a_start(self) -> None:
        self._take_task()
        self._cursor = Cursor(self._searched.board, self._searched.start)
        self._animation = None

    def _show_example(self) -> None:
        self._searched, start, _ = EXAMPLES[self.session.settings.method]
        self._begin(start)

    def _show_in_python(self) -> None:
        start = self._animation.playback.start if self._animation else self._cursor.square
        self.go.session.part(HandedOverTask).task = self._searched.starting_on(start)
        self.go.push(Destination.PLAIN_PROGRAM)

    def _next_method(self) -> None:
        self.session.settings.cycle("method")
        if self._animation:
            self._begin(self._animation.playback.start)

    def _explain(self) -> None:
        playback = self._animation.playback if self._animation else None
        if not (playback and playback.reason):
            raise InputError(words.NOTHING_TO_EXPLAIN)
        self.go.push(Explanation(self.go, self._searched, Loss((playback.start,), playback.reason)))
