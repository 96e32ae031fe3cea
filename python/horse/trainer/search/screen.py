"""What the screens of F3 and F4 have in common."""

from __future__ import annotations

from dataclasses import replace

from horse.library.language import Text
from horse.library.model.task import Task
from horse.trainer.search.matrix import canvas_for
from horse.trainer.search.view import LEAST_ROWS_BELOW, Scene, draw_classic, draw_drawn
from horse.trainer.shell import classic_styles, styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Action, Canvas, Size
from horse.trainer.shell.colours import Style
from horse.trainer.shell.navigation import Screen
from horse.trainer.widgets.animation import Animation, animation_bindings
from horse.trainer.widgets.page import least_page

_SHOW_THE_BOARD = Text("Board & code", "Доска и код")


class SearchScreen(Screen):
    rows_under_notice = 1
    _searched: Task
    """This is the task that is searched just now, which may be an example's."""

    @property
    def background(self) -> Style:
        return styles.BODY if self.session.settings.drawn else classic_styles.TEXT

    @property
    def least_size(self) -> Size:
        board = self._searched.board
        if self.session.settings.drawn:
            return least_page(board, LEAST_ROWS_BELOW)
        return canvas_for(board)

    def notice_row(self, canvas: Canvas) -> int:
        return canvas.height - 1 if self.session.settings.drawn else super().notice_row(canvas)

    def switch_view(self) -> Binding:
        """The drawn view explains a search far better, so the classic one offers it on the bar."""
        switch = super().switch_view()
        return switch if self.session.settings.drawn else on_bar(switch.actions, _SHOW_THE_BOARD)

    def _watching_bindings(
        self, animation: Animation, paused_title: Text = words.RESUME
    ) -> list[Binding]:
        """The other view comes second, since a narrow bar drops its last items."""
        pause, *others = animation_bindings(animation, self.session.pace, paused_title)
        return [pause, self.switch_view(), *others]

    def _switch_method(self, switch: Action, is_main: bool) -> Binding:
        method = words.METHOD_NAMES[self.session.settings.method]
        return Binding({"Tab": switch}, words.METHOD, is_main=is_main, state=method)

    def _take_task(self) -> None:
        """Take the screen's task, less any symmetry, which these searches know nothing of."""
        task = self.task
        self._searched = replace(task, goal=replace(task.goal, symmetric=None))
        if task.goal.symmetric:
            self.session.notice = words.NO_SYMMETRIC_SEARCH

    def _draw_scene(self, canvas: Canvas, scene: Scene) -> None:
        if self.session.settings.drawn:
            draw_drawn(canvas, scene)
        else:
            draw_classic(canvas, scene, self.switch_view().actions["*"])
