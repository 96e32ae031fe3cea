"""The DATA, MATRIX and PROCESS panels of F3 and F4."""

from __future__ import annotations

from collections.abc import Callable

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square, file_name
from horse.library.solving.reasons import Reason
from horse.library.solving.tracing import Event, event_sources
from horse.trainer.search import messages
from horse.trainer.search.matrix import Marks, draw_matrix, matrix_row
from horse.trainer.search.playback import Frame
from horse.trainer.shell import classic_styles, styles, words
from horse.trainer.shell.canvas import CLASSIC, Action, Box, Canvas
from horse.trainer.widgets.controls import draw_progress, draw_typed
from horse.trainer.widgets.panel import Paragraph

_LEFT, _RIGHT = 3, 52

_DATA, _MATRIX = Text("D A T A", "Д А Н Н Ы Е"), Text("M A T R I X", "М А Т Р И Ц А")
_PROCESS = Text("P R O C E S S", "П Р О Ц Е С С")
_FILE, _RANK = Text("File:", "Вертикаль:"), Text("Rank:", "Горизонталь:")
_PLACE, _COORDINATES = Text("Place on the board", "Положение на доске"), Text("F  R", "В  Г")
_CURRENT = Text("Current:", "Сейчас:")
_CANDIDATE, _PREFERRED = Text("Candidate", "Кандидат"), Text("Preferred", "Выбран")
_ONWARD = Text(", with {onward:onward move|onward moves}", " (ходов дальше: {onward})")
_VISITED = Text("Squares visited:", "Пройдено клеток:")
_SCAN = Text("Scan direction:", "Порядок осмотра:")
_FIXED_ORDER = Text("always the same", "всегда один")
_METHOD_RUNNING = Text("Method running:", "Работает метод:")
_FUNCTION_CALLED = Text("Function called:", "Вызвана функция:")
_PROGRESS = Text("Progress:", "Готово:")
_ON_A_BOARD = Text(
    "It is easier to follow on a board, beside its code: press *.",
    "За поиском проще следить на доске, рядом с кодом: нажмите *.",
)

PURPOSES = {
    "step": Text("is the tour complete?", "не закончен ли обход?"),
    "choose_move": Text("where to go from here?", "куда пойти отсюда?"),
    "advance": Text("making the move", "делаем ход"),
    "retreat": Text("no way on from here", "отсюда пути нет"),
    "place": Text("marking the square as visited", "отмечаем клетку как пройденную"),
    "scans_clockwise": Text("which way to look around?", "в какую сторону осматриваться?"),
    "count_onward": Text("counting onward moves", "считаем дальнейшие ходы"),
    "fewest_onward": Text("picking the best candidate", "выбираем лучшую клетку"),
    "may_enter": Text("is this square free?", "свободна ли эта клетка?"),
    "first_free": Text("taking the first free square", "берём первую свободную клетку"),
    "note_dead_end": Text("counting a dead end", "записываем тупик"),
    "lift": Text("freeing the square again", "снова освобождаем клетку"),
    "conclude": Text("ending the search", "заканчиваем поиск"),
}
"""This says what each function of the search is for, by its name in the Rust core."""


