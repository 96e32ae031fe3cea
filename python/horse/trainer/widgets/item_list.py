"""A list to choose from, in groups under their headings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from horse.library.errors import InputError
from horse.library.language import Text
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Action, Box, Canvas
from horse.trainer.shell.colours import Style
from horse.trainer.widgets.panel import Panel
from horse.trainer.widgets.scroll import Scroll

Shown_co = TypeVar("Shown_co", covariant=True)
_NOTHING_TO_CHANGE = Text("This line has nothing to change.", "В этой строке нечего менять.")


class Item(NamedTuple, Generic[Shown_co]):
    """An item is one line of the list."""

    title: Text
    note: Text | str
    shows: Shown_co
    """This is what the board beside the list shows while this line is chosen."""
    open: Action
    change: Callable[[int], object] | None = None
    """If the line's note is a choice, this moves it on by 1 or back by -1."""
    caption: Text | str = ""


Headings = dict[int, tuple[Text | str, Text | str]]
"""Headings give each group's title and a note at its right, by its first item's position."""


def list_bindings(chosen: Item[object], choice: Scroll, open_title: Text | None) -> list[Binding]:
    """Return the keys of every list."""

    def change(step: int) -> None:
        if not chosen.change:
            raise InputError(_NOTHING_TO_CHANGE)
        chosen.change(step)

    return [
        Binding({"Enter": chosen.open}, open_title, is_main=True),
        on_bar(choice.keys("Down", "Up"), words.CHOOSE),
        on_bar(
            {"Right": partial(change, 1), "Left": partial(change, -1)},
            words.CHANGE,
            chosen.change is not None,
        ),
        Binding(choice.keys() | {" ": chosen.open}),
    ]


def draw_items(
    canvas: Canvas, panel: Panel, items: Sequence[Item[object]], headings: Headings, choice: Scroll
) -> None:
    for position, item in enumerate(items):
        title, note = headings.get(position, ("", ""))
        if position and position in headings:
            panel.take()
        if title:
            row = panel.take()
            canvas.text(row.column, row.row, title, styles.TITLE)
            canvas.right(row.right - 1, row.row, note, styles.FAINT)
        _draw_item(canvas, panel.take(), item, choice, position)


def draw_dial(
    canvas: Canvas, panel: Panel, title: Text, value: Text | str, change: Callable[[int], object]
) -> None:
    """Draw a line with a choice, outside any list."""
    row = panel.take()
    canvas.text(row.column, row.row, title, styles.FAINT)
    canvas.on_click(row, partial(change, 1))
    _draw_choice(canvas, row, value, change, styles.BODY)


def _draw_item(canvas: Canvas, box: Box, item: Item[object], choice: Scroll, position: int) -> None:
    def click(action: Action) -> None:
        choice.go_to(position)
        action()

    is_chosen = position == choice.position
    style, note_style = (styles.CHOSEN,) * 2 if is_chosen else (styles.BODY, styles.FAINT)
    canvas.fill(box, style)
    canvas.text(box.column + 1, box.row, item.title, style)
    canvas.on_click(box, partial(click, item.open))
    if change := item.change:
        _draw_choice(canvas, box, item.note, lambda step: click(partial(change, step)), note_style)
    else:
        canvas.right(box.right - 1, box.row, item.note, note_style)


def _draw_choice(
    canvas: Canvas, box: Box, value: Text | str, change: Callable[[int], object], style: Style
) -> None:
    """Draw a value at the right of the box, between two arrows that change it."""
    shown = canvas.right(box.right - 3, box.row, value, style)
    canvas.on_click(canvas.right(shown.column - 1, box.row, " < ", style), partial(change, -1))
    canvas.on_click(canvas.right(box.right, box.row, " > ", style), partial(change, 1))
