"""The fake terminal fails on any clipped or overlapping text; these take it everywhere."""

import functools
import importlib
import os
import pkgutil
import random
import re
from pathlib import Path

import pytest

import horse
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.model.task import Task
from horse.library.solving.reason_wording import WORDING
from horse.library.solving.reasons import forced_moves
from horse.library.watching.watcher import WatchRequest, watched
from horse.trainer.coach.advice import Loss
from horse.trainer.coach.explanation_screen import Explanation
from horse.trainer.help.view import help_lines
from horse.trainer.own_program.screen import ProgramScreen
from horse.trainer.search.classic_panels import TraceView
from horse.trainer.search.playback import Frame
from horse.trainer.shell import classic_styles, styles
from horse.trainer.shell.canvas import CLASSIC, Canvas, Media
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.events import PicturesWork, Tick
from horse.trainer.shell.navigation import Screen
from support import fake_terminal, reference
from support.fake_terminal import StrictCanvas
from support.students import student

FakeTerminal = functools.partial(fake_terminal.FakeTerminal, every_frame=True)
fake = functools.partial(fake_terminal.fake, every_frame=True)

_TRAILING_OFF = "More Ещё key клавишу path путь afresh листа moves ходы Thinking Думаю"
_OUTSIDE_DEPTH_CHART = "(?<![.:|])(?<![ .:|] )"
CUT_SHORT = re.compile(
    "".join(f"(?<!{word})" for word in _TRAILING_OFF.split()) + _OUTSIDE_DEPTH_CHART + r"\.\.\. "
)
languages = pytest.mark.parametrize("language", ["en", "ru"])


def is_cut_short(text):
    """The pattern is slow, so it is tried only where three dots stand."""
    return any(CUT_SHORT.match(text, dots.start()) for dots in re.finditer(r"\.\.\. ", text))


@functools.cache
def every_screen():
    """Found in the source, so that a new screen can't be left out of these tests."""
    for module in pkgutil.walk_packages(horse.trainer.__path__, "horse.trainer."):
        if ".terminal." not in module.name:
            importlib.import_module(module.name)
    found = [Screen]
    for screen in found:
        found += screen.__subclasses__()
    return {screen for screen in found if screen.bindings is not Screen.bindings}


@functools.cache
def watched_student():
    student(fault="marks_not_undone")
    return watched(WatchRequest(["mine.py"]))


def test_the_strict_canvas_catches_clipping_and_overlap():
    canvas = StrictCanvas(CLASSIC, styles.BODY, "en", Media())
    canvas.text(10, 5, "first")
    for column, row, problem in ((12, 5, "overlaps"), (77, 9, "clipped"), (1, 1, "clipped")):
        with pytest.raises(AssertionError, match=problem):
            canvas.text(column, row, "second")


def test_dots_of_the_depth_chart_are_not_taken_for_cut_text():
    texts = ["a long li... ", "a long ... ", "144   ....... ", "144   ... ", "::... "]
    assert [is_cut_short(it) for it in texts] == [True, True, False, False, False]


def check_the_controls(trainer):
    """The bar is short, and between it and the pop-up menu each listed key is named."""
    bar, language = trainer.lines[-1], trainer.app.session.language
    assert len(re.split(" {2,}", bar.strip())) <= 6, bar
    trainer.press("Ctrl-O")
    listed = [it for it in trainer.app.go.screen.bindings() if it.is_listed]
    for binding in [*listed, *trainer.app.go.bindings()]:
        if binding.is_listed:
            assert binding.title[language] in trainer.text, trainer.text
    trainer.press("Esc")


BOARDS = ["--size 8", "--size 12", "--size 4x3", "--size 12x4", "--size 9x11", "--board grand"]
WINDOWS = [(80, 25), (100, 30), (132, 43), (160, 50), (240, 26), (80, 27)]
ROOMS = [(it, (80, 24)) for it in BOARDS] + [(BOARDS[0], it) for it in WINDOWS]
# Russian is the longer, so English is tried only in the tightest two.
LAYOUTS = [("ru", *room) for room in ROOMS] + [("en", *room) for room in ROOMS[:2]]


