"""Each classic fault is put into programs of several styles, and must be named with its line."""

import subprocess
import sys
from pathlib import Path

import pytest

import horse
from support.students import JUMPS, STYLES, plain_search, student, write

# No test here waits for the limit unless it says so, so a slow machine may have all this.
AMPLE = 120
styles = pytest.mark.parametrize("style", STYLES)
NAMES = {
    "grid": {"board"},
    "attributes": {"self.path", "knight.path"},
    "copied": {"path"},
    "loop": {"stack"},
    "numpy": {"board"},
    "flat": {"order"},
}


def watch(*words, **options):
    return horse.watch(list(words or ["mine.py"]), **{"time_limit": AMPLE, **options})


@styles
def test_a_right_program_is_followed_move_for_move(style):
    student(style)
    found = watch()
    assert (found.ending, found.fault, found.line, found.deepest) == ("tour", None, None, 25)
    assert (found.moves, found.backs) == plain_search(5, (0, 0))
    assert found.followed in NAMES[style]


@styles
@pytest.mark.parametrize("fault", ["illegal_jump", "wraps", "revisits", "start_not_marked"])
def test_a_wrong_move_is_named_with_its_line(style, fault):
    line = student(style, fault, size=8, start=(3, 4))
    found = watch()
    assert (found.fault, found.line, found.ending) == (fault, line, "stopped")
    assert found.message.startswith(f"Line {line} moved from ")


@styles
@pytest.mark.parametrize("fault", ["marks_not_undone", "one_short"])
def test_a_fault_that_ends_the_search_early_is_named_with_the_marking_line(style, fault):
    line = student(style, fault)
    found = watch()
    assert (found.fault, found.line, found.ending) == (fault, line, "stopped")


@styles
@pytest.mark.parametrize(
    ("fault", "changes", "words"),
    [
        ("missing_jump", {"jumps": JUMPS[1:-1]}, "never makes the jump"),
        ("unused_edge", {"inside": "0 < r < N and 0 < c < N"}, "never moves to rank 5, file a"),
    ],
)
def test_a_move_that_is_never_tried_is_named_with_the_line_that_gave_up(
    style, fault, changes, words
):
    move = student(style, **changes)
    found = watch()
    assert (found.fault, words in found.message) == (fault, True)
    line = Path("mine.py").read_text().split("\n")[found.line - 1]
    assert found.line == move or any(it in line for it in ("= -1", "= 0", "pop()")), line


def test_the_first_wrong_step_is_the_one_that_is_told():
    student(fault="wraps", size=8)
    found = watch()
    assert "from g8 (0, 6) to f2 (6, 5). Index -1 is the far edge" in found.message
    assert (found.moves, found.backs) == (9, 0)


def test_a_jump_that_is_missing_is_named_even_if_a_tour_is_found_by_luck():
    student(fault="missing_jump")
    found = watch()
    assert (found.ending, found.fault) == ("tour", "missing_jump")
    assert "(2, 1)" in found.message


def test_clearing_the_wrong_square():
    student()
    source = Path("mine.py").read_text().replace("board[nr][nc] = -1", "board[r][c] = -1  # move")
    line = write(source.replace("step  # move", "step"))
    found = watch()
    assert (found.fault, found.line) == ("marks_not_undone", line)


def test_a_step_past_the_far_edge_where_no_grid_stops_it():
    line = student("copied", size=6, inside="0 <= r <= N and 0 <= c <= N")
    found = watch(time_limit=2)
    assert (found.fault, found.line) == ("wraps", line)


def test_a_hang_is_explained_by_the_move_that_lost_the_tour():
    student(size=8, start=(3, 4))
    found = watch(time_limit=5)
    assert (found.ending, found.fault, found.line) == ("limit", "lost_early", None)
    opening = _first_moves(found.lost_at)
    assert horse.solve(horse.Board(), after=opening[:-1]).complete
    with pytest.raises(horse.NoTour):
        horse.solve(horse.Board(), after=opening)
    assert "Warnsdorff" in found.message


@pytest.mark.parametrize(
    ("log", "command", "jumps"),
    [("", [], JUMPS), ("print(n, r, c), ", [sys.executable], [it[::-1] for it in JUMPS])],
)
def test_a_search_that_runs_out_of_time_with_its_tour_in_reach_is_not_blamed(log, command, jumps):
    # The sum keeps even a fast machine from getting there.
    student(size=6, jumps=jumps, log=f"(lambda n, r, c: ({log}sum(range(3000))))")
    found = watch(*command, "mine.py", time_limit=3)
    moves, _ = plain_search(6, (0, 0), jumps)
    assert (found.ending, found.fault, found.lost_at) == ("limit", None, None)
    assert f"its tour after {moves:,} moves" in found.message


def test_the_tour_of_warnsdorffs_rule_is_foretold_too():
    write(f"""
        import sys
        def around(r, c):
            ways = [(r + a, c + b) for a, b in {JUMPS}]
            return [it for it in ways if 0 <= it[0] < 7 and 0 <= it[1] < 4 and it not in path]
        def go(square):
            global moves
            path.append(square)
            moves += 1 + 0 * sum(range(int(sys.argv[1])))
            ways = sorted(around(*square), key=lambda it: len(around(*it)))
            if len(path) == 28 or any(map(go, ways)):
                return True
            path.pop()
        path, moves = [], -1
        go((0, 0))
        print(moves)
    """)
    moves = int(subprocess.check_output([sys.executable, "mine.py", "0"]))
    found = watch("mine.py", "10000", time_limit=4)
    assert (found.ending, found.fault) == ("limit", None)
    assert f"its tour after {moves:,} moves" in found.message


