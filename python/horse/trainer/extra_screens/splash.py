"""The horse gallops in."""

from __future__ import annotations

from horse.library.language import Text
from horse.trainer import styles
from horse.trainer.bindings import Binding
from horse.trainer.canvas import Canvas
from horse.trainer.events import Key
from horse.trainer.screen import Navigator, Screen
from horse.trainer.widgets.horse_picture import draw_horse

_SLIDE_SECONDS, _SECONDS = 0.7, 1.6
_TITLE = Text("Move the Horse", "Ход конём")
_SKIP = Text("Menu (or any other key)", "Меню (или любая другая клавиша)")


class Splash(Screen):
    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._elapsed = 0.0

    def draw(self, canvas: Canvas) -> None:
        draw_horse(canvas, 2, min(self._elapsed / _SLIDE_SECONDS, 1))
        canvas.centred(canvas.whole_row(23), _TITLE, styles.HEADING)

    def bindings(self) -> list[Binding]:
        return [Binding({"Enter": self.go.back}, _SKIP)]

    def type(self, key: Key) -> bool:
        self.go.back()
        return True

    def click_elsewhere(self) -> None:
        self.go.back()

    @property
    def busy(self) -> bool:
        return True

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds
        if self._elapsed >= _SECONDS:
            self.go.back()
