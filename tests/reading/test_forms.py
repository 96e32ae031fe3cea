"""Every form, holding tours that are valid, damaged in one place, unfinished, or several."""

import random

import pytest

from reading import referee
from reading.forms import GRIDS, NAMES, PAIRS
from reading.running import check, check_one, horse
from support import reference

SIZES = [(8, 8), (5, 5), (7, 4), (6, 6)]
FORMS = [
    *(("grid", name, base) for name in GRIDS for base in (0, 1)),
    *(("names", name, 1) for name in NAMES),
    *(("pairs", name, base) for name in PAIRS for base in (0, 1)),
]

# Each form once, some counted from 0 and some from 1.
SOME_FORMS = [form for form in FORMS if form[0] == "names" or form[2] == len(form[1]) % 2]


def for_each(forms):
    return pytest.mark.parametrize("form", forms, ids=lambda form: "-".join(map(str, form)))


def written(form, path, width, height):
    kind, name, base = form
    if kind == "grid":
        return GRIDS[name](referee.grid(path, width, height, base, blank=base - 1))
    if kind == "names":
        return NAMES[name](referee.names(path))
    return PAIRS[name]([(height - 1 - rank + base, file + base) for file, rank in path])


def some_tour(rng, size=None):
    width, height = size or rng.choice(SIZES)
    return list(referee.tour(width, height, rng.randrange(20))), width, height


@for_each(FORMS)
def test_a_valid_tour_is_read_move_for_move(form):
    rng = random.Random(str(form))
    for size in [(8, 8), rng.choice(SIZES[1:])]:
        path, width, height = some_tour(rng, size)
        record = check_one(written(form, path, width, height))
        assert record["verdict"] == referee.verdict(path, reference.squares_of(width, height))
        assert (record["width"], record["height"]) == size
        assert record["moves"] == referee.names(path)


@for_each(SOME_FORMS)
def test_two_swapped_moves_are_found(form):
    rng = random.Random(str(form))
    path, width, height = some_tour(rng)
    one = rng.randrange(1, len(path) - 1)
    other = rng.randrange(one + 1, len(path), 2)
    path[one], path[other] = path[other], path[one]
    record = check_one(written(form, path, width, height))
    assert record["verdict"] == "invalid"
    assert record["error"]["move"] == referee.first_bad_move(
        path, reference.squares_of(width, height)
    )


@for_each(SOME_FORMS)
def test_an_unfinished_tour_is_partial(form):
    rng = random.Random(str(form))
    path = some_tour(rng, (8, 8))[0][: rng.randrange(45, 63)]
    record = check_one(written(form, path, 8, 8))
    assert (record["verdict"], record["moves"]) == ("partial", referee.names(path))


@for_each(SOME_FORMS)
def test_tours_in_one_file_are_told_apart(form):
    rng = random.Random(str(form))
    size = rng.choice(SIZES)
    paths = [some_tour(rng, size)[0] for _ in range(3)]
    paths[1][9], paths[1][10] = paths[1][10], paths[1][9]
    heading = rng.choice(["\n\n", "\n\nSolution {}:\n"])
    text = "".join(heading.format(at) + written(form, path, *size) for at, path in enumerate(paths))
    records = check(text)
    assert [record["moves"] for record in records] == [referee.names(path) for path in paths]
    assert [record["verdict"] == "invalid" for record in records] == [False, True, False]


@for_each([form for form in SOME_FORMS if form[0] != "grid"])
def test_a_lost_or_repeated_square_is_found(form):
    rng = random.Random(str(form))
    path, width, height = some_tour(rng)
    at = rng.randrange(3, len(path) - 1)
    path[at : at + 1] = rng.choice([[], [path[at - 2]]])
    assert check_one(written(form, path, width, height))["error"]["move"] == at + 1


@pytest.mark.parametrize("name", GRIDS)
def test_a_wrong_number_is_found(name):
    rng = random.Random(name)
    path, width, height = some_tour(rng)
    rows = referee.grid(path, width, height)
    lost = rng.randrange(2, len(path) - 1)
    file, rank = path[lost - 1]
    rows[height - 1 - rank][file] = rng.choice([lost + 1, len(path), 99])
    error = check_one(GRIDS[name](rows))["error"]
    assert error["move"] == lost
    assert f"the number {lost} is missing" in error["message"]


@for_each(SOME_FORMS)
def test_a_slip_of_the_pen_never_loses_a_tour_in_silence(form):
    rng = random.Random(str(form))
    path, width, height = some_tour(rng)
    good = written(form, path, width, height)
    at = rng.randrange(len(good))
    damaged = good[:at] + rng.choice("0179abcO?-, ") + good[at + 1 :]
    given = f"{good}\n\nNext:\n{damaged}\n"
    outcome = horse("check", "-", "--format", "json", "--time-limit", 0.001, given=given)
    moves = [record["moves"] for record in outcome.records]
    assert moves[0] == referee.names(path)
    assert outcome.status or "passed over" in outcome.out or len(moves[1]) == len(path)
