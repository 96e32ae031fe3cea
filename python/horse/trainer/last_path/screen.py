"""F5: the last path, as a list of squares or on its board."""

from __future__ import annotations

from functools import partial

from horse.trainer.last_path.replay import Replay
from horse.trainer.last_path.view import draw_path, draw_path_on_its_board, path_pages
from horse.trainer.memory.made_path import MadePath
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.navigation import ClassicScreen, Navigator
from horse.trainer.widgets.classic_page import page_beside_last_path, roomy_page
from horse.trainer.widgets.page import least_page
from horse.trainer.widgets.scroll import Scroll


class ViewPath(ClassicScreen):
    """F5 shows the last path, a page of 64 squares at a time."""

    topic = "F5"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._path = self.session.last_path
        self._scroll = Scroll(lambda: path_pages(self._path) - 1, page=1)

    def draw(self, canvas: Canvas) -> None:
        if self._path and self._is_drawn(canvas, self._path):
            draw_path_on_its_board(canvas, self._path)
        else:
            page = page_beside_last_path(canvas, self.session, roomy_page(canvas))
            draw_path(page, self._path, self._scroll.position)

    def bindings(self) -> list[Binding]:
        if not self._path:
            return [on_bar(self.go.key("F2"), words.PLAY), self.escape()]
        replay = partial(self._replay, self._path)
        return [
            on_bar({"Enter": replay}, words.REPLAY),
            on_bar(self._scroll.keys("Down", "Up"), words.SCROLL, self._scroll.last > 0),
            Binding(self._scroll.keys() | {" ": replay}),
            on_bar(self.go.key("F6"), words.SAVE),
            self.switch_view(),
            self.escape(),
        ]

    def _is_drawn(self, canvas: Canvas, path: MadePath) -> bool:
        """Say whether the drawn view is chosen and fits. The list fits any window."""
        least = least_page(path.board)
        fits = least.width <= canvas.width and least.height <= canvas.height
        return self.session.settings.drawn and fits

    def _replay(self, path: MadePath) -> None:
        self.go.push(Replay(self.go, path))
