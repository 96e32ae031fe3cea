import itertools
import json
import random
import re

import pytest

import horse
from horse.library.available_memory import available_memory
from horse.library.language import Text
from horse.library.model.goal import Goal
from horse.library.model.task import Task
from horse.library.solving.counting import SlicedCount, roughly
from support import reference
from support.reference import as_cycle, name, points, squares_of

QUICK_ROWS = [row for row in reference.table("counts.tsv") if int(row["count"]) < 10**11]


@pytest.mark.parametrize("row", QUICK_ROWS, ids=lambda row: f"{row['size']}-{row['kind']}")
def test_published_counts(row):
    board, closed = horse.Board(*map(int, row["size"].split("x"))), row["kind"] == "closed"
    assert horse.count(board, closed=closed) == int(row["count"])
    if int(row["count"]) < 70_000:
        tours = [tour.indices.tobytes() for tour in horse.tours(board, closed=closed)]
        assert len(set(tours)) == len(tours) == int(row["count"])


def test_counts_by_start(command):
    each = json.loads(command("count", "--size", "5", "--per-square", "--format", "json").out)
    starts = each["per_square"]
    assert (each["count"], starts["a1"], starts["c3"]) == (1728, 304, 64)
    assert sorted(starts.values()) == [0] * 12 + [56] * 8 + [64] + [304] * 4
    assert horse.count(horse.Board(6), "a1") == 524_486


def test_listing_and_counting_agree_with_trying_everything():
    rng, with_tours = random.Random(6), 0
    for _ in range(1500):
        task = reference.random_task(rng, [1, 3, 4, 4, 5, 5], most_squares=18)
        width, height, holes, opening, end, closed = task
        board = horse.Board(width, height, map(name, holes))
        listed = horse.tours(board, closed=closed, end=end and name(end), after=map(name, opening))
        listed = [tuple(points(tour)) for tour in listed]
        squares = squares_of(width, height, holes)
        expected = set(map(tuple, reference.every_tour(squares, opening, end, closed)))
        identity = as_cycle if closed else tuple
        assert set(listed) <= expected, task
        assert (
            len(listed) == len(set(map(identity, listed))) == len(set(map(identity, expected)))
        ), task
        counted = horse.count(board, closed=closed, end=end and name(end), after=map(name, opening))
        assert counted == len(listed), task
        with_tours += bool(listed)
    assert with_tours > 100


@pytest.mark.parametrize("size", [(8, 8), (30, 4), (3, 60), (60, 60)])
def test_the_first_of_countless_tours_come_at_once(size):
    tours = list(itertools.islice(horse.tours(horse.Board(*size), "a1"), 300))
    assert len(set(tours)) == 300
    for tour in tours[::60]:
        reference.assert_tour(points(tour), squares_of(*size), [(0, 0)])


def test_a_count_too_large_for_any_machine_word():
    """Splitting by start shares no sum with counting at once."""
    board = horse.Board(3, 70)
    total = horse.count(board)
    assert total > 2**64
    assert total == sum(horse.count(board, square) for square in board)


def test_a_count_of_thousands_of_digits_is_printed(command):
    result = command("count", "--size", "3x12000", "--closed")
    assert result.status == 0
    assert max(map(len, result.out.split())) > 4300


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size 8x20 --memory-limit 0.05", "memory limit of 0.05 GB"),
        ("--size 5x90000 --time-limit 0.3", "time limit of 0.3 s"),
        ("--size 11", "shorter side is at most 10"),
        ("--size 100", "shorter side is at most 10"),
    ],
)
def test_a_count_past_a_limit_is_undecided(command, options, cause):
    result = command("count", *options.split())
    assert (result.status, result.out) == (3, "")
    assert cause in result.err


def test_a_count_past_its_time_limit_gives_an_estimate_and_the_option_to_allow_it(command):
    result = command("count", "--size", "3x900000", "--time-limit", "100")
    assert (result.status, result.out) == (3, "")
    assert re.search(r"would take about \d+ (minutes|hours|days)", result.err)
    assert "--time-limit inf" in result.err


@pytest.mark.parametrize(
    ("seconds", "english", "russian"),
    [
        (0.4, "1 second", "1 секунду"),
        (104, "100 seconds", "100 секунд"),
        (400, "7 minutes", "7 минут"),
        (7700, "3 hours", "3 часа"),
        (1e12, "32,000 years", "32 000 лет"),
    ],
)
def test_an_estimate_is_rounded(seconds, english, russian):
    assert roughly(seconds) == Text(english, russian)


