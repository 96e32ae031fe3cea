"""F3 and F4 in their two views: the classic panels, or the board beside the method's code."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.reasons import Reason
from horse.trainer.search import drawn_panels, messages
from horse.trainer.search.classic_panels import TraceView
from horse.trainer.search.matrix import canvas_for
from horse.trainer.search.playback import Frame, Playback
from horse.trainer.shell import styles, words
from horse.trainer.shell.canvas import CLASSIC, Action, Box, Canvas
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.board_view import BoardView
from horse.trainer.widgets.classic_page import page_and_board
from horse.trainer.widgets.diagram import Cell, Diagram
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.path_diagram import path_diagram

LEAST_ROWS_BELOW = 3
"""Under the drawn board go the candidates, the search's thought, and the chart of depths."""

_FORK = Text("fork", "назад")
_FROM = Text("{method}, from {start}", "{method}, с {start}")


class Scene(NamedTuple):
    """A scene is what F3 or F4 has to show at this moment."""

    task: Task
    method: str
    title: Text
    subtitle: Text
    """The classic view has this over the start's file and rank."""
    playback: Playback | None = None
    """This is None while a start is being asked for."""
    warning: Reason | None = None
    typed: str = ""
    cursor: Square | None = None
    on_pick: Callable[[Square], object] | None = None
    suggestion: Text | None = None

    @property
    def frame(self) -> Frame | None:
        return self.playback.frame if self.playback else None


def draw_classic(canvas: Canvas, scene: Scene, to_the_drawn_view: Action) -> None:
    """Draw the DOS program's panels, and in a wide window the board beside them."""
    board, frame = scene.task.board, scene.frame
    page, board_view = page_and_board(canvas, board, canvas_for(board))
    if board_view:
        _draw_board(canvas, board_view, scene)
    view = TraceView(page, board, scene.method)
    view.draw_data(scene.subtitle, frame.path[0] if frame and not scene.typed else None, frame)
    view.draw_matrix(frame, scene.cursor, scene.on_pick)
    if scene.typed or not frame:
        view.draw_typed(scene.typed)
    if frame:
        view.draw_process(frame, scene.warning)
    else:
        view.draw_invitation(scene.suggestion, to_the_drawn_view)


def draw_drawn(canvas: Canvas, scene: Scene) -> None:
    frame, method = scene.frame, words.METHOD_NAMES[scene.method]
    context = _FROM.format(method=method, start=frame.path[0]) if frame else method
    if not (piece := scene.task.board.piece).is_knight:
        context = piece.name + ", " + context
    page = Page(canvas, scene.task.board, scene.title, context, _rows_below(canvas, scene))
    _draw_board(canvas, page.view, scene)
    panel = page.panel
    if scene.typed:
        panel.typed(scene.typed)
    if frame and (message := messages.long_message(frame, scene.warning)):
        panel.paragraphs(message)
        return

    code = panel.take(drawn_panels.CODE_ROWS)
    drawn_panels.draw_code(canvas, code, scene.method, scene.task.goal.closed, frame)
    panel.take()
    if not (frame and scene.playback):
        panel.paragraphs(
            [(messages.HOW_TO_START, styles.ACCENT), (scene.suggestion or "", styles.FAINT)]
        )
        return
    drawn_panels.draw_stack(canvas, panel.rest, frame, can_go_back=scene.method != "greedy")
    below = page.below
    drawn_panels.draw_choice(canvas, below, frame, scene.method, scene.task.board.piece)
    chart = Box(below.column, below.row + 2, below.width, below.height - 2)
    depths = scene.playback.depths[max(frame.steps - chart.width, 0) : frame.steps]
    drawn_panels.draw_depth(canvas, chart, depths, len(scene.task.board))


def _rows_below(canvas: Canvas, scene: Scene) -> int:
    """Give the chart of depths a twelfth of a tall window's extra rows, if the board needs none."""
    least_rows = BoardView.least_frame(scene.task.board).height
    spare = canvas.height - max(CLASSIC.height, least_rows + 2 * LEAST_ROWS_BELOW + 1)
    return LEAST_ROWS_BELOW + max(spare, 0) // 12


def _draw_board(canvas: Canvas, view: BoardView, scene: Scene) -> None:
    frame, board = scene.frame, scene.task.board
    diagram = Diagram()
    if frame:
        # Small squares have no room for both lines and numbers.
        is_numbered = len(frame.path) < len(board) and view.has_large_squares
        diagram = path_diagram(board, frame.path, is_numbered)
        diagram.cells |= _marks(frame, scene.method)
    view.draw(canvas, diagram, scene.cursor, scene.on_pick)


def _marks(frame: Frame, method: str) -> dict[Square, Cell]:
    marks = dict.fromkeys(frame.taken_back, Cell(Role.WRONG, [["x"]]))
    for event in frame.candidates:
        count = "*" if method == "plain" else str(event.onward)
        is_best = frame.preferred and event.square == frame.preferred.square
        role, text = (Role.BEST, f">{count}<") if is_best else (Role.GO, f"({count})")
        marks[event.square] = Cell(role, [[text]])
    fork = frame.fork if frame.is_retreating else None
    if fork and fork < len(frame.path) and method != "greedy":
        marks[frame.path[fork - 1]] = Cell(Role.ABOUT, [[str(fork), _FORK], [str(fork)]])
    return marks
