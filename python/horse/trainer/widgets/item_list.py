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
_MORE = Text("more", "ещё")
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


Heading = tuple[Text | str, Text | str]
Headings = dict[int, Heading]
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
    """Draw the list in the rest of the panel. One that is too long scrolls with the choice."""
    lines = _lines_of(len(items), headings)
    rows = panel.rest.height
    first = choice.first_in_view(lines.index(choice.position), rows, len(lines))
    shown = lines[first : first + rows]
    for number, line in enumerate(shown):
        row = panel.take()
        if number == 0 and first > 0:
            earlier = partial(choice.go_to, _last_item_in(lines[: first + 1]))
            _draw_more(canvas, row, "↑", lines[: first + 1], earlier)
        elif number == rows - 1 and first + rows < len(lines):
            later = partial(choice.go_to, _last_item_in(lines[: first + rows + rows // 2]))
            _draw_more(canvas, row, "↓", lines[first + number :], later)
        elif isinstance(line, int):
            _draw_item(canvas, row, items[line], choice, line)
        else:
            canvas.text(row.column, row.row, line[0], styles.TITLE)
            canvas.right(row.right - 1, row.row, line[1], styles.FAINT)


def draw_dial(
    canvas: Canvas, panel: Panel, title: Text, value: Text | str, change: Callable[[int], object]
) -> None:
    """Draw a line with a choice, outside any list."""
    row = panel.take()
    canvas.text(row.column, row.row, title, styles.FAINT)
    canvas.on_click(row, partial(change, 1))
    _draw_choice(canvas, row, value, change, styles.BODY)


def _lines_of(count: int, headings: Headings) -> list[int | Heading]:
    """Return each line of the list: an item's position, or a heading, which may be blank."""
    lines: list[int | Heading] = []
    for position in range(count):
        if position and position in headings:
            lines.append(("", ""))
        if position in headings and headings[position][0]:
            lines.append(headings[position])
        lines.append(position)
    return lines


def _last_item_in(lines: list[int | Heading]) -> int:
    return max((it for it in lines if isinstance(it, int)), default=0)


def _draw_more(
    canvas: Canvas, row: Box, arrow: str, hidden: list[int | Heading], scroll: Action
) -> None:
    """Name the first group that is out of sight, if one is."""
    titles = (line[0] for line in hidden if not isinstance(line, int) and line[0])
    text = f"{arrow} {canvas.words(next(titles, _MORE))}"
    canvas.text(row.column + 1, row.row, text, styles.FAINT)
    canvas.on_click(row, scroll)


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