def _first_moves(count):
    path = [(3, 4)]
    while len(path) < count:
        onward = ((path[-1][0] + dr, path[-1][1] + dc) for dr, dc in JUMPS)
        path.append(next(it for it in onward if 0 <= min(it) <= max(it) < 8 and it not in path))
    return [(column, 7 - row) for row, column in path]


def test_searching_on_where_no_tour_exists():
    student(size=7, start=(0, 1))
    found = watch(time_limit=4)
    assert (found.ending, found.fault) == ("limit", "no_tour")
    assert "b7 (0, 1)" in found.message


def test_a_crash_is_told_with_its_line():
    student(inside="0 <= r and 0 <= c", size=8)
    found = watch()
    assert (found.ending, found.fault, found.line, found.followed) == ("crashed", None, 12, "board")
    assert "IndexError" in found.message


def test_rows_that_are_one_list():
    student()
    write(Path("mine.py").read_text().replace("[[-1] * N for _ in range(N)]", "[[-1] * N] * N"))
    found = watch()
    assert (found.line, found.fault) == (21, None)
    assert "the same list for every row" in found.message


LOOKING_AHEAD = f"""
board = [[0] * 6 for _ in range(6)]
def free(r, c):
    ways = [(r + a, c + b) for a, b in {JUMPS}]
    return [(r, c) for r, c in ways if 0 <= r < 6 > c >= 0 and not board[r][c]]
def onward(square, n):
    board[square[0]][square[1]] = n
    count = len(free(*square))
    board[square[0]][square[1]] = 0
    return count
here, board[0][0] = (0, 0), 1
for n in range(2, 37):
    ways = [it for it in free(*here) if onward(it, n) >= 0]
    if ways:
        here = min(ways, key=lambda it: onward(it, n))
        board[here[0]][here[1]] = n
"""


@pytest.mark.parametrize(
    ("old", "new", "ending", "fault"),
    [
        ("", "", "tour", None),
        ("37", "36", "stopped", "one_short"),
        ("n) >= 0", "n) > 0", "stopped", "one_short"),
    ],
)
def test_a_mark_that_only_looks_ahead_makes_no_tour(old, new, ending, fault):
    write(LOOKING_AHEAD.replace(old, new))
    found = watch()
    assert (found.ending, found.fault) == (ending, fault)


def test_a_board_from_1_whose_bound_lets_row_0_in():
    student(size=6, start=(1, 1), inside="0 <= r <= 5 and 1 <= c <= 5")
    write(
        Path("mine.py")
        .read_text()
        .replace("N * N", "25")
        .replace("N, ROW, COL = 6,", "ROW, COL =")
        .replace("* N", "* (5 + 1)")
        .replace("(N)", "(5 + 1)")
    )
    assert watch().fault == "wraps"


def test_the_search_on_a_later_board_is_followed_if_the_first_has_no_tour():
    student(size=4)
    source = Path("mine.py").read_text()
    write(
        source
        + source.replace("N, ROW, COL = 4", "N, ROW, COL = 5").split("def inside")[0]
        + source[source.index("board = [[") :]
    )
    assert (watch().ending, watch().deepest) == ("tour", 25)


LOGS = {
    "numbered": 'lambda n, r, c: print(f"step {n}: ({r}, {c})", file=__import__("sys").stderr)',
    "bare": "lambda n, r, c: print(r, c)",
    "names": 'lambda n, r, c: print("to", chr(97 + c) + str(r + 1))',
    "indented": 'lambda n, r, c: print(" " * n + f"visit [{r}][{c}]")',
    "no start": 'lambda n, r, c: n and print(f"{r},{c}")',
    "boards": 'lambda n, r, c: print(*(" ".join(map(str, it)) for it in board), "", sep="\\n")',
}


@pytest.mark.parametrize("log", LOGS)
def test_a_right_program_is_followed_by_what_it_prints(log):
    student(log=f"({LOGS[log]})")
    found = watch(sys.executable, "mine.py")
    assert (found.followed, found.ending, found.fault, found.deepest) == (None, "tour", None, 25)
    assert (found.moves, found.backs) == plain_search(5, (0, 0))


@pytest.mark.parametrize("log", ["numbered", "bare", "boards"])
@pytest.mark.parametrize(
    "fault", ["illegal_jump", "wraps", "revisits", "marks_not_undone", "one_short"]
)
def test_a_fault_shows_in_what_is_printed(log, fault):
    student(fault=fault, log=f"({LOGS[log]})")
    found = watch(sys.executable, "mine.py")
    assert (found.fault, found.line) == (fault, None)


@pytest.mark.parametrize(
    ("undo", "fault"), [("pass", "marks_not_undone"), ("board[r][c] = 0", None)]
)
@pytest.mark.parametrize("start", [(0, 0), (2, 2)])
def test_a_search_that_first_lists_its_moves_must_undo_its_marks_too(undo, fault, start):
    line = write(f"""
        board = [[0] * 5 for _ in range(5)]
        def go(r, c, n):
            board[r][c] = n  # move
            ways = [(r + down, c + across) for down, across in {JUMPS}]
            free = [(r, c) for r, c in ways if 0 <= r < 5 and 0 <= c < 5 and not board[r][c]]
            if n == 25 or any(go(*it, n + 1) for it in free):
                return True
            {undo}
        print(board if go(*{start}, 1) else "No solution")
    """)
    found = watch()
    assert (found.fault, found.line) == (fault, fault and line)
