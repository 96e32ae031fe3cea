"""The pop-up menu of all that a screen can do beyond its key bar."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from horse.trainer.shell import styles
from horse.trainer.shell.bindings import Binding
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.events import Key
from horse.trainer.shell.key_bar import draw_keys, keys_of

POP_UP_KEY = "Ctrl-O"
"""No printable key is free where a file's name is typed. Terminals pass this one on, for nano."""

Groups = Sequence[Sequence[Binding]]
"""These are the menu's lines, in groups with a rule between them."""

_STEPS = {"Up": -1, "WheelUp": -1, "Down": 1, "WheelDown": 1}
_GAP, _SHADOW = 3, 2


class PopUp:
    """The menu asks for its lines anew each time, since a switch changes them while it is open."""

    def __init__(self, groups: Callable[[], Groups]) -> None:
        self._groups = groups
        self.is_open = False
        self._chosen_key = ""

    def toggle(self) -> None:
        self.is_open, self._chosen_key = not self.is_open, ""

    def close(self) -> None:
        self.is_open = False

    def press(self, key: Key) -> bool:
        """Answer a key, and return True; or close, and leave the key to the screen."""
        items = self._items()
        chosen = self._chosen(items)
        if key.name in _STEPS:
            following = (items.index(chosen) + _STEPS[key.name]) % len(items)
            self._chosen_key = items[following].first_key
        elif key.name == "Enter":
            self._use(chosen, chosen.first_key)
        elif key.name == "Esc":
            self.close()
        elif item := next((it for it in items if key.name in it.actions), None):
            self._use(item, key.name)
        else:
            self.close()
            return False
        return True

    def draw(self, canvas: Canvas, near_column: int) -> None:
        """Draw the menu above the key bar. A click outside it closes it."""
        groups, chosen = [it for it in self._groups() if it], self._chosen(self._items())
        box, state_offset = self._measure(canvas, groups, near_column)
        canvas.on_click(Box(1, 1, canvas.width, canvas.height - 1), self.close)
        canvas.on_click(box, lambda: None)
        canvas.erase(box, styles.POP_UP)
        canvas.erase(Box(box.right + 1, box.row + 1, _SHADOW, box.height - 1), styles.SHADOW)
        row, rule = box.row, "─" * (box.width - 2)
        for group in groups:
            corners = "┌┐" if row == box.row else "├┤"
            canvas.text(box.column, row, rule.join(corners), styles.POP_UP)
            for line, item in enumerate(group, row + 1):
                place = Box(box.column + 1, line, box.width - 2)
                self._draw_item(
                    canvas, place, item, state_offset, item.first_key == chosen.first_key
                )
            row += 1 + len(group)
        canvas.text(box.column, row, rule.join("└┘"), styles.POP_UP)

    def _measure(self, canvas: Canvas, groups: Groups, near_column: int) -> tuple[Box, int]:
        """Return the menu's place, and how far into a line the switches' states begin."""
        items = self._items()
        switches = [(it.title, it.state) for it in items if it.title and it.state]
        state_offset = max((len(canvas.words(title)) + 2 for title, _ in switches), default=0)
        with_states = (state_offset + len(canvas.words(state)) + 2 for _, state in switches)
        titles = max(*(len(canvas.words(it.title or "")) for it in items), *with_states, 0)
        keys = max(len(keys_of(it, canvas.language)) for it in items)
        width, height = titles + _GAP + keys + 4, len(items) + len(groups) + 1
        column = min(near_column, canvas.width + 1 - width - _SHADOW)
        return Box(column, canvas.height - height, width, height), state_offset

    def _draw_item(
        self, canvas: Canvas, box: Box, item: Binding, state_offset: int, is_chosen: bool
    ) -> None:
        style = styles.POP_UP_CHOSEN if is_chosen else styles.POP_UP
        key_style = styles.POP_UP_CHOSEN if is_chosen else styles.POP_UP_KEY
        canvas.fill(box, style)
        for column in (box.column - 1, box.right + 1):
            canvas.text(column, box.row, "│", styles.POP_UP)
        canvas.text(box.column + 1, box.row, item.title or "", style)
        if item.state:
            state = f"[{canvas.words(item.state)}]"
            canvas.text(box.column + 1 + state_offset, box.row, state, key_style)
        canvas.on_click(box, partial(self._use, item, item.first_key))
        column = box.right - len(keys_of(item, canvas.language))
        draw_keys(canvas, column, box.row, item, key_style, lambda it: partial(self._use, item, it))

    def _items(self) -> list[Binding]:
        return [item for group in self._groups() for item in group]

    def _chosen(self, items: list[Binding]) -> Binding:
        return next((it for it in items if it.first_key == self._chosen_key), items[0])

    def _use(self, item: Binding, key: str) -> None:
        """Do what the key does. After a switch the menu stays, to show the new state."""
        self._chosen_key, self.is_open = item.first_key, item.state is not None
        item.actions[key]()
