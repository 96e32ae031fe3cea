"""The key bar on the bottom row: a screen's main keys, the way to the others, and the way out."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from horse.library.language import Language
from horse.trainer.shell import styles
from horse.trainer.shell.bindings import Binding, label
from horse.trainer.shell.canvas import Action, Box, Canvas
from horse.trainer.shell.colours import Style

MOST_ITEMS = 6
_LEAST_GAP, _USUAL_GAP = 2, 3


def bar_items(
    bindings: Sequence[Binding], more: Binding, width: int, language: Language
) -> list[Binding]:
    """Return as many main bindings as fit, then `more`, and last of all the one for Esc."""
    listed = [it for it in bindings if it.is_listed]
    ending = [more, *(it for it in listed if it.first_key == "Esc")]
    main = [it for it in listed if it.is_main and it not in ending][: MOST_ITEMS - len(ending)]
    while _width([*main, *ending], _LEAST_GAP, language) >= width and main:
        main.pop()
    return [*main, *ending]


def draw_bar(canvas: Canvas, items: Sequence[Binding]) -> list[Box]:
    """Draw the key bar, and return the place of each item."""
    row, column, places = canvas.height, 2, []
    canvas.fill(canvas.whole_row(row), styles.BAR)
    is_roomy = _width(items, _USUAL_GAP, canvas.language) < canvas.width
    for item in items:
        keys = draw_keys(canvas, column, row, item, styles.BAR_KEY, item.actions.__getitem__)
        title = canvas.text(keys.right + 2, row, item.title or "", styles.BAR)
        canvas.on_click(Box(keys.right + 1, row, title.width + 1), item.actions[item.first_key])
        places.append(Box(column, row, title.right + 1 - column))
        column = title.right + 1 + (_USUAL_GAP if is_roomy else _LEAST_GAP)
    return places


def draw_keys(
    canvas: Canvas,
    column: int,
    row: int,
    item: Binding,
    style: Style,
    click_for: Callable[[str], Action],
) -> Box:
    """Draw a binding's keys as in `+/-`, each of which can be clicked. Return their place."""
    box = canvas.text(column, row, keys_of(item, canvas.language), style)
    for key in item.actions:
        width = len(canvas.words(label(key))) + 1
        canvas.on_click(Box(column, row, width), click_for(key))
        column += width
    return box


def keys_of(item: Binding, language: Language) -> str:
    return "/".join(label(key)[language] for key in item.actions)


def _width(items: Sequence[Binding], gap: int, language: Language) -> int:
    """Count the columns that the items take, with `gap` blank ones between them."""
    texts = (f"{keys_of(it, language)} {it.title[language]}" for it in items if it.title)
    return len((" " * gap).join(texts))
