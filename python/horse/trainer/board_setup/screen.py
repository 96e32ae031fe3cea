"""F7: the size, the holes, the goal and the piece."""

from __future__ import annotations

from functools import partial

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board, describe
from horse.library.model.piece import PIECE_NAMES
from horse.library.model.symmetry import TURN_NAMES
from horse.library.solving.reasons import Reason, in_brief
from horse.trainer.board_setup.draft import BoardDraft
from horse.trainer.coach.advice import Loss
from horse.trainer.coach.explanation_screen import Explanation
from horse.trainer.play.game import CHESS
from horse.trainer.play.session_games import change_task
from horse.trainer.shell import styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Action, Canvas
from horse.trainer.shell.destinations import MODES, Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import Navigator, Screen
from horse.trainer.shell.speed import SLICE_SECONDS
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell, Diagram
from horse.trainer.widgets.item_list import draw_dial
from horse.trainer.widgets.page import Page, least_page
from horse.trainer.widgets.panel import Paragraph
from horse.trainer.widgets.square_entry import SquareEntry

_TITLE = Text("The board for F2, F3 and F4", "Доска для F2, F3 и F4")
_WIDTH, _HEIGHT, _GOAL = Text("Width", "Ширина"), Text("Height", "Высота"), Text("Goal", "Обход")
_PIECE = Text("Piece", "Фигура")
_JUMPS = Text("Its move: {jumps}.", "Ход: {jumps}.")
_HOLE = Text("A hole at the cursor", "Вырезать под курсором")
_ACCEPT, _CHESSBOARD = Text("OK", "ОК"), Text("Back to 8x8", "Снова 8x8")
_HOW = Text(
    "Click a square to punch a hole. You can also type a size, like 6x5.",
    "Щелчок вырезает клетку. Размер можно и ввести: 6x5.",
)
_HAS_TOUR, _HAS_NONE = Text("It has a tour.", "Обход есть."), Text("No tour. ", "Обхода нет. ")
_HAS_SYMMETRIC = Text(
    "It has a closed tour that looks the same after {turn}.",
    "Есть замкнутый обход, который {turn} не меняет.",
)


class BoardSetup(Screen):
    """This fits wherever the menu does, so that a board too large can be made smaller."""

    topic = "F7"

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._draft = BoardDraft(self.session.task)
        self._entry = SquareEntry(
            self._draft.take_typed, lambda: self._board, lambda: [self._board, self._board.holes]
        )

    @property
    def _board(self) -> Board:
        return self._draft.task.board

    def draw(self, canvas: Canvas) -> None:
        draft, board, goal = self._draft, self._board, self._draft.task.goal
        page = Page(canvas, board, _TITLE, draft.task.title or describe(board))
        if page.view.fits:
            page.view.draw(canvas, self._diagram(), draft.cursor.square, draft.toggle_hole)
        else:
            area, needed = page.board_area, words.window_needed(least_page(board))
            canvas.paragraph(area.column + 1, area.row, area.width - 2, needed, styles.WARNING)

        panel, goal_name = page.panel, words.GOALS[goal.closed, goal.symmetric]
        panel.typed(self._entry.text)
        draw_dial(canvas, panel, _WIDTH, str(board.width), lambda step: draft.grow(step, 0))
        draw_dial(canvas, panel, _HEIGHT, str(board.height), lambda step: draft.grow(0, step))
        draw_dial(canvas, panel, _GOAL, goal_name, draft.next_goal)
        draw_dial(canvas, panel, _PIECE, self._piece_name(), draft.next_piece)
        panel.take()
        panel.paragraphs([*self._verdict(), *self._jumps(), (_HOW, styles.FAINT)])

    def bindings(self) -> list[Binding]:
        draft = self._draft
        return [
            on_bar({"Enter": self._accept}, _ACCEPT),
            Binding(
                {"Home": draft.choose_the_chessboard},
                _CHESSBOARD,
                draft.task != CHESS,
                is_main=self._board != CHESS.board,
            ),
            on_bar({"!": self._explain}, words.WHY, bool(self._reason())),
            on_bar(self._width_keys(), _WIDTH),
            on_bar(self._height_keys(), _HEIGHT),
            on_bar({"Tab": draft.next_goal}, _GOAL),
            on_bar({"*": draft.next_piece}, _PIECE),
            Binding({" ": lambda: draft.toggle_hole(draft.cursor.square)}, _HOLE),
            Binding({"Esc": self.go.back}, words.CANCEL),
            Binding(dict.fromkeys(["PgDn", "PgUp"], self._to_the_shaped_boards)),
            Binding(draft.cursor.keys() | {"=": self._width_keys()["+"]}),
            # The same keys without Shift, and on a Russian layout.
            Binding(dict.fromkeys(".юЮ", self._height_keys()[">"])),
            Binding(dict.fromkeys(",бБ", self._height_keys()["<"])),
        ]

    def type(self, key: Key) -> bool:
        return self._entry.type(key)

    @property
    def busy(self) -> bool:
        return self._draft.solver.answer is None

    @property
    def thinking(self) -> bool:
        return self.busy

    def tick(self, seconds: float) -> None:
        self._draft.solver.advance(SLICE_SECONDS)

    def hand_over_to(self, destination: Destination) -> None:
        if destination in MODES:
            change_task(self.session, self._draft.task)

    def _width_keys(self) -> dict[str, Action]:
        return {"+": partial(self._draft.grow, 1, 0), "-": partial(self._draft.grow, -1, 0)}

    def _height_keys(self) -> dict[str, Action]:
        return {">": partial(self._draft.grow, 0, 1), "<": partial(self._draft.grow, 0, -1)}

    def _to_the_shaped_boards(self) -> None:
        self.go.replace(Destination.PUZZLES)

    def _piece_name(self) -> Text | str:
        piece = self._board.piece
        return piece.name if str(piece) in PIECE_NAMES else str(piece)

    def _diagram(self) -> Diagram:
        """Show where an unfamiliar piece can go from the cursor."""
        board, square = self._board, self._draft.cursor.square
        if board.piece.is_knight or square not in board:
            return Diagram()
        return Diagram(dict.fromkeys(board.moves(square), Cell(Role.GO, [["*"]])))

    def _jumps(self) -> list[Paragraph]:
        piece = self._board.piece
        return (
            [] if piece.is_knight else [(_JUMPS.format(jumps=piece.jumps_in_words()), styles.BODY)]
        )

    def _verdict(self) -> list[Paragraph]:
        """Say whether the board has a tour. For a built-in one, that is left to the player."""
        task, answer = self._draft.task, self._draft.solver.answer
        if task.title or answer is None:
            return []
        if isinstance(answer, Reason):
            return [(_HAS_NONE + in_brief(answer), styles.WARNING)]
        turn = task.goal.symmetric and TURN_NAMES[task.goal.symmetric]
        return [(_HAS_SYMMETRIC.format(turn=turn) if turn else _HAS_TOUR, styles.BODY)]

    def _accept(self) -> None:
        if not self._entry.type(Key("Enter")):
            change_task(self.session, self._draft.task)
            self.go.return_to_mode()

    def _reason(self) -> Reason | None:
        answer = self._draft.solver.answer
        return answer if isinstance(answer, Reason) and not self._draft.task.title else None

    def _explain(self) -> None:
        if not (reason := self._reason()):
            raise InputError(words.NOTHING_TO_EXPLAIN)
        self.go.push(Explanation(self.go, self._draft.task, Loss((), reason)))
