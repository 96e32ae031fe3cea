"""Pictures over the text: asking the terminal, showing them, and leaving nothing behind."""

import signal
import sys
import time
from pathlib import Path

import pytest

import horse
from horse.library.formats.picture import path_colour
from support.graphic_terminal import FOOT, KITTY, XTERM_AS_VT340, GraphicTerminal, Make
from support.pixels import is_near

PROGRAM = str(Path(__file__).with_name("overlay_program.py"))
BOTH_PROTOCOLS = pytest.mark.parametrize("make", [KITTY, XTERM_AS_VT340], ids=["kitty", "sixel"])
RECEIPT = b"\x1b[?2026l\x1b[c"
# This stands for the shell: it runs the program, and then shows the first line that it is given.
THEN_READ = f"'{sys.executable}' '{PROGRAM}'; echo ended; read -r line; echo \"got<$line>\""


@pytest.fixture
def spawn(closing):
    def spawned(make, in_shell=False, holds_replies=False, **settings):
        words = ["/bin/sh", "-c", THEN_READ] if in_shell else [sys.executable, PROGRAM]
        terminal = closing(GraphicTerminal(*words[1:], make=make, program=words[0], **settings))
        terminal.held_replies = [] if holds_replies else None
        terminal.keys = ""
        return terminal

    return spawned


@pytest.fixture
def showing(spawn):
    def started(make, **settings):
        terminal = spawn(make, **settings)
        terminal.see("pictures=True")
        press(terminal, ".")
        return terminal

    return started


def press(terminal, keys):
    """Press each key, and then an idle one, whose frame shows that the first is complete."""
    for key in keys:
        for typed in (key, "."):
            terminal.keys += typed
            terminal.press(typed)
            terminal.see(f"{terminal.keys[-30:]}>")


def redrawn(terminal):
    """Return the pixels that the program sends to a clear screen."""
    terminal.press("Ctrl-L")
    press(terminal, ".")
    return terminal.pixels


def middle(terminal, square):
    """The program's board has its bottom left corner in column 3 of the last row but one."""
    (width, height), rows = terminal.cell, (terminal.screen.lines - 2) // 8
    x = (2 + (2 * square.file + 1) * rows) * width
    return x, (terminal.screen.lines - 1) * height - (2 * square.rank + 1) * rows * height // 2


def assert_shows_path(terminal, moves):
    path, pixels = horse.solve(horse.Board(), "a1")[: moves + 1], terminal.pixels
    for move, square in enumerate(path[:-1], 1):
        assert is_near(pixels[middle(terminal, square)], path_colour(move / 64), 30), square
    x, y = middle(terminal, path[-1])
    assert is_near(pixels[x + 1, y + 1], 0xFFFFFF, 50)
    assert not terminal.has_shifted_a_picture


@pytest.mark.parametrize(
    "make", [KITTY, FOOT, XTERM_AS_VT340, XTERM_AS_VT340._replace(registers=16, largest=100)]
)
def test_the_path_and_the_horse_lie_on_their_squares(showing, make):
    terminal = showing(make, cell=(8, 17))
    press(terminal, "NN")
    assert_shows_path(terminal, 43)


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(Make("1;2;4", tells_cell=True), id="tmux that claims sixel"),
        pytest.param(Make("1;2"), id="screen and macOS Terminal"),
        pytest.param(Make("6"), id="Linux console"),
        pytest.param(Make("64;1;2;6;9;15;22"), id="stock xterm"),
        pytest.param(Make(None), id="silent"),
    ],
)
def test_a_terminal_without_pictures_gets_two_plain_queries_and_no_string(spawn, make):
    terminal = spawn(make)
    terminal.see("pictures=False")
    press(terminal, "nn")
    terminal.see("pictures=False keys=<n.n.>")
    assert terminal.output.count(b"\x1b[16t\x1b[c") == terminal.output.count(b"\x1b[c") == 1
    assert not [it for it in (b"\x1b_", b"\x1bP", b"2026", b";0S") if it in terminal.output]


def test_sixel_is_no_use_without_the_size_of_a_cell(spawn):
    terminal = spawn(XTERM_AS_VT340, cell=(0, 0))
    terminal.see("pictures=False")
    press(terminal, "nn")
    terminal.see("pictures=False")


@BOTH_PROTOCOLS
def test_each_change_leaves_what_a_fresh_start_would_show(showing, make):
    terminal = showing(make)
    for keys in ("Nnn", "uuu", "t", "g", "g", "oo", "sss"):
        press(terminal, keys)
        assert terminal.pixels.keys() == redrawn(terminal).keys() != set(), keys
    assert not terminal.has_shifted_a_picture
    press(terminal, "o")
    assert terminal.pixels == {}


