"""A tour or a puzzle as a picture: the board, the path and its ends, and the moves' numbers."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board, describe
from horse.library.model.board_picture import STEPS_PER_LINE, BoardPicture
from horse.library.model.path import LegalPath
from horse.library.model.square import Square

# Past this, viewers give up on the file, and a square is smaller than a pixel anyway.
MAX_SQUARES = 250_000
MAX_NUMBERED_SIDE = 26

_TOO_LARGE = Text(
    "svg draws boards of up to {limit:,} squares; choose another format",
    "в svg рисуются доски не больше чем из {limit:,} клеток; выберите другой формат",
)
_TOO_LARGE_TO_ANIMATE = Text(
    "animated draws boards of up to {side}x{side}; choose svg",
    "в формате animated рисуются доски не больше {side}x{side}; выберите svg",
)

_PATH, _START, _END = "#27476e", "#1b7f4b", "#b8372b"
_SECONDS_PER_MOVE, _LONGEST_SECONDS, _PAUSE_SECONDS = 0.5, 60, 4


def encode(tour: LegalPath) -> Iterator[bytes]:
    if tour.board.area > MAX_SQUARES:
        raise InputError(_TOO_LARGE.format(limit=MAX_SQUARES))
    return (f"{line}\n".encode() for line in _TourPicture(tour).whole())


def encode_animated(tour: LegalPath) -> Iterator[bytes]:
    if max(tour.board.width, tour.board.height) > MAX_NUMBERED_SIDE:
        raise InputError(_TOO_LARGE_TO_ANIMATE.format(side=MAX_NUMBERED_SIDE))
    return (f"{line}\n".encode() for line in _AnimatedPicture(tour).whole())


def puzzle_picture(
    board: Board, clues: Mapping[int, Square], title: str, answer: Iterable[Square] = ()
) -> str:
    """Draw a puzzle with room to write in each square, or with the answer written there."""
    picture = BoardPicture(board.width, board.height, board.holes)
    numbers = [f'<g font-size="{10 if len(board) < 100 else 9}">']
    for number, square in {**dict(enumerate(answer, 1)), **clues}.items():
        x, y = picture.centre(square)
        look = 'font-weight="bold"' if number in clues else f'fill="{_PATH}" font-style="italic"'
        numbers.append(f'<text x="{x}" y="{y + 3.5}" {look}>{number}</text>')
    return "".join(f"{line}\n" for line in picture.lines(title, [*numbers, "</g>"]))


class _TourPicture(BoardPicture):
    def __init__(self, tour: LegalPath) -> None:
        super().__init__(tour.board.width, tour.board.height, tour.board.holes)
        self._tour = tour
        self._numbered = self._side <= MAX_NUMBERED_SIDE

    def whole(self) -> Iterator[str]:
        tour, board = self._tour, describe(self._tour.board).en
        kind = "Closed" if tour.closed else "Open" if tour.complete else "Partial"
        whose = "knight's " if tour.board.piece.is_knight else ""  # the board names any other
        title = f"{kind} {whose}tour of {board}, from {tour[0]} to {tour[-1]}"
        return self.lines(title, itertools.chain(self._path(), self._stops()))

    def _path(self) -> Iterator[str]:
        tour = self._tour
        yield (
            f'<g fill="none" stroke="{_PATH}" stroke-width="{1.1 if self._numbered else 2.4}" '
            'stroke-linejoin="round" stroke-linecap="round">'
        )
        yield from self._moves()
        if tour.closed:
            (x1, y1), (x2, y2) = self.centre(tour[-1]), self.centre(tour[0])
            dashed = f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{_END}" stroke-dasharray="1.5 2.5"/>'
            yield self._after(len(tour), dashed)
        yield "</g>"

    def _moves(self) -> Iterator[str]:
        for start in range(0, len(self._tour) - 1, STEPS_PER_LINE):
            centres = map(self.centre, self._tour[start : start + STEPS_PER_LINE + 1])
            points = " ".join(f"{x},{y}" for x, y in centres)
            yield f'<polyline points="{points}"/>'

    def _stops(self) -> Iterator[str]:
        """The start is a green disc and the end a red square, to tell them apart in grey too."""
        tour = self._tour
        size = 5.8 if len(tour) < 100 else 5.2
        radius = (5.2 if len(tour) < 100 else 5.8) if self._numbered else 5 * self._zoom
        if self._numbered:
            yield f'<g fill="#fff" stroke="{_PATH}" stroke-width="0.6">'
            for move, (x, y) in enumerate(map(self.centre, tour[1:-1]), 1):
                yield self._after(move, f'<circle cx="{x}" cy="{y}" r="{radius}"/>')
            yield "</g>"
        half, rim = radius + 0.6, f'stroke="#fff" stroke-width="{radius / 8:.2g}"'
        if len(tour) > 1:
            x, y = self.centre(tour[-1])
            yield self._after(
                len(tour) - 1,
                f'<rect x="{x - half:g}" y="{y - half:g}" width="{2 * half:g}" '
                f'height="{2 * half:g}" rx="1.5" fill="{_END}" {rim}/>',
            )
        x, y = self.centre(tour[0])
        yield f'<circle cx="{x}" cy="{y}" r="{radius * 1.25:g}" fill="{_START}" {rim}/>'
        if self._numbered:
            yield f'<g font-size="{size}" font-weight="bold" fill="{_PATH}">'
            for number, (x, y) in enumerate(map(self.centre, tour), 1):
                fill = ' fill="#fff"' if number in (1, len(tour)) else ""
                text = f'<text x="{x}" y="{y + size * 0.36:.1f}"{fill}>{number}</text>'
                yield self._after(number - 1, text)
            yield "</g>"

    def _after(self, move: int, element: str) -> str:
        """Return an element that belongs to the picture once that many moves are made."""
        return element


class _AnimatedPicture(_TourPicture):
    """It plays in a loop. A viewer that knows no SMIL shows the finished picture."""

    def __init__(self, tour: LegalPath) -> None:
        super().__init__(tour)
        self._pace = min(_SECONDS_PER_MOVE, _LONGEST_SECONDS / len(tour))
        self._seconds = self._pace * len(tour) + _PAUSE_SECONDS
        self._loop = f'dur="{self._seconds:g}s" repeatCount="indefinite"'

    def _moves(self) -> Iterator[str]:
        centres = map(self.centre, self._tour)
        for move, ((x1, y1), (x2, y2)) in enumerate(itertools.pairwise(centres), 1):
            times = f'keyTimes="0;{self._share(move - 1)};{self._share(move)};1" {self._loop}'
            growth = "".join(
                f'<animate attributeName="{name}" values="{old};{old};{new};{new}" {times}/>'
                for name, old, new in (("x2", x1, x2), ("y2", y1, y2))
            )
            line = f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}">{growth}</line>'
            yield self._after(move - 1, line)

    def _after(self, move: int, element: str) -> str:
        times = f'calcMode="discrete" keyTimes="0;{self._share(move)}" {self._loop}'
        appearing = f'<animate attributeName="opacity" values="0;1" {times}/>'
        return f"<g>{appearing}{element}</g>" if move else element

    def _share(self, move: int) -> str:
        return f"{move * self._pace / self._seconds:.5f}"
