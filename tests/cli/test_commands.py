import csv
import io
import json
import re
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import horse
from horse.cli.arguments import COMMANDS
from support import reference
from support.reference import points, squares_of

HORSE = [sys.executable, "-m", "horse"]


def test_version(command):
    assert command("--version").out == f"horse {horse.__version__}\n"


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_shows_examples_in_both_languages(command, name):
    english, russian = (command(*name.split(), "--help", "--lang", it) for it in ("en", "ru"))
    assert english.status == russian.status == 0
    assert f"examples:\n  horse {name}".rstrip() in english.out
    assert "примеры:" in russian.out
    assert "options" not in russian.out


def test_the_language_follows_the_locale_unless_told(command, monkeypatch):
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    assert command("solve", "--size", "3").err.startswith("Обхода нет.")
    assert command("--lang", "en", "solve", "--size", "3").err.startswith("No tour.")


def test_solve_honours_every_option(command):
    options = ["--size", "6x7", "--holes", "c3 c4", "--after", "a1 b3", "--end", "c2", "--closed"]
    result = command("solve", *options, "--seed", "3", "--format", "json")
    tour = json.loads(result.out)
    assert (tour["width"], tour["height"], tour["holes"], tour["closed"]) == (
        6,
        7,
        ["c3", "c4"],
        True,
    )
    squares = squares_of(6, 7, points("c3 c4"))
    reference.assert_tour(points(tour["moves"]), squares, points("a1 b3"), (2, 1), closed=True)


def test_solve_prints_a_grid_and_saves_a_track(command):
    rows = [
        line.split("|")[1].split() for line in command("solve", "--size", "5").out.splitlines()[:5]
    ]
    places = {
        int(n): (file, 4 - row) for row, line in enumerate(rows) for file, n in enumerate(line)
    }
    assert command("solve", "--size", "5", "-o", "out").out == ""
    saved = reference.read_track(Path("out").read_text())
    assert saved == [places[number] for number in range(1, 26)]
    reference.assert_tour(saved, squares_of(5, 5))


def test_solve_all(command):
    lines = command("solve", "--size", "5", "--start", "c3", "--all").out.splitlines()
    assert len(set(lines)) == len(lines) == 64
    assert len(command("solve", "--all", "--limit", "3").out.splitlines()) == 3
    cut_short = command("solve", "--all", "--time-limit", "0.2", "-o", "some.json")
    assert cut_short.status == 3
    assert all(json.loads(line) for line in Path("some.json").read_text().splitlines())


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("solve --size 7 --start a2", 1, "25 squares of one colour and 24"),
        ("solve --size 4 --all", 1, "No tour"),
        ("solve --closed --method greedy", 3, "Undecided"),
        ("solve --after a1,b3,c4", 2, "move 3: b3 to c4 is not a knight's move"),
        ("solve --size 8x", 2, "'8x' is not a size"),
        ("solve --size 20000", 2, "limit of 100,000,000 squares"),
        ("solve --start z9", 2, "z9 is off the 8x8 board"),
        ("solve --start \x1b[2J", 2, r"'\x1b[2J' is not a square"),
        ("solve --board nowhere", 2, "neither a file nor a built-in board"),
        ("solve --board cross --size 5", 2, "leave out --size"),
        ("solve --limit 5", 2, "--limit goes with --all"),
        ("solve --all --limit 0", 2, "from 1"),
        ("solve --all --format svg", 2, "holds one tour"),
        ("solve --format pdf", 2, "invalid choice"),
        ("solve -o no/folder", 2, "can't write 'no/folder': there is no such file or folder"),
        ("--size 3 --lang en solve", 1, "No tour"),
        ("solve --size 5 --method neural", 3, "closed tours only"),
        ("solv", 2, "no command 'solv'"),
        ("trace", 2, "--start"),
        ("trace --start a1 --order 1,2", 2, "8 jumps"),
        ("sweep --size 501", 2, "250,000 squares"),
        ("route a1", 2, "required: TO"),
        ("route --size 3 a1 b2", 1, "no way from a1 to b2"),
        ("--speed 0", 2, "invalid choice"),
        ("--size 27", 2, "up to 26x26"),
        ("--no-splash", 2, "needs a terminal"),
    ],
)
def test_an_answer_other_than_yes_is_one_line_and_a_status(command, words, status, message):
    result = command(*words.split())
    assert (result.status, result.out) == (status, "")
    assert message in result.err
    assert result.err.count("\n") == 1


def test_trace(command):
    result = command("trace", "--start", "a2", "--format", "json")
    events = [json.loads(line) for line in result.out.splitlines()]
    assert events[0] == {"kind": "move", "square": "a2", "length": 1, "moves": 0, "dead_ends": 0}
    assert [event["kind"] for event in events].count("dead_end") == 3
    assert command("trace", "--start", "b4").out.endswith("108 moves, 14 dead ends\n")
    assert command("trace", "--size", "3", "--start", "a1").status == 1
    limited = command("trace", "--start", "a1", "--limit", "5")
    assert (limited.status, limited.out.count("\n")) == (3, 5)


