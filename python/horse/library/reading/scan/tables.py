"""Tables with a move to a row, under a header that names the columns. Our `csv` is one."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator

from horse.library.errors import InputError
from horse.library.language import Text, quoted
from horse.library.reading.choices import Axes
from horse.library.reading.findings import Fault
from horse.library.reading.numbering import put_in_order
from horse.library.reading.scan.candidates import Setting, SquareList, Unreadable
from horse.library.reading.scan.names import LETTER, file_of, not_a_square
from horse.library.reading.scan.own_formats import board_from_note
from horse.library.reading.scan.rows import cell_code

_HEADINGS = {
    "move": "move step n no # number index order turn ход шаг номер",
    "square": "square cell position pos field клетка поле позиция",
    "column": "col column c x j file столбец колонка вертикаль",
    "row": "row r y i rank строка ряд горизонталь",
    "board": "board",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_MAX_HEADER_LENGTH = 300
_MOST_KNOWN_ROWS = 5000
_NAME = re.compile(rf"({LETTER}{{1,7}})-?([0-9]{{1,9}})")
_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,9})(?:[.,]0*)?")
_NO_NUMBER = Text("this row has no move number", "в этой строке нет номера хода")
_NOT_A_BOARD = Text(
    "{note} is not a board; write it like 6x5 holes c1 d4",
    "{note} — не доска; запишите её так: 6x5 holes c1 d4",
)
_DISAGREE = Text(
    "the columns of this row name different squares", "в столбцах этой строки указаны разные клетки"
)


class Table:
    """Takes the lines after its header for as long as they are its rows."""

    def __init__(self, header: str, delimiter: str | None, headings: list[str]) -> None:
        self._header, self._delimiter, self._headings = header, delimiter, headings
        self._width = len(headings)
        # Many tours of one board are made of the same few rows.
        self._known_rows: dict[str, tuple[int, int, int]] = {}
        self._columns = {_ROLES[word]: at for at, word in enumerate(headings) if word in _ROLES}
        self._axes: Axes = "file-rank" if "rank" in headings else "col-row"
        self._named = "square" in self._columns
        self._note = ""
        self._short_row: int | None = None
        self._numbers, self._firsts, self._seconds = array("q"), array("q"), array("q")
        self._lines = array("I")
        self._damage: dict[int, Text] = {}

    @classmethod
    def under(cls, line: str, previous: Table | None) -> Table | None:
        """The table that this line is the header of, if it is one."""
        if previous and line == previous._header:
            table = cls(line, previous._delimiter, previous._headings)
            table._known_rows = previous._known_rows
            return table
        if len(line) > _MAX_HEADER_LENGTH:
            return None
        delimiter = next((mark for mark in "\t;|," if mark in line), None)
        headings = _cells(line.lower(), delimiter)
        roles = [_ROLES[word] for word in headings if word in _ROLES]
        locates = "square" in roles or {"row", "column"} <= set(roles)
        # Two of one role are the labels of a wide board: c, i, j, n, r, x, y.
        if locates and len(set(roles)) == len(roles) >= 2 and not re.search(r"\b[abdeh]\b", line):
            return cls(line, delimiter, headings)
        return None

    @property
    def begun(self) -> bool:
        return bool(self._numbers)

    def take(self, number: int, line: str) -> bool:
        row = self._known_rows.get(line) if self._numbers else None
        if not (row := row or self._parse(number, line)):
            return False
        self._numbers.append(row[0])
        self._firsts.append(row[1])
        self._seconds.append(row[2])
        self._lines.append(number)
        return True

    def _parse(self, number: int, line: str) -> tuple[int, int, int] | None:
        """The move's number and its square, with any damage noted; None if it is not a row."""
        cells = _cells(line, self._delimiter)
        if self._delimiter is None and len(cells) == self._width + 1:
            del cells[0]  # pandas prints its index under no heading
        columns, position = self._columns, len(self._numbers)
        expected = self._numbers[-1] + 1 if position else 1
        move = expected if "move" not in columns else _move_number(cells, columns["move"])
        try:
            first, second = self._square(cells)
        except (ValueError, IndexError) as error:
            fits = self._delimiter and len(cells) == self._width and position
            if not (move == expected if "move" in columns else fits):
                return None
            cause = error.text if isinstance(error, InputError) else not_a_square(line.strip())
            self._damage[position] = cause
            self._short_row = number if len(cells) < self._width or not cells[-1] else None
            first = second = 0
        if move < 0:
            move, self._damage[position] = expected, _NO_NUMBER
        if not self._note and "board" in columns:
            self._note = "".join(cells[columns["board"] :][:1])
        stands_alone = "move" in columns and "square" in columns and position not in self._damage
        if stands_alone and len(self._known_rows) < _MOST_KNOWN_ROWS:
            self._known_rows[line] = move, first, second
        return move, first, second

    def _square(self, cells: list[str]) -> tuple[int, int]:
        columns = self._columns
        if "square" not in columns:
            file, rank = cells[columns["column"]], _whole_number(cells[columns["row"]])
            if not self._numbers:
                self._named = file.isalpha()
            return (file_of(file), rank - 1) if self._named else (_whole_number(file), rank)
        name = _NAME.fullmatch(cells[columns["square"]])
        if not name:
            raise ValueError
        file_number, rank = file_of(name[1]), int(name[2])
        if "column" in columns and "row" in columns:
            file, row = cells[columns["column"]], cells[columns["row"]]
            if file.isalpha() and (file_of(file), _whole_number(row)) != (file_number, rank):
                raise InputError(_DISAGREE)
        return file_number, rank - 1

    def lists(self) -> Iterator[SquareList | Unreadable]:
        """A tour for each time that the move numbers start again."""
        numbers, start = self._numbers, 0
        while start < len(numbers):
            try:
                stop = numbers.index(numbers[start], start + 1)
            except ValueError:
                stop = len(numbers)
            if numbers[stop + 1 : stop + 2] != numbers[start + 1 : start + 2]:
                stop = len(numbers)
            try:
                yield self._list(start, stop)
            except InputError as error:
                yield Unreadable(self._lines[start], error.text)
            start = stop

    def _list(self, start: int, stop: int) -> SquareList:
        numbers, lines = self._numbers[start:stop], self._lines[start:stop]
        firsts, seconds = self._firsts[start:stop], self._seconds[start:stop]
        board = board_from_note(self._note)
        if self._note and not board:
            raise InputError(_NOT_A_BOARD.format(note=quoted(self._note)))
        order, fault = put_in_order(numbers, 0 if 0 in numbers else 1, lines.__getitem__)
        for move, row in enumerate(order if self._damage else (), 1):
            if start + row in self._damage:
                order, fault = order[: move - 1], Fault(move, lines[row], self._damage[start + row])
                break
        return SquareList(
            array("q", map(firsts.__getitem__, order)),
            array("q", map(seconds.__getitem__, order)),
            lambda position: lines[order[position] if order else 0],
            "table",
            self._named,
            None if self._named else self._axes,
            fault,
            short_row=self._short_row if stop == len(self._numbers) else None,
            setting=Setting(declared=board),
        )


def _cells(line: str, delimiter: str | None) -> list[str]:
    cells = line.split(delimiter)
    if " " in line or '"' in line or "'" in line:
        return [cell.strip(" \"'") for cell in cells]
    return cells


def _move_number(cells: list[str], column: int) -> int:
    """Negative if there is none."""
    cell = cells[column] if column < len(cells) else ""
    return int(cell) if len(cell) < 10 and cell.isdecimal() else cell_code(cell.replace(",", "."))


def _whole_number(cell: str) -> int:
    if len(cell) < 10 and cell.isdecimal():
        return int(cell)
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return int(number[1])
    raise ValueError
