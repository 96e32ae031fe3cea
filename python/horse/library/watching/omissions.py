"""The faults that show in the moves that a search leaves untried.

A right search may leave moves untried too, if it prunes. So a fault is named only if the search
found no tour, and one cause explains every omission.
"""

from __future__ import annotations

import itertools
from dataclasses import replace

from horse.library.language import Text, joined
from horse.library.model.square import file_name
from horse.library.solving.reasons import named
from horse.library.watching.conclusion import Conclusion, SearchFault, line_name
from horse.library.watching.following.steps import Point, offset
from horse.library.watching.likely_board import ProgramBoard
from horse.library.watching.search import SeenSearch

# In fewer moves, a jump or an edge may go unused by chance.
_FEWEST_MOVES, _MOVES_OF_A_LONG_SEARCH = 8, 100
_MOST_MISSING_JUMPS = 4

_PASSED_BY = Text(
    "It left {origin} without trying {target}, which was free.",
    "Поиск ушёл с {origin}, не попробовав свободную клетку {target}.",
)
_TOUR_BY_LUCK = Text(
    "It made a tour, but may miss one elsewhere.",
    "Обход построен, но в другом случае поиск может его упустить.",
)
_ONE_SHORT = Text(
    "It stops at {length:square|squares} as if that were a tour, but the board has {squares:,}: "
    "{left} is left out. Check when the search stops: the start is the first of the squares.",
    "Программа считает обходом путь из {length:клетки|клеток|клеток}, а на доске их {squares:,}: "
    "осталась {left}. Проверьте условие остановки: начальная клетка тоже входит в счёт.",
)
_LAST_NEVER_MARKED = Text(
    "No wrong step was seen, but it turns back whenever one square is left, and never marks that. "
    "This is right only if it counts tours, and has tested that it can move there.",
    "Неверных шагов не замечено, но поиск поворачивает назад, когда остаётся одна клетка, и её не "
    "отмечает. Это верно, только если он считает обходы и проверил, что на неё есть ход.",
)
_NOT_UNDONE = Text(
    "{line} marked {square}, and the search stepped back from it, but it stays taken and is never "
    "tried again. When the search steps back, it must clear the square that it leaves.",
    "{line} отмечает {square}; потом поиск с неё отступает, но клетка остаётся занятой, и ходов "
    "на неё больше нет. Делая шаг назад, поиск должен освобождать покинутую клетку.",
)
_UNUSED_EDGE = Text(
    "The search never moves to {edges}. Check the test of the bounds: indexes run from {first} to "
    "{last}, both included.",
    "Поиск ни разу не заходит на {edges}. Проверьте условие на границы: индексы идут от {first} до "
    "{last} включительно.",
)
_RANK, _FILE = Text("rank {name}", "горизонталь {name}"), Text("file {name}", "вертикаль {name}")
_MISSING_JUMP = Text(
    "In {moves:move|moves} the search never makes the jump {jumps}. Check that all {count} jumps "
    "are listed, each once, and that the loop tries them all.",
    "За {moves:ход|хода|ходов} поиск ни разу не сделал прыжок {jumps}. Проверьте, что в списке "
    "все прыжки (их {count}) без повторов и что цикл перебирает их все.",
)
_OR = Text(" or ", " и ")


def of_omissions(search: SeenSearch, has_failed: bool) -> Conclusion | None:
    """Name the fault of a search that found no tour, if its omissions show one.

    It `has_failed` if it says so, or had to since there is no tour.
    """
    return (
        _one_short(search, has_failed)
        or _marks_not_undone(search)
        or _unused_edge(search)
        or _missing_jump(search)
    )


def of_jump_missed_in_spite_of_a_tour(search: SeenSearch) -> Conclusion | None:
    """The other jumps may find a tour by luck. In a long search, one is still plainly missed."""
    is_long = search.follower.moves >= _MOVES_OF_A_LONG_SEARCH and len(search.omissions) > 2
    missed = _missing_jump(search) if is_long else None
    return missed and replace(missed, sentences=(_TOUR_BY_LUCK, *missed.sentences))


def _one_short(search: SeenSearch, has_failed: bool) -> Conclusion | None:
    longest, recording = search.longest, search.recording
    if search.squares_short != 1 or not search.board.is_sure or search.reading.left_marked:
        return None
    [left] = set(search.board.points()) - {*search.unseen_start, *longest.path}
    has_ended = recording.end == "ended" and not recording.was_let_go
    if not (has_ended and search.follower.moves == longest.moves):
        return _of_a_last_square_never_marked(search)
    # A search that never steps back may simply be stuck there.
    could_go_on = search.backtracks or search.follower.piece.is_move(longest.path[-1], left)
    if has_failed or not could_go_on:
        return None
    squares = len(search.board.board)
    text = _ONE_SHORT.format(length=squares - 1, squares=squares, left=search.board.name(left))
    return Conclusion("wrong", (text,), "one_short", longest.line, moment=longest, wrong=(left,))


