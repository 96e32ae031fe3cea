"""A file that draws a board, and the drawings that are too doubtful to solve."""

import pytest

import horse
from horse.library.errors import InputError
from horse.library.model.piece import KNIGHT
from horse.library.reading import read_board_map
from support import running


@pytest.fixture
def file_with(tmp_path):
    def write(text):
        (tmp_path / "tour.txt").write_text(text, "utf-8")
        return tmp_path / "tour.txt"

    return write


@pytest.mark.parametrize(
    "drawing",
    [
        "#..#\nS...\n.#..\n",
        "# . . #\nS . . .\n. # . .",
        "Start (length 9):\n-00-\n1000\n0-00\n\nGood luck!\n",
        "  0 0\n1 0 0 0\n0   0 0\n",
        "     0  0\n  1  0  0  0\n  0     0  0\n",
        " 00\n1000\n0 00\n",
        ".00.\n1000\n0.00\n",
        ",0,0,\n1,0,0,0\n0,,0,0\n",
        "3 | # . . #\n2 | S . . .\n1 | . # . .\n  +--------\n    a b c d\n",
        "+-+-+-+-+\n|#|.|.|#|\n+-+-+-+-+\n|S|.|.|.|\n+-+-+-+-+\n|.|#|.|.|\n+-+-+-+-+\n",
    ],
)
def test_board_maps(file_with, drawing):
    board, start = read_board_map(str(file_with(drawing)), KNIGHT)
    assert (board, str(start)) == (horse.Board(4, 3, "a3 d3 b1"), "a2")


@pytest.mark.parametrize(
    ("drawing", "cause"),
    [
        ("hello", "no board map"),
        pytest.param(". .\n" * 50 + "." * 200, "line 51: the ranks", id="one endless rank"),
        ("###\n###", "nothing but holes"),
        ("S..\n..S", "more than one start"),
        ("#...\n...\n....", "line 2: the ranks of the map differ"),
        ("....\n..?.\n....", r"line 2: '\?' is not a mark"),
        ("...\n...\n\n...\n...", "more than one board map"),
    ],
)
def test_bad_board_maps(file_with, drawing, cause):
    with pytest.raises(InputError, match=cause):
        read_board_map(str(file_with(drawing)), KNIGHT)


def test_a_map_need_not_have_a_start(file_with):
    assert read_board_map(str(file_with("...\n...\n")), KNIGHT) == (horse.Board(3, 2), None)


@pytest.mark.parametrize(
    ("drawing", "said"),
    [
        ("|  |  |  |\n|  |##|  |\n| K|  |  |\n", "no board map"),
        ("board: ......\n..#...\n......\n......\n", "line 1: "),
        ("..##..\n.####.\n######\n######\n.####.\n..##..\n", "with '#' for holes"),
    ],
)
def test_a_map_in_doubt_gives_no_answer(drawing, said):
    outcome = running.horse("solve", "--board", "-", given=drawing)
    assert (outcome.status, said in outcome.err) == (2, True)


def test_a_map_keeps_empty_cells_at_the_start_of_a_rank():
    drawing = "| |.|.| |\n|.|.|.|.|\n|.|.|.|.|\n| |.|.| |\n"
    [solved] = running.horse("solve", "--board", "-", "--format", "json", given=drawing).records
    assert solved["holes"] == ["a1", "a4", "d1", "d4"]


def test_no_tour_on_a_map_says_how_it_was_read():
    outcome = running.horse("solve", "--board", "-", given="#..\n...\n...\n")
    assert outcome.err.startswith("Read as: 3x3 with 1 hole.\nNo tour.")


def test_a_map_past_the_limit_is_refused(file_with, monkeypatch):
    monkeypatch.setattr("horse.library.reading.maps.drawings.MAX_MAP_SQUARES", 11)
    with pytest.raises(InputError, match="past the limit of 11 squares"):
        read_board_map(str(file_with("....\n....\n....\n")), KNIGHT)
