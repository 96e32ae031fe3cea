"""F5's replay, which plays the path again on the large board."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.model.board import describe
from horse.trainer.memory.made_path import MadePath
from horse.trainer.shell import classic_styles, styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas, Size
from horse.trainer.shell.colours import Style
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets.animation import Animation, animation_bindings
from horse.trainer.widgets.grey_page import GreyPage, least_grey_page
from horse.trainer.widgets.page import Page, least_page
from horse.trainer.widgets.path_diagram import classic_diagram, path_diagram

_TITLE = Text("Replay", "Повтор")
_AGAIN = Text("Again", "Ещё раз")
_LIST_TOP = 16


class Replay(Screen):
    topic = "F5"

    def __init__(self, go: Navigator, path: MadePath) -> None:
        super().__init__(go)
        self._path = path
        self._rewind()

    @property
    def background(self) -> Style:
        return styles.BODY if self.session.settings.drawn else classic_styles.PANEL

    @property
    def least_size(self) -> Size:
        return (least_page if self.session.settings.drawn else least_grey_page)(self._path.board)

    def draw(self, canvas: Canvas) -> None:
        board, length, total = self._path.board, self._animation.length, self._animation.total
        shown, place = self._path.squares[:length], words.MOVE_OF.format(number=length, total=total)
        if self.session.settings.drawn:
            page = Page(canvas, board, _TITLE, describe(board))
            page.view.draw(canvas, path_diagram(board, shown))
            page.panel.progress(place, length, total)
            page.panel.paragraph(self._path.origin)
            return
        grey = GreyPage(canvas, board)
        grey.view.draw(canvas, classic_diagram(board, shown))
        grey.draw_progress(length)
        grey.draw_moves(_LIST_TOP, shown)
        canvas.text(grey.panel.column, 5, _TITLE, classic_styles.PANEL_HEADING)
        canvas.text(grey.panel.column, 9, place)
        canvas.paragraph(grey.panel.column, 11, grey.panel.width, self._path.origin)

    def bindings(self) -> list[Binding]:
        return [
            *animation_bindings(self._animation, self.session.pace),
            on_bar({"Home": self._rewind}, _AGAIN, self._animation.over),
            self.switch_view(),
            self.escape(),
        ]

    @property
    def busy(self) -> bool:
        return self._animation.busy

    def tick(self, seconds: float) -> None:
        self._animation.tick(self.session.pace.events_in(seconds))

    def _rewind(self) -> None:
        self._animation = ReplayAnimation(len(self._path.squares))


class ReplayAnimation(Animation):
    """A replay shows the first `length` squares of the path on the board."""

    def __init__(self, total: int) -> None:
        super().__init__()
        self.total, self.length = total, 1

    @property
    def over(self) -> bool:
        return self.length == self.total

    def _forward(self) -> float:
        self.length += 1
        return 2

    def _backward(self) -> bool:
        self.length, was = max(self.length - 1, 1), self.length
        return self.length != was

    def _hurry(self, seconds: float) -> None:
        self.length = self.total