class TraceView:
    """This draws the three panels where the DOS program had them."""

    def __init__(self, canvas: Canvas, board: Board, method: str) -> None:
        self.canvas, self.board, self.method = canvas, board, method
        self._lower = canvas.height - CLASSIC.height
        """This says how far the rows under the matrix are pushed down."""

    def draw_data(self, title: Text, start: Square | None, frame: Frame | None) -> None:
        canvas = self.canvas
        canvas.centred(Box(_LEFT, 2, 36), _DATA, classic_styles.HEADING)
        canvas.text(_LEFT, 4, title)
        canvas.right(_RIGHT - 2, 4, words.METHOD_NAMES[self.method], classic_styles.REMARK)
        file, rank = canvas.text(_LEFT, 6, _FILE), canvas.text(25, 6, _RANK)
        if start:
            canvas.text(file.right + 2, 6, file_name(start.file), classic_styles.VALUE)
            canvas.text(rank.right + 2, 6, str(start.rank + 1), classic_styles.VALUE)
        for row in (7, 15, 17):
            canvas.text(_LEFT, row, "-" * (_RIGHT + 1 - _LEFT), classic_styles.FAINT)
        canvas.text(_LEFT, 8, _PLACE)
        canvas.right(_RIGHT - 2, 8, _COORDINATES)
        self._draw_place(10, _CURRENT, frame.path[-1] if frame else None)
        self._draw_rated(
            12, _CANDIDATE, frame.candidates[-1] if frame and frame.candidates else None
        )
        self._draw_rated(14, _PREFERRED, frame.preferred if frame else None)
        canvas.text(_LEFT, 16, _VISITED)
        canvas.right(_RIGHT - 2, 16, str(len(frame.path) if frame else 0), classic_styles.VALUE)
        canvas.centred(matrix_row(canvas, 16 + self._lower), _SCAN)
        direction = messages.DIRECTIONS.get(frame.direction or "", "") if frame else ""
        below = matrix_row(canvas, 17 + self._lower)
        canvas.centred(
            below, direction if self.method == "classic" else _FIXED_ORDER, classic_styles.VALUE
        )

    def draw_typed(self, typed: str) -> None:
        """Draw the start as it is being typed, in the places of its file and rank."""
        file = typed.rstrip("0123456789-")
        rank = typed.removeprefix(file).lstrip("-")
        after_file = _LEFT + len(self.canvas.words(_FILE)) + 1
        if rank:
            self.canvas.text(after_file, 6, file, classic_styles.VALUE)
            draw_typed(
                self.canvas, 26 + len(self.canvas.words(_RANK)), 6, rank, classic_styles.VALUE
            )
        else:
            draw_typed(self.canvas, after_file, 6, file, classic_styles.VALUE)

    def draw_matrix(
        self, frame: Frame | None, cursor: Square | None, on_pick: Callable[[Square], object] | None
    ) -> None:
        piece = self.board.piece
        heading = _MATRIX if piece.is_knight else piece.name
        self.canvas.centred(matrix_row(self.canvas, 2), heading, classic_styles.HEADING)
        draw_matrix(self.canvas, self.board, _marks(frame), cursor, on_pick)

    def draw_invitation(self, suggestion: Text | None, to_the_drawn_view: Action) -> None:
        canvas, top = self.canvas, 19 + self._lower
        canvas.centred(canvas.whole_row(top), messages.HOW_TO_START, classic_styles.HEADING)
        canvas.centred(canvas.whole_row(top + 2), suggestion or "")
        offer = canvas.centred(canvas.whole_row(top + 3), _ON_A_BOARD, classic_styles.VALUE)
        canvas.on_click(offer, to_the_drawn_view)

    def draw_process(self, frame: Frame, warning: Reason | None) -> None:
        """Draw the PROCESS panel, or in its place a message that needs the room."""
        canvas, top = self.canvas, 18 + self._lower
        message = list(map(_in_classic_style, messages.long_message(frame, warning)))
        if message:
            canvas.paragraphs(Box(_LEFT, top, canvas.width - _LEFT - 1, 5), message[:1])
        else:
            canvas.centred(canvas.whole_row(top), _PROCESS, classic_styles.HEADING)
            status, style = _in_classic_style(messages.status(frame, self.method))
            canvas.centred(canvas.whole_row(top + 1), f" {canvas.words(status)} ", style)
            names = event_sources(self.method)[frame.event.kind]
            for row, title, name in zip(
                (2, 4), (_METHOD_RUNNING, _FUNCTION_CALLED), names, strict=True
            ):
                canvas.text(_LEFT, top + row, title)
                purpose = canvas.right(canvas.width - 2, top + row, PURPOSES[name])
                canvas.right(purpose.column - 2, top + row, f"{name}:", classic_styles.VALUE)
        if message[1:]:
            canvas.text(_LEFT, top + 6, *message[1])
            return
        canvas.text(_LEFT, top + 6, _PROGRESS)
        draw_progress(canvas, Box(15, top + 6, canvas.width - 16), len(frame.path), len(self.board))

    def _draw_rated(self, row: int, title: Text, event: Event | None) -> None:
        onward = _ONWARD.format(onward=event.onward) if event and self.method != "plain" else ""
        self._draw_place(row, title + onward + ":", event.square if event else None)

    def _draw_place(self, row: int, title: Text, square: Square | None) -> None:
        self.canvas.text(_LEFT, row, title)
        if square:
            place = f"{file_name(square.file)}{square.rank + 1:3}"
            self.canvas.right(_RIGHT - 2, row, place, classic_styles.VALUE)


def _in_classic_style(said: Paragraph) -> Paragraph:
    text, style = said
    return text, classic_styles.IN_THE_PANELS[style]


def _marks(frame: Frame | None) -> Marks:
    if not frame:
        return {}
    marks = dict.fromkeys(frame.path, ("1", classic_styles.TEXT))
    marks |= dict.fromkeys(frame.taken_back, ("0", styles.ALARM))
    marks |= {event.square: ("*", classic_styles.VALUE) for event in frame.candidates}
    if frame.preferred:
        marks[frame.preferred.square] = ("*", classic_styles.PREFERRED)
    marks[frame.path[-1]] = ("@", classic_styles.HORSE)
    return marks
