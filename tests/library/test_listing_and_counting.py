import itertools
import json
import random

import pytest

import horse
from horse.library.available_memory import available_memory
from horse.library.model.goal import Goal
from horse.library.solving.counting import count_finishes
from support import reference
from support.reference import name, points, squares_of

SLOW_ROWS = {
    ("7x6", "open"),
    ("7x7", "open"),
    ("8x8", "open"),
    ("8x7", "closed"),
    ("8x8", "closed"),
}


def as_cycle(path):
    return frozenset(map(frozenset, zip(path, [*path[1:], path[0]], strict=True)))


@pytest.mark.parametrize(
    "row",
    [row for row in reference.table("counts.tsv") if (row["size"], row["kind"]) not in SLOW_ROWS],
    ids=lambda row: f"{row['size']}-{row['kind']}",
)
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
        if end is None and len(opening) <= 1:
            assert horse.count(board, *map(name, opening), closed=closed) == len(listed), task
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
        ("--size 8 --memory-limit 0.05", "memory limit of 0.05 GB"),
        ("--size 5x90000 --time-limit 0.3", "time limit of 0.3 s"),
        ("--size 11", "shorter side is at most 10"),
        ("--size 100", "shorter side is at most 10"),
    ],
)
def test_a_count_past_a_limit_is_undecided(command, options, cause):
    result = command("count", *options.split())
    assert (result.status, result.out) == (3, "")
    assert cause in result.err


def test_a_hopeless_count_is_refused_before_its_memory_is_used():
    shares = []
    with pytest.raises(horse.Undecided, match="memory"):
        horse.count(horse.Board(), memory_limit=1.2e9, progress=shares.append)
    # Filling that memory would take it into the third row, past 0.025.
    assert 0 < shares[-1] < 0.024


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
        assert count_finishes(board, goal, after) == expected
        counts.add(expected)
    assert len(counts) > 3


def test_finishes_that_are_slow_to_count_are_not_counted():
    assert count_finishes(horse.Board(), Goal(), list(horse.Tour(horse.Board(), "a1 b3"))) is None
