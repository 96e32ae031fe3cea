import itertools
import random
from collections import Counter

import pytest

import horse
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.solving.reason_wording import WORDING
from support import reasons, reference
from support.reference import name, points, squares_of


def verdict(width, height, holes=(), opening=(), end=None, closed=False, **options):
    """`tour` or the kind of the reason, after checking either independently."""
    board = horse.Board(width, height, [horse.Square(*hole) for hole in holes])
    squares, after = squares_of(width, height, holes), [horse.Square(*at) for at in opening]
    try:
        tour = horse.solve(board, None, end and horse.Square(*end), closed, after, **options)
    except horse.NoTour as answer:
        reason = answer.reason
    else:
        path = [divmod(index, width)[::-1] for index in tour.indices]
        reference.assert_tour(path, squares, opening, end, closed)
        return "tour"
    reasons.assert_true(reason, width, height, squares, list(opening), end, closed)
    assert "{" not in reason.explain("en") + reason.explain("ru")
    return reason.kind


@pytest.mark.parametrize("width", range(1, 13))
def test_every_start_to_12x12_agrees_with_the_known_results(width):
    for height in range(1, 13):
        for start in squares_of(width, height):
            found = [verdict(width, height, (), [start], closed=c) == "tour" for c in (False, True)]
            known = [
                reference.has_open_tour(width, height, start),
                reference.has_closed_tour(width, height),
            ]
            assert found == known, (width, height, start)


def test_positions_that_two_other_solvers_agree_on():
    for row in reference.table("positions.tsv"):
        holes, opening, end = (points(row[key].strip("-")) for key in ("holes", "moves", "end"))
        size = map(int, row["size"].split("x"))
        found = verdict(*size, holes, opening, end[0] if end else None, row["kind"] == "closed")
        assert (found == "tour") == (row["tour"] == "yes"), row


def test_verdicts_match_exhaustive_search_and_every_kind_of_reason_is_true():
    rng, kinds = random.Random(1), Counter()
    for _ in range(6000):
        task = reference.random_task(rng, [1, 2, 3, 3, 4, 4, 4, 5, 5], most_squares=17)
        width, height, holes, *wanted = task
        exists = any(reference.every_tour(squares_of(width, height, holes), *wanted))
        kind = verdict(*task, seed=rng.choice([None, rng.randrange(99)]))
        assert (kind == "tour") == exists, task
        kinds[kind] += 1
    assert set(kinds) | {"exhausted"} | reasons.OF_SYMMETRY | reasons.OF_OTHER_PIECES == {
        "tour"
    } | {kind.split()[0] for kind in WORDING if "clue" not in kind}
    assert kinds["tour"] > 200


@pytest.mark.parametrize("side", [6, 8, 12])
def test_reasons_are_true_in_careless_play(side):
    rng, kinds = random.Random(side), Counter()
    for _ in range(400):
        opening = reference.careless_game(rng, squares_of(side, side), care=0.75)
        kinds[verdict(side, side, (), opening, closed=rng.random() < 0.3)] += 1
    assert 50 < kinds["tour"] < 350


def test_every_opening_of_a_tour_can_be_finished():
    """The surest way to catch a wrong "no" on boards too large to search."""
    rng, checked = random.Random(2), 0
    for seed in range(300):
        width, height, holes, *_ = reference.random_task(rng, range(3, 20), most_squares=400)
        try:
            tour = horse.solve(horse.Board(width, height, map(name, holes)), seed=seed)
        except horse.NoTour:
            continue
        path = points(tour)
        for length in (0, 1, rng.randrange(len(path)), len(path)):
            assert verdict(width, height, holes, path[:length], path[-1], tour.closed) == "tour"
        checked += 1
    assert checked > 150


def test_cases_from_public_reports():
    assert [verdict(7, 7, (), points(s)) for s in ("a2", "b7", "e5")] == [
        *["colour_rare"] * 2,
        "tour",
    ]
    assert {verdict(6, 6, (), [start]) for start in squares_of(6, 6)} == {"tour"}
    assert verdict(20, 4, closed=True) == "four_wide_closed"


def test_no_tour_says_why_with_the_counts():
    with pytest.raises(
        horse.NoTour, match="25 squares of one colour and 24 of the other"
    ) as caught:
        horse.solve(horse.Board(7), "a2")
    assert caught.value.reason == horse.Reason("colour_rare", (horse.Square(0, 1),), (25, 24))
    assert "25 клеток одного цвета" in caught.value.reason.explain("ru")


def test_the_same_call_gives_the_same_tour_on_every_machine():
    def first_moves(**options):
        return " ".join(map(str, horse.solve(horse.Board(8), "e4", **options)[:8]))

    assert first_moves() == "e4 g5 h7 f8 d7 b8 a6 c7"
    assert first_moves(closed=True) == "e4 c5 b7 d6 c4 a5 c6 d8"
    assert first_moves(seed=7) == "e4 f6 d5 e3 c4 a5 b7 d6"


@pytest.mark.parametrize("side", [8, 20, 50])
def test_seeds_give_other_tours(side):
    assert len({horse.solve(horse.Board(side), "a1", seed=seed) for seed in range(10)}) == 10


