"""Marking one run of a program. It is right only for a true answer that nothing contradicts."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass, replace
from functools import cached_property

from horse.library.errors import InputError, Undecided, os_error_cause
from horse.library.language import Text, quoted
from horse.library.marking.claims import Claims
from horse.library.marking.denials import CONTRADICTED, beginning, true_answer
from horse.library.marking.files.checker import DEFAULT_TIME_LIMIT
from horse.library.marking.missed_task import compared_with_task
from horse.library.marking.programs import all_tours, classic_faults, crashes
from horse.library.marking.programs.all_tours import MOST_PATHS, Expectation
from horse.library.marking.programs.classic_faults import Kind
from horse.library.marking.programs.marks import Mark
from horse.library.marking.programs.running import Ending
from horse.library.model.assignment import Assignment
from horse.library.reading.candidates import Unreadable
from horse.library.reading.choices import Choices
from horse.library.reading.decoding import decode
from horse.library.reading.reader import Entry, TooManyTours, read_text
from horse.library.solving.finishing import finishability
from horse.library.solving.reasons import Reason
from horse.library.tour import Tour
from horse.library.verdicts.findings import Finding, at_line

_RIGHT = {
    "open": Text("a valid open tour", "верный незамкнутый обход"),
    "closed": Text("a valid closed tour", "верный замкнутый обход"),
}
_RIGHTLY_NONE = Text(
    "it answers that there is no tour, and none exists", "отвечает, что обхода нет, и его нет"
)
_NOT_SAID = Text(
    "no tour exists, but it does not say so", "обхода нет, но программа об этом не сообщает"
)
_SAYS_FOUND = Text(
    "no tour exists, but it says that it found one",
    "обхода нет, но программа сообщает, что нашла его",
)
_ONLY_AN_ERROR = Text(
    "no tour exists, but it reports an error: {error}",
    "обхода нет, но программа сообщает об ошибке: {error}",
)
_OWN_WORDS = Text(
    "If the assignment has its own words for that, give them with {option}.",
    "Если в задании для этого свои слова, укажите их: {option}.",
)
_UNCHECKED = Text(
    "it says that there is no tour, and we could not find out in time whether that is so",
    "программа отвечает, что обхода нет, а проверить это за отведённое время не удалось",
)
_STOPS = Text(
    "its path stops at {visited:,} of {squares:square|squares}",
    "пройдено {visited:,} из {squares:клетки|клеток|клеток}",
)
_DENIES = Text("it says that there is no tour", "программа отвечает, что обхода нет")
_SILENT = Text("it printed nothing to standard output", "в стандартный вывод ничего не записано")
_NOT_TEXT = Text("its output is not text", "её вывод — не текст")
_UNREADABLE = Text("its output gets no verdict: {cause}", "вывод не прочитан: {cause}")
_THERE_IS_ONE = Text("One tour goes {moves}", "Один из обходов: {moves}")
_FLOOD = Text(
    "it was stopped after printing {size:,} KiB", "остановлена, когда вывела {size:,} КиБ"
)
_TOO_MANY_PATHS = Text("it printed more than {limit:,} paths", "выведено больше {limit:,} путей")
_TIMEOUT = Text("it was still running after {seconds:g} s", "не завершилась за {seconds:g} с")
_HOPELESS = Text("There is no tour to find.", "Обхода здесь не существует.")
TOUR_IS_RIGHT = Text("The tour that it printed is right.", "Выведенный обход верен.")
_STRAY_STATUS = Text(
    "Its status, {status}, is not held against it.", "Код завершения {status} не учитывается."
)
_WAITED = Text("It then waited for a key.", "Затем программа ждала нажатия клавиши.")


@dataclass(frozen=True, slots=True)
class MarkingRules:
    """These rules are the same for every run."""

    choices: Choices
    only_last: bool
    no_tour_words: str | None
    """These are the assignment's words for "no tour"; they are empty if it asks for silence."""
    time_limit: float | None
    expect: Expectation = "tour"


def not_started(program: str, error: OSError) -> Mark:
    return Mark("crashed", quoted(program) + ": " + os_error_cause(error), "not_started")