@pytest.mark.parametrize("is_drawn", [False, True])
@pytest.mark.parametrize(("language", "board", "size"), LAYOUTS, ids=str)
def test_every_screen_fits(language, is_drawn, board, size, monkeypatch):
    # The summary's race looks alike in both views, and only on 8x8 is its longest figure needed.
    if is_drawn or board != BOARDS[0] or size not in [(80, 24), (132, 43), (160, 50)]:
        monkeypatch.setattr("horse.trainer.search.method_race.TRACE_MOVE_LIMIT", 100_000)
    trainer = FakeTerminal("--lang", language, "--speed", "9", *board.split(), size=size)
    settings, seen = trainer.app.session.settings, set()
    settings.drawn, settings.lines = is_drawn, None if is_drawn == (language == "ru") else False
    if size[1] % 2 == 0:
        trainer.send(PicturesWork())

    def visit(*keys):
        for key in [*keys, "Unknown"]:
            seen.add(type(trainer.app.go.screen))
            trainer.press(key)
            assert "80x24" not in trainer.text
            assert not is_cut_short(trainer.text), trainer.text
        check_the_controls(trainer)
        trainer.settle()

    trainer.send(Tick(0.2))
    visit(
        "Enter", "F5", "F6", "F1", "End", "Esc", "Esc", "Esc", "o", "Down", "Down", "End", "Enter"
    )
    visit("F2", "?", *"b2", "Enter", "!", "F2", "Delete", *"a1", "Enter", "Tab", "Enter", "End")
    visit("Enter", "Down", "F5", "Down", "Enter", "End")
    visit("F6")
    visit("Tab", "Enter", "F5", "F6", "x", "Enter", "F6", "x", "Enter", "F8", "/", "Enter", "F7")
    visit("F3", "Home", "PgDn", "Right", "End", "Enter", *"a1", "Enter", "Right", "Right", "End")
    visit("F4", "Right", "End")
    visit("Right", "Up", "F7", "Home", "F3", *"a1", "Enter", "End", "F2")
    visit(
        "Esc",
        "Esc",
        "p",
        "Enter",
        "/",
        "/",
        "!",
        "Esc",
        "Down",
        "Down",
        "Left",
        "Down",
        "Left",
        "Enter",
    )
    visit(*"/" * 40, "Enter", "End", "Enter")
    visit("F2", "#", *"a1", "Enter", "@", "Esc", "Esc", "s", "4", *["PgDn"] * 3, "F3", "Esc", "Esc")
    visit("End", "Enter", "Tab", "Esc", "Esc", "Up", "Up", "Enter", "/")
    visit("Esc", "Up", "Up", "Enter", *["PgDn"] * 5, "*")
    visit("Esc", "Esc", "Esc", "d", "Enter", "*", "(", "*", ">")
    visit("Esc", "Esc", "Down", "Enter")
    visit("Esc", "Down", "Enter")
    visit("Esc", "Down", "Enter", "Enter")
    visit("Esc", "PgUp", "Esc", "c", "Esc", "p", "End", "Enter")
    request = WatchRequest(["mine.py"])
    trainer.app.go.push(ProgramScreen(trainer.app.go, request, watched_student()))
    visit("PgDn", "Right", "End")
    monkeypatch.setattr("horse.trainer.own_program.screen.watched", lambda *_: watched_student())
    trainer.app.session.task = Task(horse.Board())
    for destination in (
        Destination.PLAIN_PROGRAM,
        Destination.WRITING_LESSON,
        Destination.LATEST_GAME,
        Destination.DEDUCTIONS,
        Destination.ALL_SOLVED,
    ):
        trainer.app.go.push(destination)
        visit()
    trainer.app.go.push(
        Explanation(
            trainer.app.go, BUILT_IN_TASKS["riddle"], Loss((), horse.Reason("four_wide_closed"))
        )
    )
    visit()
    assert seen == every_screen()


