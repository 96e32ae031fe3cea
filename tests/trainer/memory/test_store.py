"""What the trainer remembers, and what it does when its store is in trouble."""

import contextlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

import horse
from horse.trainer.memory.store import Store, default_path
from support.fake_terminal import FakeTerminal, fake, playing

CROSS = [str(square) for square in horse.solve(horse.Board(4, 4, "a1 a4 d1 d4"))]


def files():
    return {path.name: path.read_bytes() for path in default_path().parent.iterdir()}


def run_sql(script):
    with contextlib.closing(sqlite3.connect(default_path())) as database:
        database.executescript(script)


def test_everything_is_there_at_the_next_start(start):
    trainer = start()
    trainer.press("F7", *"6", "Enter", "Tab", "F3", *"a1", "Enter", *"++", "F2", "?", "*", "%")
    trainer.enter("a1 b3 c5 d3")
    trainer.press("Backspace", "F9")
    trainer.see("Ход 3 из 36")
    trainer.close()  # a real one is killed outright

    trainer = start()
    trainer.see("Доска: 6x6, замкнутый")
    trainer.press("F5")
    trainer.see("3 из 36", "в режиме F2", "6x6")
    trainer.press("F2", "+")
    trainer.see("Ход 4 из 36", "каждый ход, молча")
    trainer.press("F3", "Enter")
    trainer.see("Темп 6")


def test_options_on_the_command_line_win(start):
    first = playing("a1 b3", "--lang", "ru", "--size", "6", "--speed", "2")
    first.close()
    trainer = start("--lang", "en", "--size", "5", "--speed", "7")
    trainer.see("Board: 5x5")
    trainer.press("F3", "Enter")
    trainer.see("Speed 7")
    trainer.press("F7", "6", "Enter", "F2")
    trainer.see("Move 2 of 36")


def test_two_trainers_at_once_lose_nothing(start):
    playing("a1 b3").close()
    one, other = start(), start()
    for trainer in (one, other):
        trainer.press("F2")
        trainer.see("Move 2 of 64")
    one.enter("c5 d7 f8")
    one.press("*")
    one.see("Move 5 of 64", "I am the horse")
    other.enter("d4")
    other.press("?")
    other.see("Move 3 of 64", "wins")

    third = start()
    third.press("F2")
    third.see("Move 3 of 64", "every move", "I am the horse")
    third.choose("An earlier game")
    third.see("Move 5 of 64")


