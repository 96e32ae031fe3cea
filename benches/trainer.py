"""The installed trainer in a pseudo-terminal, on Linux, with ten years of play in its store.

Usage: trainer.py [HORSE]. HORSE is another executable, such as the release, to take turns with.
"""

from __future__ import annotations

import contextlib
import os
import re
import select
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

import pexpect

import horse
from horse.library.clue_puzzles.making import daily_seed
from horse.library.model.task import Task
from horse.library.solving.by_hand import Choice, pose
from horse.trainer.days.quizzes import QuizName
from horse.trainer.days.run_of_days import DAILY_PUZZLE, note_a_day_played
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.store import Store, default_path
from horse.trainer.play.game import TourGame
from horse.trainer.today.sprint import sprint_question
from horse.trainer.weak_spots.mistakes import keep_mistake
from horse.trainer.weak_spots.traps import Trap
from measuring import report

_HORSE = str(Path(sys.executable).with_name("horse"))
_F2, _F3, _F4, _F5, _F9 = "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[15~", "\x1b[20~"
_LEFT, _RIGHT, _DELETE, _PAGE_DOWN = "\x1b[D", "\x1b[C", "\x1b[3~", "\x1b[6~"
_DOWN = "\x1b[B"
_MOVES = " ".join(map(str, horse.solve(horse.Board(), "a2"))).replace(" ", "\r") + "\r"
_PLAY = [_F2, _DELETE, *_MOVES, "\r", _F5, _F2, *"\x7f" * 10]
_SEARCH = [_F3, *"a2", "\r ", *[_RIGHT] * 30, *[_PAGE_DOWN] * 3, *[_LEFT] * 10]

# What each kind of terminal replies to the trainer's queries. Its cells are 10x20 pixels.
_CELL = {b"[16t": b"[6;20;10t"}
_REPLIES = {
    "text": {b"[c": b"[?62;22c"},
    "sixel": {b"[c": b"[?62;4;22c", b"[?1;1;0S": b"[?1;0;256S"} | _CELL,
    "kitty": {b"[c": b"[?62;c", b"_Gi=1,a=q": b"_Gi=1;OK\x1b\\"} | _CELL,
}
_QUERY_OR_PICTURE = re.compile(rb"\x1b(\[c|\[16t|\[\?1;1;0S|_Gi=1,a=q|P|_Ga=T|\[\?2026[hl])")
_PICTURES = (b"P", b"_Ga=T")
_LONGEST_QUERY = 10
_FRAME_MARKS = {b"[?2026h": True, b"[?2026l": False}
# Seconds of silence to wait. The last is less than the gap between an animation's frames.
_FOR_A_FRAME_TO_BEGIN, _FOR_A_PICTURE, _FOR_MORE_TEXT = 0.05, 1.0, 0.015


class Setup(NamedTuple):
    """A setup is an executable in a kind of terminal, with a folder for its store."""

    name: str
    executable: str
    terminal: str
    window: tuple[int, int]
    folder: str

    def title(self, what: str) -> str:
        return f"{self.window[0]}x{self.window[1]}, {self.name}: {what}"


