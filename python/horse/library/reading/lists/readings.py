"""Reads a list of squares: on which board, counted from what, and along which axes."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board, describe, with_piece
from horse.library.model.coordinates import AXES, Axes, Coordinates
from horse.library.reading.candidates import SquareList
from horse.library.reading.choices import Choices
from horse.library.reading.geometry import Point
from horse.library.reading.lists.doubts import doubt_about_list
from horse.library.reading.lists.likely_board import likely_board
from horse.library.verdicts.findings import Finding
from horse.library.verdicts.legality import Reading, assess

# A path this long from 0 would have met the first rank or file more than once.
_LONG_ENOUGH_FOR_ZEROS = 25

_FORMS = {
    "names": Text("square names", "названия клеток"),
    "pairs": Text("pairs", "пары чисел"),
    "numbers": Text("square numbers", "номера клеток"),
    "track": Text("track file", "файл пути (track)"),
    "json": Text("json", "json"),
    "table": Text("table of moves", "таблица ходов"),
}
_NUMBERING_ORDERS: dict[Axes, Text] = {
    "row-col": Text("by rows from the top left", "по строкам от левого верхнего угла"),
    "col-row": Text("by columns from the top left", "по столбцам от левого верхнего угла"),
    "file-rank": Text("by files from a1", "по вертикалям от a1"),
    "rank-file": Text("by ranks from a1", "по горизонталям от a1"),
}
_NAMED = Text("{form} on {board}", "{form}, доска {board}")
_COUNTED = _NAMED + Text(", {axes}, counted from {base}", ", {axes}, счёт с {base}")
_FROM_ZERO = Text(
    "They may be counted from 0 instead: say so with {option}.",
    "Возможно, счёт идёт с 0: тогда укажите {option}.",
)
_WHICH_AXES = Text(
    "the moves are legal with {legal} but not with {illegal}; say which is meant",
    "с {legal} ходы верны, а с {illegal} нет; укажите, что имеется в виду",
)


@functools.lru_cache(maxsize=16)
def how_list_is_read(form: str, board: Board, along: Coordinates | None = None) -> Text:
    """Return the reading in words, such as `square names on 8x8`."""
    if along is None:
        return _NAMED.format(form=_FORMS[form], board=describe(board))
    meaning = (_NUMBERING_ORDERS if form == "numbers" else AXES)[along.axes]
    return _COUNTED.format(form=_FORMS[form], board=describe(board), axes=meaning, base=along.base)


def read_list(found: SquareList, choices: Choices) -> Finding:
    """Read a list. Raises InputError if the verdict depends on what the file does not say."""
    if found.form in ("pairs", "numbers"):
        finding = _settle_base(found, choices)
    else:
        finding = _read_names(found, choices)
    doubt = doubt_about_list(finding, found, choices)
    return replace(finding, doubt=doubt) if doubt else finding


def _settle_base(found: SquareList, choices: Choices) -> Finding:
    """Read coordinates from 0 if they have zeros, and else from 1, unless the start says not."""
    if choices.base is not None:
        return _settle_axes(found, choices, choices.base)
    if _has_zeros(found.points):
        return _settle_axes(found, choices, 0)
    from_one = _settle_axes(found, choices, 1)
    if not _may_count_from_zero(found, from_one):
        return from_one
    if choices.start is None:
        advice = _FROM_ZERO.format(option=choices.caller.option("base", 0))
        return replace(from_one, other_reading=advice)
    return from_one if choices.start == from_one.first else _settle_axes(found, choices, 0)


def _has_zeros(points: Sequence[Point]) -> bool:
    """Say whether the points have enough zeros to count from 0. A long path's lone 0 is a slip."""
    zeros = sum(point.count(0) for point in points)
    return zeros > 1 if len(points) >= _LONG_ENOUGH_FOR_ZEROS else zeros > 0


def _may_count_from_zero(found: SquareList, from_one: Finding) -> bool:
    """Say whether it is an unfinished path that has reached neither a 0 nor the far edge."""
    if from_one.verdict != "partial":
        return False
    return max(map(max, found.points)) < min(from_one.board.width, from_one.board.height)


def _settle_axes(found: SquareList, choices: Choices, base: int) -> Finding:
    """Turning or mirroring a path changes its verdict only on a given board that is lopsided."""

    def read_along(axes: Axes) -> Finding:
        return _read_coordinates(found, choices, Coordinates(axes, base, bool(found.numbers)))

    usual_axes = choices.axes or found.axes or "row-col"
    usual = read_along(usual_axes)
    if choices.axes or usual.is_a_tour or not _is_lopsided(choices.known_board):
        return usual
    findings = {usual_axes: usual} | {axes: read_along(axes) for axes in AXES if axes != usual_axes}
    best_axes = max(findings, key=lambda axes: len(findings[axes].tour or ()))
    _refuse_to_excuse(usual, findings[best_axes], choices)
    return findings[best_axes]


def _is_lopsided(board: Board | None) -> bool:
    return board is not None and (bool(board.holes) or board.width != board.height)


def _refuse_to_excuse(usual: Finding, best: Finding, choices: Choices) -> None:
    """Ask for the axes if only unusual ones make an unfinished path legal, which may be luck."""
    if best.verdict == "partial" and usual.verdict == "invalid":
        assert best.coordinates
        assert usual.coordinates
        legal = choices.caller.option("axes", best.coordinates.axes)
        illegal = choices.caller.option("axes", usual.coordinates.axes)
        raise InputError(_WHICH_AXES.format(legal=legal, illegal=illegal))


def _board_for(found: SquareList, points: Sequence[Point], choices: Choices) -> Board:
    if own := found.board:
        # A file that names no piece is read for the one in question.
        is_overruled = own.piece.is_knight or (choices.asked_piece and not choices.board)
        return with_piece(own, choices.piece) if is_overruled else own
    if choices.board:
        return choices.board
    # A track names its board unless that is 8x8.
    return Board(piece=choices.piece) if found.form == "track" else likely_board(points, choices)


def _read_names(found: SquareList, choices: Choices) -> Finding:
    board = _board_for(found, found.points, choices)
    how = how_list_is_read(found.form, board)
    reading = Reading(
        board, found.points, how, found.lines.__getitem__, fault=found.fault, base=found.base
    )
    return assess(reading, min(found.lines))


def _read_coordinates(found: SquareList, choices: Choices, along: Coordinates) -> Finding:
    base = along.base
    if along.has_row_first:
        points = [(column - base, row - base) for row, column in found.points]
    else:
        points = [(column - base, row - base) for column, row in found.points]
    board = _board_for(found, points, choices)
    if along.counts_down:
        top = board.height - 1
        points = [(file, top - row) for file, row in points]
    as_written = found.numbers or found.points
    reading = Reading(
        board,
        points,
        how_list_is_read(found.form, board, along),
        line_of=found.lines.__getitem__,
        spelling_of=lambda at: str(as_written[at]),
        fault=found.fault,
        base=found.base,
        coordinates=along,
    )
    return assess(reading, min(found.lines))
