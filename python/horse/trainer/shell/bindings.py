"""One table of bindings drives a screen's keys, its key bar, its pop-up menu and their clicks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from horse.library.language import Text, verbatim
from horse.trainer.shell.canvas import Action

_LABELS = {
    " ": Text("Space", "Пробел"),
    "Left": verbatim("←"),
    "Right": verbatim("→"),
    "Up": verbatim("↑"),
    "Down": verbatim("↓"),
    "Delete": verbatim("Del"),
    "Backspace": verbatim("Bksp"),
}


@dataclass(frozen=True, slots=True)
class Binding:
    """A binding says what some keys do, and how the user is told of it."""

    actions: dict[str, Action]
    """This gives the action of each key, by the key's name."""
    title: Text | None = None
    """A binding with no title is not listed. It is for the arrows, and for other spellings."""
    is_offered: bool = True
    """If this is false, it is not listed just now. Its keys still act, so they can say why not."""
    _: KW_ONLY
    is_main: bool = False
    """The first few main bindings are on the key bar. All others are in the pop-up menu."""
    state: Text | None = None
    """A switch has a state, which the pop-up menu shows."""

    @property
    def is_listed(self) -> bool:
        return self.title is not None and self.is_offered

    @property
    def first_key(self) -> str:
        """A click on the title does what this key does."""
        return next(iter(self.actions))


def on_bar(actions: dict[str, Action], title: Text, is_offered: bool = True) -> Binding:
    """Return a binding that goes on the key bar if there is room."""
    return Binding(actions, title, is_offered, is_main=True)


def action_for(bindings: Sequence[Binding], key: str) -> Action | None:
    return next((binding.actions[key] for binding in bindings if key in binding.actions), None)


def label(key: str) -> Text:
    """Return the name that the user sees for a key."""
    return _LABELS.get(key) or verbatim(key.upper() if len(key) == 1 else key)