def mark_of_run(ending: Ending, assignment: Assignment, rules: MarkingRules) -> Mark:
    if ending.has_flooded:
        return Mark("wrong", _FLOOD.format(size=len(ending.output) >> 10), "flood")
    try:
        printed = _Printed(ending, assignment, rules)
    except TooManyTours:
        return Mark("wrong", _TOO_MANY_PATHS.format(limit=MOST_PATHS), "flood")
    mark = printed.mark_of_count() if rules.expect == "count" else printed.mark_of_tours()
    has_right_tour = mark is not None and mark.result == "right" and rules.expect != "count"
    if failure := _mark_of_bad_ending(ending, printed, has_right_tour, rules):
        return failure
    mark = mark or printed.mark_without_a_tour()
    if ending.status and has_right_tour:
        has_waited = crashes.waited_for_a_key(printed.errors)
        note = _WAITED if has_waited else _STRAY_STATUS.format(status=ending.status)
        return replace(mark, notes=(note,))
    return mark


def _mark_of_bad_ending(
    ending: Ending, printed: _Printed, has_right_tour: bool, rules: MarkingRules
) -> Mark | None:
    """A run fails whatever its answer if it hangs, crashes or prints no text."""
    status = ending.status
    praise = (TOUR_IS_RIGHT,) if has_right_tour else ()
    if status is None:
        proof = None if praise else printed.why_it_is_hopeless()
        notes = (_HOPELESS,) if proof else praise
        return Mark("timeout", _TIMEOUT.format(seconds=rules.time_limit), notes=notes, proof=proof)
    failed_without_answer = status != 0 and not printed.has_an_answer
    if crashes.has_crashed(status, printed.errors) or failed_without_answer:
        return Mark("crashed", crashes.how_it_ended(status, printed.errors), notes=praise)
    if ending.output.strip() and not printed.output:
        return Mark("wrong", _NOT_TEXT)
    return None


def as_text(data: bytes) -> str:
    """Decode a program's output. The result is empty if that is no text."""
    with contextlib.suppress(InputError):
        return decode(data)
    return ""


