"""Reads a file that is meant to hold one map, with titles, labels and a border if it likes.

A map that may mean two boards is refused, since a wrong board would give a wrong "no tour".
"""

import itertools
import re
from collections.abc import Iterator, Set

from horse.library.errors import InputError
from horse.library.language import Text, quoted
from horse.library.model.board import describe, with_piece
from horse.library.model.piece import Piece
from horse.library.model.square import Square
from horse.library.reading.geometry import SMALLEST_TOUR, count_reachable
from horse.library.reading.maps.drawings import (
    MAP_MARKS,
    RINGS,
    STARTS,
    BoardMap,
    Drawing,
    marks_by_rank,
    read_map,
)
from horse.library.reading.text.wrapping import unwrapped

# Fewer marks in a row may be the dots at the end of a title.
_FEWEST_MARKS = 4

_MAP_LINE = re.compile(rf"[{MAP_MARKS} \t,;|\"]+")
_RANK_LABEL = re.compile(r"\A *\d+ ?\|")
_BORDER = re.compile(r"[ |]*\+[-+ ]*")

_NO_MAP = Text(
    "it holds no board map; draw the ranks with . for a square and # for a hole",
    "в файле нет карты доски; нарисуйте горизонтали: . — клетка, # — вырезанная клетка",
)
_SEVERAL_MAPS = Text(
    "it holds more than one board map, on lines {first} and {second}",
    "в файле несколько карт доски: в строках {first} и {second}",
)
_STRAY_MARK = Text(
    "line {line}: {mark} is not a mark of a map; use . for a square, # for a hole, S for the start",
    "строка {line}: знака {mark} на карте быть не может; . — клетка, # — вырезанная, S — начало",
)
_WHICH_MARK = Text(
    "it can't be read for sure: with {mark} for holes the board would be {board}, but those look "
    "more like its squares; use . for a square and # for a hole",
    "надёжно прочитать не удаётся: если {mark} — вырезанные клетки, то доска {board}, но похоже, "
    "что так нарисована сама доска; обозначьте клетку точкой, а вырезанную — знаком #",
)


def only_map(text: str, piece: Piece) -> BoardMap:
    """Read the map in a text. Raises InputError unless the text surely holds just one."""
    lines = _lines_without_frame(unwrapped(text))
    drawings = list(_find_drawings(lines))
    if not drawings:
        raise InputError(_NO_MAP)
    for drawing in drawings:
        _refuse_damaged_rank(drawing, lines)
    # A single line of marks beside a real map is a rule.
    first, *others = [drawing for drawing in drawings if len(drawing.ranks) > 1] or drawings
    if others:
        raise InputError(_SEVERAL_MAPS.format(first=first.line, second=others[0].line))
    board, start = read_map(first)
    board_map = BoardMap(with_piece(board, piece), start)
    _refuse_doubtful_marks(first, board_map)
    return board_map


def _lines_without_frame(text: str) -> dict[int, str]:
    """Return the lines by number, without borders such as `+--+` and labels such as `8 |`."""
    return {
        # With more bars than a frame has, the first cell is a square and no label.
        number: _RANK_LABEL.sub("", line) if line.count("|") <= 2 else line
        for number, line in enumerate(text.split("\n"), 1)
        if not _BORDER.fullmatch(line)
    }


def _find_drawings(lines: dict[int, str]) -> Iterator[Drawing]:
    for are_ranks, group in itertools.groupby(lines, lambda number: _is_a_rank(lines[number])):
        numbers = list(group)
        ranks = [lines[number] for number in numbers]
        if are_ranks and re.search(f"[.#{RINGS}]", "".join(ranks)):
            yield Drawing(numbers[0], ranks)


def _is_a_rank(line: str) -> bool:
    return bool(line.strip(' \t"') and _MAP_LINE.fullmatch(line))


def _refuse_damaged_rank(drawing: Drawing, lines: dict[int, str]) -> None:
    """Refuse a first or last rank with a slip of the pen in it, which would pass for a title."""
    for number in (drawing.line - 1, drawing.line + len(drawing.ranks)):
        line = lines.get(number, "").replace(" ", "")
        strays = _MAP_LINE.sub("", line)
        is_mostly_marks = len(strays) * 3 <= len(line) and re.search("[.#0]", line)
        if strays and (is_mostly_marks or _holds_a_rank(line, drawing)):
            raise InputError(_STRAY_MARK.format(line=number, mark=quoted(strays[0])))


def _holds_a_rank(line: str, drawing: Drawing) -> bool:
    """Say whether a whole rank of that drawing stands among other words, as in `board: ..#..`."""
    width = max(len(drawing.ranks[0].replace(" ", "")), _FEWEST_MARKS)
    stretches = re.findall(rf"[{MAP_MARKS},]{{{width},}}", line)
    return any(re.search("[.0]", stretch) for stretch in stretches)


def _refuse_doubtful_marks(drawing: Drawing, board_map: BoardMap) -> None:
    """Refuse a map whose marks may be the other way round: x for squares and dots for holes."""
    marks = set("".join(marks_by_rank(drawing))) - set(STARTS)
    if marks & set(RINGS):
        return
    if "." not in marks:
        raise InputError(_NO_MAP)
    hole_marks = marks - {".", " "}
    if len(hole_marks) != 1:
        return
    [mark] = hole_marks
    if _holes_look_like_squares(board_map, mark):
        raise InputError(_WHICH_MARK.format(mark=quoted(mark), board=describe(board_map.board)))


def _holes_look_like_squares(board_map: BoardMap, hole_mark: str) -> bool:
    board, start = board_map
    other_squares = board.holes | {start} if start else board.holes
    if len(other_squares) < SMALLEST_TOUR or not _is_connected(other_squares, board.piece):
        return False
    # A # is our own mark for a hole, so a board may well have more of those than squares.
    is_mostly_holes = hole_mark != "#" and len(other_squares) > len(board)
    return is_mostly_holes or not _is_connected(set(board), board.piece)


def _is_connected(squares: Set[Square], piece: Piece) -> bool:
    """Say whether the piece can get from any of the squares to any other."""
    others = {(square.file, square.rank) for square in squares}
    start = others.pop()
    return count_reachable(start, others, piece) == len(others)
