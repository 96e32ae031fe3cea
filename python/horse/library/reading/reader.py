"""The whole way from a text to its findings."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.piece import Piece
from horse.library.reading.board_hints import BoardHints
from horse.library.reading.candidates import Block, Candidate, SquareList, Unreadable
from horse.library.reading.choices import Choices
from horse.library.reading.doubts import withhold_doubtful
from horse.library.reading.geometry import NARROWEST_BOARD
from horse.library.reading.grids.block_readings import is_key_to_squares, read_block
from horse.library.reading.grids.blocks import find_blocks
from horse.library.reading.lists.finder import find_lists
from horse.library.reading.lists.readings import read_list
from horse.library.reading.own_formats.finder import take_own_formats
from horse.library.reading.own_formats.huge_files import read_verbatim
from horse.library.reading.prints import LastPrint, is_beginning_of, last_prints
from horse.library.reading.text.cut_off import SHORTENED, ellipsis_lines, without_cut_off_tour
from horse.library.reading.text.pgn import plain_moves
from horse.library.reading.text.piece_notes import take_piece
from horse.library.reading.text.wrapping import unwrapped
from horse.library.verdicts.findings import Finding
from horse.library.verdicts.legality import on_wanted_board

Entry = Finding | Unreadable
"""An entry is what becomes of one thing in a text that was meant as a tour."""
_Item = TypeVar("_Item")

_TOO_MANY = Text(
    "it is past the limit of {limit} tours; take one out with horse convert --tour N",
    "в файле больше {limit} обходов; извлеките один командой horse convert --tour N",
)
_NO_TOUR = Text(
    "no tour was found in it: no numbered grid, and no list of squares",
    "обход не найден: в файле нет ни таблицы с номерами ходов, ни списка клеток",
)
_DRAWING = Text(
    "it is a drawing, which can't be read back", "это рисунок, прочитать из него обход нельзя"
)
_ONLY_A_MAP = Text(
    "it holds a board map but no tour; give it to {option}",
    "в файле карта доски, а обхода нет; укажите его в {option}",
)
ONLY_A_LOG = Text(
    "this is the log of a search, with its steps back; have the program print the tour after it",
    "это протокол поиска с возвратами; пусть программа выведет после него сам обход",
)
_LAST_PRINT = Text(
    ", the last of {prints:,} prints of one game",
    ", последняя из {prints:распечатки|распечаток|распечаток} одной партии",
)
_OUR_DRAWINGS = ("<svg ", "graph tour {")
_HUGE_TEXT = 100_000


class TooManyTours(InputError):
    """The text holds more paths than the caller has time for."""


class Contents(NamedTuple):
    """This is what was found in a text."""

    entries: list[Entry]
    """They are in the order of the file. `read_text` gives at least one."""
    passed_over: list[int]
    """These are the lines where many numbers or squares begin that are nothing like a tour."""


def read_text(text: str, choices: Choices, max_paths: int | None = None) -> Contents:
    """Find and read every path in a plain text.

    Raises InputError if there is none, and TooManyTours if there are more than `max_paths`.
    """
    if text.startswith(_OUR_DRAWINGS):
        raise InputError(_DRAWING)
    if len(text) > _HUGE_TEXT and (finding := read_verbatim(text, choices)):
        return Contents([finding], [])

    named, text = take_piece(text)
    if named and not choices.asked_piece:
        choices = replace(choices, asked_piece=named)
    text, cut_off = without_cut_off_tour(text)
    saved, broken, text = take_own_formats(text)
    text = unwrapped(plain_moves(text))

    lists = sorted(_at_most(max_paths, find_lists(text, choices.piece)), key=_first_line)
    prints = [*map(LastPrint, saved), *_printed_candidates(text, lists, choices.piece)]
    prints = sorted(_at_most(max_paths, prints), key=lambda last: _first_line(last.candidate))

    reader = _CandidateReader(text, choices, refused=[*cut_off, *broken])
    for last_print in prints:
        reader.read(last_print)
    entries, passed_over = _without_beginnings(reader.contents(), saved)
    entries += _unanswered_log(lists, entries)
    if not entries:
        return Contents(withhold_doubtful(reader.last_resort(lists)), [])
    return Contents(withhold_doubtful(entries), passed_over)


def _at_most(limit: int | None, found: Iterable[_Item]) -> list[_Item]:
    """List what is found, but stop looking at the limit, which is there to save time."""
    if limit is None:
        return list(found)
    taken = list(itertools.islice(found, limit + 1))
    if len(taken) > limit:
        raise TooManyTours(_TOO_MANY.format(limit=limit))
    return taken


def _first_line(candidate: Candidate) -> int:
    return candidate.lines[0]


def _lines_of(lists: list[SquareList], *kinds: str) -> set[int]:
    return {line for found in lists if found.kind in kinds for line in found.lines}


def _printed_candidates(text: str, lists: list[SquareList], piece: Piece) -> Iterator[LastPrint]:
    """Yield the lists, and the blocks on the other lines, without their outdated prints."""
    blocks = sorted(find_blocks(text, _lines_of(lists, "attempt", "note"), piece), key=_first_line)
    logged = _lines_of(lists, "log")
    paths = [found for found in lists if found.kind != "note" and found.lines[0] not in logged]
    # A row or two of numbers between the prints of a board must not interrupt its game.
    yield from (LastPrint(block) for block in blocks if len(block.rows) < NARROWEST_BOARD)
    yield from last_prints(paths)
    yield from last_prints([block for block in blocks if len(block.rows) >= NARROWEST_BOARD])


class _CandidateReader:
    """This reads a text's candidates from the top down, and files what becomes of each."""

    def __init__(self, text: str, choices: Choices, refused: list[Entry]) -> None:
        self._hints = BoardHints(text, choices)
        self._ellipses = ellipsis_lines(text)
        self._entries = refused
        self._passed_over: list[int] = []
        self._keys: list[Entry] = []

    def read(self, last_print: LastPrint) -> None:
        candidate = last_print.candidate
        self._hints.move_down_to(candidate)
        found = _read(last_print, self._hints.choices)
        if not found:
            if candidate.may_be_damaged:
                self._passed_over.append(_first_line(candidate))
        elif self._is_shortened(candidate):
            self._entries.append(Unreadable(_first_line(candidate), SHORTENED))
        elif isinstance(candidate, Block) and all(map(_is_a_key, found)):
            self._keys += found
        elif not self._repeats_the_column_before(candidate, found[0]):
            self._entries += found

    def _is_shortened(self, candidate: Candidate) -> bool:
        first, last = candidate.lines[0], candidate.lines[-1]
        return any(first <= line <= last + 1 for line in self._ellipses)

    def _repeats_the_column_before(self, candidate: Candidate, entry: Entry) -> bool:
        """Say whether a table gives the same path again in this column, as a pair and as a name."""
        is_a_column = candidate.lines[-1] > candidate.lines[0]
        if not is_a_column or not self._entries:
            return False
        before = self._entries[-1]
        if isinstance(before, Unreadable) or isinstance(entry, Unreadable):
            return False
        is_another_path = before.how == entry.how and before.tour != entry.tour
        return (before.line, before.verdict) == (entry.line, entry.verdict) and not is_another_path

    def contents(self) -> Contents:
        """Return what was found. A key to the squares' numbers counts only if it is alone."""
        entries, passed_over = self._keys, self._passed_over
        if self._entries:
            entries, passed_over = self._entries, passed_over + [key.line for key in self._keys]
        return Contents(sorted(entries, key=lambda entry: entry.line), passed_over)

    def last_resort(self, lists: list[SquareList]) -> list[Entry]:
        """Read a square or two as a game just begun, in a text that has nothing better.

        Raises InputError, with what the text holds in place of a tour, if there are not even those.
        """
        choices = self._hints.choices
        if self._ellipses:
            raise InputError(SHORTENED)
        scraps = [found for found in lists if found.kind == "scrap"]
        if len(scraps) == 1:
            return _read(LastPrint(replace(scraps[0], kind="attempt")), choices)
        if self._hints.has_a_map_with_holes:
            raise InputError(_ONLY_A_MAP.format(option=choices.caller.board_option("board")))
        raise InputError(_NO_TOUR)


