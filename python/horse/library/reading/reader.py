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
from horse.library.reading.scan.candidates import Block, Candidate, Jumble, SquareList, Unreadable
from horse.library.reading.scan.scanning import find_candidates
from horse.library.reading.triage import is_meant_as_a_tour, lines_to_mention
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
_HUGE_TEXT = 100_000


@dataclass(slots=True)
class Contents:
    entries: list[Finding | Unreadable]
    """In the order of the file; never empty."""
    passed_over: list[int] = field(default_factory=list)
    """The lines where many numbers or squares begin that are nothing like a tour."""


def read_text(text: str, choices: Choices, max_tours: int | None = None) -> Contents:
    """Raises InputError if there is no tour in it."""
    if len(text) > _HUGE_TEXT and (finding := read_verbatim(text, choices)):
        return Contents([finding])
    candidates = list(final_prints(find_candidates(text, choices.board)))
    if max_tours is not None and len(candidates) > max_tours:
        raise InputError(_TOO_MANY.format(limit=max_tours))
    entries: list[Finding | Unreadable] = []
    tours: list[Candidate] = []
    rejected: list[Candidate] = []
    for candidate, prints in candidates:
        is_prose = isinstance(candidate, SquareList) and not is_meant_as_a_tour(candidate)
        if not is_prose and (entry := _entry(candidate, choices, prints)):
            entries.append(entry)
            tours.append(candidate)
        else:
            rejected.append(candidate)
    # A square or two are a game just begun, but only in a file that has nothing better.
    scraps = [it for it in rejected if isinstance(it, SquareList) and not it.worded]
    if not entries and len(scraps) == 1 and (entry := _entry(scraps[0], choices)):
        entries.append(entry)
    if not entries:
        raise InputError(_NO_TOUR)
    return Contents(entries, lines_to_mention(rejected, tours))


def problem_of(entry: Unreadable) -> Text:
    return at_line(entry.line, entry.problem)


def _entry(candidate: Candidate, choices: Choices, prints: int = 1) -> Finding | Unreadable | None:
    if isinstance(candidate, Unreadable):
        return candidate
    if isinstance(candidate, Jumble):
        return None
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
