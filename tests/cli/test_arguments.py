import re
import shutil
import subprocess
import sys
from importlib import metadata

import pytest

from horse.cli.arguments import COMMANDS


@pytest.mark.parametrize("colour", ["0", "1"])
@pytest.mark.parametrize(
    "words",
    [
        *(f"{name} --help" for name in ["", *COMMANDS]),
        "solve --format jsno",
        "solve --seed x",
        "solve --time-limit x",
        "solve --closed=1",
        "solve --start",
        "solve --start --closed",
        "judge --each",
        "completion",
        "completion dos",
        "solve --x",
        "route a1",
        "check",
        "--speed 0",
        "--x",
    ],
)
def test_argparse_says_nothing_in_english_to_a_russian(command, monkeypatch, words, colour):
    monkeypatch.setenv("PYTHON_COLORS", colour)
    result = command(*words.split(), "--lang", "ru")
    said = re.sub(r"\x1b\[[0-9;]*m", "", result.out + result.err)
    assert re.search("[а-я]{5}", said)
    english = "usage|option|argument|invalid|expected|choose|meant|value|required|ignored|show"
    assert re.findall(english, said) == []


@pytest.mark.parametrize(
    "words",
    [
        "--start b1 solve --size 6 --closed",
        "--closed --size 6 solve --start b1",
        "--start=b1 --size=6 --closed solve",
    ],
)
def test_options_may_come_before_the_command(command, words):
    assert command(*words.split()) == command("solve", "--size", "6", "--start", "b1", "--closed")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--start a1", "unrecognized arguments: --start a1; see horse --help"),
        ("solve --speed 3", "unrecognized arguments: --speed 3; see horse solve --help"),
        ("--open solve", "solve: there is no such file"),
        ("solve --seed 1.5", "argument --seed: expected a whole number, not '1.5'"),
        ("solve --closed=1", "argument --closed: ignored explicit argument '1'"),
        ("solve -o --closed", "argument -o/--output: expected one argument"),
        ("route", "the following arguments are required: FROM, TO; see horse route --help"),
        ("solve --order -1,2", "each of the 8 jumps once"),
        ("solve --lang de", "argument --lang: invalid choice: 'de'"),
    ],
)
def test_a_mistake_is_named(command, words, message):
    result = command(*words.split())
    assert result.status == 2
    assert message in result.err


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("slove", "solve"),
        ("solve --strat a1", "--start"),
        ("check x --delimeter=;", "--delimiter"),
        ("trace --method Warnsdorf", "warnsdorff"),
        ("solve --board hart", "heart"),
        ("--verison", "--version"),
        ("solve --zebra", None),
    ],
)
def test_a_near_miss_is_guessed(command, words, meant):
    assert re.findall(r"did you mean (.*)\?", command(*words.split()).err) == [meant] * bool(meant)


def test_the_program_has_its_packages_name_too(command):
    scripts = metadata.distribution("move-the-horse").entry_points
    assert scripts["move-the-horse"].value == scripts["horse"].value
    assert command("-V").out == f"horse {metadata.version('move-the-horse')}\n"


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="needs a new bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [("ju", "judge"), ("check --del", "--delimiter"), ("solve --method wa", "walk warnsdorff")],
)
@pytest.mark.dependency
def test_bash_completes_commands_options_and_values(command, typed, offered):
    press_tab = f"""
        COMP_WORDS=(horse {typed}); COMP_CWORD={len(typed.split())}
        _shtab_horse; echo "${{COMPREPLY[@]}}"
    """
    script = command("completion", "bash").out + press_tab
    shown = subprocess.run(
        ["bash"], input=script, text=True, capture_output=True, check=True
    ).stdout
    assert sorted(shown.split()) == offered.split()