class _Printed:
    """This holds the paths and the words that one run printed."""

    def __init__(self, ending: Ending, assignment: Assignment, rules: MarkingRules) -> None:
        """Read the output. Raises TooManyTours."""
        board = rules.choices.board
        assert board
        self._asked, self._rules = assignment.on(board), rules
        self.output, self.errors = as_text(ending.output), as_text(ending.errors)
        self._said = Claims(self.output, self._asked, rules.no_tour_words)
        self._complained = Claims(self.errors, self._asked, rules.no_tour_words)
        self._entries: list[Entry] = []
        self._problem: Text | None = None
        """This says why no path was found in the output."""
        if self.output and rules.expect != "count":
            self._read(assignment)

    @property
    def has_an_answer(self) -> bool:
        """A square or two may be no more than an echo of the start."""
        if self._rules.expect == "count":
            return self.mark_of_count().result == "right"
        has_moved = any(
            isinstance(it, Finding) and len(it.written or it.cells or it.tour or ()) > 2
            for it in self._entries
        )
        return has_moved or self._denies or self._last_tour is not None

    def why_it_is_hopeless(self) -> Reason | None:
        return self._truth if isinstance(self._truth, Reason) else None

    def mark_of_tours(self) -> Mark | None:
        """Nothing that it printed may be wrong; unfinished tries may come before the tour."""
        findings = [it for it in self._entries if isinstance(it, Finding)]
        for finding in findings:
            if finding.fault:
                kind = classic_faults.of_invalid_tour(finding, self._asked.board)
                notes = (classic_faults.ADVICE.get(kind) if kind else None, finding.other_reading)
                return Mark("wrong", finding.fault.text, kind, tuple(filter(None, notes)), finding)
        if not (tour := self._last_tour):
            return None
        if self._said.denial_in_spite_of(tour.line) or self._complained.ends_in_a_bare_denial:
            return Mark("wrong", CONTRADICTED)
        if unreadable := self._mark_of_unreadable():
            return unreadable
        if self._rules.expect == "all":
            tours = [it.tour for it in findings if it.tour and it.is_a_tour]
            return all_tours.mark_of_all(tours, self._asked)
        return Mark("right", _RIGHT[tour.verdict])

    def mark_of_count(self) -> Mark:
        return all_tours.mark_of_count(self.output, self._denies, self._asked)

    def mark_without_a_tour(self) -> Mark:
        if self._denies:
            return self._mark_of_denial()
        longest = self._longest_try
        # So long a path passes for a whole tour, since the program does not say otherwise.
        is_one_short = _length(longest) == len(self._asked.board) - 1 > 0
        if isinstance(self._truth, Reason) and not is_one_short:
            return self._mark_where_none_exists(self._truth)
        if unreadable := self._mark_of_unreadable():
            return unreadable
        if longest:
            return self._mark_of_unfinished(longest, is_one_short)
        return self._mark_of_no_answer()

    def _mark_of_denial(self) -> Mark:
        """Mark a run that says that there is no tour."""
        if self._truth is None:
            return Mark("unclear", _UNCHECKED)
        if isinstance(self._truth, Reason):
            return self._mark_where_none_exists(self._truth)
        longest = self._longest_try
        if longest and _length(longest) > 1:
            return self._mark_of_unfinished(longest, is_one_short=False)
        if self.output or self.errors:
            return self._mark_of_false_denial(self._truth)
        return self._mark_of_no_answer()

    def _mark_of_no_answer(self) -> Mark:
        return Mark("wrong", _UNREADABLE.format(cause=self._problem) if self._problem else _SILENT)

    @property
    def _longest_try(self) -> Finding | None:
        tries = (entry for entry in self._entries if isinstance(entry, Finding))
        return max(tries, key=_length, default=None)

    def _read(self, assignment: Assignment) -> None:
        choices = replace(self._rules.choices, start=self._asked.start)
        try:
            entries = read_text(self.output, choices, MOST_PATHS).entries
        except TooManyTours:
            raise
        except InputError as error:
            self._problem = error.text
            return
        self._entries = [
            compared_with_task(it, assignment, choices.caller) if isinstance(it, Finding) else it
            for it in (entries[-1:] if self._rules.only_last else entries)
        ]

    @property
    def _last_tour(self) -> Finding | None:
        findings = (it for it in reversed(self._entries) if isinstance(it, Finding))
        return next((it for it in findings if it.is_a_tour), None)

    @cached_property
    def _truth(self) -> Tour | Reason | None:
        """This is the solver's answer to the task, or None if that is undecided."""
        with contextlib.suppress(Undecided):
            return true_answer(self._asked)
        return None

    @property
    def _denies(self) -> bool:
        if self._said.denial:
            return True
        # A stack trace may quote the very line of source that would have said "no solution".
        if crashes.has_stack_trace(self.errors):
            return False
        is_silent = self._said.is_silent and not self.errors
        return bool(self._complained.denial) or (is_silent and self._rules.no_tour_words == "")

    def _mark_of_unreadable(self) -> Mark | None:
        for entry in self._entries:
            if isinstance(entry, Unreadable):
                cause = _UNREADABLE.format(cause=at_line(entry.line, entry.problem))
                return Mark("unclear" if entry.may_be_right else "wrong", cause)
        return None

    def _mark_of_false_denial(self, tour: Tour) -> Mark:
        witness = _THERE_IS_ONE.format(moves=beginning(tour))
        # If what we could not read is a tour, then its search did not give up.
        if any(isinstance(it, Unreadable) and it.may_be_right for it in self._entries):
            return Mark("wrong", _DENIES, notes=(witness,))
        return Mark("wrong", _DENIES, "gave_up", (classic_faults.ADVICE["gave_up"], witness))

    def _mark_where_none_exists(self, reason: Reason) -> Mark:
        errors = "" if crashes.waited_for_a_key(self.errors) else self.errors
        for printed in (errors, self.output):
            if crashes.has_stack_trace(printed):
                return Mark("unclear", _ONLY_AN_ERROR.format(error=crashes.complaint(printed)))
        if self._said.says_found:
            return Mark("unclear", _SAYS_FOUND)
        if self._denies:
            return Mark("right", _RIGHTLY_NONE, has_no_tour=True, proof=reason)
        option = self._rules.choices.caller.option("no-tour", "TEXT")
        advice = (_OWN_WORDS.format(option=option),) if self._rules.no_tour_words is None else ()
        return Mark("unclear", _NOT_SAID, notes=advice)

    def _mark_of_unfinished(self, finding: Finding, is_one_short: bool) -> Mark:
        assert finding.tour
        stops = _STOPS.format(visited=len(finding.tour), squares=len(self._asked.board))
        outlook = finishability(finding.tour, self._asked.goal, DEFAULT_TIME_LIMIT)
        note = outlook.text(finding.name, with_proof=False)
        if is_one_short:
            return Mark("wrong", stops, "one_short", (note, classic_faults.ADVICE["one_short"]))
        kind: Kind | None = "gave_up" if isinstance(self._truth, Tour) else None
        return Mark("wrong", stops, kind, (note,), proof=outlook.reason)


def _length(finding: Finding | None) -> int:
    return len(finding.tour) if finding and finding.tour else 0
