"""The coach's reason in full."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.reasons import Reason, in_full
from horse.trainer import styles
from horse.trainer.bindings import Binding
from horse.trainer.canvas import Canvas
from horse.trainer.screen import Navigator, Screen

_TITLE = Text("Why there is no tour", "Почему обхода нет")


class Why(Screen):
    def __init__(self, go: Navigator, reason: Reason) -> None:
        super().__init__(go)
        self._reason = reason

    def draw(self, canvas: Canvas) -> None:
        canvas.text(13, 7, _TITLE, styles.HEADING)
        canvas.paragraph(13, 9, 56, in_full(self._reason))

    def bindings(self) -> list[Binding]:
        return [self.escape(), Binding(dict.fromkeys(["Enter", " ", "!"], self.go.back))]
