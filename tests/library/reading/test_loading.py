"""`load`, and the trainer's way in."""

import os

import pytest

import horse
from horse.library.errors import InputError
from horse.library.reading import load, open_small
from horse.library.reading.choices import Choices
from support import printed_forms, referee


@pytest.fixture
def file_with(tmp_path):
    def write(text):
        (tmp_path / "tour.txt").write_text(text, "utf-8")
        return tmp_path / "tour.txt"

    return write


def test_load_takes_a_partial_tour_and_a_board(file_with):
    assert load(file_with("a1 b3")) == horse.Tour(horse.Board(), "a1 b3")
    assert load(str(file_with("a1 b3")), horse.Board(5)) == horse.Tour(horse.Board(5), "a1 b3")


def test_load_names_the_file_the_move_and_the_cause(file_with):
    with pytest.raises(ValueError, match=r"tour\.txt: move 3, line 2: b3 to b4 is not a knight's"):
        load(file_with("a1 b3\nb4 c6"))


PATH = referee.tour(5, 5)
TOUR = horse.Tour(horse.Board(5), referee.names(PATH))


def test_load_will_not_choose_among_several_tours(file_with):
    file = file_with(f"{TOUR}\n\n{TOUR}\n")
    with pytest.raises(ValueError, match="it holds 2 tours"):
        load(file)
    assert load(file, tour=2) == TOUR
    with pytest.raises(ValueError, match="there is no tour 3"):
        load(file, tour=3)


def test_load_takes_the_options_that_settle_a_reading(file_with):
    assert load(file_with(str(list(PATH))), axes="file-rank", base=0) == TOUR
    with pytest.raises(ValueError, match="blanks can't be 'gaps'"):
        load(file_with("a1"), blanks="gaps")
    with pytest.raises(ValueError, match="is not a board"):
        load(file_with("a1"), 8)


def test_load_leaves_os_errors_as_they_are(tmp_path):
    with pytest.raises(FileNotFoundError):
        load(tmp_path / "absent")
    with pytest.raises(IsADirectoryError):
        load(tmp_path)


def test_the_trainer_is_told_how_a_file_was_read(file_with):
    opened = open_small(file_with(printed_forms.plain(referee.grid(PATH, 5, 5, 0))), Choices(), 26)
    assert (opened.tour, opened.how.en) == (TOUR, "5x5 grid, numbered from 0")


def test_the_trainer_gets_the_first_usable_tour(file_with):
    too_wide = horse.solve(horse.Board(27, 3))
    opened = open_small(file_with(f"a1 a2 b4 c6\n\n{too_wide}\n\n{TOUR}\n"), Choices(), 26)
    assert (opened.tour, opened.how.en) == (TOUR, "tour 3 of 3: 5x5 grid, numbered from 1")


def test_every_failure_reaches_the_trainer_as_an_input_error(tmp_path, file_with):
    for path, cause in [
        (tmp_path / "absent", "no such file"),
        (tmp_path, "it is a folder"),
        ("a\0b", "not allowed"),
        (os.devnull, "not an ordinary file"),
        (file_with("a1 " * 100_000), "past the limit of 64 KiB"),
    ]:
        with pytest.raises(InputError, match=cause):
            open_small(path, Choices(), 26)
    with pytest.raises(InputError, match="limit of 500 tours"):
        open_small(file_with("Try: a1 b3 c5\n" * 501), Choices(), 26)
    with pytest.raises(InputError, match="up to 26x26"):
        open_small(file_with(str(horse.solve(horse.Board(27, 3)))), Choices(), 26)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_the_trainer_does_not_wait_on_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="not an ordinary file"):
        open_small(tmp_path / "pipe", Choices(), 26)


def test_a_lone_a1_is_a_whole_tour_only_where_the_board_says_so(tmp_path):
    (tmp_path / "bare").write_text("a1")
    assert load(tmp_path / "bare") == horse.Tour(horse.Board(8), "a1")
    whole = horse.Tour(horse.Board(1), "a1")
    assert load(tmp_path / "bare", horse.Board(1)) == whole
    for format in ("track", "json", "csv", "grid"):
        whole.save(tmp_path / format, format)
        assert load(tmp_path / format) == whole


def test_a_tour_that_cannot_be_read_is_not_loaded_and_not_opened(file_with):
    broken = '{"width": 8, "height": 8, "moves": []}'
    with pytest.raises(ValueError, match="line 1: the tour has no moves"):
        load(file_with(broken))
    assert open_small(file_with(f"{broken}\n{TOUR}\n"), Choices(), 26).tour == TOUR
