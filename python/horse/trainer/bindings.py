"""One table of bindings drives a screen's keys, its key bar and the bar's clicks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from horse.library.language import Text, verbatim
from horse.trainer import styles
from horse.trainer.canvas import Action, Box, Canvas

_LABELS = {
    " ": Text("Space", "Пробел"),
    "Left": Text("Left", "←"),
    "Right": Text("Right", "→"),
    "Up": Text("Up", "↑"),
    "Down": Text("Down", "↓"),
    "Delete": verbatim("Del"),
    "Backspace": verbatim("Bksp"),
}


@dataclass(frozen=True, slots=True)
class Binding:
    actions: dict[str, Action]
    """By the name of the key."""
    title: Text | None = None
    """Without one it stays off the bar."""
    works: bool = True
    """If not, it is off the bar; its keys still act, so that they can say why not."""
    spare: bool = False
    """Spare items leave a crowded bar, the first one first."""


def action_for(bindings: Sequence[Binding], key: str) -> Action | None:
    return next((binding.actions[key] for binding in bindings if key in binding.actions), None)


def label(key: str) -> Text:
    return _LABELS.get(key) or verbatim(key.upper() if len(key) == 1 else key)


def draw_bar(canvas: Canvas, bindings: Sequence[Binding]) -> None:
    """The first key of an item also answers a click on its title."""
    items = [(binding, binding.title) for binding in bindings if binding.title and binding.works]

    def width(gap: int) -> int:
        keys = sum(len(canvas.words(label(key))) + 1 for item, _ in items for key in item.actions)
        return keys + sum(len(canvas.words(title)) + gap for _, title in items) - gap + 1

    for spare in [item for item in items if item[0].spare]:
        if width(2) > canvas.width:
            items.remove(spare)
    gap = next((gap for gap in (3, 2) if width(gap) <= canvas.width), 1)

    row, column = canvas.height, 2
    canvas.fill(canvas.whole_row(row), styles.BAR)
    for binding, title in items:
        for position, (key, action) in enumerate(binding.actions.items()):
            if position:
                canvas.text(column - 1, row, "/", styles.BAR_KEY)
            box = canvas.text(column, row, label(key), styles.BAR_KEY)
            canvas.on_click(Box(box.column, row, box.width + 1), action)
            column = box.right + 2
        box = canvas.text(column, row, title, styles.BAR)
        canvas.on_click(box, next(iter(binding.actions.values())))
        column = box.right + 1 + gap
