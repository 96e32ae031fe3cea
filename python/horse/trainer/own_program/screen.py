"""A student's own program in F3's drawn view: its source, its board, and what is wrong."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from horse.library.errors import InputError
from horse.library.language import Text, printable, verbatim
from horse.library.model.board import Board
from horse.library.model.coordinates import Coordinates
from horse.library.model.goal import ANY_TOUR
from horse.library.model.task import Task
from horse.library.watching.conclusion import WatchedRun
from horse.library.watching.following.steps import SourceLine
from horse.library.watching.watcher import WatchRequest, watched
from horse.trainer.memory.board_limit import MAX_SIDE
from horse.trainer.own_program import view
from horse.trainer.own_program.animation import ProgramAnimation
from horse.trainer.own_program.errand import Errand
from horse.trainer.own_program.source_panel import draw_source, first_line_shown
from horse.trainer.search.trace_screen import HandedOverTask
from horse.trainer.search.view import LEAST_ROWS_BELOW
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding
from horse.trainer.shell.canvas import Action, Box, Canvas, Size, tail
from horse.trainer.shell.destinations import PATH_USERS, Destination
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets.animation import animation_bindings
from horse.trainer.widgets.diagram import Diagram
from horse.trainer.widgets.page import Page, least_page
from horse.trainer.widgets.panel import Panel

_LEAST_SOURCE_ROWS, _LONGEST_TITLE = 3, 30
_SECONDS_OF_OUR_OWN = 1.5
_RUNNING = Text("Running the program.", "Программа выполняется.")
_READING = Text("Reading the log.", "Читаю журнал.")
_FOLLOWING = Text("following {variable}", "следим за {variable}")
_ITS_OUTPUT = Text("following what it prints", "следим за выводом")
_AGAIN = Text("Run again", "Запустить снова")
_FROM_THE_START = Text("From the start", "С начала")
_OF_PROGRAM = Text("Made by {name}", "Построен программой {name}")
_ONLY_PLAIN_BOARDS = Text(
    "Our Python program knows only the knight, with no holes and no goals; change that in F7.",
    "Наша программа на Python знает только коня, без вырезов и целей; измените доску в F7.",
)


def can_be_played(run: WatchedRun) -> bool:
    board = run.board.board if run.board else None
    return bool(board and max(board.width, board.height) <= MAX_SIDE)


class ProgramScreen(Screen):
    topic = "horse watch"

    def __init__(
        self,
        go: Navigator,
        request: WatchRequest,
        run: WatchedRun | None = None,
        title: Text | None = None,
        is_the_whole_visit: bool = False,
    ) -> None:
        """Without a `run` that is already made, the screen makes one.

        If it `is_the_whole_visit`, as from `horse watch`, then to leave it is to quit.
        """
        super().__init__(go)
        self._request, self._is_the_whole_visit = request, is_the_whole_visit
        self._title = title or verbatim(
            tail(printable(Path(request.words[0]).name), _LONGEST_TITLE)
        )
        self._errand: Errand[WatchedRun] | None = None
        self._failure: Text | None = None
        self.run: WatchedRun | None = None
        self._animation: ProgramAnimation | None = None
        self._first_line: int | None = None
        self._scrolled_at: int | None = None
        """The user has moved the source, and it stays put while the search is at this step."""
        if run:
            self._show(run)
        else:
            self._run_again()

    @property
    def least_size(self) -> Size:
        return least_page(self._board, LEAST_ROWS_BELOW)

    def draw(self, canvas: Canvas) -> None:
        run, animation = self.run, self._animation
        page = Page(
            canvas, self._board, self._title, self._context, LEAST_ROWS_BELOW, is_for_code=True
        )
        is_numbered = page.view.has_large_squares
        diagram = (
            view.program_diagram(run, animation, is_numbered) if run and animation else Diagram()
        )
        page.view.draw(canvas, diagram)
        if not run:
            waiting = _READING if self._request.is_log else _RUNNING
            page.panel.paragraphs([(self._failure or waiting, styles.TITLE)])
            return
        self._draw_panel(canvas, page.panel, run)
        if animation:
            view.draw_progress(canvas, page.below, run, animation)

    def bindings(self) -> list[Binding]:
        animation, keys = self._animation, []
        is_over = not animation or animation.over
        if animation:
            keys = [
                *animation_bindings(animation, self.session.pace),
                Binding({"PgDn": animation.skip_to_dead_end}, words.NEXT_DEAD_END, not is_over),
                Binding({"Home": animation.rewind}, _FROM_THE_START, is_main=is_over),
            ]
        scrolling = {"Down": 1, "Up": -1, "WheelDown": 3, "WheelUp": -3}
        scroll: dict[str, Action] = {
            key: partial(self._scroll, lines) for key, lines in scrolling.items()
        }
        return [
            Binding({"Enter": self._run_again}, _AGAIN, not self._errand, is_main=is_over),
            *keys,
            Binding({key: scroll[key] for key in ("Down", "Up")}, words.SCROLL, bool(self.run)),
            Binding(scroll),
            self.help(),
            Binding({"Esc": self._leave}, words.QUIT if self._is_the_whole_visit else words.BACK),
        ]

    @property
    def busy(self) -> bool:
        return bool(self._errand or (self._animation and self._animation.busy))

    def tick(self, seconds: float) -> None:
        if self._animation:
            self._animation.tick(self.session.pace.events_in(seconds))
        if (errand := self._errand) and errand.is_done:
            self._errand = None
            try:
                self._show(errand.answer())
            except InputError as error:
                self._failure = error.text

    def hand_over_to(self, destination: Destination) -> None:
        """F5 and F6 take the path that is on the board, if the program made no wrong step."""
        run, end = self.run, self._animation.shot.end if self._animation else None
        if destination in PATH_USERS and run and run.board and run.recording.followed and end:
            points = [it.point for it in end.whole()]
            is_legal = not run.recording.followed.reading.follower.wrong_steps
            if is_legal and all(map(run.board.has, points)):
                origin = _OF_PROGRAM.format(name=self._title)
                self.session.set_last_path(Task(self._board), run.board.squares(points), origin)

    @property
    def _board(self) -> Board:
        run = self.run
        return run.board.board if run and run.board and self._animation else Board()

    @property
    def _context(self) -> Text | str:
        if not (followed := self.run and self.run.recording.followed):
            return ""
        name = followed.track.name
        return _FOLLOWING.format(variable=name) if name else _ITS_OUTPUT

    def _draw_panel(self, canvas: Canvas, panel: Panel, run: WatchedRun) -> None:
        animation, rows = self._animation, panel.rest.height
        longest = max(map(len, run.recording.sources.values()), default=0) + _LEAST_SOURCE_ROWS
        if animation and run.board and not animation.over:
            self._draw_source(
                canvas, panel.take(min(rows * 2 // 3, longest)), run, animation.shot.line
            )
            panel.take()
            view.draw_stack(canvas, panel.rest, run.board, animation.shot)
            return
        needed = len(canvas.wrap(run.conclusion.text, panel.rest.width)) + 1
        line = run.conclusion.line or (animation.shot.line if animation else None)
        self._draw_source(
            canvas, panel.take(max(min(rows - needed, longest), _LEAST_SOURCE_ROWS)), run, line
        )
        panel.take()
        panel.paragraphs([(run.conclusion.text, view.verdict_style(run))])

    def _draw_source(
        self, canvas: Canvas, box: Box, run: WatchedRun, line: SourceLine | None
    ) -> None:
        sources, animation = run.recording.sources, self._animation
        lines = sources.get(line.file, []) if line else next(iter(sources.values()), [])
        lit = line.number if line else 0
        if self._scrolled_at != self._step or self._first_line is None:
            self._first_line = first_line_shown(lines, lit, box.height, self._first_line)
        self._first_line = max(min(self._first_line, len(lines)), 1)
        is_blamed = line == run.conclusion.line and (not animation or animation.over)
        style = styles.ALARM if is_blamed else styles.CHOSEN
        draw_source(canvas, box, lines, self._first_line, lit, style)

    @property
    def _step(self) -> int:
        return self._animation.position if self._animation else 0

    def _scroll(self, lines: int) -> None:
        if self._animation:
            self._animation.paused = True
        self._first_line, self._scrolled_at = (self._first_line or 1) + lines, self._step

    def _show(self, run: WatchedRun) -> None:
        self.run, self._first_line, self._scrolled_at = run, None, None
        self._animation = ProgramAnimation(run) if can_be_played(run) else None

    def _run_again(self) -> None:
        if not self._errand:
            self.run = self._animation = self._failure = None
            self._errand = Errand(partial(watched, self._request))

    def _leave(self) -> None:
        if self._errand:
            self._errand.cancel()
        if self._is_the_whole_visit:
            self.go.quit()
        else:
            self.go.back()


class OurPlainProgram(ProgramScreen):
    """This shows our own plain search in Python, from the start that F3 has handed over."""

    def __init__(self, go: Navigator) -> None:
        task = go.session.part(HandedOverTask).task or go.session.task
        board = task.board
        if board.holes or task.goal != ANY_TOUR or not board.piece.is_knight:
            raise InputError(_ONLY_PLAIN_BOARDS)
        start = Coordinates().pair(task.start or next(iter(board)), board.height)
        arguments = map(str, (board.width, board.height, *start))
        program = str(Path(__file__).with_name("plain_search.py"))
        request = WatchRequest([program, *arguments], board=board, time_limit=_SECONDS_OF_OUR_OWN)
        super().__init__(go, request, title=words.IN_PYTHON)
