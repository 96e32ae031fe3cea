"""The installed trainer on many kinds of terminal, and on every way out."""

import os
import re
import signal
import sys
import termios
from pathlib import Path

import pytest

from support import reference
from support.pseudo_terminal import HORSE, PseudoTerminal


@pytest.fixture
def spawn(closing):
    return lambda *options, **settings: closing(PseudoTerminal(*options, **settings))


def play_and_save(trainer, by_mouse):
    trainer.see("Take your pick")
    trainer.press("F2")
    for number, name in enumerate(["a1", "b3", "c5"], 1):
        trainer.click_square(name) if by_mouse else trainer.enter(name)
        trainer.see(f"Move {number} of 64")
    trainer.press("Backspace", "Tab", "Up", "Up", "Left", "Enter")
    trainer.see("Tour complete!")
    trainer.press("F6")
    trainer.enter("tour")
    trainer.see("Saved to")
    trainer.press("F10")
    assert trainer.exit_status() == 0
    path = reference.read_track(Path("tour").read_text())
    reference.assert_tour(path, reference.squares_of(8, 8), reference.points("a1 b3 a5"))


@pytest.mark.parametrize(
    ("term", "mouse"),
    [
        ("xterm-256color", "sgr"),
        ("xterm-256color", "old"),
        ("xterm", "sgr"),
        ("tmux-256color", "old"),
        ("tmux-256color", "sgr"),
        ("screen", "old"),
        ("vte-256color", "sgr"),
        ("linux", None),
        ("vt100", None),
        ("no-such-terminal", "sgr"),
        ("", None),
    ],
)
def test_terminal_types(spawn, term, mouse):
    trainer = spawn("--no-splash", "--speed", "9", size=(80, 24), env={"TERM": term}, mouse=mouse)
    play_and_save(trainer, by_mouse=bool(mouse))


REPEATS = "██████████ ▀▀▀▀▀▀▀▀▀ ннннннннн"
SHOW_REPEATS = """
import curses, sys
from horse.trainer.shell import styles
from horse.trainer.shell.screenful import Screenful
from horse.trainer.terminal.unix import open_terminal

curses.ncurses_version = tuple(map(int, sys.argv[1].split(".")))
look_up = curses.tigetstr
curses.tigetstr = lambda name: b"it can" if name == "rep" else look_up(name)
with open_terminal() as terminal:
    terminal.read(0)
    terminal.show(Screenful([[(sys.argv[2], styles.BODY)]]))
    terminal.read(60)
"""


@pytest.mark.parametrize(("version", "has_runs"), [("6.1", True), ("5.7", False)])
def test_an_old_ncurses_gets_no_run_of_one_sign_outside_ascii(spawn, version, has_runs):
    """It would send the run as one byte and a count."""
    trainer = spawn("-c", SHOW_REPEATS, version, REPEATS, program=sys.executable)
    trainer.see(REPEATS)
    assert ("██".encode() in trainer.output) == has_runs


def test_a_dumb_terminal_is_refused(spawn):
    trainer = spawn(env={"TERM": "dumb"})
    assert trainer.exit_status() == 2
    assert b"'dumb' can't show the trainer" in trainer.output


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"LANG": "xx_XX.UTF-8"}, {"LINES": "5"}])
def test_odd_locales_and_settings_still_show_russian(spawn, env):
    trainer = spawn("--no-splash", "--speed", "9", "--lang", "ru", env=env)
    trainer.see("Хромая кобыла")
    trainer.press("F9")
    play_and_save(trainer, by_mouse=True)


