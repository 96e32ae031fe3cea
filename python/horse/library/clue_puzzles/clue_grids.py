"""A grid with some numbers in it: the rows `1 . .` and `. . 2` are the clues 1=a2 2=c1.

A puzzle is mostly blanks, so no moves can show how to read it. Where its rows leave the
board in doubt it is refused, since a wrong board would give a wrong "no tour".
"""

from __future__ import annotations

import itertools
import re
from collections import Counter
from typing import NamedTuple

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.clues import Clues, checked_clues
from horse.library.model.piece import Piece
from horse.library.model.square import Square
from horse.library.reading.cells import EMPTY, GAP, HOLE, WORD, cells_of, delimited_cells
from horse.library.reading.evidence import is_counting
from horse.library.reading.geometry import NARROWEST_BOARD
from horse.library.reading.grids.arranging import UNEVEN_ROW
from horse.library.reading.grids.lines import count_file_letters
from horse.library.reading.text.wrapping import unwrapped
from horse.library.verdicts.findings import at_line

# A line such as `-----`, `+--+--+` or `|:-:|:-:|`.
_BORDER = re.compile(r"[ |+:]*[-=]{3}[-=+|: ]*|[ |]*\+[-+ ]*|\|(?::?-+:?\|)+")
# All that stands before the bracket in `int board[5][5] = {`. Only the first letter of a line
# is tried, since trying each would take quadratic time.
_NAME_OF_ARRAY = re.compile(r"^(?>.*?[^\W\d]).*[=:] *(?=[\[{(])", re.MULTILINE)

_NO_CLUES = Text(
    "it holds no clues: neither a grid with some numbers in it, nor a list like 1=a1 17=d4",
    "в файле нет условий: ни таблицы с несколькими числами, ни списка вида 1=a1 17=d4",
)
_NOT_A_CELL = Text(
    "this row holds something that is neither a number nor a blank",
    "в этой строке стоит что-то кроме чисел и пустых клеток",
)
SEVERAL_PUZZLES = Text(
    "it holds {count} puzzles; keep one", "в файле несколько головоломок ({count}); оставьте одну"
)
_WHICH_SIZE = Text(
    "it has an empty row or column; if that is part of the board, say so with --size {board}, "
    "and if not, remove it",
    "в таблице есть пустая строка или столбец; если это часть доски, укажите --size {board}, "
    "а если нет — удалите их",
)
_EMPTY_LINE = Text(
    "this line is empty; if it is a row of the board, mark its squares with dots",
    "строка пуста; если это горизонталь доски, отметьте её клетки точками",
)
_FROM_ZERO = Text(
    "it has one 0 among other blanks, but the moves of a puzzle count from 1",
    "среди пустых клеток стоит один 0, а ходы в головоломке считают с 1",
)


class ClueFile(NamedTuple):
    """This is a puzzle as a file gives it."""

    board: Board
    clues: Clues


class _NumberedLine(NamedTuple):
    """This is a line of the text, with its number from 1."""

    number: int
    text: str


def read_clue_grid(text: str, piece: Piece, is_size_known: bool = True) -> ClueFile:
    """Read the puzzle in a text. Raises InputError unless it surely holds one grid of clues."""
    rows = _without_labels(_rows(_NAME_OF_ARRAY.sub("", unwrapped(text))), piece)
    cells = {
        Square(file, rank): cell
        for rank, row in enumerate(reversed(rows))
        for file, cell in enumerate(row)
    }
    board = Board(len(rows[0]), len(rows), _holes(cells), piece=piece)
    listed = " ".join(f"{cell}={square}" for square, cell in cells.items() if cell > 0)
    if not listed:
        raise InputError(_NO_CLUES)
    # A clue for the last move confirms the size, as the user's word does.
    is_size_sure = is_size_known or max(cells.values()) == len(board)
    if not is_size_sure and _has_empty_row_or_column(rows):
        raise InputError(_WHICH_SIZE.format(board=f"{board.width}x{board.height}"))
    return ClueFile(board, checked_clues(board, listed))


def _holes(cells: dict[Square, int]) -> list[Square]:
    """Find the holes.

    Raises InputError for a lone 0 among other blanks, which would be a first move.
    """
    blanks = Counter(cell for cell in cells.values() if cell < 1 and cell != HOLE)
    if blanks[0] == 1 and len(blanks) > 1:
        raise InputError(_FROM_ZERO)
    # An x is a hole only where something else stands for a square.
    hole_marks = {HOLE, GAP} if blanks.keys() - {GAP} else {HOLE}
    return [square for square, cell in cells.items() if cell in hole_marks]


def _has_empty_row_or_column(rows: list[list[int]]) -> bool:
    return any(set(line) == {EMPTY} for line in [*rows, *zip(*rows, strict=True)])


def _rows(text: str) -> list[list[int]]:
    """Return the cells of the one stretch of lines that holds no word."""
    lines = _lines_that_count(text)
    grids = _stretches_without_words(lines)
    if not grids:
        raise InputError(_NO_CLUES)
    grid = max(grids, key=len)
    _refuse_empty_line(text, grid)

    rows, delimiter = _split_into_cells(grid)
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    for line in _lines_beside(grid, lines):
        _refuse_damaged_row(line, delimiter, width)
    if len(grids) > 1:
        raise InputError(SEVERAL_PUZZLES.format(count=len(grids)))
    for line, row in zip(grid, rows, strict=True):
        _refuse_uneven_row(line, row, width)
    return rows


