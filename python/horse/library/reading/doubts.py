"""A path is called invalid or partial only if it was surely read.

A doubt is a clause that says why our reading may be to blame. `grids.doubts` and `lists.doubts`
find those of a single path. Here are what the two share, and the doubts about two paths together.
"""

import itertools

from horse.library.language import Text
from horse.library.reading.candidates import Unreadable
from horse.library.reading.evidence import count_bad_steps
from horse.library.reading.geometry import fills_a_board
from horse.library.verdicts.findings import Finding

_NOT_SURE = Text(
    "it can't be read for sure: as {how}, it would be {verdict}; but {reason}",
    "надёжно прочитать не удаётся: если это {how}, то {verdict}; однако {reason}",
)
_INVALID = Text("invalid ({fault})", "обход неверен ({fault})")
_PARTIAL = Text("partial", "обход не окончен")
_FROM = Text("a tour from {start}", "обход начат с {start}")

UNLIKE_A_TOUR = Text(
    "so few of its steps are {piece.genitive} moves that it may mean something else",
    "ходов {piece.genitive} здесь так мало, что запись может означать что-то другое",
)
TOUR_INSIDE = Text(
    "a part of it is a whole tour, and the rest may not belong to it",
    "часть записи — полный обход, а остальное может к нему не относиться",
)
PART_OF_MORE = Text("it may be only a part of what was meant", "это может быть только часть записи")
NOT_UNDERSTOOD = Text(
    "something that we can't read stands among its moves",
    "среди ходов стоит что-то, чего не удалось прочитать",
)

MOST_SLIPS = 2
"""So many mistakes are the author's slips, however short the path is."""


def withhold_doubtful(entries: list[Finding | Unreadable]) -> list[Finding | Unreadable]:
    """Return the entries, with a refusal in place of each verdict whose reading is in doubt."""
    findings = {at: entry for at, entry in enumerate(entries) if isinstance(entry, Finding)}
    doubts = {at: finding.doubt for at, finding in findings.items() if finding.doubt}
    for at, following in itertools.pairwise(findings):
        if following == at + 1 and _may_be_one_path(findings[at], findings[following]):
            doubts.setdefault(at, PART_OF_MORE)
            doubts.setdefault(following, PART_OF_MORE)
    return [
        _refusal(findings[at], doubts[at]) if at in doubts else entry
        for at, entry in enumerate(entries)
    ]


def has_only_slips(finding: Finding) -> bool:
    """Say whether all but a few steps of an invalid path are legal moves."""
    points = finding.written or ()
    return len(points) > 1 and count_bad_steps(points, finding.board.piece) <= MOST_SLIPS


def _may_be_one_path(one: Finding, other: Finding) -> bool:
    return _may_be_two_columns(one, other) or _make_one_tour(one, other)


def _may_be_two_columns(one: Finding, other: Finding) -> bool:
    """Say whether two flawed paths, one of them in doubt, may be one list set in two columns."""
    are_both_flawed = {one.verdict, other.verdict} <= {"partial", "invalid"}
    return are_both_flawed and one.line == other.line and bool(one.doubt or other.doubt)


def _make_one_tour(one: Finding, other: Finding) -> bool:
    """Say whether they are the halves of a tour that has something else printed in its middle."""
    if (one.verdict, other.verdict) != ("partial", "partial") or one.how != other.how:
        return False
    first, second = list(one.points or ()), list(other.points or ())
    return one.board.piece.is_move(first[-1], second[0]) and fills_a_board(first + second)


def _refusal(finding: Finding, doubt: Text) -> Unreadable:
    """Give the reading, what would follow from it, and why that is not sure."""
    if finding.fault:
        verdict = _INVALID.format(fault=finding.fault.text)
    elif finding.verdict == "partial":
        verdict = _PARTIAL
    else:
        verdict = _FROM.format(start=finding.first)
    problem = _NOT_SURE.format(how=finding.how, verdict=verdict, reason=doubt)
    return Unreadable(finding.line, problem, may_be_right=True)
