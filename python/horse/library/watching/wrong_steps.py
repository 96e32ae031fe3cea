"""The faults that show in one step: a move that the piece lacks, or a square entered twice."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.watching.conclusion import Conclusion, SearchFault, line_name
from horse.library.watching.following.follower import Follower
from horse.library.watching.following.readings import SearchReading
from horse.library.watching.following.steps import Moment, Point, WrongStep, offset
from horse.library.watching.following.survey import wraps_round
from horse.library.watching.search import SeenSearch

_TIMES_THAT_MAKE_A_HABIT, _LONG_PATH = 3, 20

_MOVED = Text("{line} moved from {origin} to {target}", "{line} делает ход с {origin} на {target}")
_ILLEGAL = Text(
    "{moved}. That is the jump {jump}, which no {piece.name} makes. Check the list of jumps, and "
    "how each is added to the square.",
    "{moved}. Это прыжок {jump}, а {piece.name} так не ходит. Проверьте список прыжков и то, как "
    "прыжок прибавляется к клетке.",
)
_BELOW_ZERO = Text(
    "{moved}. Index -1 is the far edge in Python: test both the row and the column for >= 0.",
    "{moved}. В Python индекс -1 — это дальний край: проверяйте на >= 0 и строку, и столбец.",
)
_ACROSS_THE_EDGE = Text(
    "{moved}, over the edge of the board. Test both the row and the column against both edges.",
    "{moved}, через край доски. Проверяйте и строку, и столбец, причём с обеих сторон.",
)
_REVISITS = Text(
    "{moved}, which was already move {move}. Before each move, test that the square is free.",
    "{moved}, уже пройденную на ходу {move}. Перед каждым ходом проверяйте, свободна ли клетка.",
)
_START = Text(
    "{moved}, the starting square, which still looks free. Mark it before the search begins, and "
    "not with the value that means a free square.",
    "{moved} — начальную клетку, которая выглядит свободной. Отметьте её до начала поиска, причём "
    "не тем значением, что у свободных клеток.",
)
_WRONG_SQUARE_CLEARED = Text(
    "{line} cleared {cleared}, but {left}, which came after it, stays marked. Each step back "
    "must clear the very square that it leaves.",
    "{line} освобождает {cleared}, а {left}, пройденная позже, остаётся занятой. Каждый шаг "
    "назад должен освобождать именно покинутую клетку.",
)
_AFTER_A_TOUR = Text(
    " It had just made a tour: if one is enough, each call must pass the success on.",
    " Обход как раз был построен: если одного достаточно, каждый вызов должен сообщить об успехе.",
)


def of_wrong_step(search: SeenSearch) -> Conclusion | None:
    """Name the first wrong step, if it is plainly wrong and came before any tour."""
    step = _plainly_wrong(search.reading) or _step_off_the_board(search)
    if not step or (search.tour and search.tour.steps < step.moment.steps):
        return None
    moment, name = step.moment, search.board.name
    line = line_name(moment.line, search.recording)
    if step.cleared:
        text = _WRONG_SQUARE_CLEARED.format(
            line=line, cleared=name(step.cleared), left=name(moment.path[-1])
        )
        is_a_tour = len(moment.path) == len(search.board.board)
        return _blamed("marks_not_undone", text + _AFTER_A_TOUR if is_a_tour else text, moment)
    origin, target = moment.path[-2:]
    fault, template = _fault_of(step, search)
    moved = _MOVED.format(line=line, origin=name(origin), target=name(target))
    move = moment.path.index(target) + 1 + len(search.unseen_start)
    jump, piece = search.jump_name(offset(origin, target)), search.follower.piece
    text = template.format(moved=moved, move=move, jump=jump, piece=piece)
    return _blamed(fault, text, moment)


def _blamed(fault: SearchFault, text: Text, moment: Moment) -> Conclusion:
    return Conclusion("wrong", (text,), fault, moment.line, moment=moment, wrong=moment.path[-1:])


def _plainly_wrong(reading: SearchReading) -> WrongStep | None:
    follower = reading.follower
    # A wrong jump shows early. After a new start, the variable may have been put to another use.
    if not (first := follower.first_wrong) or follower.restarts:
        return None
    if reading.infers_backs:
        return _wrong_whatever_was_inferred(reading, first)
    may_be_a_return = first.kind == "not_a_jump" and not (
        reading.counts or follower.has_unexplained_jump
    )
    return None if may_be_a_return and not _habitual_jump(follower) else first


def _wrong_whatever_was_inferred(reading: SearchReading, first: WrongStep) -> WrongStep | None:
    """Where steps back are only inferred, a step may look wrong because an inference was."""
    follower = reading.follower
    if first.kind == "off_the_edge" and not reading.doubtful_changes:
        return first
    if not reading.may_guess:
        return first if follower.wrong_offsets.keys() <= follower.own_jumps else None
    if first.kind == "not_a_jump" and (habit := _habitual_jump(follower)):
        return follower.wrong_steps.get(habit)
    may_be_a_new_start = first.kind == "not_a_jump" and first.is_from_a_dead_end
    return None if reading.has_guessed or may_be_a_new_start else first


def _habitual_jump(follower: Follower) -> Point | None:
    """A mistyped jump comes again and again, where returns to earlier squares vary."""
    for jump, times in follower.wrong_offsets.most_common(1):
        if times >= max(_TIMES_THAT_MAKE_A_HABIT, follower.wrong_offsets.total() / 2):
            return jump
    return None


def _step_off_the_board(search: SeenSearch) -> WrongStep | None:
    """Find a move past the far edge, which the follower can't see without knowing the board."""
    follower = search.reading.follower
    if all(map(search.board.square, follower.visits)) or follower.wrong_steps:
        return None
    for moment in search.moments():
        if len(moment.path) > 1 and not search.board.square(moment.path[-1]):
            return WrongStep("off_the_edge", moment)
    return None


def _fault_of(step: WrongStep, search: SeenSearch) -> tuple[SearchFault, Text]:
    path, followed, follower = step.moment.path, search.followed, search.follower
    if step.kind == "revisit":
        is_the_start = _is_of_an_unmarked_start(path, search.reading)
        return ("start_not_marked", _START) if is_the_start else ("revisits", _REVISITS)
    is_flat = bool(search.reading.spelling.width)
    shape = followed.shape or (search.board.rectangle.sides if is_flat else None)
    wraps = shape and all(wraps_round(it, shape, follower.piece) for it in follower.wrong_offsets)
    if step.kind == "not_a_jump" and not wraps:
        return "illegal_jump", _ILLEGAL
    is_below_zero = step.kind == "not_a_jump" or min(path[-1]) < 0
    indexes_rows = search.recording.grid_shapes and not is_flat
    return "wraps", _BELOW_ZERO if is_below_zero and indexes_rows else _ACROSS_THE_EDGE


def _is_of_an_unmarked_start(path: tuple[Point, ...], reading: SearchReading) -> bool:
    # A search that tests no marks at all would have come back to some square sooner.
    avoids_the_others = reading.follower.revisited == {path[0]} or len(path) > _LONG_PATH
    return reading.unmarked_start == path[-1] or (path[-1] == path[0] and avoids_the_others)
