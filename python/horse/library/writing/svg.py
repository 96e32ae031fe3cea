"""A tour or a puzzle as a picture: the board, the path and its ends, and the moves' numbers."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board, describe
from horse.library.model.path import KnightPath
from horse.library.model.square import Square, file_name

# Past this, viewers give up on the file, and a square is smaller than a pixel anyway.
MAX_SQUARES = 250_000
MAX_NUMBERED_SIDE = 26

_TOO_LARGE = Text(
    "svg draws boards of up to {limit:,} squares; choose another format",
    "в svg рисуются доски не больше чем из {limit:,} клеток; выберите другой формат",
)

# A square is 20 units wide, so that its centre is at whole coordinates.
_CELL = 20
_LIGHT, _DARK, _FRAME = "#f6efe0", "#dccbaa", "#7a6a50"
_PATH, _START, _END = "#27476e", "#1b7f4b", "#b8372b"
_MOVES_PER_LINE = 1000


def encode(tour: KnightPath) -> Iterator[bytes]:
    if tour.board.width * tour.board.height > MAX_SQUARES:
        raise InputError(_TOO_LARGE.format(limit=MAX_SQUARES))
    return (f"{line}\n".encode() for line in _TourPicture(tour).whole())


def puzzle_picture(
    board: Board, clues: Mapping[int, Square], title: str, answer: Iterable[Square] = ()
) -> str:
    """With room to write in each square, or with the answer written there."""
    picture = _BoardPicture(board)
    numbers = [f'<g font-size="{10 if len(board) < 100 else 9}">']
    for number, square in {**dict(enumerate(answer, 1)), **clues}.items():
        x, y = picture.centre(square)
        look = 'font-weight="bold"' if number in clues else f'fill="{_PATH}" font-style="italic"'
        numbers.append(f'<text x="{x}" y="{y + 3.5}" {look}>{number}</text>')
    return "".join(f"{line}\n" for line in picture.lines(title, [*numbers, "</g>"]))


class _BoardPicture:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._side = max(board.width, board.height)
        # Labels and end marks keep their size on the page as the squares shrink.
        self._zoom = max(1, self._side / 20)

    def lines(self, title: str, content: Iterable[str]) -> Iterator[str]:
        board, margin = self._board, round(16 * self._zoom)
        width, height = board.width * _CELL + 2 * margin, board.height * _CELL + 2 * margin
        scale = min(3.5, max(1000, 5 * self._side) / max(width, height))
        box = f'x="{-margin}" y="{-margin}" width="{width}" height="{height}"'
        yield (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-margin} {-margin} {width} '
            f'{height}" width="{round(width * scale)}" height="{round(height * scale)}" '
            'role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">'
        )
        yield f"<title>{title}</title>"
        yield f'<rect {box} fill="#fff"/>'
        yield from self._squares()
        yield from self._labels(margin)
        yield from content
        yield "</svg>"

    def centre(self, square: Square) -> tuple[int, int]:
        return square.file * _CELL + 10, (self._board.height - square.rank) * _CELL - 10

    def _squares(self) -> Iterator[str]:
        board = self._board
        width, height = board.width * _CELL, board.height * _CELL
        yield f'<rect width="{width}" height="{height}" fill="{_LIGHT}"/>'
        # A dashed line along each rank needs no pattern, whose id would clash in a notebook.
        yield f'<g stroke="{_DARK}" stroke-width="{_CELL}" stroke-dasharray="{_CELL}">'
        for rank in range(board.height):
            y = height - rank * _CELL - _CELL // 2
            yield f'<path d="M{rank % 2 * _CELL} {y}H{width}"/>'
        yield "</g>"
        centres = map(self.centre, sorted(board.holes))
        for holes in _path_data(f"M{x - 10} {y - 10}h20v20h-20z" for x, y in centres):
            yield f'<path d="{holes}" fill="#fff" stroke="#fff" stroke-width="0.3"/>'
        edge = f'stroke="{_FRAME}" stroke-width="{0.7 * self._zoom:.3g}" stroke-linecap="square"'
        for outline in _path_data(_outline(board)):
            yield f'<path d="{outline}" fill="none" {edge}/>'

    def _labels(self, margin: int) -> Iterator[str]:
        board, size = self._board, 7 * self._zoom
        every = 1 if self._side <= 40 else 5 * (self._side // 130 + 1)
        below = board.height * _CELL + margin / 2 + size * 0.3
        yield f'<g font-size="{size:.3g}" fill="{_FRAME}">'
        for file in sorted({0, *range(every - 1, board.width, every)}):
            yield f'<text x="{file * _CELL + 10}" y="{below:g}">{file_name(file)}</text>'
        for rank in sorted({0, *range(every - 1, board.height, every)}):
            y = self.centre(Square(0, rank))[1] + size * 0.35
            yield f'<text x="{-margin / 2:g}" y="{y:g}">{rank + 1}</text>'
        yield "</g>"


class _TourPicture(_BoardPicture):
    def __init__(self, tour: KnightPath) -> None:
        super().__init__(tour.board)
        self._tour = tour
        self._numbered = self._side <= MAX_NUMBERED_SIDE

    def whole(self) -> Iterator[str]:
        tour, board = self._tour, describe(self._board).en
        kind = "Closed" if tour.closed else "Open" if tour.complete else "Partial"
        title = f"{kind} knight's tour of {board}, from {tour[0]} to {tour[-1]}"
        return self.lines(title, itertools.chain(self._path(), self._stops()))

    def _path(self) -> Iterator[str]:
        tour = self._tour
        yield (
            f'<g fill="none" stroke="{_PATH}" stroke-width="{1.1 if self._numbered else 2.4}" '
            'stroke-linejoin="round" stroke-linecap="round">'
        )
        for start in range(0, len(tour) - 1, _MOVES_PER_LINE):
            centres = map(self.centre, tour[start : start + _MOVES_PER_LINE + 1])
            points = " ".join(f"{x},{y}" for x, y in centres)
            yield f'<polyline points="{points}"/>'
        if tour.closed:
            (x1, y1), (x2, y2) = self.centre(tour[-1]), self.centre(tour[0])
            yield f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{_END}" stroke-dasharray="1.5 2.5"/>'
        yield "</g>"

    def _stops(self) -> Iterator[str]:
        """The start is a green disc and the end a red square, to tell them apart in grey too."""
        tour = self._tour
        size = 5.8 if len(tour) < 100 else 5.2
        radius = (5.2 if len(tour) < 100 else 5.8) if self._numbered else 5 * self._zoom
        if self._numbered:
            yield f'<g fill="#fff" stroke="{_PATH}" stroke-width="0.6">'
            for x, y in map(self.centre, tour[1:-1]):
                yield f'<circle cx="{x}" cy="{y}" r="{radius}"/>'
            yield "</g>"
        half, rim = radius + 0.6, f'stroke="#fff" stroke-width="{radius / 8:.2g}"'
        if len(tour) > 1:
            x, y = self.centre(tour[-1])
            yield (
                f'<rect x="{x - half:g}" y="{y - half:g}" width="{2 * half:g}" '
                f'height="{2 * half:g}" rx="1.5" fill="{_END}" {rim}/>'
            )
        x, y = self.centre(tour[0])
        yield f'<circle cx="{x}" cy="{y}" r="{radius * 1.25:g}" fill="{_START}" {rim}/>'
        if self._numbered:
            yield f'<g font-size="{size}" font-weight="bold" fill="{_PATH}">'
            for number, (x, y) in enumerate(map(self.centre, tour), 1):
                fill = ' fill="#fff"' if number in (1, len(tour)) else ""
                yield f'<text x="{x}" y="{y + size * 0.36:.1f}"{fill}>{number}</text>'
            yield "</g>"


def _outline(board: Board) -> Iterator[str]:
    """The edges that have a square on one side only."""
    holes = {(hole.file, board.height - 1 - hole.rank) for hole in board.holes}
    if not holes:
        yield f"M0 0H{board.width * _CELL}V{board.height * _CELL}H0z"
        return

    def is_square(x: int, y: int) -> bool:
        return 0 <= x < board.width and 0 <= y < board.height and (x, y) not in holes

    for x, y in itertools.product(range(board.width + 1), range(board.height + 1)):
        if is_square(x, y) != is_square(x, y - 1):
            yield f"M{x * _CELL} {y * _CELL}h{_CELL}"
        if is_square(x, y) != is_square(x - 1, y):
            yield f"M{x * _CELL} {y * _CELL}v{_CELL}"


def _path_data(commands: Iterator[str]) -> Iterator[str]:
    """In several parts if need be, since XML parsers limit the length of an attribute."""
    while data := "".join(itertools.islice(commands, _MOVES_PER_LINE)):
        yield data