@languages
@pytest.mark.parametrize("wording", [it for it in WORDING if "clue" not in it])
def test_every_reason_fits_wherever_it_is_shown(language, wording):
    squares = tuple(horse.Square(11, rank) for rank in range(11, 0, -1)) * 5
    kind, _, number = wording.partition(" ")
    count = {"dead_ends": 10, "parts": 10, "crowded": 5, "forced_moves": 49}.get(kind, 2)
    numbers = () if number == "None" else (int(number or 144), 143)
    reason = horse.Reason(kind, squares[: 5 if "bottle" in kind else count], numbers)
    trainer = fake("--lang", language, "--size", "12", size=(80, 24), every_frame=False)
    trainer.press("F2")
    trainer.enter("c2 e1 g2 h4")
    trainer.settle()
    play = trainer.play
    play.advice.reason, play.advice.onward = reason, {}
    play.advice.loss = Loss(play.game.path, reason)
    for key in ("Right", "!"):
        trainer.press(key)
        assert not is_cut_short(trainer.text)
    if len(forced_moves(reason)) == 0:
        assert reason.explain(language) in trainer.panel
    for _ in forced_moves(reason):
        trainer.press("Right")
        assert not is_cut_short(trainer.text)

    start = next(horse.trace(horse.Board(), "a1"))
    canvas = StrictCanvas(CLASSIC, classic_styles.TEXT, language, Media())
    view = TraceView(canvas, horse.Board(), "classic")
    view.draw_process(Frame(start, (start.square,), (None,), 1), reason)
    assert not "".join(text for text, _ in canvas.spans(23)).strip(), "that row is for notices"


@languages
@pytest.mark.parametrize("name", BUILT_IN_TASKS)
def test_a_puzzle_fits_from_its_first_move_to_its_last(language, name):
    trainer = fake("--lang", language, "--board", name, size=(80, 24))
    trainer.press("F2", "Tab", "Enter", "End")
    trainer.settle()
    assert BUILT_IN_TASKS[name].title[language] in trainer.text
    assert ("PgDn" in trainer.text) == (name != "riddle")


@languages
@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=str)
def test_every_hint_of_a_clue_puzzle_fits(language, size):
    Path("clues").write_text(
        str(horse.puzzle(horse.Board(10), level="expert", seed=len(language) + size[0]))
    )
    trainer = FakeTerminal("--lang", language, "--clues", "clues", size=size)
    for _ in range(200):
        if "F6" in trainer.lines[-1]:
            break
        trainer.settle()
        trainer.press("/")
        assert not is_cut_short(trainer.text), trainer.text
    assert "F6" in trainer.lines[-1]


@pytest.mark.parametrize("size", ["5", "11", "12x11 --holes l1 k2"])
def test_an_argument_about_colours_shows_them(size):
    options = ["--size", *size.split(maxsplit=2)]
    trainer = fake(*options, size=(80, 24))
    trainer.press("F2", *"a2", "Enter")
    trainer.settle()
    trainer.press("!")
    trainer.press("End")
    x, y, width, _ = trainer.square_box("a2")
    papers = [style.paper for text, style in trainer.frame[y] for _ in text][x : x + width]
    assert styles.SQUARES[styles.Role.FREE][1].paper in papers, (
        "the horse's square keeps its colour"
    )


@languages
@pytest.mark.parametrize("hint_presses", range(6))
def test_the_controls_fit_with_everything_on_them(language, hint_presses):
    """Lost, with a move to redo, and AUTO taking the rest back."""
    trainer = fake("--lang", language, "--size", "5")
    trainer.press("F2", *"?" * hint_presses)
    trainer.enter("c2 a1 b3")
    trainer.press("Backspace", "Tab")
    check_the_controls(trainer)
    trainer.see("Bksp", "Ctrl-O", "Esc")


