"""`horse count --resume`: a count that is stopped goes on, and a wrong file gives no number."""

import errno
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from horse.library.solving import resume_file

SAVED = Path(__file__).parents[1] / "data" / "saved"
FILE = Path("count.json")
IN_PASSES = ["--size", "7x6", "--memory-limit", "0.012"]
OPEN_7X6 = 779_938_932


def counted(command, *options):
    result = command("count", *options, "--resume", str(FILE), "--format", "json")
    assert (result.status, result.err) == (0, "")
    return json.loads(result.out)


def passes():
    return json.loads(FILE.read_text())["passes"]


def press_ctrl_c_after(writes, monkeypatch):
    write, written = resume_file.write_file, []

    def write_and_stop(*arguments):
        written.append(write(*arguments))
        if len(written) % writes == 0:
            raise KeyboardInterrupt

    monkeypatch.setattr(resume_file, "write_file", write_and_stop)


def test_a_count_that_is_killed_goes_on_to_the_same_number(command):
    options = ["--size", "7", "--memory-limit", "0.08", "--resume", str(FILE)]
    with subprocess.Popen([sys.executable, "-m", "horse", "count", *options]) as process:
        while process.poll() is None and not has_a_finished_pass():
            time.sleep(0.01)
        process.kill()
    assert passes()
    assert all(finished["fixed"] for finished in passes())
    assert counted(command, "--size", "7")["count"] == 165_575_218_320


def has_a_finished_pass():
    # Windows can't replace a file that is being read, so only its size is looked at.
    return FILE.exists() and FILE.stat().st_size > 400


@pytest.mark.parametrize(
    "options",
    [
        IN_PASSES,
        ["--size", "7x6", "--holes", "a1", "--memory-limit", "0.02"],
        ["--size", "8x7", "--closed", "--after", "a1 b3 c5", "--memory-limit", "0.03"],
        ["--size", "6", "--per-square"],
        ["--size", "6x7", "--symmetric", "half"],
    ],
    ids=" ".join,
)
def test_ctrl_c_loses_no_finished_pass(command, monkeypatch, options):
    expected = json.loads(command("count", *options, "--format", "json").out)
    with monkeypatch.context() as patch:
        press_ctrl_c_after(2, patch)
        for _ in range(3):
            stopped = command("count", *options, "--resume", str(FILE))
            assert stopped.status == 0 or "The same command goes on" in stopped.err
    assert passes()
    assert counted(command, *options) == expected


def test_the_finished_passes_are_used_and_not_made_again(command, monkeypatch):
    with monkeypatch.context() as patch:
        press_ctrl_c_after(20, patch)
        assert command("count", *IN_PASSES, "--resume", str(FILE)).status == 130
    contents = json.loads(FILE.read_text())
    del contents["checksum"]
    for finished in contents["passes"]:
        finished["cycles"] = hex(int(finished["cycles"], 16) + 1)
    FILE.write_text(json.dumps(contents | {"checksum": resume_file._checksum(contents)}))
    added = 2 * len(contents["passes"])  # a cycle is an open tour in each direction
    assert counted(command, "--size", "7x6")["count"] == OPEN_7X6 + added > OPEN_7X6


@pytest.mark.parametrize(
    ("name", "options", "tours"),
    [
        ("open-1.count.json", "--size 7x6", OPEN_7X6),
        ("closed-1.count.json", "--size 8x7 --closed", 34_524_432_316),
        ("twins-1.count.json", "--size 8x6", 49_929_787_608),
        ("king-1.count.json", "--piece king --closed", 961_742_089_476_282_321_684),
    ],
)
def test_a_file_of_a_release_goes_on(command, name, options, tours):
    shutil.copyfile(SAVED / name, FILE)
    assert len(passes()) > 1
    assert counted(command, *options.split())["count"] == tours


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_goes_on(command, encoding):
    contents = json.loads((SAVED / "open-1.count.json").read_text())
    FILE.write_text(json.dumps(contents, indent=2, sort_keys=True), encoding, newline="\r\n")
    assert counted(command, "--size", "7x6")["count"] == OPEN_7X6


def test_an_empty_file_begins_a_count(command):
    FILE.touch()
    assert counted(command, "--size", "5")["count"] == 1728


def test_a_count_of_thousands_of_digits_is_kept(command):
    first = counted(command, "--size", "3x12000", "--closed")
    assert counted(command, "--size", "3x12000", "--closed") == first
    assert int(passes()[0]["cycles"], 16) == first["count"]


@pytest.mark.parametrize(
    ("options", "change", "cause"),
    [
        ("--size 6x7", str, "another count, with width = 7, height = 6."),
        ("--size 7x6 --closed", str, "closed = false"),
        ("--size 7x6 --holes a1", str, "holes = []"),
        ("--size 7x6 --start a1", str, "after = []"),
        ("--size 7x6 --end a1", str, "end = null"),
        ("--size 7x6 --per-square", str, "per_square = false"),
        ("--size 7x6 --symmetric half", str, "symmetric = null"),
        ("--size 7x6", lambda text: text.replace('"0x', '"0x1', 1), "it was changed"),
        ("--size 7x6", lambda text: text[:300], "is cut off"),
        ("--size 7x6", lambda text: text.replace('"version": 1', '"version": 2'), "later version"),
        ("--size 7x6", lambda _: "my notes\n", "not written by horse count"),
        ("--size 7x6", lambda _: "[" * 100_000, "not written by horse count"),
        ("--size 7x6", lambda _: '{"width": 7, "moves": []}', "not written by horse count"),
        ("--size 7x6 --clues 1=a1", str, "a count with clues is not made in passes"),
    ],
)
def test_a_file_that_does_not_fit_is_refused_and_left_alone(command, options, change, cause):
    text = change((SAVED / "open-1.count.json").read_text())
    FILE.write_text(text)
    result = command("count", *options.split(), "--resume", str(FILE))
    assert (result.status, result.out, FILE.read_text()) == (2, "", text)
    assert cause in result.err


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent/count.json", "no such file or folder"), (".", "is a folder"), ("", "name is empty")],
)
def test_a_name_that_cannot_be_written_is_refused_before_any_work(command, name, cause):
    result = command("count", "--time-limit", "inf", "--resume", name)
    assert result.status == 2
    assert cause in result.err


def test_a_full_disk_stops_the_count_and_is_named(command, monkeypatch):
    write, written = resume_file.write_file, []

    def write_until_full(name, pieces):
        if len(written) == 3:
            raise OSError(errno.ENOSPC, "", name)
        written.append(write(name, pieces))

    monkeypatch.setattr(resume_file, "write_file", write_until_full)
    result = command("count", *IN_PASSES, "--resume", str(FILE))
    assert (result.status, result.out) == (2, "")
    assert "the disk is full" in result.err
    assert passes()
