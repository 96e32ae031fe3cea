"""Why there is no tour, as slides that can each be checked on the board."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.model.task import Task
from horse.library.solving.exact import SlicedSolver
from horse.library.solving.reasons import Reason
from horse.trainer.coach.advice import Loss
from horse.trainer.coach.slides import Slide, position, slides_of
from horse.trainer.memory.made_path import Squares
from horse.trainer.shell import styles
from horse.trainer.shell.speed import SLICE_SECONDS
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell

_NEVER = Text("Why there is no tour", "Почему обхода нет")
_LOST = Text(
    "Why move {number} ({square}) lost the tour", "Почему ход {number} ({square}) погубил обход"
)
_BACK_AT = Text("Back at move {number} ({square})", "Вернёмся к ходу {number} ({square})")
_EARLIER = Text(
    "The tour was lost {moves:move|moves} ago. The next page takes the board back to that moment.",
    "Обход погиб {moves:ход|хода|ходов} назад. Дальше доска вернётся к тому моменту.",
)
_FROM_THE_START = Text(
    "No move of yours is to blame: this board never had a tour. The next page clears it.",
    "Ваши ходы ни при чём: обхода на этой доске и не было. Дальше она показана пустой.",
)
_NOW = Text("And as the game stands now", "А в нынешней позиции")
_IF = Text(
    "If the {piece.figure} goes on to {square}", "Если {piece.name} пойдёт дальше на {square}"
)
_CASES = Text(
    "No short reason holds here, so the next pages try each move in turn.",
    "Короткого объяснения здесь нет, поэтому дальше разобран каждый ход.",
)


class Argument:
    """An argument begins on the board that the player sees, and says so when it goes back."""

    def __init__(self, task: Task, loss: Loss, present: Loss | None) -> None:
        """Prepare the slides. `present` is the position now, if play may have gone on."""
        self._task, path = task, loss.path
        self._first = _opening_slides(task, loss, present.path if present else path)
        has_new_reason = present and present.reason != loss.reason
        self._last = slides_of(task, present, _NOW) if present and has_new_reason else []

        # Where no short reason holds, one may hold after each next move.
        onward = task.board.moves(path[-1]) if path and loss.reason.kind == "exhausted" else []
        cases = [(*path, square) for square in onward if square not in path]
        if cases:
            self._first[-1].paragraphs.append((_CASES, styles.FAINT))
        self._solvers = {case: SlicedSolver(task.after(case)) for case in cases}
        self._cases: dict[Squares, list[Slide]] = {case: [] for case in cases}
        self.think()

    @property
    def ready(self) -> bool:
        return not self._solvers

    @property
    def slides(self) -> list[Slide]:
        return [*self._first, *(it for case in self._cases.values() for it in case), *self._last]

    def think(self) -> None:
        waiting = list(self._solvers.items())
        for case, solver in waiting:
            answer = solver.advance(SLICE_SECONDS / len(waiting))
            if answer is not None:
                del self._solvers[case]
            if isinstance(answer, Reason):
                heading = _IF.format(square=case[-1], piece=self._task.board.piece)
                self._cases[case] = slides_of(self._task, Loss(case, answer), heading)


def _opening_slides(task: Task, loss: Loss, played: Squares) -> list[Slide]:
    """Return the slides of the loss itself, after one of the board now if play has gone on."""
    now = position(task.board, played)
    if not loss.path:
        first = Slide(_NEVER, [(_FROM_THE_START, styles.BODY)], now)
        slides = slides_of(task, loss, _NEVER)
        return [first, *slides] if played else slides
    move = {"number": len(loss.path), "square": loss.path[-1]}
    if len(played) == len(loss.path):
        return slides_of(task, loss, _LOST.format(**move))
    now.cells[loss.path[-1]] = Cell(Role.WRONG, [[str(len(loss.path)), "X"], ["X"]])
    ago = _EARLIER.format(moves=len(played) - len(loss.path))
    first = Slide(_LOST.format(**move), [(ago, styles.BODY)], now)
    return [first, *slides_of(task, loss, _BACK_AT.format(**move))]
