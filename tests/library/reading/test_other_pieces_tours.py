"""Tours of other pieces, as programs print them. A king's row may be 1 2 3, just as labels are."""

import random

import pytest

import horse
from horse.library.model.piece import checked_piece
from support import pieces, referee, reference
from support.printed_forms import FORMS, written
from support.reading import marks

# That one prints the knight's jumps.
FORMS_OF_ANY_PIECE = [it for it in FORMS if it[1] != "after the jumps"]
SNAKE = [(x if y % 2 == 0 else 4 - x, 4 - y) for y in range(5) for x in range(5)]


@pytest.mark.parametrize("piece", ["king", "wazir", "3,0 2,2"])
def test_every_form_is_read_move_for_move_and_a_swap_never_passes(piece):
    rng, asked = random.Random(1), checked_piece(piece)
    with reference.moving_as(pieces.NAMED[piece]):
        for form in FORMS_OF_ANY_PIECE:
            path = pieces.random_tour(rng, 5, 5)
            found = marks(written(form, path, 5, 5), asked_piece=asked)
            assert [it.moves for it in found.reports] == [referee.names(path)], form
            assert found.passed, form

            path[3], path[17] = path[17], path[3]
            is_spoilt = referee.first_bad_move(path, set(path)) is not None
            assert marks(written(form, path, 5, 5), asked_piece=asked).passed != is_spoilt, form


@pytest.mark.parametrize("form", ["padded", "chess labels", "numeric labels", "r csv", "ascii box"])
def test_rows_that_count_are_not_taken_for_labels(form):
    text = written(("grid", form, 1), SNAKE, 5, 5)
    [report] = horse.check(text, horse.Board(5, piece="wazir"))
    assert report.moves == referee.names(SNAKE)


def test_a_grid_with_a_slip_does_not_pass_as_a_list_of_square_numbers():
    grid = "1 2 3 4 5\n10 14 8 7 6\n11 12 13 9 15\n20 19 18 17 16\n21 22 23 24 25\n"
    king = horse.Board(5, piece="king")
    with pytest.raises(ValueError, match="say which is meant"):
        horse.check(grid, king)
    assert horse.check(grid, king, numbers="grid")[0].verdict == "invalid"


def test_a_narrow_board_is_read_if_it_is_given():
    [report] = horse.check("1 4 5 8\n2 3 6 7\n", horse.Board(4, 2, piece="wazir"))
    assert (report.verdict, report.piece) == ("open", "wazir")


def test_three_rows_of_equal_length_are_not_cut_into_cells():
    """In a row of 10x10 with no padding, the numbers are high for its few characters."""
    for seed in range(40):
        tour = horse.solve(horse.Board(10), seed=seed)
        text = "".join("\t".join(map(str, row)) + "\n" for row in tour.grid())
        assert horse.loads(text) == tour


@pytest.mark.parametrize("base", [0, 1])
def test_a_grid_in_parts_is_one_though_its_first_part_is_a_tour(base):
    by_files = [(4 - y, 4 - x) for x, y in SNAKE]
    text = written(("grid", "matlab in parts", base), by_files, 5, 5)
    [report] = horse.check(text, horse.Board(5, piece="king"))
    assert report.moves == referee.names(by_files)


@pytest.mark.parametrize("size", [(1, 5), (5, 1)])
def test_pairs_along_a_board_one_square_wide_are_its_tour(size):
    [report] = horse.check("0 0\n1 0\n2 0\n3 0\n4 0\n", horse.Board(*size, piece="king"))
    assert report.verdict == "open"


@pytest.mark.parametrize(
    "text",
    [
        "A = [0 1 2; 5 4 6; 3 7 8];",
        "3 3\n0 0\n  0   1   2\n  5   4   3\n  6   7   8\n1532\n",
    ],
)
def test_a_few_numbers_that_fit_a_king_in_two_ways_get_no_mark(text):
    found = marks(text, asked_piece=checked_piece("king"))
    assert found.problems
    assert not found.reports


def test_a_small_table_sorted_by_square_is_not_read_as_pairs():
    text = "square,step\na1,3\na2,2\na3,1\nb1,4\nb2,5\nb3,6\nc1,9\nc2,8\nc3,7\n"
    [report] = horse.check(text, horse.Board(3, piece="king"))
    assert report.moves == ["a3", "a2", "a1", "b1", "b2", "b3", "c3", "c2", "c1"]
