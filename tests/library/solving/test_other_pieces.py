"""Generated pieces on small boards with holes, against trying everything.

`--hypothesis-profile thorough` makes some forty times as many tasks.
"""

import itertools
import random
from collections import Counter

import hypothesis
import pytest

import horse
from support import pieces, reasons, reference
from support.reference import as_cycle, every_tour, points, squares_of

TASKS = 100 * hypothesis.settings().max_examples


def board_of(width, height, squares, leaps):
    return horse.Board(width, height, squares_of(width, height) - squares, piece=leaps)


def answer(board, **terms):
    try:
        return points(horse.solve(board, **terms))
    except horse.NoTour as refusal:
        reason = refusal.reason
    assert "{" not in reason.explain("en") + reason.explain("ru")
    return reason


def listed(board, **terms):
    return [points(tour) for tour in horse.tours(board, **terms)]


def generated(seed, most_squares, symmetries=(None,)):
    """Yield boards while the reference moves as their piece does."""
    rng = random.Random(seed)
    for _ in range(TASKS):
        leaps, symmetry = pieces.random_leaps(rng), rng.choice(symmetries)
        most = most_squares + 4 * (len(reference.jumps_of(leaps)) == 4)
        with reference.moving_as(leaps):
            width, height, squares = pieces.random_shape(rng, rng.randint(4, most), symmetry)
            yield rng, board_of(width, height, squares, leaps), squares, symmetry


def test_solving_listing_and_counting_agree_with_trying_everything():
    kinds = Counter()
    for rng, board, squares, _ in generated(1, most_squares=8):
        opening = pieces.wander(rng, squares, 3)[: rng.choice([0, 0, 1, 1, 2, 3])]
        end, closed = rng.choice([None, None, rng.choice(sorted(squares))]), rng.random() < 0.4
        terms = {"after": opening, "end": end, "closed": closed}
        tours = list(every_tour(squares, opening, end, closed))

        found = answer(board, seed=rng.choice([None, 7]), **terms)
        if isinstance(found, list):
            assert found in tours, (board, terms)
        else:
            assert not tours, (board, terms)
            reasons.assert_true(found, board.width, board.height, squares, opening, end, closed)
        kinds["tour" if tours else found.kind] += 1

        identity = as_cycle if closed else tuple
        wanted = Counter(set(map(identity, tours)))
        assert Counter(map(identity, listed(board, **terms))) == wanted, (board, terms)
        assert horse.count(board, **terms) == len(wanted), (board, terms)
        drawn = itertools.islice(horse.tours(board, random=True, seed=1, **terms), 3)
        assert sum(points(tour) in tours for tour in drawn) == min(len(wanted), 3)
    assert kinds["tour"] > TASKS // 4
    assert {"colour_kept", "forced_moves", "dead_ends", "parts"} <= set(kinds)


def test_symmetric_tours_agree_with_trying_everything():
    kinds = Counter()
    for rng, board, squares, symmetry in generated(2, 10, ["half", "half", "quarter"]):
        size, start = (board.width, board.height), rng.choice(sorted(squares))
        closed = every_tour(squares, [start], closed=True)
        tours = [tour for tour in closed if reference.is_symmetric(tour, *size, symmetry)]
        terms = {"start": start, "symmetric": symmetry}

        found = answer(board, **terms)
        if isinstance(found, list):
            assert found in tours, (board, terms)
        else:
            assert not tours, (board, terms)
            reasons.assert_true_of_symmetry(found, *size, squares, [start], None, symmetry)
        kinds[("odd", "even")[len(squares) % 2 == 0] if tours else found.kind] += 1

        wanted = Counter(set(map(as_cycle, tours)))
        assert Counter(map(as_cycle, listed(board, **terms))) == wanted, (board, terms)
        assert horse.count(board, **terms) == len(wanted), (board, terms)
        assert sorted(listed(board, clues={1: start}, symmetric=symmetry)) == sorted(tours), board
    assert {"odd", "even", "centre"} <= set(kinds)


