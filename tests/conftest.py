import contextlib
import functools
import gc
import itertools
import os
import random
import signal
import sys
import tempfile
import time
from types import SimpleNamespace

import hypothesis
import pytest

from horse.cli.main import main

pytest.register_assert_rewrite("support")

from support.windows_console import WAYS_TO_RUN, WindowsConsole  # noqa: E402

# A shell's background job ignores Ctrl-C, and so would every process that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

for name, examples in (("quick", 8), ("thorough", 300)):
    hypothesis.settings.register_profile(
        name,
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
hypothesis.settings.load_profile("quick")

_UNIX_ONLY = ["trainer/terminal/test_unix.py", "trainer/terminal/test_pictures.py"]
collect_ignore = _UNIX_ONLY if sys.platform == "win32" else []


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a terminal or a process, so one more worker than cores is quicker."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """The collected tests live to the end, and the garbage collector need not go through them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _clean_surroundings(monkeypatch, request, tmp_path_factory):
    def new_folder():
        # pytest's own folders are numbered, and each new one costs a listing of all the others.
        return tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp())

    monkeypatch.setenv("HORSE_HOME", new_folder())
    has_own_folder = "tmp_path" in request.fixturenames
    monkeypatch.chdir(request.getfixturevalue("tmp_path") if has_own_folder else new_folder())
    for name in [*filter(lambda name: name.startswith("LC_"), os.environ), "NO_COLOR", "ESCDELAY"]:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM_PROGRAM", "test")  # so that Windows draws lines, as the others do
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "100")


@pytest.fixture(autouse=True)
def _the_same_draws(monkeypatch):
    """Lessons and drills draw their positions at random, which would let a test fail by chance."""
    random.seed(14)
    monkeypatch.setattr("horse.trainer.school.drill.fresh_seed", itertools.count().__next__)
    seeds = itertools.count(step=1000)
    monkeypatch.setattr("horse.trainer.today.mistakes_round.fresh_seed", seeds.__next__)


@pytest.fixture
def command(capsys):
    """Runs `horse` in this process."""

    def run(*words):
        status = main(words)
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock, and gives a function that moves it on by so many seconds."""
    waited = [float(int(time.monotonic()))]
    monkeypatch.setattr(time, "monotonic", lambda: sum(waited))
    return waited.append


@pytest.fixture
def closing():
    with contextlib.ExitStack() as stack:
        yield lambda driver: stack.enter_context(contextlib.closing(driver))


@pytest.fixture(params=["fake", *(WAYS_TO_RUN if sys.platform == "win32" else ["real"])])
def start(request, closing):
    """Starts the trainer: with no terminal, and installed, in each way that this system has."""
    if request.param == "fake":
        from support.fake_terminal import FakeTerminal as Terminal
    elif sys.platform == "win32":
        Terminal = functools.partial(WindowsConsole, way=request.param)  # noqa: N806
    else:
        from support.pseudo_terminal import PseudoTerminal as Terminal

    def started(*options, splash=False):
        is_a_command = options[:1] == ("watch",)
        trainer = closing(Terminal(*options, *([] if splash or is_a_command else ["--no-splash"])))
        trainer.wait(lambda: trainer.lines[-1].strip(), "a key bar")
        return trainer

    return started
