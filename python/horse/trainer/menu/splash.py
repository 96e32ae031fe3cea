"""The splash screen, on which the horse gallops in."""

from __future__ import annotations

from horse.library.language import Text
from horse.trainer.shell import classic_styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import ClassicScreen, Navigator
from horse.trainer.widgets.rearing_horse import draw_horse

_SLIDE_SECONDS, _SECONDS = 0.7, 1.6
_SKIP = Text("Menu (or any other key)", "Меню (или любая другая клавиша)")


class Splash(ClassicScreen):
    shows_notices = False

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._elapsed = 0.0

    def draw(self, canvas: Canvas) -> None:
        area = Box(1, 2, canvas.width, canvas.height - 5)
        row = draw_horse(canvas, area, min(self._elapsed / _SLIDE_SECONDS, 1))
        canvas.centred(canvas.whole_row(row + 1), words.TITLE, classic_styles.HEADING)

    def bindings(self) -> list[Binding]:
        return [on_bar({"Enter": self.go.back}, _SKIP)]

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
