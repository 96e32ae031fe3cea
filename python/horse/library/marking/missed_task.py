"""Whether a legal path that somebody wrote does what the task asks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from horse.library.caller import Caller
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.assignment import Assignment
from horse.library.model.coordinates import AXES, Coordinates
from horse.library.model.square import Square, as_square
from horse.library.model.symmetry import TURN_NAMES, has_symmetry
from horse.library.model.task import Task, Terms
from horse.library.tour import Tour
from horse.library.verdicts.findings import Fault, Finding

_DOES_NOT_FIT = Text(
    "what was asked does not fit its board: {cause}", "задание не для этой доски: {cause}"
)
_WRONG_START = Text(
    "it starts on {found}, not on {square}", "обход начат с {found}, а нужно с {square}"
)
_WRONG_END = Text(
    "it ends on {found}, not on {square}", "обход окончен на {found}, а нужно на {square}"
)
_END_TAKEN = Text("{square} was to be the last square", "клетка {square} должна быть последней")
_NOT_CLOSED = Text(
    "its end, {last}, is not a {piece.genitive} move from its start, {first}, so it is not closed",
    "с последней клетки, {last}, {piece.name} не ходит на первую, {first}, и обход не замыкается",
)
_MISSES_CLUE = Text(
    "it is on {found}, but the clue says {square}",
    "он сделан на {found}, а по условию — на {square}",
)
_LEAVES_OPENING = Text(
    "it is on {found}, but the opening has {square}",
    "он сделан на {found}, а в заданном начале стоит {square}",
)
_NOT_SYMMETRIC = Text(
    "it is not symmetric: {turn} changes it", "обход несимметричен: {turn} меняет его"
)
_CLUE_TAKEN = Text(
    "the clues keep {square} for move {number}",
    "клетка {square} по условию нужна для хода {number}",
)
_OTHER_AXES = Text(
    "It would start right if its numbers were {meaning}: if they are, say {option}.",
    "Если числа в парах — это {meaning}, начало верно: тогда укажите {option}.",
)
_TWO_MEANINGS = Text(
    "as an argument {pair} is a file and a rank, so {meant}, but in the text it is {found} "
    "({axes}); give the square's name, '{found}' or '{meant}'",
    "в аргументе {pair} — это вертикаль и горизонталь, то есть {meant}, а в тексте — {found} "
    "({axes}); укажите название клетки: '{found}' или '{meant}'",
)
_SWAPPED = Text(
    ", as if rows and columns were swapped", ", как если бы строки перепутали со столбцами"
)


def compared_with_task(finding: Finding, assignment: Assignment, caller: Caller) -> Finding:
    """Make a legal path invalid if it misses what was asked, and name its earliest fault.

    Raises InputError if what was asked can be meant in two ways, and one of them fits.
    """
    read_in = finding.coordinates
    if read_in is None and assignment.has_pairs_in("start", "after", "end"):
        finding = replace(finding, coordinates=assignment.typed_in)
    tour = finding.tour
    is_settled = finding.fault is not None and finding.fault.missed is not None
    if not tour or not assignment.asks_anything or is_settled:
        return finding
    try:
        task = assignment.on(finding.board)
        faults = list(_misses(finding, tour, task))
    except InputError as error:
        task = Task(finding.board)
        faults = [Fault(None, finding.line, _DOES_NOT_FIT.format(cause=error.text))]
    if not faults:
        return finding
    _refuse_tuples_in_other_axes(assignment.terms, tour, read_in)
    fault = min(faults, key=lambda it: it.move or len(tour) + 1)
    advice = None
    if fault.missed == "start" and task.start and read_in:
        advice = _other_axes(tour, task.start, read_in, caller)
    return _made_invalid(finding, tour, fault, advice)


def _misses(finding: Finding, tour: Tour, task: Task) -> Iterator[Fault]:
    if task.start and tour[0] != task.start:
        yield _wrong_start(finding, tour, task.start)
    for number, square, elsewhere, taken in _fixed_moves(task):
        if number <= len(tour) and (found := tour[number - 1]) != square:
            cause = elsewhere.format(found=finding.name(found), square=finding.name(square))
            yield Fault(number, finding.line, cause, (found,))
        elif number > len(tour) and square in tour:
            cause = taken.format(square=finding.name(square), number=number)
            yield Fault(tour.index(square) + 1, finding.line, cause, (square,))
    if task.goal.closed and finding.verdict == "open":
        first, last = finding.name(tour[0]), finding.name(tour[-1])
        cause = _NOT_CLOSED.format(last=last, first=first, piece=tour.board.piece)
        yield Fault(None, finding.line, cause, missed="closed")
    turn = task.goal.symmetric if finding.verdict == "closed" else None
    if turn and not has_symmetry(tour.board, turn, tour.indices.tolist()):
        yield Fault(None, finding.line, _NOT_SYMMETRIC.format(turn=TURN_NAMES[turn]))


def _wrong_start(finding: Finding, tour: Tour, start: Square) -> Fault:
    cause = _WRONG_START.format(found=finding.name(tour[0]), square=finding.name(start))
    row, column = Coordinates().pair(start, tour.board.height)
    if Coordinates().pair(tour[0], tour.board.height) == (column, row):
        cause += _SWAPPED
    return Fault(1, finding.line, cause, (tour[0],), "start")


def _fixed_moves(task: Task) -> Iterator[tuple[int, Square, Text, Text]]:
    """Yield each number whose square the task fixes, with the words for its two faults.

    One is that the move is on another square, and the other that another move is on this one.
    """
    for number, square in enumerate(task.opening[1:], 2):
        yield number, square, _LEAVES_OPENING, _CLUE_TAKEN
    for number, square in task.goal.clues:
        yield number, square, _MISSES_CLUE, _CLUE_TAKEN
    if task.goal.end:
        yield len(task.board), task.goal.end, _WRONG_END, _END_TAKEN


def _made_invalid(finding: Finding, tour: Tour, fault: Fault, advice: Text | None) -> Finding:
    legal = tour.indices[: fault.move - 1] if fault.move else tour.indices
    return replace(
        finding,
        verdict="invalid",
        tour=Tour(finding.board, legal) if legal else None,
        fault=fault,
        written=finding.written if finding.fault else list(finding.points or ()),
        other_reading=advice,
    )


def _refuse_tuples_in_other_axes(terms: Terms, tour: Tour, read_in: Coordinates | None) -> None:
    """In Python `(0, 0)` is a file and a rank, but in the text it may well be another corner."""
    if read_in is None or read_in.is_one_number:
        return
    clues = terms.get("clues")
    numbered = [(1, terms.get("start")), (len(tour.board), terms.get("end"))]
    for move, given in [*numbered, *(clues.items() if isinstance(clues, Mapping) else ())]:
        if given is None or isinstance(given, str | Square) or int(move) > len(tour):
            continue
        meant, found = as_square(given), tour[int(move) - 1]
        pair = meant.file, meant.rank
        if found != meant and read_in.pair(found, tour.board.height) == pair:
            names = {"pair": pair, "meant": meant, "found": found, "axes": AXES[read_in.axes]}
            raise InputError(_TWO_MEANINGS.format(**names))


def _other_axes(tour: Tour, wanted: Square, read_in: Coordinates, caller: Caller) -> Text | None:
    """Suggest axes in which the start would be right.

    The reader never picks them itself, since that would pass a real mix-up.
    """
    height = tour.board.height
    for axes, meaning in AXES.items():
        if replace(read_in, axes=axes).pair(wanted, height) == read_in.pair(tour[0], height):
            return _OTHER_AXES.format(meaning=meaning, option=caller.option("axes", axes))
    return None