@languages
def test_the_help_fits_and_names_every_function_key(language):
    assert max(map(len, help_lines(language))) <= 76
    assert set(re.findall(r"F\d+", " ".join(help_lines(language)))) == {
        f"F{n}" for n in range(1, 11)
    }


def test_a_larger_window_centres_the_canvas_and_a_smaller_one_waits():
    trainer = fake()
    assert trainer.find("Take your pick:") == (15, 4)
    trainer.resize(100, 35)
    assert trainer.find("Take your pick:") == (25, 9)
    trainer.resize(80, 24)
    assert trainer.find("Take your pick:") == (15, 3)
    trainer.press("F3", *"a2", "Enter")
    before = trainer.lines
    trainer.resize(79, 24)
    trainer.see("at least 80x24")
    trainer.press("End", "Esc")
    trainer.send(Tick(0.25))
    trainer.resize(80, 24)
    assert trainer.lines == before


def test_a_large_board_asks_for_the_window_that_it_needs():
    trainer = fake("--size", "26")
    for key in ("F2", "F3"):
        trainer.resize(80, 24)
        trainer.press(key)
        width, height = map(int, re.search(r"at least (\d+)x(\d+)", trainer.text).groups())
        trainer.resize(width, height)
        trainer.enter("z26")
        trainer.see("@" if key == "F3" else "Move 1 of 676")


def test_a_files_name_can_not_drive_the_terminal_or_shift_a_row():
    canvas = Canvas(CLASSIC, styles.BODY, "en", Media())
    canvas.text(1, 2, "a\x1b[2J\u202e馬\u0301ё\udcff")
    assert canvas.spans(2)[0][0].rstrip() == "a?[2J???ё?"


KEYS = [
    *"abcdeh12345689-+=?!<> xyфео*/%#@opssd()",
    *[f"F{n}" for n in range(1, 10)],
    *["Enter"] * 6,
    "Unknown",
]
KEYS += ["Esc", "Tab", "Backspace", "Delete", "Home", "End", "Up", "Down", "Left", "Right"]
KEYS += ["PgUp", "PgDn", "WheelUp", "WheelDown", "Ctrl-O"]
SIZES = [(80, 24), (80, 24), (80, 25), (1, 1), (79, 30), (100, 23), (121, 41), (160, 50), (200, 30)]


@pytest.mark.parametrize("seed", range(4))
def test_a_storm_of_keys_clicks_and_resizes_raises_nothing(seed, monkeypatch, tmp_path):
    """STORM_EVENTS=250000 makes it a million in all."""
    horse.solve(horse.Board(5)).save("tour")
    horse.Tour(horse.Board(6), "a1 b3").save("game.json")
    # F8 must not wander out of the test's folder.
    monkeypatch.setattr(Path, "resolve", lambda self: tmp_path / self.name.strip("."))
    rng, trainer, seen = random.Random(seed), FakeTerminal(), set()
    if seed % 2:
        trainer.send(PicturesWork())
    for _ in range(int(os.environ.get("STORM_EVENTS", "4000"))):
        chance = rng.random()
        if chance < 0.01:
            trainer.resize(*rng.choice(SIZES))
        elif chance < 0.3:
            trainer.click(*map(rng.randrange, trainer.size))
        elif chance < 0.45:
            trainer.send(Tick(rng.random()))
        else:
            trainer.press(rng.choice(KEYS))
        seen.add(type(trainer.app.go.screen))
        if path := trainer.app.session.last_path:
            squares = reference.squares_of(path.board.width, path.board.height)
            with reference.moving_as(path.board.piece.jumps):
                reference.assert_path([(at.file, at.rank) for at in path.squares], squares)
    assert len(seen) >= 12