def test_trainers_that_start_together_share_a_new_store():
    script = (
        "import sys; from horse.trainer.memory.store import *; "
        "store = Store(default_path()); print(); sys.stdout.flush(); input(); "
        "insert = 'INSERT INTO settings VALUES (?, 1)'; "
        "[store.write(insert, sys.argv[1] + str(n)) for n in range(40)]; "
        "print(store.notice)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [subprocess.Popen([sys.executable, "-c", script, it], **pipes) for it in "abc"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    assert [writer.communicate()[0].strip() for writer in writers] == ["None"] * 3
    with contextlib.closing(Store(default_path())) as store:
        assert store.read("SELECT count(*) FROM settings") == [(120,)]


def test_solved_puzzles_and_records_last(start):
    first = playing("", "--board", "cross")
    first.enter(" ".join(CROSS))
    first.see_in_panel("All your own work!")
    first.close()
    trainer = start()
    trainer.press("p")
    trainer.see("1 of 12")
    trainer.press("F2", "Enter")
    trainer.see_in_panel("All your own work!")
    trainer.see_in_panel("Best unaided 0:00 Starts toured unaided 1 ")


def test_a_puzzle_that_auto_solved_is_not_marked():
    trainer = playing("", "--board", "cross")
    trainer.press("Tab", "Enter", "End")
    trainer.see("Tour complete!")
    trainer.press("Esc", "p")
    trainer.see("0 of 12")


def test_starting_afresh_asks_first_and_keeps_a_copy(start):
    playing("a1 b3", "--size", "6").close()
    trainer = start()
    trainer.click_on("Options")
    trainer.click_on("Start afresh")
    trainer.see("Forget all games")
    trainer.click_on("Clear everything")
    trainer.see("Board: 8x8", "started afresh")
    trainer.press("F7", "6", "Enter", "F2")
    trainer.see("Move 0 of 36")
    [copy] = default_path().parent.glob("memory-old-*.sqlite3")
    with contextlib.closing(Store(copy)) as store:
        assert json.loads(store.read("SELECT state FROM games")[0][0])["moves"] == "a1 b3"


def test_afresh_on_the_command_line():
    playing("a1 b3").close()
    assert "Move 0 of 64" in playing("", "--afresh").text


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"precious" * 999),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "pages overwritten": lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\7" * 40000),
    "a table missing": lambda _: run_sql("DROP TABLE games"),
    "another program's": lambda _: run_sql("PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_whole(damage):
    playing("a1 b3").close()
    DAMAGE[damage](default_path())
    damaged = default_path().read_bytes()
    trainer = FakeTerminal()
    trainer.see("Take your pick", "memory was damaged")  # the notice outlasts the splash
    trainer.press("F2", *"e4", "Enter")
    trainer.close()
    assert [data for name, data in files().items() if "damaged" in name] == [damaged]
    assert "Move 1 of 64" in playing("").text


def test_a_store_from_a_newer_version_is_left_alone(start):
    playing("a1 b3").close()
    run_sql("PRAGMA user_version = 3")
    before = default_path().read_bytes()
    trainer = start()
    trainer.see("a newer version wrote the memory")
    trainer.press("F2", *"e4", "Enter", "F9", "F10")
    assert trainer.exit_status() == 0
    assert default_path().read_bytes() == before
    assert not any(files().get("memory.sqlite3-wal", b""))


@pytest.mark.parametrize(
    "value",
    [
        "",
        "null",
        "[]",
        "{}",
        '"x"',
        "1e999",
        '{"name": "x"}',
        '{"width": 99, "height": 2}',
        "[" * 9999,
    ],
    ids=range(9),
)
def test_a_value_that_makes_no_sense_is_passed_over_and_kept(value):
    playing("a1 b3", "--speed", "2", "--size", "6").close()
    run_sql(f"UPDATE settings SET value = '{value}'; UPDATE games SET state = '{value}'")
    trainer = fake()
    assert "Board: 8x8" in trainer.text
    trainer.press("F7", "6", "Enter", "F2", *"e4", "Enter")
    assert "Move 1 of 36" in trainer.text
    assert (value,) in trainer.app.session.memory.store.read("SELECT state FROM games")


def test_a_stored_game_with_an_illegal_move_is_passed_over():
    playing("a1 b3 c5").close()
    run_sql("UPDATE games SET state = replace(state, 'c5', 'c6')")
    assert "Move 0 of 64" in playing("").text


def test_a_folder_that_can_not_be_made_gives_one_notice_and_a_lasting_sign(start, monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("HORSE_HOME", str(Path("file", "home").absolute()))
    trainer = start()
    trainer.see("will not be remembered")
    trainer.press("F2")
    trainer.enter("a1 b3")
    trainer.see("Move 2 of 64")
    trainer.see("Not saved")
    trainer.see_no("remembered")


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="needs Unix's rights")
@pytest.mark.parametrize("was_killed", [False, True])
def test_a_read_only_store_is_still_read(closing, was_killed):
    from support.pseudo_terminal import PseudoTerminal

    first = closing(PseudoTerminal("--no-splash"))
    first.see("Take your pick")
    first.press("F2", *"a1", "Enter", *"b3", "Enter")
    first.see("Move 2 of 64")
    first.process.kill(9) if was_killed else first.press("F10")
    first.exit_status()
    folder = default_path().parent
    for path in [*folder.iterdir(), folder]:
        path.chmod(0o500)
    trainer = closing(PseudoTerminal("--no-splash"))
    trainer.see("Take your pick")
    trainer.press("F2", *"c5", "Enter")
    trainer.wait(lambda: b"will not be remembered" in trainer.output, "a notice")
    trainer.enter("d7")
    trainer.see("Move 4 of 64")
    assert trainer.output.count(b"will not be remembered") == 1
    folder.chmod(0o700)


def test_the_commands_and_the_library_never_touch_the_store(command):
    assert command("solve", "-o", "tour").status == command("check", "tour").status == 0
    assert command("--version").status == 0
    assert files() == {}


@pytest.mark.dependency
def test_the_default_folder_is_the_platforms(monkeypatch):
    monkeypatch.delenv("HORSE_HOME")
    assert default_path().parts[-2:] == ("move-the-horse", "memory.sqlite3")
    assert Path.home() in default_path().parents or "XDG_DATA_HOME" in os.environ


def test_a_store_of_version_1_opens_whole():
    shutil.copy(Path(__file__).parents[2] / "data" / "saved" / "memory-1.sqlite3", default_path())
    trainer = fake()
    trainer.see("Доска: 6x6 без 2 клеток, замкнутый")
    trainer.press("F9", "F2", "End")
    trainer.see("Move 4 of 34", "I am the horse")
    trainer.see_in_panel("Hints legal moves")
    trainer.press("Esc", "p")
    trainer.see("1 of 12")
    trainer.click_on("School cross")
    trainer.press("Enter")
    trainer.see_in_panel("Undos 1 Hints taken 0")
    trainer.see_in_panel("All your own work!")
    trainer.see_in_panel("Starts toured unaided 1 ")
    trainer.press("Esc", "Esc")
    trainer.click_on("Continue")
    trainer.see("6x6, hard", "seed 1")
    trainer.choose("Redo")
    trainer.see("14 of 36")


def test_a_store_with_the_school_and_a_symmetric_game_opens_whole():
    shutil.copy(Path(__file__).parents[2] / "data" / "saved" / "school-1.sqlite3", default_path())
    trainer = fake()
    trainer.press("F2")
    trainer.see("Goal: half turn", "Move 2 of 36")
    trainer.press("Esc", "s")
    assert "lonely squares 2/6" in " ".join(trainer.text.split())
    trainer.click_on("The only move")
    trainer.see("Only one move wins")
    assert (trainer.role_of("b4"), "14" in trainer.square_text("d5")) == ("FROM", True)
    trainer.press("Esc", "Esc", "p")
    trainer.see("21 of 64")  # a daily puzzle, listed as today's or as one to continue
    trainer.close()
    trainer = fake("--size", "5")
    trainer.press("F2", "Backspace")  # takes back one of Euler's turns
    assert list(map(str, trainer.play.game.path)) == ["a1", "b3", "d4", "c2"]


@pytest.mark.parametrize("saved", ["memory-1", "school-1", "named-steps-1"])
@pytest.mark.parametrize("is_restored", [False, True])
def test_a_store_of_version_1_gains_its_tables_and_keeps_every_row(saved, is_restored):
    def rows(path):
        with contextlib.closing(sqlite3.connect(path)) as database:
            tables = ("settings", "games", "results")
            return [database.execute(f"SELECT * FROM {it}").fetchall() for it in tables]

    old = shutil.copy(Path(__file__).parents[2] / "data" / "saved" / f"{saved}.sqlite3", "old")
    before = rows(old)
    if not is_restored:
        shutil.copy(old, default_path())
    trainer = fake(*["--restore", "old"] * is_restored)
    store = trainer.app.session.memory.store
    assert store.read("PRAGMA user_version") == [(2,)]
    assert store.read("SELECT * FROM mistakes, traps, quizzes") == []
    assert not store.is_in_trouble
    trainer.close()
    assert rows(default_path()) == before
    assert any(before)


def test_an_old_store_that_lacks_a_table_is_set_aside_untouched():
    shutil.copy(Path(__file__).parents[2] / "data" / "saved" / "memory-1.sqlite3", default_path())
    run_sql("DROP TABLE results")
    damaged = default_path().read_bytes()
    fake().close()
    assert [data for name, data in files().items() if "damaged" in name] == [damaged]


def test_a_json_file_keeps_the_goal(start):
    trainer = start("--board", "carousel")
    trainer.press("F2")
    trainer.enter("c1 a2")
    trainer.choose("Save")
    trainer.see("tour-6x6-c1.json")
    trainer.click_on("Enter Save")
    trainer.see("Saved to")
    saved = json.loads(Path("tour-6x6-c1.json").read_text())
    assert list(saved) == ["width", "height", "holes", "closed", "moves", "goal"]
    assert (saved["closed"], saved["goal"]["closed"]) == (False, True)
    assert len(horse.load("tour-6x6-c1.json")) == 2
    trainer.close()
    trainer = start("--afresh", "--open", "tour-6x6-c1.json")
    trainer.see("Goal: closed tour", "Move 2 of 36")