def _read(last_print: LastPrint, choices: Choices) -> list[Entry]:
    """Read one candidate. There are no entries if it is not meant as a tour."""
    candidate, prints = last_print
    try:
        if isinstance(candidate, Block):
            findings = read_block(candidate, choices)
        else:
            findings = [read_list(candidate, choices)] if candidate.kind == "attempt" else []
    except InputError as error:
        return [Unreadable(_first_line(candidate), error.text, may_be_right=True)]
    if prints > 1:
        remark = _LAST_PRINT.format(prints=prints)
        findings = [replace(finding, how=finding.how + remark) for finding in findings]
    return [on_wanted_board(finding, choices.board) for finding in findings]


def _is_a_key(entry: Entry) -> bool:
    return isinstance(entry, Finding) and is_key_to_squares(entry)


def _without_beginnings(contents: Contents, saved: list[SquareList]) -> Contents:
    """Pass over each path that only leads up to the next tour, unless it is a saved game."""
    same_line = itertools.groupby(contents.entries, lambda entry: entry.line)
    lines = set()
    for earlier, later in itertools.pairwise(list(group) for _, group in same_line):
        match earlier, later:
            case [Finding() as path], [Finding() as tour, *_] if is_beginning_of(path, tour):
                lines.add(path.line)
    lines -= set(map(_first_line, saved))
    entries = [entry for entry in contents.entries if entry.line not in lines]
    return Contents(entries, sorted([*contents.passed_over, *lines]))


def _unanswered_log(lists: list[SquareList], entries: list[Entry]) -> list[Unreadable]:
    """Return a refusal of the last log of a search, if no path is printed after it."""
    logs = [found for found in lists if found.kind == "log"]
    if not logs or (entries and entries[-1].line > logs[-1].lines[-1]):
        return []
    return [Unreadable(_first_line(logs[-1]), ONLY_A_LOG)]
