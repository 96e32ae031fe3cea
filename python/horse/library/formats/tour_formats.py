"""The formats that a tour can be written in. docs/formats.md describes them."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import PurePath

from horse.library.errors import InputError
from horse.library.formats import dot, png, svg
from horse.library.formats.grid import piece_note
from horse.library.language import Text, quoted
from horse.library.model.board import Board, board_as_json, hole_names, native_board
from horse.library.model.goal import Goal
from horse.library.model.path import LegalPath
from horse.library.model.square import file_name

TRACK_TITLE = "/* The horse's path"
CSV_HEADER = "move,square,file,rank"
_TRACK_END = " *" * 18 + " /\n"
_SQUARES_PER_CHUNK = 1 << 16

_UNKNOWN = Text(
    "there is no format {name}; choose from {names}", "формата {name} нет; выберите из: {names}"
)
_PICTURES = "apng jpg jpeg jxl gif bmp webp avif heic tif tiff ico psd svgz eps ps emf wmf"
_DOCUMENTS = "pdf djvu epub xps rtf doc docx odt pages xls xlsx ods numbers ppt pptx odp htm html"
_NOT_OUR_FORMAT = Text(
    "there is no .{extension} format, only {names}", "формата .{extension} нет, есть только {names}"
)
_FOR_A_PICTURE = Text(
    "; for a picture, name the file .png or .svg", "; рисунок даёт расширение .png или .svg"
)
_ONLY_FOR_A_TOUR = Text(
    "only a tour can be saved as .png; here the formats are {names}",
    "в .png сохраняется только обход; здесь есть форматы {names}",
)


def encode(tour: LegalPath, format: str) -> Iterator[bytes]:
    """Write the tour in that format, in chunks: UTF-8, except for png. A refusal comes first."""
    check_format(format, FORMATS)
    return FORMATS[format](tour)


def check_format(format: object, offered: Collection[str]) -> None:
    if not isinstance(format, str) or format not in offered:
        raise InputError(_UNKNOWN.format(name=quoted(format), names=", ".join(offered)))


def encode_game(tour: LegalPath, goal: Goal, format: str) -> Iterator[bytes]:
    """Write a game like a tour, with the player's goal where the format has room for it."""
    return _json(tour, goal) if format == "json" else encode(tour, format)


def for_file(
    path: str | os.PathLike[str], offered: Sequence[str] = (), default: str = "track"
) -> str:
    """Return the format that a file of this name gets: one `offered`, or else a tour's.

    Refuses a name that promises a picture or a document which we would not be writing.
    """
    extension, offered = PurePath(path).suffix.lower().removeprefix("."), offered or list(FORMATS)
    names = ", ".join(offered)
    if extension == "png" and "png" not in offered:
        raise InputError(_ONLY_FOR_A_TOUR.format(names=names))
    if extension in f"{_PICTURES} {_DOCUMENTS}".split():
        refusal = _NOT_OUR_FORMAT.format(extension=extension, names=names)
        raise InputError(refusal + _FOR_A_PICTURE if "png" in offered else refusal)
    return extension if extension in BY_EXTENSION and extension in offered else default


def _chunks(count: int) -> Iterator[tuple[int, int]]:
    for start in range(0, count, _SQUARES_PER_CHUNK):
        yield start, min(start + _SQUARES_PER_CHUNK, count)


def _squares(tour: LegalPath, style: str) -> Iterator[bytes]:
    board = native_board(tour.board)
    for start, stop in _chunks(len(tour)):
        yield board.list_text(tour._native, style, start, stop)


def _board_notes(board: Board) -> list[str]:
    piece = [] if board.piece.is_knight else [f"piece {board.piece}"]
    holes = [f"holes {' '.join(hole_names(board))}"] if board.holes else []
    return [f"{board.width}x{board.height}", *piece, *holes]


def _track(tour: LegalPath) -> Iterator[bytes]:
    board = "" if tour.board == Board() else f" on board {', '.join(_board_notes(tour.board))}"
    yield f"{TRACK_TITLE}{board}:\n\n".encode()
    yield from _squares(tour, "track")
    yield _TRACK_END.encode()


def _grid(tour: LegalPath) -> Iterator[bytes]:
    """This is the layout of `grid_lines`, written by the core: a board may have 10^8 squares."""
    board, native = tour.board, native_board(tour.board)
    cell_width = 1 + max(len(str(len(board))), len(file_name(board.width - 1)))
    numbers = native.move_numbers(tour._native)
    for start, stop in _chunks(board.area):
        yield native.grid_text(numbers, cell_width, start, stop)
    margin = b" " * len(str(board.height))
    yield margin + b" +"
    for start, stop in _chunks(board.width):
        yield b"-" * cell_width * (stop - start)
    yield b"\n" + margin + b"  "
    for start, stop in _chunks(board.width):
        yield native.file_labels(cell_width, start, stop)
    yield f"\n{piece_note(board)}".encode()


def _bare(tour: LegalPath) -> Iterator[bytes]:
    board = tour.board
    numbers = native_board(board).move_numbers(tour._native).view()
    holes = {hole.rank * board.width + hole.file for hole in board.holes}
    for first in reversed(range(0, len(numbers), board.width)):
        for start, stop in _chunks(board.width):
            row = enumerate(numbers[first + start : first + stop], first + start)
            cells = (str(number) if number else "#" if at in holes else "." for at, number in row)
            yield " ".join(cells).encode() + (b"\n" if stop == board.width else b" ")


def _moves(tour: LegalPath) -> Iterator[bytes]:
    yield from _squares(tour, "moves")
    yield b"\n"


def _csv(tour: LegalPath) -> Iterator[bytes]:
    if _squares_imply_board(tour):
        yield f"{CSV_HEADER}\n".encode()
        yield from _squares(tour, "csv")
        return
    yield f"{CSV_HEADER},board\n".encode()
    note = " ".join(_board_notes(tour.board))
    first_cell = (f'"{note}"' if "," in note else note).encode()
    for chunk in _squares(tour, "csv"):
        yield chunk.replace(b"\n", b",\n").replace(b",\n", b"," + first_cell + b"\n", 1)
        first_cell = b""


def _squares_imply_board(tour: LegalPath) -> bool:
    if not tour.board.piece.is_knight:
        return False
    if tour.complete or tour.board != Board():
        return tour.complete and not tour.board.holes and len(tour) > 1
    # This is part of the format, so it must not follow the reader's guesses as they change.
    width, height = (
        max(sides) + 1 for sides in zip(*((it.file, it.rank) for it in tour), strict=True)
    )
    area = width * height
    nearly_fills = len(tour) == area > 1 or (area >= 12 and len(tour) * 4 > area * 3)
    return area == len(tour.board) or not nearly_fills


def _json(tour: LegalPath, goal: Goal | None = None) -> Iterator[bytes]:
    without_moves = {**board_as_json(tour.board), "closed": tour.closed, "moves": []}
    yield json.dumps(without_moves).removesuffix("]}").encode()
    yield from _squares(tour, "json")
    yield f'], "goal": {json.dumps(goal.as_json())}}}\n'.encode() if goal else b"]}\n"


FORMATS: dict[str, Callable[[LegalPath], Iterator[bytes]]] = {
    "track": _track,
    "grid": _grid,
    "moves": _moves,
    "csv": _csv,
    "json": _json,
    "svg": svg.encode,
    "png": png.encode,
    "dot": dot.encode,
    "bare": _bare,
    "animated": svg.encode_animated,
}
DRAWINGS = ("svg", "png", "dot", "animated")
BY_EXTENSION = ("json", "csv", "svg", "dot", "png")
