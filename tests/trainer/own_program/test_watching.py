import subprocess
import sys
import time
from pathlib import Path

import pytest

from horse.library.watching.watcher import WatchRequest, watched
from horse.trainer.own_program.screen import ProgramScreen
from support.fake_terminal import FakeTerminal, fake
from support.students import FAULTS, student, write


def test_a_program_is_played_beside_its_source_up_to_its_wrong_step(start):
    student(fault="wraps", size=8)
    trainer = start("watch", "mine.py")
    trainer.see("mine.py", "following board", "It goes wrong. End: see where")
    trainer.press("End")
    trainer.see_in_panel("Line 13 moved from g8 (0, 6) to f2 (6, 5).")
    trainer.see("13>")
    trainer.press("Left")
    trainer.see("Line 13 moves to g8 (0, 6).", "The path, and ways not yet tried")
    student(size=5)
    trainer.press("Enter")
    trainer.see("No fault. End: the result")
    trainer.press("End")
    trainer.see_in_panel("it made a tour of 5x5")
    trainer.press("Esc")
    assert trainer.exit_status() == 0


def test_the_keys_step_through_dead_ends_and_f5_takes_the_path():
    student()
    trainer = FakeTerminal("watch", "mine.py", every_frame=True)
    trainer.press("PgDn")
    trainer.see("20 moves, 0 taken back")
    trainer.press("Right")
    trainer.see("Line 18 steps back from", "18>")
    trainer.press("Up", "Up", "Up", "Up", "Up", "Up", "Up", "Up", "Up", "Up")
    trainer.see_no("18>")
    trainer.press("Home")
    trainer.see("0 moves, 0 taken back")
    trainer.press("End", "F5")
    assert len(trainer.app.session.last_path.squares) == 25


@pytest.mark.parametrize("fault", [*FAULTS, "hang", "crash"])
def test_every_diagnosis_fits_in_both_languages(fault):
    changes = {
        "hang": {"size": 8, "start": (3, 4)},
        "crash": {"inside": "r >= 0 <= c"},
        "unused_edge": {"inside": "0 < r < N and 0 < c < N"},
    }
    student(**changes.get(fault, {"fault": fault}))
    request = WatchRequest(["mine.py"], time_limit=2 if fault == "hang" else 60)
    run = watched(request)
    for language in ("en", "ru"):
        trainer = fake("--lang", language, size=(80, 24), every_frame=True)
        trainer.app.go.push(ProgramScreen(trainer.app.go, request, run))
        trainer.press("Right", "End")
        assert run.conclusion.text[language] in trainer.panel


def test_a_programs_text_stays_text():
    student(fault="revisits")
    write(Path("mine.py").read_text().replace("# move", "# \x1b[2J馬{x}\t" + "w" * 500))
    trainer = FakeTerminal("watch", "mine.py", every_frame=True)
    trainer.press("End")
    trainer.see("?[2J?{x}")


def test_f8_opens_a_log_and_a_tour_is_still_a_tour():
    student(fault="marks_not_undone", log="(lambda n, r, c: print(f'{n}: {r} {c}'))")
    Path("out").write_bytes(subprocess.check_output([sys.executable, "mine.py"]))
    trainer = fake()
    trainer.press("F8", *"out", "Enter")
    trainer.see("following what it prints")
    trainer.press("End")
    trainer.see_in_panel("it stays taken and is never tried again")
    Path("tours").write_text("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1\n".replace(" ", "\n") * 3)
    trainer.press("F8", *"tours", "Enter")
    trainer.see_no("following")


def test_f3_shows_our_own_program_from_its_start():
    trainer = fake("--size", "4x3")
    trainer.press("F3", *"a1", "Enter", "#")
    trainer.see("Plain search in Python", "board[row][col] = n", "moves to a1 (2, 0)")
    trainer.press("End")
    trainer.see_in_panel("it made a tour of 4x3")
    trainer = fake("--size", "5", "--holes", "c3")
    trainer.press("F3", "#")
    trainer.see("with no holes")


def test_leaving_the_screen_ends_the_program():
    write("open('beat', 'w').close()\nwhile True: pass")
    trainer = fake()
    screen = ProgramScreen(trainer.app.go, WatchRequest(["mine.py"], time_limit=600))
    trainer.app.go.push(screen)
    trainer.wait(Path("beat").exists, "the program run")
    trainer.see("Running the program")
    trainer.press("Esc")
    deadline = time.monotonic() + 30
    while screen.busy and time.monotonic() < deadline:
        screen.tick(0)
    assert not screen.busy