def test_sweep_agrees_with_single_searches(command):
    rows = list(csv.DictReader(io.StringIO(command("sweep", "--format", "csv").out)))
    assert [row["start"] for row in rows[:2]] == ["a1", "a2"]
    assert len(rows) == 64
    for row in rows:
        last = list(horse.trace(horse.Board(), row["start"]))[-1]
        assert (row["final"], int(row["dead_ends"])) == (str(last.square), last.dead_ends)
        assert (row["outcome"] == "closed") == reference.is_jump(
            *points([row["start"], row["final"]])
        )


def test_sweep_tells_no_tour_from_a_limit(command):
    result = command(
        "sweep", "--size", "5", "--method", "plain", "--limit", "30", "--format", "json"
    )
    outcomes = {run["start"]: run["outcome"] for run in map(json.loads, result.out.splitlines())}
    assert (outcomes["a1"], outcomes["a2"]) == ("limit", "no_tour")


@pytest.mark.parametrize("options", ["--method auto", "--limit 3"])
def test_sweep_knows_which_starts_have_no_tour(command, options):
    lines = command("sweep", "--size", "8x3", "--format", "csv", *options.split()).out.splitlines()
    assert [line[:2] for line in lines if "no_tour" in line] == ["c2", "f2"]


@pytest.mark.parametrize("colouring", ["place", "distance", "direction", "dead-ends"])
@pytest.mark.parametrize("size", ["1", "3", "7x9"])
def test_sweep_draws_a_map_with_a_legend(command, colouring, size):
    assert command("sweep", "--size", size, "--colour", colouring, "-o", "map.svg").status == 0
    board, legend = ElementTree.parse("map.svg").getroot().findall("{*}g")
    assert len(board.findall("{*}rect")) == {"1": 1, "3": 9, "7x9": 63}[size]
    assert len(legend) >= 8


def test_compare(command):
    table = command("compare", "--time-limit", "60").out
    assert re.search(r"plain +open tour +8,250,732 ", table)
    assert re.search(r"neural +closed tour", table)
    table = command("compare", "--size", "7", "--start", "a2", "--time-limit", "0.02").out
    assert re.search(r"warnsdorff +hit the 0.02 s limit", table)
    assert re.search(r"greedy +gave up", table)
    assert re.search(r"auto +no tour", table)


def test_route(command):
    way = points(command("route", "a1", "h8", "--holes", "c2").out)
    reference.assert_path(way, squares_of(8, 8, [(2, 1)]))
    assert (way[0], way[-1], len(way)) == ((0, 0), (7, 7), 7)


@pytest.mark.parametrize("words", ["solve --all", "trace --size 7 --start a2", "solve --size 900"])
def test_a_closed_pipe_ends_it_quietly(words):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*HORSE, *words.split()], **pipes) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(30)) == (b"", 0)


@pytest.mark.skipif(
    not Path("/dev/full").exists() or sys.platform != "linux", reason="needs /dev/full"
)
def test_a_full_disk_behind_standard_output():
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run([*HORSE, "solve"], stdout=full, stderr=subprocess.PIPE, check=False)
    assert (result.returncode, result.stderr) == (
        2,
        b"horse: can't write the output: the disk is full\n",
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
@pytest.mark.parametrize(
    "words",
    [
        "solve --size 12 --start f6 --method plain --time-limit 999",
        "solve --size 100 --method neural --time-limit 999",
        "sweep --size 500 --method plain",
        "count --closed",
    ],
)
def test_ctrl_c_stops_a_long_call(words):
    # The timer is another thread, so it fires only if the call has released the GIL.
    script = (
        "import os, sys, threading; from horse.cli.main import main; "
        f"threading.Timer(0.5, os.kill, (os.getpid(), {signal.SIGINT:d})).start(); sys.exit(main())"
    )
    command = [sys.executable, "-c", script, *words.split()]
    result = subprocess.run(command, capture_output=True, timeout=20, check=False)
    assert (result.returncode, result.stderr) == (130, b"")


@pytest.mark.parametrize(("code_page", "start"), [("cp866", "Обхода нет"), ("cp1252", "No tour")])
def test_output_under_a_legacy_code_page_stays_readable(monkeypatch, code_page, start):
    monkeypatch.setenv("PYTHONIOENCODING", code_page)
    words = ["solve", "--size", "7", "--start", "a2", "--lang", "ru"]
    message = subprocess.run([*HORSE, *words], capture_output=True, check=False).stderr
    assert message.decode(code_page).startswith(start)
    assert b"\\" not in message


@pytest.mark.skipif(sys.platform == "win32", reason="there the trainer needs no curses")
def test_without_curses_the_commands_work_and_the_trainer_says_what_to_install():
    script = (
        "import sys; sys.modules['_curses'] = None; from horse.cli.main import main; "
        "assert main(['solve']) == 0; "
        "import horse.trainer.launch as it; it._is_terminal = bool; sys.exit(main([]))"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, input=b"", check=False
    )
    assert result.returncode == 2
    assert b"the trainer needs curses" in result.stderr
    assert b"install" in result.stderr


def test_the_trace_of_plain_search_counts_no_onward_moves(command):
    lines = command("trace", "--start", "a1", "--method", "plain", "--limit", "4").out.splitlines()
    assert lines[1:] == ["  candidate c2", "  candidate b3", "  preferred c2"]