def _lines_that_count(text: str) -> list[_NumberedLine]:
    """Return the lines, without those that are empty, a border, or the letters of the files."""
    return [
        _NumberedLine(number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip(" []`") and not _BORDER.fullmatch(line) and count_file_letters(line) < 2
    ]


def _stretches_without_words(lines: list[_NumberedLine]) -> list[list[_NumberedLine]]:
    groups = itertools.groupby(lines, lambda line: min(cells_of(line.text), default=0) > WORD)
    stretches = [list(group) for has_no_word, group in groups if has_no_word]
    return [stretch for stretch in stretches if len(stretch) >= NARROWEST_BOARD]


def _refuse_empty_line(text: str, grid: list[_NumberedLine]) -> None:
    """Refuse an empty line, which may be a row with no number, unless one follows every row."""
    lines = text.split("\n")
    inside = range(grid[0].number, grid[-1].number)
    empty = [number for number in inside if not lines[number - 1].strip(" ")]
    if 0 < len(empty) < len(grid) - 1:
        raise InputError(at_line(empty[0], _EMPTY_LINE))


def _split_into_cells(grid: list[_NumberedLine]) -> tuple[list[list[int]], str | None]:
    """Return the cells of each row, and the delimiter if it takes one to find the empty cells."""
    texts = [line.text for line in grid]
    # Where every blank has a mark the delimiters are ignored: a row may end in a needless comma.
    delimiter = None if _marks_every_blank(texts) else _common_delimiter(texts)
    if delimiter == "|" and not all(text.lstrip().startswith("|") for text in texts):
        # The bars make no box, so one at the end of a row has an empty cell beyond it.
        texts, delimiter = [text.replace("|", ";") for text in texts], ";"
    return [_cells(text, delimiter) for text in texts], delimiter


def _marks_every_blank(texts: list[str]) -> bool:
    rows = list(map(cells_of, texts))
    has_blanks = any(cell < 1 and cell not in (HOLE, GAP) for row in rows for cell in row)
    return has_blanks and len(set(map(len, rows))) == 1


def _common_delimiter(texts: list[str]) -> str | None:
    return next((sign for sign in "\t;,|" if all(text.count(sign) > 1 for text in texts)), None)


def _cells(text: str, delimiter: str | None) -> list[int]:
    return delimited_cells(text, delimiter) if delimiter else list(cells_of(text))


def _lines_beside(grid: list[_NumberedLine], lines: list[_NumberedLine]) -> list[_NumberedLine]:
    """Return the line above the grid and the line below it, where there are such."""
    first = lines.index(grid[0])
    after_last = first + len(grid)
    return lines[:first][-1:] + lines[after_last:][:1]


def _refuse_damaged_row(line: _NumberedLine, delimiter: str | None, width: int) -> None:
    """Refuse a row with a slip of the pen, which would pass for a title and shrink the board."""
    cells = _cells(line.text, delimiter)
    readable = sum(cell > WORD for cell in cells)
    is_nearly_as_wide = readable >= max(width - 2, 2)
    has_few_words = len(cells) - readable <= 3
    if is_nearly_as_wide and has_few_words:
        raise InputError(at_line(line.number, _NOT_A_CELL))


def _refuse_uneven_row(line: _NumberedLine, row: list[int], width: int) -> None:
    """Refuse a row of another length, unless it holds the numbers of the columns."""
    if len(row) != width and not is_counting([cell for cell in row if cell >= 0]):
        raise InputError(at_line(line.number, UNEVEN_ROW.format(count=len(row), usual=width)))


def _without_labels(rows: list[list[int]], piece: Piece) -> list[list[int]]:
    """Leave out the numbers of the columns, and those of the rows on either side."""
    if piece.can_step:  # its clues may count as labels do
        for bare in (rows, [row[1:] for row in rows]):
            if _is_a_whole_puzzle(bare):
                return bare
    rows = [row for row in rows if not _are_labels(row[1:])]  # the corner may hold anything
    if _has_labels_at(0, rows):
        rows = [row[1:] for row in rows]
    if _has_labels_at(-1, rows):
        rows = [row[:-1] for row in rows]
    if len(set(map(len, rows))) != 1 or not rows[0]:
        raise InputError(_NO_CLUES)
    return rows


def _is_a_whole_puzzle(rows: list[list[int]]) -> bool:
    """Say whether no number comes twice, and the highest is that of the last square."""
    squares = [cell for row in rows for cell in row if cell != HOLE]
    numbers = [cell for cell in squares if cell > 0]
    is_even = len(set(map(len, rows))) == 1
    return (
        is_even and len(set(numbers)) == len(numbers) and max(numbers, default=-1) == len(squares)
    )


def _has_labels_at(side: int, rows: list[list[int]]) -> bool:
    return all(rows) and _are_labels([row[side] for row in rows])


def _are_labels(cells: list[int]) -> bool:
    """Say whether the cells count up or down by one, as labels do."""
    return is_counting(cells) and min(cells) >= 0
