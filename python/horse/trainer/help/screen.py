"""F1: the help, opened at the part about the screen that asked for it."""

from __future__ import annotations

from horse.trainer.help.view import draw_help, help_lines, help_shape, topic_line
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import CLASSIC, Canvas, Size
from horse.trainer.shell.navigation import ClassicScreen, Navigator
from horse.trainer.widgets.scroll import Scroll


class Help(ClassicScreen):
    """F1 shows the help, in as many columns as the window holds."""

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._topic = go.screen.topic
        self._scroll = Scroll(self._last_line, page=CLASSIC.height)
        self._scroll.go_to(topic_line(self.session.language, self._topic))

    def draw(self, canvas: Canvas) -> None:
        columns, rows = help_shape(Size(canvas.width, canvas.height))
        self._scroll.page = columns * rows - 1
        draw_help(canvas, self._scroll.position, self._scroll.last)

    def _last_line(self) -> int:
        """Return the furthest line to scroll to, which lets the topic asked for be at the top."""
        language = self.session.language
        whole_page = len(help_lines(language)) - self._scroll.page - 1
        return max(whole_page, topic_line(language, self._topic))

    def bindings(self) -> list[Binding]:
        return [
            on_bar(self._scroll.keys("Down", "Up"), words.SCROLL),
            on_bar(self._scroll.keys("PgDn", "PgUp"), words.PAGE),
            Binding(self._scroll.keys() | {" ": self._scroll.keys()["PgDn"]}),
            on_bar(self.go.key("F9"), words.OTHER_LANGUAGE, self.session.can_show_russian),
            self.escape(),
        ]
