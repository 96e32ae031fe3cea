"""F2 as the DOS program drew it: the framed board, the MAN/AUTO switch, and the progress bar."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.model.board import describe
from horse.trainer.play.coached_game import Play
from horse.trainer.play.messages import GOALS, coach_says
from horse.trainer.shell import classic_styles, words
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.widgets.board_view import BoardView
from horse.trainer.widgets.controls import draw_typed
from horse.trainer.widgets.grey_page import GreyPage

_MODE = Text("Mode:", "Режим:")
_MANUAL, _AUTO = Text("[ MAN ]", "[ РУЧ ]"), Text("[ AUTO ]", "[ АВТ ]")
_GOAL = Text("Goal: ", "Цель: ")
_MESSAGES_TOP, _LIST_TOP = 11, 23


def draw_classic_page(canvas: Canvas, play: Play, typed: str) -> BoardView:
    """Draw all but the board, and return the board's view."""
    game = play.game
    page = GreyPage(canvas, game.board)
    panel, frame = page.panel, page.view.frame
    _draw_switch(canvas, Box(panel.right - 9, 4, 10, 3), play)
    if game.task.goal.closed:
        canvas.text(panel.column, 8, _GOAL + GOALS[game.task.goal.symmetric])
    progress = words.MOVE_OF.format(number=len(game.path), total=len(game.board))
    canvas.text(panel.column, 9, progress, classic_styles.PANEL_HEADING)

    said = [(text, classic_styles.ON_THE_PANEL[style]) for text, style in coach_says(play)]
    canvas.paragraphs(panel._replace(row=_MESSAGES_TOP, height=_LIST_TOP - _MESSAGES_TOP), said)
    page.draw_moves(_LIST_TOP, game.path)
    page.draw_progress(len(game.path))
    title = game.task.title if game.board.piece.is_knight else describe(game.board)
    if title and frame.row > 2:
        canvas.centred(frame._replace(row=frame.row - 1), title)
    if typed:
        prompt = canvas.text(panel.column, panel.bottom, words.SQUARE)
        draw_typed(canvas, prompt.right + 2, panel.bottom, typed, classic_styles.PANEL_HEADING)
    return page.view


def _draw_switch(canvas: Canvas, box: Box, play: Play) -> None:
    canvas.centred(box._replace(row=box.row - 1), _MODE)
    canvas.fill(box, classic_styles.SWITCH)
    state = _AUTO if play.auto else _MANUAL
    canvas.centred(box._replace(row=box.row + 1), state, classic_styles.SWITCH)
    canvas.on_click(box, play.flip_switch)
