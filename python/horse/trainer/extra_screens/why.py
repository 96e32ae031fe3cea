"""The coach's reason in full, beside the position in which the tour was lost."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.reasons import in_full
from horse.trainer import styles
from horse.trainer.bindings import Binding
from horse.trainer.canvas import Canvas, Size
from horse.trainer.screen import Navigator, Screen
from horse.trainer.state.coach import Loss
from horse.trainer.widgets.matrix import canvas_for, draw_matrix

_LEFT, _WIDTH = 3, 49

_NEVER = Text("Why there is no tour", "Почему обхода нет")
_LOST = Text(
    "Why move {number} ({square}) lost the tour", "Почему ход {number} ({square}) погубил обход"
)
_NOW = Text("And as the game stands now", "А в нынешней позиции")
_LEGEND = Text("@ horse   1 visited   X to blame", "@ конь   1 пройдена   X причина")


class Why(Screen):
    def __init__(self, go: Navigator, loss: Loss) -> None:
        super().__init__(go)
        self._loss = loss

    def size(self, room: Size) -> Size:
        return canvas_for(self.session.puzzle.board)

    def draw(self, canvas: Canvas) -> None:
        path, reason = self._loss
        title = _LOST.format(number=len(path), square=path[-1]) if path else _NEVER
        canvas.text(_LEFT, 3, title, styles.HEADING)
        row = canvas.paragraph(_LEFT, 5, _WIDTH, in_full(reason))
        present = self.session.play.advice.reason
        if present and present != reason:
            canvas.text(_LEFT, row + 1, _NOW, styles.HEADING)
            canvas.paragraph(_LEFT, row + 2, _WIDTH, in_full(present), styles.REMARK)
        marks = dict.fromkeys(path, ("1", styles.TEXT))
        marks |= dict.fromkeys(reason.squares, ("X", styles.BLAMED))
        marks |= dict.fromkeys(path[-1:], ("@", styles.HORSE))
        draw_matrix(canvas, self.session.puzzle.board, marks)
        canvas.right(canvas.width - 1, 2, _LEGEND, styles.FAINT)

    def bindings(self) -> list[Binding]:
        return [self.escape(), Binding(dict.fromkeys(["Enter", " ", "!"], self.go.back))]