@pytest.mark.parametrize("width", range(3, 41))
def test_every_size_to_40x40(width):
    rng = random.Random(width)
    for height in range(3, 41):
        for closed in (False, True):
            start = rng.randrange(width), rng.randrange(height)
            known = (
                reference.has_closed_tour(width, height)
                if closed
                else reference.has_open_tour(width, height, start)
            )
            assert (verdict(width, height, (), [start], closed=closed) == "tour") == known


@pytest.mark.parametrize("side", [41, 52, 59, 60, 64, 66, 72, 74, 80, 101, 201])
def test_corner_starts_where_other_solvers_stall(side):
    for corner in itertools.product((0, side - 1), repeat=2):
        assert verdict(side, side, (), [corner]) == "tour"


def test_seeded_large_and_narrow_boards():
    rng = random.Random(3)
    for _ in range(24):
        short = rng.choice([3, 4, 5, rng.randrange(6, 150)])
        width, height = rng.sample([short, rng.randrange(1000, 30_000) // short + 41], 2)
        start = rng.randrange(width), rng.randrange(height)
        found = verdict(width, height, (), [start], seed=rng.choice([None, 5]))
        assert (found == "tour") == reference.has_open_tour(width, height, start)


def test_100x100_with_holes_an_end_or_an_opening():
    holes = [(file, rank) for file in range(10, 90, 8) for rank in range(10, 80, 7)]
    assert verdict(100, 100, holes, closed=True) == "tour"
    assert verdict(100, 100, holes, [(0, 0)], end=(50, 51)) == "tour"
    assert verdict(100, 100, (), points("e5 g6 i7 k8"), closed=True) == "tour"


@pytest.mark.parametrize(
    ("size", "start", "kind"),
    [
        ((9999, 9999), "a2", "colour_rare"),
        ((4, 25_000_000), "b7", "four_wide_inner"),
        ((50_000_000, 2), "a1", "narrow"),
    ],
)
def test_the_largest_boards_get_their_reason_with_no_search(size, start, kind):
    with pytest.raises(horse.NoTour) as caught:
        horse.solve(horse.Board(*size), start, time_limit=1e-9)
    assert caught.value.reason.kind == kind


def test_limits_leave_it_undecided():
    with pytest.raises(horse.Undecided, match="time limit"):
        horse.solve(horse.Board(500, 500, ["e5", "e6"]), time_limit=1e-6)
    with pytest.raises(horse.Undecided, match="10,000,000 squares"):
        horse.solve(horse.Board(5000, 5000, ["e5", "e6"]))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"after": "a1 b3 c4"}, "move 3: b3 to c4 is not a knight's move"),
        ({"after": ["a1", "b3", "a1"]}, "move 3: a1 is visited twice"),
        ({"after": "a1 b3 d4"}, "move 3: d4 is a hole"),
        ({"after": "g8 i7"}, "move 2: i7 is off the 8x8 board"),
        ({"after": 5}, "not a list of squares"),
        ({"start": "c3", "after": "a1"}, "the start is c3, but the moves begin with a1"),
        ({"start": "a0"}, "'a0' is not a square"),
        ({"start": (0, 0, 0)}, "is not a square"),
        ({"end": "d4"}, "d4 is a hole"),
        ({"seed": "x"}, "whole number"),
        ({"time_limit": 0}, "above 0"),
        ({"time_limit": float("nan")}, "above 0"),
        ({"method": "magic"}, "no method 'magic'"),
        ({"method": "plain", "order": "1,2"}, "each of the 8 jumps once"),
        ({"method": "plain", "seed": 1}, "nothing random"),
        ({"method": "classic", "order": reference.TEXTBOOK_ORDER}, "takes no order"),
        ({"method": "neural", "after": "a1 b3"}, "no opening"),
    ],
)
def test_bad_arguments_name_their_cause(options, message):
    with pytest.raises(ValueError, match=message):
        horse.solve(horse.Board(8, 8, ["d4"]), **options)


@pytest.mark.parametrize("puzzle_name", BUILT_IN_TASKS)
def test_each_puzzle_is_solved_or_refuted(puzzle_name):
    board, closed = BUILT_IN_TASKS[puzzle_name].board, BUILT_IN_TASKS[puzzle_name].goal.closed
    found = verdict(board.width, board.height, points(board.holes), closed=closed)
    assert found == ("bottleneck" if puzzle_name == "riddle" else "tour")


@pytest.mark.parametrize("row", reference.table("hard-boards.tsv"), ids=lambda row: row["size"])
def test_boards_that_are_long_and_thin_somewhere(row):
    size, start = tuple(map(int, row["size"].split("x"))), row["start"].strip("-")
    board, squares = horse.Board(*size, row["holes"]), squares_of(*size, points(row["holes"]))
    listed = list(itertools.islice(horse.tours(board, after=start), 3))
    if row["tour"] == "no":
        with pytest.raises(horse.NoTour):
            horse.solve(board, after=start)
    else:
        listed.append(horse.solve(board, after=start))
    assert len(listed) == 4 * (row["tour"] == "yes")
    for tour in listed:
        reference.assert_tour(points(tour), squares, points(start))
