"""The whole way from a text to its findings."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.reading.choices import Choices
from horse.library.reading.findings import Finding, at_line
from horse.library.reading.interpret.block_readings import read_block
from horse.library.reading.interpret.list_readings import read_list
from horse.library.reading.judging import on_wanted_board
from horse.library.reading.prints import final_prints
from horse.library.reading.scan.blocks import numbers_in
from horse.library.reading.scan.candidates import Block, Jumble, SquareList, Unreadable
from horse.library.reading.scan.margins import OFFSETS
from horse.library.reading.scan.scanning import find_candidates
from horse.library.reading.scan.splitting import SMALLEST_TOUR
from horse.library.reading.steps import are_offsets, fit
from horse.library.reading.verbatim import read_verbatim

_TOO_MANY = Text(
    "it is past the limit of {limit} tours; take one out with horse convert --tour N",
    "в файле больше {limit} обходов; извлеките один командой horse convert --tour N",
)
_NO_TOUR = Text(
    "no tour was found in it: no numbered grid, and no list of squares",
    "обход не найден: в файле нет ни таблицы с номерами ходов, ни списка клеток",
)
_LAST_PRINT = Text(
    ", the last of {prints:,} prints of one game",
    ", последняя из {prints:распечатки|распечаток|распечаток} одной партии",
)
# As many as the grid of the smallest tour has.
_MANY_DIGITS = 15
_MANY_SQUARES = 5
_HUGE_TEXT = 100_000


@dataclass(slots=True)
class Contents:
    entries: list[Finding | Unreadable] = field(default_factory=list)
    """In the order of the file; never empty."""
    passed_over: list[int] = field(default_factory=list)
    """The lines where many numbers or squares begin that are nothing like a tour."""


def read_text(text: str, choices: Choices, max_tours: int | None = None) -> Contents:
    """Raises InputError if there is no tour in it."""
    if len(text) > _HUGE_TEXT and (finding := read_verbatim(text, choices)):
        return Contents([finding])
    contents, scraps = Contents(), []
    tours: list[SquareList | Block] = []
    small_blocks: list[Block] = []
    candidates = list(final_prints(find_candidates(text, choices.board)))
    if max_tours is not None and len(candidates) > max_tours:
        raise InputError(_TOO_MANY.format(limit=max_tours))
    for candidate, prints in candidates:
        if isinstance(candidate, Unreadable):
            contents.entries.append(candidate)
        elif isinstance(candidate, Jumble):
            contents.passed_over.append(candidate.line)
        elif isinstance(candidate, SquareList) and not _is_meant_as_a_tour(candidate):
            if not candidate.worded:
                scraps.append(candidate)
            elif _is_a_long_aside(candidate):
                contents.passed_over.append(candidate.line)
        elif entry := _entry(candidate, choices, prints):
            contents.entries.append(entry)
            tours.append(candidate)
        elif isinstance(candidate, Block) and _is_sizeable(candidate):
            contents.passed_over.append(candidate.line)
        elif isinstance(candidate, Block):
            small_blocks.append(candidate)
    widths = {len(tour.rows[0].cells) for tour in tours if isinstance(tour, Block)}
    contents.passed_over += [it.line for it in small_blocks if _is_shaped_like(it, widths)]
    contents.passed_over.sort()
    # A square or two are a game just begun, but only in a file that has nothing better.
    if not contents.entries and len(scraps) == 1 and (entry := _entry(scraps[0], choices)):
        contents.entries.append(entry)
    if not contents.entries:
        raise InputError(_NO_TOUR)
    return contents


def problem_of(entry: Unreadable) -> Text:
    return at_line(entry.line, entry.problem)


def _entry(
    candidate: SquareList | Block, choices: Choices, prints: int = 1
) -> Finding | Unreadable | None:
    try:
        if isinstance(candidate, Block):
            finding = read_block(candidate, choices)
        else:
            finding = read_list(candidate, choices)
    except InputError as error:
        return Unreadable(candidate.line, error.text)
    if finding and prints > 1:
        finding = replace(finding, how=finding.how + _LAST_PRINT.format(prints=prints))
    return finding and on_wanted_board(finding, choices.board)


def _is_meant_as_a_tour(found: SquareList) -> bool:
    """Prompts and logs mention squares too, and a spreadsheet's headings look like them."""
    count = len(found.firsts)
    if found.form in ("track", "json") or found.fault or (found.form == "table" and found.named):
        return True
    if count < 3:
        return False
    if len(set(found.firsts)) == 1:
        return count >= SMALLEST_TOUR and len(set(found.seconds)) == 1
    if are_offsets(found.firsts, found.seconds):
        return found.named
    return not found.worded or count >= SMALLEST_TOUR or fit(found.firsts, found.seconds) >= 0.4


def _is_a_long_aside(found: SquareList) -> bool:
    """Too many squares on a line for a prompt, so it may be a short and very wrong tour."""
    if found.line_of(len(found.firsts) - 1) != found.line:
        return False
    squares = set(zip(found.firsts, found.seconds, strict=True))
    return len(squares) >= _MANY_SQUARES and not are_offsets(found.firsts, found.seconds)


def _is_shaped_like(block: Block, widths: set[int]) -> bool:
    """Whether it has rows as long as a tour's, and so may be one that hardly began."""
    cells = list(numbers_in(block.rows))
    if len(cells) < _MANY_SQUARES or len(block.rows[0].cells) not in widths:
        return False
    is_begun = max(cells) > 0 or (min(cells) < 0 and cells.count(0) == 1)
    are_jumps = all(sorted(row.cells) == OFFSETS for row in block.rows)
    return is_begun and not are_jumps


def _is_sizeable(block: Block) -> bool:
    """By its digits, since the numbers of a damaged grid may have run together."""
    numbers = [cell for cell in numbers_in(block.rows) if cell > 0]
    return len(numbers) > 3 and sum(len(str(number)) for number in numbers) >= _MANY_DIGITS
