"""The format png, and each place where a result is otherwise taken to be text."""

import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest

import horse
from horse.library.formats import picture
from support.pixels import is_near, read_png

MARGIN, SIDE = 20, 100


def saved(tour):
    """Return the file's size, and a function for the pixel at a file and a rank with fractions."""
    tour.save("tour.png")
    width, height, pixels = read_png(Path("tour.png").read_bytes())
    assert len(pixels) == width * height

    def pixel_at(file, rank):
        return pixels[MARGIN + int(file * SIDE), height - MARGIN - int(rank * SIDE)]

    return (width, height), pixel_at


def test_an_unfinished_path_lies_on_the_trainers_board():
    size, pixel_at = saved(horse.Tour(horse.Board(4, 3, holes=["d1"]), "a1 b3 d2"))
    assert size == (440, 340)
    corners = {
        (0, 0): picture.VISITED_SQUARES[0],
        (1, 2): picture.VISITED_SQUARES[1],
        (2, 0): picture.FREE_SQUARES[0],
        (1, 0): picture.FREE_SQUARES[1],
        (3, 1): picture.HORSE_SQUARE,
        (3, 0): picture.PAGE,
        (-0.1, -0.1): picture.PAGE,
    }
    for (file, rank), colour in corners.items():
        assert is_near(pixel_at(file + 0.03, rank + 0.03), colour), (file, rank)
    assert is_near(pixel_at(1, 1.5), picture.path_colour(1 / 11))
    assert is_near(pixel_at(2.5, 2), picture.path_colour(2 / 11))
    assert is_near(pixel_at(3.6, 1.4), 0xFFFFFF), "the horse"
    assert is_near(pixel_at(0.5 - 0.22, 0.5), picture.path_colour(0)), "the ring round the start"


def test_a_closed_tour_has_a_white_last_line_and_no_gold_square():
    tour = horse.solve(horse.Board(3, 10), "a1", closed=True)
    _, pixel_at = saved(tour)
    for square in tour:
        colour = picture.VISITED_SQUARES[(square.file + square.rank) % 2]
        assert is_near(pixel_at(square.file + 0.03, square.rank + 0.03), colour)
    for move, (start, _) in enumerate(itertools.pairwise(tour[1:]), 2):
        assert is_near(pixel_at(start.file + 0.5, start.rank + 0.5), picture.path_colour(move / 30))
    assert is_near(pixel_at((tour[-1].file + 1) / 2, (tour[-1].rank + 1) / 2), 0xFFFFFF)


def test_every_route_writes_the_same_bytes(command):
    tour = horse.solve(horse.Board(5))
    tour.save("tour.txt")
    tour.save("picture", "png")
    assert command("solve", "--size", "5", "-o", "solved.PNG").status == 0
    assert command("convert", "tour.txt", "-o", "converted.png").status == 0
    words = [sys.executable, "-m", "horse", "convert", "tour.txt", "--format", "png"]
    piped = subprocess.run(words, capture_output=True, check=True).stdout
    assert piped.startswith(b"\x89PNG")
    assert {Path(it).read_bytes() for it in ("picture", "solved.PNG", "converted.png")} == {piped}


@pytest.mark.parametrize(
    ("words", "english", "russian"),
    [
        ("solve --size 301x5 -o new.png", "up to 300x300", "не больше 300x300"),
        ("solve --all -o new.png", "png holds one tour", "помещается один обход"),
        ("puzzle -o new.png", "only a tour can be saved", "сохраняется только обход"),
        ("sweep -o new.png", "only a tour can be saved", "сохраняется только обход"),
        ("check old.png", "it is a picture", "это рисунок"),
        ("convert old.png -o new.png", "it is a picture", "это рисунок"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(command, words, english, russian):
    horse.Tour(horse.Board(3), "a1").save("old.png")
    for language, reason in (("en", english), ("ru", russian)):
        result = command(*words.split(), "--lang", language)
        assert (result.status, reason in result.out + result.err) == (2, True)
    assert not Path("new.png").exists()


def test_the_library_refuses_png_as_text_and_past_the_limit():
    with pytest.raises(ValueError, match="png is not text"):
        horse.solve(horse.Board(5)).dumps("png")
    horse.Tour(horse.Board(1, 300), "a1").save("tour.png")
    with pytest.raises(ValueError, match="up to 300x300"):
        horse.Tour(horse.Board(1, 301), "a1").save("tour.png")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
@pytest.mark.parametrize("is_named", [False, True])
def test_png_is_never_written_to_a_terminal(command, monkeypatch, is_named):
    ends = os.openpty()
    with os.fdopen(ends[0], "rb"), os.fdopen(ends[1], "w") as terminal:
        if not is_named:
            monkeypatch.setattr("sys.stdout", terminal)
        output = ["-o", os.ttyname(ends[1])] if is_named else []
        os.set_blocking(ends[1], False)  # so that a mistake fails, and does not hang
        result = command("solve", "--size", "1", "--format", "png", *output)
        monkeypatch.undo()
    assert (result.status, "would garble the terminal" in result.err) == (2, True)
