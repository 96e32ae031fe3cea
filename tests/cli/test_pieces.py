"""`--piece` in every command, and the files that keep it."""

import json
import pickle
import sys
from pathlib import Path

import pytest

import horse
from support import pieces, reference, students
from support.puzzles import completions
from support.reference import points, squares_of

HUNDRED = "3,0 2,2"
KING = ("--size", "4", "--piece", "king")


@pytest.mark.parametrize(
    ("typed", "piece"),
    [
        (" King ", "king"),
        ("Hidato", "king"),
        ("1 to 100", HUNDRED),
        ("король", "king"),
        ("1,0 1,1", "king"),
        ("-1,2", "knight"),
        ("(2,2), (0,3), (3,0)", HUNDRED),
        ([(3, 4), (0, 5)], "fiveleaper"),
    ],
)
def test_a_piece_has_one_spelling(typed, piece):
    board = horse.Board(6, piece=typed)
    assert board.piece == str(board.piece) == piece
    assert board == horse.Board(6, piece=piece) == pickle.loads(pickle.dumps(board))
    assert (board == horse.Board(6)) == (piece == "knight")


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        ("queen", "'queen' is not a piece; give jumps like \"3,0 2,2\", or one of: knight, king"),
        ("1,2 3", "is not a piece"),
        ("", "is not a piece"),
        ("0,0", "0,0 is no jump"),
        ("21,0", "at most 20 files or ranks"),
        (f"{10**30},1", "at most 20 files or ranks"),
        ("1,2 1,3 1,0", "at most 16 jumps, with all their turns and mirror images; this has 20"),
    ],
)
@pytest.mark.parametrize("words", [["solve"], ["check", "-"], ["watch", "mine.py"], []])
def test_a_bad_piece_is_refused(command, words, piece, cause):
    result = command(*words, "--piece", piece)
    assert result.status == 2
    assert cause in " ".join(result.err.split())


@pytest.mark.parametrize("format", ["track", "json", "csv", "grid"])
@pytest.mark.parametrize("piece", ["king", "wazir", HUNDRED])
@pytest.mark.parametrize("holes", ["", "a1"])
def test_a_saved_file_keeps_the_piece(format, piece, holes):
    tour = horse.solve(horse.Board(5, 6, holes, piece=piece))
    for path in (tour, horse.Tour(tour.board, tour[:9])):
        path.save("saved", format)
        assert horse.load("saved") == path


def test_a_file_of_another_piece_is_not_the_one_asked_for(command):
    command("solve", *KING, "-o", "king.json")
    assert command("check", "king.json").status == 0
    wrong_board = command("check", "king.json", "--size", "4")
    assert "its board is 4x4 for the king, not the 4x4 asked for" in wrong_board.out
    wrong_moves = command("check", "king.json", "--piece", "zebra")
    assert "is not a zebra's move" in wrong_moves.out
    assert wrong_board.status == wrong_moves.status == 1


def test_a_list_of_moves_is_read_for_the_piece_that_is_given(command):
    Path("moves").write_text(command("solve", *KING, "--format", "moves").out)
    assert command("check", "moves").status != 0
    report = json.loads(command("check", "moves", "--piece", "king", "--format", "json").out)
    assert (report["piece"], report["width"], report["error"]) == ("king", 4, None)


def test_json_names_the_piece_only_if_it_is_not_the_knight(command):
    for words in (["solve"], ["count"], ["puzzle", "--level", "easy"]):
        words += ["--size", "5", "--format", "json", "--piece"]
        assert json.loads(command(*words, "1,0 1,1").out)["piece"] == "king"
        assert "piece" not in json.loads(command(*words, "knight").out)


def test_a_count_is_resumed_only_for_its_own_piece(command):
    count = ("count", "--size", "5", "--resume")
    assert command(*count, "knight.json").status == 0
    assert command(*count, "wazir.json", "--piece", "wazir").status == 0
    assert 'piece = "knight"' in command(*count, "knight.json", "--piece", "wazir").err
    assert 'piece = "wazir"' in command(*count, "wazir.json").err