def test_with_no_utf8_locale_it_is_english_in_ascii(spawn):
    script = "import locale, horse.cli.main as m; locale.nl_langinfo = lambda _: 'ascii'; m.main()"
    trainer = spawn("-c", script, "--lang", "ru", program=sys.executable)
    trainer.see("####")
    trainer.see("Take your pick")
    trainer.press("F9")
    trainer.see("can't show Russian")
    assert trainer.output.isascii()


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"TERM": "vt100"}, {"TERM": "xterm"}])
def test_every_state_of_a_square_shows_without_its_colour(spawn, env):
    trainer = spawn("--no-splash", "--holes", "h8 h7", env=env)
    trainer.see("Take your pick")
    trainer.press("F2", "?")
    trainer.enter("c2 e1 d3 c5 b3")
    trainer.press("Up")
    trainer.see("Move 5 of 62", "loses")
    trainer.wait(lambda: "[" in trainer.square_text("b4"), "the cursor")
    trainer.wait(lambda: "c-5" in trainer.square_text("b3"), "the horse")
    names = ("h8", "f6", "e1", "b3", "d4", "b4")
    # A frame arrives in pieces, so the lowest squares may still be on their way.
    trainer.wait(
        lambda: len({re.sub(r"\d", "0", trainer.square_text(it)) for it in names}) == len(names),
        "a look of its own for each state",
    )
    if env != {"TERM": "xterm"}:
        cells = [cell for row in trainer.screen.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


def test_a_stock_xterm_tells_the_horse_from_the_picked_squares_in_lesson_1(spawn):
    trainer = spawn("--no-splash", size=(80, 24), env={"TERM": "xterm"})
    trainer.see("Take your pick")
    trainer.press("s", "1")
    trainer.enter("a2 e4")
    trainer.see("2 of 8")

    def paper(name):
        x, y, _, _ = trainer.square_box(name)
        return trainer.screen.buffer[y][x].bg

    horse, picked, dark, light = map(paper, ("c3", "a2", "a1", "b1"))
    assert paper("e4") == picked
    assert len({horse, picked, dark, light}) == 4


def test_resizing_in_mid_search(spawn):
    trainer = spawn("--no-splash")
    trainer.see("Take your pick")
    trainer.press("F3", *"b4", "Enter")
    trainer.see("choose_move")
    trainer.resize(40, 10)
    trainer.see("80x24")
    trainer.resize(1, 1)
    trainer.wait(lambda: trainer.text == "E", "the first letter of the message")
    trainer.resize(120, 40)
    trainer.see("M A T R I X")
    trainer.press("End")
    trainer.see("108 moves tried")


def test_an_unknown_sequence_is_not_taken_for_esc(spawn):
    trainer = spawn("--no-splash")
    trainer.see("Take your pick")
    trainer.press("F2")
    trainer.send(b"\x1b[99;5u\x1b[<35;1;1M\xff")
    trainer.enter("e4")
    trainer.see("Move 1 of 64")


def after_one_move(spawn, term="xterm-256color"):
    trainer = spawn("--no-splash", env={"TERM": term})
    trainer.see("Take your pick")
    trainer.press("F2", *"d6", "Enter")
    trainer.see("Move 1 of 64")
    return trainer


@pytest.mark.parametrize("term", ["xterm-256color", "tmux-256color", "rxvt", "putty", "linux"])
def test_the_keypad_types_in_application_mode_too(spawn, term):
    trainer = after_one_move(spawn, term)
    for digit, name in enumerate(["e8", "g7", "f5", "h4", "g2", "e1", "d3", "b4", "a6"], 2):
        trainer.send(f"{name[0]}\x1bO{chr(ord(name[1]) + 64)}\x1bOM")
        trainer.see(f"Move {digit} of 64")
    assert trainer.output.rfind(b"\x1b>") > trainer.output.rfind(b"\x1b=")


@pytest.mark.parametrize("term", ["xterm-256color", "screen"])
@pytest.mark.parametrize("alt_left", ["\x1b[1;3D", "\x1b\x1b[D", "\x1b\x1bOD"])
def test_a_key_with_alt_is_not_esc(spawn, term, alt_left):
    trainer = after_one_move(spawn, term)
    trainer.send(f"\x1bb\x1bж{alt_left}\x1b[B\x1b[B\x1b\r".encode())
    trainer.wait(lambda: "d-6" in trainer.square_text("c4"), "a move to c4")


def test_two_escapes_at_once_are_two(spawn):
    trainer = after_one_move(spawn)
    trainer.press("F1")
    trainer.see("Scroll")
    trainer.send("\x1b\x1b")
    trainer.see("Take your pick")


def test_a_click_whose_old_report_holds_the_byte_of_backspace(spawn):
    trainer = spawn("--no-splash", size=(200, 25), env={"TERM": "linux"}, mouse="old")
    trainer.see("Take your pick")
    trainer.press("F2")
    trainer.see("Move 0 of 64")
    trainer.click(0x7F - 33, trainer.square_position("h4")[1])
    trainer.see("Move 1 of 64")


def paste(trainer, text):
    assert trainer.output.rfind(b"\x1b[?2004h") > trainer.output.rfind(b"\x1b[?2004l")
    trainer.send(f"\x1b[200~{text}\x1b[201~".encode())


def test_pasted_text_is_typed_and_never_obeyed(spawn):
    trainer = spawn("--no-splash")
    trainer.see("Take your pick")
    paste(trainer, "2020\r\x03\x1b[21~")
    trainer.see("The pasted text was dropped", "Take your pick")
    trainer.press("F2")
    paste(trainer, "a1, b3\tc5\r?d3 ")
    trainer.see("Move 3 of 64", "dropped from '?' on")
    trainer.press("F6")
    paste(trainer, "мой  ход\r")
    trainer.see("File name: мой  ход")
    assert not list(Path().iterdir())


def test_suspending_and_resuming(spawn):
    shell = spawn("--norc", "--noprofile", "-i", program="bash", env={"PS1": "ready> "})
    shell.see("ready>")
    shell.send(f"'{HORSE}' --no-splash\r")
    shell.see("Take your pick")
    shell.press("F2", *"e4", "Enter")
    shell.see("Move 1 of 64")
    shell.press("Ctrl-Z")
    shell.see("Stopped")
    assert shell.output.rindex(b"\x1b[?1000l") > shell.output.rindex(b"\x1b[?1000h")
    shell.send("clear; echo $((6 * 7))nd; fg\r")
    shell.wait(lambda: b"42nd" in shell.output, "the shell answer")
    shell.see("Move 1 of 64", "Esc Menu")
    assert shell.output.rindex(b"\x1b>") > shell.output.rindex(b"\x1b=")
    shell.click_square("f6")
    shell.see("Move 2 of 64")


CRASH = (
    "import sys, horse.screens as s, horse.cli.main as m; "
    "s.Help.draw = lambda *_: 1 / 0; sys.exit(m.main())"
)


@pytest.mark.parametrize(
    ("way_out", "status"),
    [("F10", 0), ("Ctrl-C", 130), (signal.SIGINT, 130), (signal.SIGTERM, 143), ("F1", 70)],
)
def test_every_way_out_leaves_the_terminal_usable(spawn, way_out, status):
    # The shell keeps the terminal open afterwards, so that its modes can be read.
    line = f'sh -c \'echo $$ > pid; exec "$0" "$@"\' \'{sys.executable}\' -c "{CRASH}" --no-splash'
    trainer = spawn("-c", f"{line}; echo status=$?; read _", program="sh")
    trainer.see("Take your pick")
    trainer.press("F2", *"e4", "Enter")
    trainer.see("Move 1 of 64")
    if isinstance(way_out, str):
        trainer.press(way_out)
    else:
        os.kill(int(Path("pid").read_text()), way_out)
    trainer.see(f"status={status}")
    modes = termios.tcgetattr(trainer.process.child_fd)[3]
    assert all(modes & mode for mode in (termios.ECHO, termios.ICANON, termios.ISIG))
    for switch in (b"1000", b"2004", b"1049"):  # the mouse, marked pastes, and the alternate screen
        assert trainer.output.rindex(b"?%bl" % switch) > trainer.output.rindex(b"?%bh" % switch)
    assert not trainer.screen.cursor.hidden
    assert b"Traceback" not in trainer.output
    assert (b"The last path was: e4" in trainer.output) == (status == 70)


@pytest.mark.parametrize("blocked", ["[]", "[signal.SIGHUP]"])
def test_a_closed_terminal_ends_the_process(spawn, blocked):
    script = (
        f"import signal, horse.cli.main as m; signal.pthread_sigmask(signal.SIG_BLOCK, {blocked}); "
    )
    trainer = spawn("-c", script + "m.main()", "--no-splash", program=sys.executable)
    trainer.see("Take your pick")
    trainer.process.ptyproc.fileobj.close()
    trainer._pass_time = lambda: None
    trainer.wait(lambda: not trainer.process.isalive(), "the process end")
    assert trainer.process.exitstatus == 128 + signal.SIGHUP