@BOTH_PROTOCOLS
def test_a_gap_is_left_clear(showing, make):
    terminal = showing(make)
    before = terminal.pixels
    press(terminal, "g")
    outside_a1 = {(x, y) for x, y in before if x >= 30 or y < 220}
    assert terminal.pixels.keys() == outside_a1 != before.keys()


@pytest.mark.parametrize(("make", "is_damaged"), [(KITTY, False), (XTERM_AS_VT340, True)])
def test_only_text_under_a_sixel_has_the_picture_sent_again(showing, make, is_damaged):
    terminal = showing(make)
    sent = terminal.pictures_sent
    press(terminal, "bb")
    assert terminal.pictures_sent == sent
    press(terminal, "t")
    assert terminal.pictures_sent == sent + is_damaged


def test_a_move_sends_kitty_only_the_part_that_changed(showing):
    terminal = showing(KITTY, cell=(16, 32))
    press(terminal, "N")
    before = terminal.pictures_sent
    redrawn(terminal)
    whole = terminal.pictures_sent - before
    press(terminal, "n")
    assert 0 < terminal.pictures_sent - before - whole < whole / 2


@BOTH_PROTOCOLS
def test_the_picture_follows_the_window_and_the_font(showing, make):
    terminal = showing(make)
    for change in (lambda: terminal.resize(90, 34), lambda: terminal.set_font((7, 15))):
        change()
        press(terminal, ".")
        assert_shows_path(terminal, 3)
        assert terminal.pixels == redrawn(terminal)


@BOTH_PROTOCOLS
def test_a_slow_terminal_gets_only_the_newest_frame(showing, make):
    terminal = showing(make)
    frames, terminal.held_replies = terminal.output.count(RECEIPT), []
    terminal.type("n" * 12)
    terminal.wait(lambda: terminal.held_replies, "a request for a receipt")
    terminal.release_replies()
    terminal.keys += "n" * 12
    press(terminal, ".")
    assert terminal.output.count(RECEIPT) == frames + 2
    assert_shows_path(terminal, 15)


@BOTH_PROTOCOLS
@pytest.mark.parametrize("way", ["q", signal.SIGTERM, signal.SIGQUIT, signal.SIGINT, "Ctrl-Z"])
def test_no_picture_is_left_for_the_shell(showing, make, way):
    terminal = showing(make)
    assert terminal.pixels
    terminal.press(way) if isinstance(way, str) else terminal.process.kill(way)
    terminal.wait(lambda: b"\x1b[?1000l" in terminal.output, "the mouse let go")
    if way == "Ctrl-Z":
        # With no shell to stop it, the program comes straight back.
        press(terminal, ".")
        assert_shows_path(terminal, 3)
        before_leaving = terminal.output.partition(b"\x1b[?1000l")[0].rpartition(RECEIPT)[2]
        assert (b"a=d" if make is KITTY else b"\x1b[2J") in before_leaving
    else:
        assert terminal.pixels == {}


def test_replies_that_come_late_and_byte_by_byte_are_not_keys(spawn):
    terminal = spawn(KITTY._replace(attributes="62;4"), holds_replies=True)
    for _ in range(2):
        terminal.wait(lambda: "".join(terminal.held_replies).endswith("c"), "a round of queries")
        replies, terminal.held_replies = "".join(terminal.held_replies), []
        for number, character in enumerate(replies):
            terminal.send(character)
            # Longer than curses waits after an Esc, and once than a key's sequence may take.
            time.sleep(0.15 if number == 3 else 0.015 if character == "\x1b" else 0)
    terminal.held_replies = None
    terminal.see("pictures=True keys=<>")


def test_keys_are_answered_while_a_reply_is_due(spawn):
    terminal = spawn(KITTY, holds_replies=True)
    terminal.see("pictures=False")
    terminal.send("\x1b")
    terminal.see("keys=<Esc>")
    terminal.type("n")
    terminal.see("pictures=False keys=<Escn>")
    terminal.release_replies()
    terminal.see("pictures=True keys=<Escn>")


def test_a_reply_does_not_reach_the_shell_after_a_quick_quit(spawn):
    terminal = spawn(KITTY, in_shell=True, holds_replies=True)
    terminal.wait(lambda: "".join(terminal.held_replies).endswith("c"), "the queries")
    terminal.press("q")
    terminal.wait(lambda: b"\x1b[?1000l" in terminal.output, "the mouse let go")
    terminal.release_replies()
    terminal.see("ended")
    terminal.enter("typed")
    terminal.see("got<typed>")