@pytest.mark.parametrize(
    ("words", "english", "russian"),
    [
        ("solve --piece camel", "A camel stays on its own colour", "верблюд остаётся"),
        ("solve --piece wazir --size 5 --closed", "A wazir changes colour", "визирь меняет"),
        ("solve --piece king --size 5 --symmetric half", "leaves c3 in its place", "c3 на месте"),
        ("solve --piece zebra --after a1,b3", "not a zebra's move", "зебра не ходит"),
        ("count --piece 3,0,2,2 --size 5", "the (3,0 2,2) leaper: 12400", "прыгуна (3,0 2,2)"),
        ("walk --piece giraffe", "8x8 for the giraffe", "8x8 для жирафа"),
        ("compare --piece king --board heart", "for the king", "для короля"),
    ],
)
def test_sentences_name_the_piece(command, words, english, russian):
    for language, wanted in (("en", english), ("ru", russian)):
        result = command(*words.split(), "--lang", language)
        said = " ".join((result.out + result.err).split())
        assert wanted in said
        assert not any(word in said.lower() for word in ("knight", "the horse", "конь", "коня"))


def test_a_sweep_and_a_trace_take_the_piece(command):
    runs = command("sweep", "--size", "3", "--piece", "wazir", "--format", "json").out.splitlines()
    assert [json.loads(run)["outcome"] for run in runs] == ["open", "no_tour"] * 4 + ["open"]
    assert command("trace", *KING, "--start", "a1").status == 0


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_a_hidato_has_one_solution_and_is_read_back_from_each_format(command, level):
    made = ("puzzle", "--size", "5", "--piece", "king", "--level", level, "--seed", "1")
    record = json.loads(command(*made, "--format", "json").out)
    with reference.moving_as(pieces.NAMED["king"]):
        clues = {int(number): reference.point(it) for number, it in record["clues"].items()}
        assert list(completions(squares_of(5, 5), clues)) == [points(record["solution"])]
    for options in (["--format", "json"], ["--lang", "en"], ["--lang", "ru"]):
        command(*made, *options, "-o", "puzzle")
        assert command("solve", "--clues", "puzzle", "--all").out.split() == record["solution"]


def test_a_puzzle_names_jumps_that_have_no_name(command):
    made = ("puzzle", "--size", "5", "--piece", HUNDRED, "--level", "easy", "--seed", "1")
    for language in ("en", "ru"):
        command(*made, "--lang", language, "-o", "puzzle")
        assert (
            "for the (3,0 2,2) leaper that meet the clues: 1"
            in command("count", "--clues", "puzzle").out
        )
    sheet = command(*made, "--format", "html").out
    assert "2 squares diagonally or 3 squares straight, in any direction" in sheet


def test_clues_that_count_along_a_row_are_not_taken_for_labels(command):
    Path("numbrix").write_text("1 2 3 4\n. . . .\n. . . .\n16 . . 13\n")
    solved = command("solve", "--clues", "numbrix", "--piece", "wazir", "--format", "moves")
    assert solved.out.startswith("a4 b4 c4 d4 d3 ")


def test_a_ring_is_a_map_for_the_king(command):
    Path("ring").write_text("......\n" + ".####.\n" * 4 + "......\n")
    assert ": 1 " in command("count", "--board", "ring", "--piece", "wazir", "--closed").out
    assert len(horse.load_board("ring", piece="king")) == 20


@pytest.mark.parametrize("piece", ["king", HUNDRED])
def test_a_program_for_another_piece_is_judged_and_watched(command, piece):
    jumps = reference.jumps_of(pieces.NAMED[piece])
    judge = ("judge", "--size", "5", "--start", "a5", "--piece", piece, "--", sys.executable)
    students.student(jumps=jumps)
    assert command(*judge, "mine.py").status == 0
    assert command("watch", "--piece", piece, "--time-limit", "120", "mine.py").status == 0

    line = students.student(jumps=[(1, 2), *jumps])
    judged = command(*judge, "mine.py")
    assert judged.status == 1
    assert "--piece" in judged.out.splitlines()[-1]
    found = horse.watch("mine.py", horse.Board(5, piece=piece), time_limit=120)
    assert (found.fault, found.line) == ("illegal_jump", line)
    assert "knight" not in found.message


def test_a_program_may_name_the_piece_when_it_finds_no_tour():
    [report] = horse.check("No camel's tour exists.", horse.Board(6, piece="camel"))
    assert report.verdict == "no_tour"


@pytest.mark.parametrize("note", ["piece: king", "Piece: King", "PIECE: KING"])
def test_a_typed_grid_may_name_its_piece_in_capitals(note):
    assert horse.loads(f"1 2 3\n6 5 4\n7 8 9\n{note}\n").board == horse.Board(3, piece="king")


def test_watch_suggests_the_option_when_it_finds_no_knight(command):
    students.student(jumps=reference.jumps_of(pieces.NAMED["wazir"]))
    assert "--piece" in command("watch", "--time-limit", "120", "mine.py").out
