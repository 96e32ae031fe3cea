"""The "Why?" screen: the coach's reason in full, beside a board that shows what it rests on."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.model.task import Task
from horse.trainer.coach.advice import Loss
from horse.trainer.coach.argument import Argument
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas, Size
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.widgets.page import Page, least_page
from horse.trainer.widgets.scroll import Scroll

_PAGE_OF = Text("Page {number} of {total}", "Страница {number} из {total}")
_NEXT, _PREVIOUS = Text("Next page", "Дальше"), Text("Previous page", "Раньше")


class Explanation(Screen):
    topic = "F2"

    def __init__(self, go: Navigator, task: Task, loss: Loss, present: Loss | None = None) -> None:
        super().__init__(go, task)
        self._argument = Argument(task, loss, present)
        self._shown = Scroll(lambda: len(self._argument.slides) - 1, page=1)

    @property
    def least_size(self) -> Size:
        return least_page(self.task.board)

    def draw(self, canvas: Canvas) -> None:
        slides, position = self._argument.slides, self._shown.position
        heading, paragraphs, diagram = slides[position]
        context = _PAGE_OF.format(number=position + 1, total=len(slides)) if slides[1:] else ""
        page = Page(canvas, self.task.board, heading, context)
        page.view.draw(canvas, diagram)
        page.panel.paragraphs(paragraphs)

    def bindings(self) -> list[Binding]:
        shown, turn = self._shown, self._shown.keys()
        is_last = shown.position == shown.last
        return [
            on_bar({"Right": turn["Down"]}, _NEXT, not is_last),
            on_bar({"Left": turn["Up"]}, _PREVIOUS, shown.position > 0),
            Binding(dict.fromkeys(["Enter", " "], self.go.back if is_last else turn["Down"])),
            Binding(turn | {"!": self.go.back}),
            self.escape(),
        ]

    @property
    def busy(self) -> bool:
        return not self._argument.ready

    @property
    def thinking(self) -> bool:
        return self.busy

    def tick(self, seconds: float) -> None:
        self._argument.think()