def test_memory_changes_only_how_a_count_is_made():
    shares = []
    assert horse.count(horse.Board(7, 6), memory_limit=12e6, progress=shares.append) == 779_938_932
    assert shares == sorted(shares)
    assert 0.5 < shares[-1] <= 1


@pytest.mark.parametrize(
    ("membership", "limits"),
    [
        ("0::/", {"memory.max": "5000"}),
        ("0::/hub/ann", {"hub/ann/memory.max": "max", "hub/memory.max": "5000"}),
        ("5:cpu:/\n4:memory:/lab", {"memory/lab/memory.limit_in_bytes": "5000"}),
    ],
)
def test_a_container_limits_the_memory_of_a_count(membership, limits, tmp_path):
    assert available_memory(tmp_path) > 5000
    files = {f"sys/fs/cgroup/{name}": limit for name, limit in limits.items()}
    for file, text in {"proc/self/cgroup": membership, **files}.items():
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(text + "\n")
    assert available_memory(tmp_path) == 5000


def test_a_board_with_no_tour_counts_zero_however_wide():
    assert horse.count(horse.Board(999), closed=True) == 0


def in_slices(board, after, goal):
    count = SlicedCount(Task(board, Task.given(board, after=after).opening, goal))
    while not count.advance(0.001):
        pass
    return count.tours


@pytest.mark.parametrize("size", [(5, 5), (6, 5), (3, 10)])
def test_the_finishes_of_an_opening_are_as_many_as_exhaustive_search_finds(size):
    rng, board, squares = random.Random(1), horse.Board(*size), reference.squares_of(*size)
    counts = set()
    for seed in range(90):
        tour = horse.solve(board, closed=seed % 3 == 1 and len(board) % 2 == 0, seed=seed)
        after = list(tour)[: rng.randint(len(board) - 20, len(board))]
        end = rng.choice([tour[-1], tour[-1], tour[-3], tour[0]]) if seed % 2 else None
        goal = Goal(closed=seed % 3 == 1, end=end)
        expected = sum(
            (not goal.closed or reference.is_jump(path[-1], path[0]))
            and (end is None or [path[-1]] == reference.points([end]))
            for path in reference.every_tour(squares, reference.points(after))
        )
        assert in_slices(board, after, goal) == expected
        counts.add(expected)
    assert len(counts) > 3


def test_finishes_that_are_slow_to_count_are_not_counted():
    assert in_slices(horse.Board(), list(horse.Tour(horse.Board(), "a1 b3")), Goal()) is None


@pytest.mark.parametrize("closed", [False, True])
def test_the_counts_after_each_move_add_up_to_the_count_before(closed):
    board = horse.Board()
    after = list(horse.solve(board, "e4", closed=closed, seed=5))[:24]
    moves = set(board.moves(after[-1])) - set(after)
    each = [horse.count(board, closed=closed, after=[*after, move]) for move in moves]
    assert sum(each) == horse.count(board, closed=closed, after=after) > 500


def test_the_command_counts_after_an_opening_and_to_an_end(command):
    options = ["--size", "5", "--after", "a1 b3", "--end", "e5"]
    listed = len(command("solve", "--all", *options).out.splitlines())
    assert listed > 1
    assert f"of 5x5 after a1 b3 to e5: {listed} " in command("count", *options).out
    as_json = json.loads(command("count", *options, "--format", "json").out)
    assert (as_json["count"], as_json["after"], as_json["end"]) == (listed, ["a1", "b3"], "e5")
    for bad, cause in (("--start c3", "begin with a1"), ("--per-square", "takes no --end")):
        result = command("count", *options, *bad.split())
        assert (result.status, cause in result.err) == (2, True)


@pytest.mark.parametrize("size", [(5, 5), (3, 30), (1, 1), (100, 100)])
def test_lines_written_in_batches_are_those_of_single_tours(command, size):
    tours = itertools.islice(horse.tours(horse.Board(*size)), 20 if size[0] > 5 else 1500)
    expected = [" ".join(map(str, tour)) for tour in tours]
    options = ["--size", "{}x{}".format(*size), "--limit", str(len(expected))]
    assert command("solve", "--all", *options).out.splitlines() == expected
