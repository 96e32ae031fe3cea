"""The library gives what the commands print."""

import dataclasses
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import horse
from horse import Board, Tour
from support import reference

TOUR = horse.solve(Board(6, 5, ["a5", "f5"]))
SVG = "{http://www.w3.org/2000/svg}"


def printed(command, *words):
    return [json.loads(line) for line in command(*words, "--format", "json").out.splitlines()]


def test_a_report_has_the_keys_of_the_json(command):
    text = f"{TOUR.dumps('json')}\nOr: a1 b3 c5 c4 a3\n"
    Path("tours").write_text(text)
    reports = horse.check(text, start=TOUR[0])
    expected = printed(command, "check", "tours", "--start", str(TOUR[0]))
    unsaid = {"file": None, "piece": "knight"}
    assert [dataclasses.asdict(it) for it in reports] == [it | unsaid for it in expected]
    assert [it.verdict == "invalid" for it in reports] == [False, True]


def test_sweep_and_walk_give_the_commands_rows(command):
    def plain(rows):
        return json.loads(
            json.dumps(
                [{it: getattr(row, it) for it in row.__slots__} for row in rows], default=str
            )
        )

    assert plain(horse.sweep(Board(5))) == printed(command, "sweep", "--size", "5")
    assert plain(horse.walk(Board(5), seed=3)) == printed(
        command, "walk", "--size", "5", "--seed", "3"
    )


def test_compare_gives_the_commands_rows(command):
    lines = command("compare", "--size", "5", "--time-limit", "0.2").out.splitlines()[3:10]
    for trial, line in zip(horse.compare(Board(5), time_limit=0.2), lines, strict=True):
        assert line.split()[0] == trial.method
        assert trial.moves is None or f" {trial.moves:,} " in line


@pytest.mark.parametrize("format", ["track", "grid", "csv", "json", "bare"])
def test_loads_reads_what_dumps_writes(format):
    for tour in (TOUR, Tour(Board(), TOUR[:9]), horse.solve(Board())):
        tour.save("saved", format)
        assert tour.dumps(format) == Path("saved").read_text()
        assert horse.loads(tour.dumps(format)) == horse.loads(Path("saved").read_bytes()) == tour


def test_a_bare_grid_has_only_its_numbers():
    tour = horse.solve(Board(5))
    assert tour.dumps("bare") == "".join(" ".join(map(str, row)) + "\n" for row in tour.grid())


def test_advice_names_pythons_arguments():
    with pytest.raises(ValueError, match="choose one with tour=N"):
        horse.loads(TOUR.dumps() * 2)
    Path("--base 0").write_text("1 4 7 x\nx 9 2 5\n3 6 x 8")
    with pytest.raises(ValueError, match=r'^--base 0: .* blanks="holes" or blanks="unvisited"'):
        horse.load("--base 0")
    assert "base=0" in horse.check("(2, 2) (3, 4) (5, 5) (4, 3)")[0].notes[-1]


def test_pairs_and_indices_stand_for_squares():
    board, pairs = TOUR.board, [(it.file, it.rank) for it in TOUR]
    for squares in (pairs, list(map(list, pairs)), TOUR.indices, TOUR.indices.tolist()):
        assert Tour(board, squares) == horse.solve(board, after=squares[:-1]) == TOUR
    assert Board(6, 5, [(0, 4), (5, 4)]) == board
    assert ((0, 0) in board, (0, 4) in board, (9, 0) in TOUR, 0 in board) == (
        True,
        False,
        False,
        False,
    )
    assert horse.solve(Board(), (4, 3), clues={2: (5, 5)})[:2] == Tour(Board(), "e4 f6")[:]
    with pytest.raises(ValueError, match="3' is not a square"):
        Board(8, 8, holes=(3, 4))


def test_boards_come_by_name_and_from_maps(command):
    [tour] = printed(command, "solve", "--board", "heart")
    assert Board(tour["width"], tour["height"], tour["holes"]) == horse.BOARDS["heart"]
    Path("map").write_text("#..#\n....\n....\n#..#\n")
    assert horse.load_board("map") == horse.BOARDS["cross"]


def test_a_board_draws_itself():
    picture = ElementTree.fromstring(TOUR.board._repr_svg_())
    assert picture.find(f"{SVG}title").text == "Board 6x5 with 2 holes"
    assert sorted(it.text for it in picture.iter(f"{SVG}text")) == list("12345abcdef")
    assert Board(1000)._repr_svg_() is None


def test_an_animation_makes_each_move_in_its_turn():
    picture = ElementTree.fromstring(TOUR.dumps("animated"))
    lines = list(picture.iter(f"{SVG}line"))
    ends = [((int(it.get("x2")) - 10) // 20, 4 - (int(it.get("y2")) - 10) // 20) for it in lines]
    assert ends == reference.points(TOUR)[1:]
    times = [list(map(float, it[0].get("keyTimes").split(";"))) for it in lines]
    assert all(it == sorted(it) and it[-1] == 1 for it in times)
    assert [it[1] for it in times[1:]] == [it[2] for it in times[:-1]]
    with pytest.raises(ValueError, match="up to 26x26"):
        horse.solve(Board(27)).dumps("animated")


def test_a_puzzle_writes_itself(command):
    puzzle = horse.puzzle(Board(6), seed=20270131)
    assert (
        puzzle.dumps("json")
        == command("puzzle", "--size", "6", "--daily", "2027-01-31", "--format", "json").out
    )


@pytest.mark.parametrize("asked", [{"start": (0, 0)}, {"clues": {2: (1, 2)}}])
def test_a_tuple_that_fits_only_in_the_texts_own_axes_is_refused(asked):
    with pytest.raises(
        ValueError, match=r"is a file and a rank, so (a1|b3), but in the text it is"
    ):
        horse.check("(0,0) (1,2)", **asked)
    assert horse.check("(0,0) (1,2)", axes="file-rank", **asked)[0].verdict == "partial"


def test_a_start_that_has_one_meaning_is_held_to():
    starts = [(0, 7), "a8", "0,0", (3, 3), "a1"]
    verdicts = [horse.check("(0,0) (1,2)", start=it)[0].verdict for it in starts]
    assert verdicts == ["partial"] * 3 + ["invalid"] * 2