def _of_a_last_square_never_marked(search: SeenSearch) -> Conclusion | None:
    """A program that only counts tours may rightly leave their last squares unmarked."""
    lengths = {it.length for it in search.omissions}
    if lengths != {len(search.longest.path)}:
        return None
    return Conclusion("undecided", (_LAST_NEVER_MARKED,), moment=search.longest)


def _marks_not_undone(search: SeenSearch) -> Conclusion | None:
    visits, left_marked = search.follower.visits, search.reading.left_marked
    shuns_for_good = all(0 < it.earlier_visits == visits[it.target] for it in search.omissions)
    enters_each_once = all(visits[it] <= 1 for it in left_marked)
    lists_its_moves = bool(search.omissions) and _enters_only_listed_squares(search)
    never_clears = bool(left_marked) and (enters_each_once or lists_its_moves)
    shuns_what_it_left = shuns_for_good and bool(search.omissions)
    if not (shuns_what_it_left or (never_clears and _omits_only_old_squares(search))):
        return None
    if never_clears:
        point, (line, steps) = next(iter(left_marked.items()))
        steps += 1  # to show the step back too
    else:
        point, steps = search.omissions[0].target, search.omissions[0].steps
        line = next(
            (it.line for it in search.follower.steps if it.point == point), search.follower.line
        )
    text = _NOT_UNDONE.format(
        line=line_name(line, search.recording), square=search.board.name(point)
    )
    moment = search.moment_after(steps)
    return Conclusion("wrong", (text,), "marks_not_undone", line, moment=moment, wrong=(point,))


def _omits_only_old_squares(search: SeenSearch) -> bool:
    return all(it.earlier_visits for it in search.omissions)


def _enters_only_listed_squares(search: SeenSearch) -> bool:
    """Say whether the search moves only to squares that were new when it reached their origin.

    A program that first lists its moves enters such a square, even if it has been marked since.
    """
    first_entered: dict[Point, int] = {}
    path_entered: list[int] = []
    for time, step in enumerate(search.follower.steps):
        if step.point is None:
            path_entered.pop()
            continue
        if path_entered and first_entered.setdefault(step.point, time) < path_entered[-1]:
            return False
        path_entered.append(time)
    return True


def _unused_edge(search: SeenSearch) -> Conclusion | None:
    board = search.board
    entered = [point for point, times in search.follower.visits.items() if times]
    unused = [
        (axis, edge)
        for axis, numbers in enumerate(board.rectangle)
        for edge in (numbers[0], numbers[-1])
        if all(point[axis] != edge for point in entered)
    ]
    explained = (any(it.target[axis] == edge for axis, edge in unused) for it in search.omissions)
    if not (search.omissions and search.follower.moves >= _FEWEST_MOVES and all(explained)):
        return None
    edges = [_edge_name(board, axis, edge) for axis, edge in unused]
    numbers = board.rectangle[unused[0][0]]
    text = _UNUSED_EDGE.format(edges=joined(edges, ", "), first=numbers[0], last=numbers[-1])
    return _of_first_omission(search, "unused_edge", text)


def _edge_name(board: ProgramBoard, axis: int, edge: int) -> Text:
    first, *_, last = board.squares(
        it for it in itertools.product(*board.rectangle) if it[axis] == edge
    )
    if first.rank == last.rank:
        return _RANK.format(name=first.rank + 1)
    return _FILE.format(name=file_name(first.file))


def _missing_jump(search: SeenSearch) -> Conclusion | None:
    follower = search.follower
    missing = sorted({offset(it.origin, it.target) for it in search.omissions})
    is_plain = 0 < len(missing) <= _MOST_MISSING_JUMPS and follower.moves >= _FEWEST_MOVES
    if not is_plain or follower.jumps_made.intersection(missing):
        return None
    jumps = named(list(map(search.jump_name, missing)), _OR)
    text = _MISSING_JUMP.format(moves=follower.moves, jumps=jumps, count=len(follower.piece.jumps))
    return _of_first_omission(search, "missing_jump", text)


def _of_first_omission(search: SeenSearch, fault: SearchFault, text: Text) -> Conclusion:
    first = search.omissions[0]
    name, moment = search.board.name, search.moment_after(first.steps)
    passed_by = _PASSED_BY.format(origin=name(first.origin), target=name(first.target))

    better = search.board.squares([first.target])
    return Conclusion("wrong", (passed_by, text), fault, moment.line, moment=moment, better=better)