def test_clues_agree_with_trying_everything():
    solved = 0
    for rng, board, squares, _ in generated(3, most_squares=8):
        closed = rng.random() < 0.3
        tours = list(every_tour(squares, closed=closed))
        source = rng.choice(tours) if tours and rng.random() < 0.7 else sorted(squares)
        clues = dict(rng.sample(list(enumerate(source, 1)), min(2, len(source))))
        wanted = [tour for tour in tours if all(tour[n - 1] == at for n, at in clues.items())]
        assert sorted(listed(board, clues=clues, closed=closed)) == sorted(wanted), (board, clues)
        found = answer(board, clues=clues, closed=closed)
        assert found in wanted if wanted else isinstance(found, horse.Reason)
        solved += bool(wanted)
    assert solved > TASKS // 4


def test_the_taught_searches_step_as_a_textbook_program_does():
    for rng, board, squares, _ in itertools.islice(generated(4, most_squares=7), TASKS // 4):
        start, order = rng.choice(sorted(squares)), list(board.piece.jumps)
        rng.shuffle(order)
        for method in ("plain", "warnsdorff"):
            events = horse.trace(board, start, method, order=order)
            stepped = points(event.square for event in events if event.kind == "move")
            assert stepped == reference.student_search(squares, start, order, method != "plain")


def test_a_board_that_was_walked_has_a_tour_from_every_opening_of_the_walk():
    """The surest way to catch a wrong "no" on boards too large to search."""
    rng, large = random.Random(5), 0
    for _ in range(TASKS // 8):
        leaps, width, height = pieces.random_leaps(rng), rng.randint(3, 16), rng.randint(3, 16)
        with reference.moving_as(leaps):
            path = reference.careless_game(rng, squares_of(width, height), care=0.9)
            board, closed = board_of(width, height, set(path), leaps), len(path) > 2
            closed = closed and reference.is_jump(path[0], path[-1])
            for length in (0, 1, rng.randrange(len(path))):
                terms = {"opening": path[:length], "end": path[-1], "closed": closed}
                found = answer(board, after=path[:length], end=path[-1], closed=closed)
                assert isinstance(found, list), (board, terms)
                reference.assert_tour(found, set(path), **terms)
        large += len(path) > 60
    assert large > TASKS // 80


@pytest.mark.parametrize(
    ("piece", "side"),
    [
        ("3,0 2,2", 10),
        ("zebra", 10),
        ("giraffe", 10),
        ("fiveleaper", 8),
        ("king", 41),
        ("wazir", 40),
    ],
)
def test_known_closed_tours_are_found(piece, side):
    tour = horse.solve(horse.Board(side, piece=piece), closed=True)
    with reference.moving_as(pieces.NAMED[piece]):
        reference.assert_tour(points(tour), squares_of(side, side), closed=True)


@pytest.mark.parametrize("sides", [(1, 9), (2, 7), (4, 4), (4, 9), (3, 3)])
def test_the_knights_proofs_rule_out_nothing_for_the_king(sides):
    tour = horse.solve(horse.Board(*sides, piece="king"), closed=min(sides) > 1)
    assert tour.complete


def test_the_quick_published_counts():
    rows = [row for row in reference.table("pieces.tsv") if row["piece"] != "1,4"]
    for row in rows:
        board = horse.Board(*map(int, row["size"].split("x")), piece=row["piece"])
        assert horse.count(board, closed=row["kind"] == "closed") == int(row["count"]), row
    assert len(rows) == 15


def test_a_board_too_wide_for_a_frontier_is_counted_if_it_has_few_tours():
    assert horse.count(horse.Board(8, piece="zebra")) == 0
    with pytest.raises(horse.Undecided, match="26x26 for the king is too wide"):
        horse.count(horse.Board(26, piece="king"))


def test_a_route_is_made_of_the_pieces_moves():
    assert len(horse.route(horse.Board(piece="king"), "a1", "h5")) == 8
    assert horse.route(horse.Board(piece="camel"), "a1", "a2") is None
