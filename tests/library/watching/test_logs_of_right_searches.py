"""A right search is not blamed for how its log is written, whatever its piece."""

import itertools
from pathlib import Path

import pytest

import horse
from support import pieces, reference, students

LEAPS = pieces.NAMED | {"knight": [(1, 2)]}
WORDINGS = [
    "{move}: {row} {column}",
    "({row}, {column}) is move {move}",
    "{row} {column}",
    "{indent}{row} {column}",
    "{move} {number}",
    "{number}",
]


def entered(jumps, squares, path):
    """Yield each path that plain backtracking enters, and return whether it ends in a tour."""
    yield path
    if len(path) == len(squares):
        return True
    for down, across in jumps:
        square = path[-1][0] + down, path[-1][1] + across
        is_free = square in squares and square not in path
        if is_free and (yield from entered(jumps, squares, [*path, square])):
            return True
    return False


def log_of(piece, side, start, wording):
    lines, jumps = [], sorted(reference.jumps_of(LEAPS[piece]))
    for path in entered(jumps, reference.squares_of(side, side), [start]):
        (row, column), move = path[-1], len(path)
        fields = {"row": row, "column": column, "number": row * side + column}
        lines.append(wording.format(move=move, indent=" " * move, **fields))
    return lines


@pytest.mark.parametrize("wording", WORDINGS)
@pytest.mark.parametrize(("side", "start"), [(5, (0, 0)), (5, (2, 2)), (12, (0, 0))])
@pytest.mark.parametrize("piece", ["king", "wazir"])
def test_a_moves_number_is_not_taken_for_a_step(piece, side, start, wording):
    lines = log_of(piece, side, start, wording)
    Path("search.log").write_text("\n".join(lines) + "\n")
    found = horse.watch("search.log", horse.Board(side, piece=piece))
    assert (found.ending, found.fault, found.moves) == ("tour", None, len(lines) - 1)


@pytest.mark.parametrize("piece", ["king", "wazir"])
def test_a_flat_list_is_followed_for_a_piece_that_steps(piece):
    students.student("flat", jumps=reference.jumps_of(pieces.NAMED[piece]))
    found = horse.watch("mine.py", horse.Board(5, piece=piece), time_limit=120)
    assert (found.ending, found.fault) == ("tour", None)


@pytest.mark.parametrize("wording", WORDINGS[:3])
def test_a_long_log_needs_no_line_break_at_its_end(wording):
    lines = log_of("knight", 5, (0, 0), wording)
    assert len(lines) > 1000
    Path("search.log").write_text("\n".join(lines))
    found = horse.watch("search.log", horse.Board(5))
    assert (found.ending, found.fault) == ("tour", None)


def test_a_search_that_is_understood_only_midway_is_not_blamed():
    jumps = [(1, -1), (1, 0), (-1, -1), (-1, 1), (0, 1), (0, -1), (-1, 0), (1, 1)]
    paths = itertools.islice(entered(jumps, reference.squares_of(10, 5), [(4, 3)]), 3000)
    Path("search.log").write_text("".join("{} {}\n".format(*path[-1]) for path in paths))
    assert horse.watch("search.log", horse.Board(5, 10, piece="king")).fault is None
