"""Where results and messages go, and what is left when that fails."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import horse
from horse.cli.console import Console
from horse.library.language import Text
from support.driver import PATIENCE

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and /dev/full")

TOUR = "a1 c2 a3 b1 d2 b3 c1 d3 b2 d1 c3 a2\n"
SOLVE = "horse solve --size 4x3 --format moves"


def shell(line):
    command = ["sh", "-c", f'horse() {{ "$0" -m horse "$@"; }}; {line}', sys.executable]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)


@unix_only
@pytest.mark.parametrize(
    "line",
    [
        "echo kept > log; {solve} -o /dev/stdout >> log; echo end >> log",
        "(echo kept; {solve} -o /dev/stdout; echo end) > log",
        "(echo kept; {solve} -o /dev/stderr 2>&1; echo end) > log",
        "(echo kept; {solve} -o /dev/fd/7 7>&1; echo end) > log",
        "ln -s /dev/stdout link; (echo kept; {solve} -o link; echo end) > log",
        "(echo kept; {solve} -o /dev/stdout; echo end) | cat > log",
        pytest.param(
            "exec >> log; echo kept; {solve} -o /proc/$$/fd/1; echo end", marks=linux_only
        ),
    ],
)
def test_the_name_of_an_open_file_is_written_through(line):
    assert shell(line.format(solve=SOLVE)).stderr == ""
    assert Path("log").read_text() == f"kept\n{TOUR}end\n"


@unix_only
def test_a_file_that_is_open_for_reading_is_not_written():
    result = shell(f"echo kept > log; {SOLVE} -o /dev/stdin < log")
    assert (result.returncode, Path("log").read_text()) == (2, "kept\n")


@unix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_leaves_the_old_file_and_nothing_else(name):
    Path("tours").write_text("precious")
    number = getattr(signal, name)
    script = (
        f"import signal as s, sys; s.signal({number:d}, s.SIG_DFL); "  # not as nohup leaves it
        "s.signal(s.SIGINT, s.default_int_handler); "
        "from horse.cli.main import main; sys.exit(main())"
    )
    with subprocess.Popen([sys.executable, "-c", script, "solve", "--all", "-o", "tours"]) as run:
        deadline = time.monotonic() + PATIENCE
        while len(os.listdir()) < 2 and time.monotonic() < deadline:  # noqa: PTH208
            time.sleep(0.01)
        run.send_signal(number)
        assert run.wait(PATIENCE) == (130 if name == "SIGINT" else -number)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"tours": "precious"}


@pytest.mark.parametrize("name", ["tour.jpg", "tour.PDF", "tour.docx", "tour.xlsx", "tour.html"])
def test_a_name_that_promises_a_picture_or_a_document_is_refused(command, name):
    Path("moves").write_text(TOUR)
    Path(name).write_text("precious")
    for words in ("solve --size 3", "solve --all", "convert moves", "sweep"):
        result = command(*words.split(), "-o", name)
        formats = "text, csv, json, svg" if words == "sweep" else "track, grid, moves, csv, json"
        assert (result.status, formats in result.err) == (2, True)
    with pytest.raises(ValueError, match=r"name the file \.png or \.svg"):
        horse.load("moves").save(name)
    assert Path(name).read_text() == "precious"
    assert command("convert", "moves", "-o", name, "--format", "moves").status == 0
    assert Path(name).read_text() == TOUR


@linux_only
@pytest.mark.parametrize("broken", ["2>/dev/full", "2>&-", "2</dev/null"])
@pytest.mark.parametrize(
    ("words", "status"),
    [("check absent", 2), ("route a1 h8", 0), ("solve --size 3", 1), ("count --size 11", 3)],
)
def test_a_failing_standard_error_changes_nothing_else(words, status, broken):
    result = shell(f"horse {words} {broken}")
    assert (result.returncode, result.stdout) == (status, shell(f"horse {words}").stdout)


@unix_only
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize("format", ["text", "json"])
@pytest.mark.parametrize(("last", "status"), [("wrong", 1), ("absent", 2)])
def test_a_closed_pipe_never_passes_a_wrong_tour(stream, format, last, status):
    Path("right").write_text(TOUR)
    Path("wrong").write_text("a1 b3 c5 d6")
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "horse", "check", *["right"] * 300, last, "--format", format]
    streams = {"stdout": subprocess.DEVNULL, stream: writing}
    assert subprocess.run(command, check=False, **streams).returncode == status
    os.close(writing)


def test_an_internal_error_is_not_taken_for_an_answer(command, monkeypatch):
    monkeypatch.setattr("horse.cli.commands.route.route", lambda *_, **__: 1 / 0)
    result = command("route", "a1", "h8")
    assert (result.status, "internal error: ZeroDivisionError" in result.err) == (70, True)


MAP, CLUES = "#..#\n....\n....\n#..#\n", "1 . . .\n. . 2 .\n. . . .\n"


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        ("solve --clues in.txt", CLUES),
        ("solve --board in.txt", MAP),
        ("sweep --board in.txt", MAP),
        ("puzzle --board in.txt", MAP),
        ("check other.txt --clues in.txt", CLUES),
        ("convert in.txt --tour 1", "a1 b3 c5\n\na8 b6 c4\n"),
    ],
)
def test_a_result_never_replaces_what_it_is_made_from(command, words, kept):
    Path("in.txt").write_text(kept)
    result = command(*words.split(), "-o", str(Path("in.txt").absolute()))
    assert (result.status, Path("in.txt").read_text()) == (2, kept)
    assert "one of the files to be read" in result.err


def test_a_sheet_has_a_byte_order_mark_whenever_excel_needs_one(command):
    for name in ("ann.txt", "Иванов.txt"):
        Path(name).write_text("a1 b3 c5")
    command("check", "ann.txt", "-o", "marks.csv")
    assert Path("marks.csv").read_bytes().startswith(b"file,")
    command("check", "ann.txt", "Иванов.txt", "-o", "marks.csv")
    assert Path("marks.csv").read_bytes().startswith("\ufefffile,".encode())


@pytest.mark.dependency
def test_a_terminal_is_shown_how_far_the_work_is(monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    deadline, shown = time.monotonic() + PATIENCE, ""
    with Console("en").progress(Text("Counting", "Подсчёт")) as progress:
        while "Counting  50%" not in shown:
            assert time.monotonic() < deadline
            progress(0.5)
            shown += capsys.readouterr().err
