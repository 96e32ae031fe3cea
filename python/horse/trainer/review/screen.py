"""The end of a game: what it cost, each move that lost the tour, and what to try next."""

from __future__ import annotations

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import describe
from horse.trainer.coach.advice import Loss
from horse.trainer.coach.explanation_screen import Explanation
from horse.trainer.play.session_games import play_of
from horse.trainer.review.review import Mistake, Review
from horse.trainer.review.view import draw_review
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas, Size
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell, Diagram
from horse.trainer.widgets.page import Page, least_page
from horse.trainer.widgets.path_diagram import path_diagram
from horse.trainer.widgets.scroll import Scroll

_TITLE = Text("Review of the tour from {start}", "Разбор обхода с клетки {start}")
_MISTAKES, _TAKE = Text("Mistakes", "Ошибки"), Text("Take the challenge", "Начать задание")
_WINS, _LOST = Text("wins", "да"), Text("lost", "нет")


class GameReview(Screen):
    """This reviews the game of the screen that opens it."""

    topic = "F2"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go, go.screen.task)
        self._review = Review(play_of(self.session, self.task), self.session.memory)
        self._choice = Scroll(lambda: len(self._review.mistakes), page=4)
        """Position 0 shows the tour, and each later one a mistake."""

    @property
    def least_size(self) -> Size:
        return least_page(self.task.board)

    def draw(self, canvas: Canvas) -> None:
        task, title = self.task, _TITLE.format(start=self._review.game.path[0])
        page = Page(canvas, task.board, title, task.title or describe(task.board))
        page.view.draw(canvas, self._diagram())
        draw_review(canvas, page.panel, self._review, self._choice)

    def bindings(self) -> list[Binding]:
        return [
            on_bar({"Enter": self._take_challenge}, _TAKE),
            on_bar(self._choice.keys("Down", "Up"), _MISTAKES, bool(self._review.mistakes)),
            on_bar({"!": self._explain}, words.WHY, bool(self._mistake())),
            Binding(self._choice.keys()),
            on_bar(self.go.key("F6"), words.SAVE),
            self.escape(),
        ]

    @property
    def busy(self) -> bool:
        return not self._review.ready

    def tick(self, seconds: float) -> None:
        self._review.think()

    def _mistake(self) -> Mistake | None:
        chosen = self._choice.position
        return self._review.mistakes[chosen - 1] if chosen else None

    def _diagram(self) -> Diagram:
        board, mistake = self.task.board, self._mistake()
        if not mistake:
            return path_diagram(board, self._review.game.path)
        diagram, losing = path_diagram(board, mistake.path[:-1]), mistake.path[-1]
        winning = [square for square, wins in mistake.before.wins.items() if wins]
        diagram.cells |= {it: Cell(Role.GO, [[str(it), _WINS], ["+"]]) for it in winning}
        diagram.cells[losing] = Cell(Role.WRONG, [[str(losing), _LOST], ["X"]])
        return diagram

    def _explain(self) -> None:
        mistake = self._mistake()
        if not (mistake and (reason := mistake.before.reasons.get(mistake.path[-1]))):
            raise InputError(words.NOTHING_TO_EXPLAIN)
        self.go.push(Explanation(self.go, self._review.game.task, Loss(mistake.path, reason)))

    def _take_challenge(self) -> None:
        self._review.take_challenge()
        self.go.back()