class Trainer:
    def __init__(self, setup: Setup, options: tuple[str, ...]) -> None:
        self._replies, self._unsearched = _REPLIES[setup.terminal], b""
        self.pictures, self._is_drawing_a_picture = 0, False
        self.began = time.perf_counter()
        env = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        env["XDG_DATA_HOME"] = setup.folder
        self.process = pexpect.spawn(
            setup.executable, list(options), env=env, dimensions=setup.window[::-1]
        )

    def read(self) -> bytes:
        """Read some output, answer the queries in it, and count its pictures."""
        output = os.read(self.process.child_fd, 65536)
        text, end = self._unsearched + output, 0
        for match in _QUERY_OR_PICTURE.finditer(text):
            self.pictures += match[1] in _PICTURES
            self._is_drawing_a_picture = _FRAME_MARKS.get(match[1], self._is_drawing_a_picture)
            if reply := self._replies.get(match[1]):
                os.write(self.process.child_fd, b"\x1b" + reply)
            end = match.end()
        self._unsearched = text[end:][-_LONGEST_QUERY:]
        return output

    def read_until(self, text: str) -> None:
        output = b""
        while text.encode() not in output:
            output += self.read()

    def answer_time(self, keys: str, until: str = "") -> float:
        """Time a key until the last byte of its frame, or until the text `until` appears."""
        began = last = time.perf_counter()
        os.write(self.process.child_fd, keys.encode())
        if until:
            self.read_until(until)
            return time.perf_counter() - began
        patience = _FOR_A_FRAME_TO_BEGIN
        while select.select([self.process.child_fd], [], [], patience)[0]:
            self.read()
            last = time.perf_counter()
            patience = _FOR_A_PICTURE if self._is_drawing_a_picture else _FOR_MORE_TEXT
        return last - began

    def processor_seconds(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9


@contextlib.contextmanager
def started(setup: Setup, *options: str) -> Iterator[Trainer]:
    trainer = Trainer(setup, options)
    with contextlib.closing(trainer.process):
        trainer.read_until("F7" if options else "Move the Horse")
        yield trainer


def report_times(title: str, times: list[float]) -> None:
    median, slowest = statistics.median(times) * 1e3, max(times) * 1e3
    report(title, f"median {median:.1f} ms, slowest {slowest:.1f} ms")


def fill_store(games: int) -> None:
    board = horse.Board()
    tours = [horse.solve(board, start) for start in board]
    with contextlib.closing(Store(default_path())) as store:
        for number in range(games):
            game, memory = TourGame(Task(board), tours[number % len(tours)]), Memory(store)
            game.tally.has_result = True
            memory.keep_game(game)
            memory.keep_result(game)


def fill_days(days: int) -> None:
    """Add an unbroken run of whole days up to yesterday, each with five mistakes that are due."""
    board = horse.Board()
    with contextlib.closing(Store(default_path())) as store:
        memory = Memory(store)
        for ago in range(1, days + 1):
            day = date.today() - timedelta(ago)
            result = DAILY_PUZZLE, daily_seed(day), "none", 300, str(day), 0, 0
            store.write("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", *result)
            for name in QuizName:
                store.write("INSERT INTO quizzes VALUES (?, ?, '++-+++', 99, 1)", name, str(day))
            for trap in Trap:
                store.write("INSERT INTO traps VALUES (?, ?, 9, 2)", str(day), trap)
            for number, trap in enumerate([*Trap, Trap.CLASH]):
                tour = pose(board, 48, Choice.ONLY_MOVE, 5 * ago + number)
                keep_mistake(memory, Task(board, tuple(tour or ())[:48]), trap)
        note_a_day_played(memory, date.today() - timedelta(1))


def measure_today(setup: Setup) -> None:
    """Time the keys of the menu and of Today, and apart from them those that open a screen."""
    sprint = [f"{sprint_question(date.today(), number).winning}\r" for number in range(30)]
    with started(setup, "--no-splash") as trainer:
        trainer.answer_time("")
        times = [trainer.answer_time(key) for key in [_DOWN] * 16]
        report_times(setup.title("a key in the menu"), times)
        opening = [trainer.answer_time("d", until="done")]
        trainer.answer_time("")
        times = [trainer.answer_time(key) for key in [_LEFT] * 10 + [_RIGHT] * 10]
        report_times(setup.title("a key in Today's calendar"), times)
        trainer.answer_time(_DOWN)
        opening.append(trainer.answer_time("\r", until="Which"))
        trainer.answer_time("")
        times = [trainer.answer_time(keys, until="■") for keys in sprint]
        report_times(setup.title("an answer in the sprint, to the next question"), times)
        trainer.answer_time("\r" + _DOWN * 2)
        opening.append(trainer.answer_time("\r", until="Which"))
        report_times(setup.title("opening Today, its sprint and its mistakes"), opening)


def measure_launches(setups: list[Setup]) -> None:
    """The setups take turns, so that other work on the machine slows them alike."""
    for what, options in (("the splash", ()), ("the menu, --no-splash", ("--no-splash",))):
        launches: dict[Setup, list[float]] = {setup: [] for setup in setups}
        for setup in setups * 41:
            with started(setup, *options) as trainer:
                launches[setup].append(time.perf_counter() - trainer.began)
        for setup, times in launches.items():
            report_times(setup.title(f"launch to {what}"), times[1:])


def measure_keys(setups: list[Setup]) -> None:
    """Time the keys of a whole game, its review, and a paused search. The setups take turns."""
    with contextlib.ExitStack() as stack:
        options = ("--no-splash", "--size", "8", "--speed", "4")
        trainers = {}
        for setup in setups:
            trainers[setup] = stack.enter_context(started(setup, *options))
            trainers[setup].answer_time("")
        for view in ("classic", "drawn"):
            runs: dict[Setup, list[list[float]]] = {setup: [] for setup in setups}
            for setup in setups * 3:
                runs[setup].append([trainers[setup].answer_time(key) for key in _PLAY + _SEARCH])
            for setup, trainer in trainers.items():
                best = list(map(min, *runs[setup]))
                report_times(setup.title(f"a key, best of 3, {view} view"), best)
                trainer.answer_time("*")
        for setup, trainer in trainers.items():
            times = [trainer.answer_time(key) for key in [_F2, "\x1b"] * 8]
            report_times(setup.title("Esc"), times[1::2])
            if setup.terminal != "text":
                report(setup.title("images sent"), str(trainer.pictures))


def measure_under_load(setup: Setup) -> None:
    """Measure the trainer at rest, and time keys while it counts or searches."""

    def tell(what: str, times: list[float]) -> None:
        report_times(setup.title(what), times)

    with started(setup, "--no-splash", "--size", "8") as trainer:
        trainer.answer_time("")
        before = trainer.processor_seconds()
        time.sleep(5)
        share = (trainer.processor_seconds() - before) / 5
        report(setup.title("processor use at rest"), f"{share:.3%}")

    # From move 18 the counts of F2's full hints are always under way.
    with started(setup, "--no-splash", "--size", "8") as trainer:
        trainer.answer_time(_F2 + _DELETE + "?" + _MOVES[: 3 * 18])
        times = [trainer.answer_time(_F9, until) for until in ["Режим", "Mode"] * 15]
        tell("a key while F2 counts tours", times)

    with started(setup, "--no-splash", "--speed", "9", "--size", "12") as trainer:
        trainer.answer_time(_F4, until="M A T R I X")
        times = []
        for until in ["Пауза", "Pause"] * 15:
            time.sleep(0.03)
            times.append(trainer.answer_time(_F9, until))
        tell("a key during F4 at top speed on 12x12", times)


def measure(window: tuple[int, int], other: str | None, folder: Path) -> None:
    def prepared(name: str, executable: str, terminal: str) -> Setup:
        # A store each, since the trainer remembers the level of hints.
        os.environ["XDG_DATA_HOME"] = str(folder / name)
        fill_store(3 * 3650)
        if executable == _HORSE:
            fill_days(3650)
        else:
            with contextlib.closing(Store(default_path())) as store:
                store.write("PRAGMA user_version = 1")  # which every release can write to
        return Setup(name, executable, terminal, window, str(folder / name))

    in_text = [prepared("text", _HORSE, "text")]
    in_text += [prepared("other", other, "text")] if other else []
    protocols = ("sixel", "kitty") if window == (160, 50) else ()
    measure_launches(in_text)
    measure_keys(in_text + [prepared(protocol, _HORSE, protocol) for protocol in protocols])
    measure_under_load(in_text[0])
    measure_today(in_text[0])


def main() -> None:
    if sys.platform != "linux":
        sys.exit("This runs on Linux only.")
    # With HORSE_HOME the trainer would skip finding the user's folder, and seem to start sooner.
    os.environ.pop("HORSE_HOME", None)
    for window in ((80, 25), (160, 50)):
        with tempfile.TemporaryDirectory() as folder:
            measure(window, sys.argv[1] if len(sys.argv) > 1 else None, Path(folder))


if __name__ == "__main__":
    main()
