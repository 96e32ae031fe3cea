"""The keys for pencil marks, links and trials, and their buttons at the foot of the panel."""

from __future__ import annotations

from functools import partial

from horse.library.language import Text
from horse.trainer.clue_puzzles.sheet import TrialChange
from horse.trainer.clue_puzzles.tools import Tool, Toolbox
from horse.trainer.shell import styles
from horse.trainer.shell.bindings import Binding, label
from horse.trainer.shell.canvas import Action, Box, Canvas
from horse.trainer.shell.session import Session
from horse.trainer.widgets.item_list import draw_dial
from horse.trainer.widgets.panel import Panel

_PENCIL, _LINK = Text("Pencil", "Карандаш"), Text("Link", "Связь")
_TRIAL = Text("Trial", "Проба")
_KEEP, _DROP = Text("Keep it", "Оставить"), Text("Throw it away", "Отбросить")
_NUMBER = Text("Pencil's number", "Число карандаша")
_DROPPED = Text(
    "The trial is thrown away. It supposed {number} on {square}.",
    "Проба отброшена. В ней {number} стояло на {square}.",
)


def tool_bindings(tools: Toolbox, session: Session) -> list[Binding]:
    turn: dict[str, Action] = {
        ">": partial(tools.turn_pencil, 1),
        "<": partial(tools.turn_pencil, -1),
    }
    wheel = {"WheelUp": turn[">"], "WheelDown": turn["<"]} if tools.tool == Tool.PENCIL else {}
    return [
        *_tools(tools),
        *_ways_out_of_a_trial(tools, session),
        Binding(turn, _NUMBER, tools.tool == Tool.PENCIL),
        Binding(wheel),
    ]


def draw_tools(canvas: Canvas, panel: Panel, tools: Toolbox, session: Session) -> None:
    """Draw the buttons from the panel's foot upwards, with what is in use lit."""
    is_on_trial = tools.play.game.sheet.before_trial is not None
    lit = [tools.tool == Tool.PENCIL, tools.tool == Tool.LINK, is_on_trial]
    _draw_buttons(canvas, panel.take_from_the_foot(), _tools(tools), lit)
    if is_on_trial:
        ways_out = _ways_out_of_a_trial(tools, session)
        _draw_buttons(canvas, panel.take_from_the_foot(), ways_out, [False, False])
    if tools.tool == Tool.PENCIL:
        dial = Panel(canvas, panel.take_from_the_foot())
        draw_dial(canvas, dial, _NUMBER, str(tools.pencil_number), tools.turn_pencil)


def _tools(tools: Toolbox) -> list[Binding]:
    play = tools.play
    return [
        Binding({"*": partial(tools.switch, Tool.PENCIL)}, _PENCIL),
        Binding({"-": partial(tools.switch, Tool.LINK)}, _LINK),
        Binding({"(": tools.begin_trial}, _TRIAL, not play.game.sheet.before_trial),
    ]


def _ways_out_of_a_trial(tools: Toolbox, session: Session) -> list[Binding]:
    play = tools.play
    is_on_trial = play.game.sheet.before_trial is not None

    def drop() -> None:
        if supposed := play.drop_trial():
            session.notice = _DROPPED.format(**supposed._asdict())

    return [
        Binding({")": partial(play.take, TrialChange.KEEP)}, _KEEP, is_on_trial),
        Binding({"Home": drop}, _DROP, is_on_trial),
    ]


def _draw_buttons(canvas: Canvas, row: Box, buttons: list[Binding], lit: list[bool]) -> None:
    column = row.column
    for button, is_lit in zip(buttons, lit, strict=True):
        key = canvas.text(column, row.row, label(button.first_key), styles.BAR_KEY)
        title = f" {canvas.words(button.title or '')} "
        box = canvas.text(key.right + 1, row.row, title, styles.CHOSEN if is_lit else styles.BODY)
        canvas.on_click(key._replace(width=key.width + box.width), button.actions[button.first_key])
        column = box.right + 2
