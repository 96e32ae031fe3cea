"""The reports of `horse check` that other programs read. docs/checking.md lists their fields."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from horse.cli.reports import records
from horse.cli.reports.records import Record
from horse.library.language import Language, joined
from horse.library.marking.files.checker import CheckedTour, Unusable
from horse.library.marking.files.remarks import remarks
from horse.library.marking.files.reports import report

_COLUMNS = (
    "file tour line verdict width height visited squares bad_move error notes read_as start end"
)


def encode(
    results: Iterable[CheckedTour | Unusable],
    format: str,
    delimiter: str | None,
    language: Language,
) -> Iterator[bytes]:
    """A sheet has a row for an unusable file too, so that no student is missing from it."""
    if format == "csv":
        rows = (_flat_record(result, language) for result in results)
    else:
        checked = (result for result in results if isinstance(result, CheckedTour))
        rows = (_record(tour, language) for tour in checked)
    return records.encode(rows, format, _COLUMNS.split(), delimiter)


def _record(checked: CheckedTour, language: Language) -> Record:
    record = dict(records.record_of(report(checked, language)))
    del record["piece"]
    return record | checked.finding.board.piece.as_json()


def _flat_record(result: CheckedTour | Unusable, language: Language) -> Record:
    """Return the JSON's record, with plain cells in place of its lists and its nested error."""
    if isinstance(result, Unusable):
        return {"file": result.file, "verdict": "unreadable", "error": result.problem[language]}
    whole = report(result, language, with_moves=False)
    error = whole.error or {}
    return {
        **records.record_of(whole),
        "line": error.get("line", whole.line),
        "visited": len(result.finding.tour or ()),
        "squares": len(result.finding.board),
        "bad_move": error.get("move"),
        "error": error.get("message"),
        "notes": joined(remarks(result, with_proofs=False))[language],
    }
