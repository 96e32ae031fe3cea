"""Runs a program, or reads its log, and diagnoses it."""

from __future__ import annotations

import json
import math
import pickle
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from horse.library.errors import InputError, os_error_cause
from horse.library.language import Text, quoted
from horse.library.marking.programs import crashes
from horse.library.marking.programs.run_marking import as_text
from horse.library.marking.programs.running import run
from horse.library.marking.programs.templates import Call, as_typed
from horse.library.model.board import Board, piece_in_question
from horse.library.model.piece import Piece
from horse.library.solving.arguments import checked_time_limit
from horse.library.watching.conclusion import WatchedRun
from horse.library.watching.diagnosing import diagnosed
from horse.library.watching.printed.lines import LogObserver
from horse.library.watching.printed.log_files import follow_log
from horse.library.watching.printed.streaming import follow_command
from horse.library.watching.python.host import HostRequest
from horse.library.watching.python.variables import MOST_CELLS
from horse.library.watching.recording import RaisedError, Recording

DEFAULT_TIME_LIMIT = 5.0
_PYTHON_SUFFIXES, _LOG_SUFFIXES = (".py", ".pyw"), (".log", ".txt")

_SHARE_FOR_THE_PROGRAM, _MOST_SECONDS_TO_EXPLAIN = 0.7, 1.5
# The host ends itself on time, unless one long operation keeps it from looking at the clock.
_SECONDS_OF_GRACE = 1.0
_OUTPUT_KEPT = 32 << 10
# With -P, no file in the user's folder takes the place of a module that the host needs.
_HOST = ("-P", "-c", "from horse.library.watching.python.host import main; main()")

_NOT_STARTED = Text("{program} could not be started: {cause}", "{program} не запускается: {cause}")
_ONLY_FOR_PYTHON = Text(
    "a variable can be followed only in a Python program, whose name ends in .py",
    "следить за переменной можно только в программе на Python, с именем на .py",
)
_TOO_LARGE = Text(
    "a search is followed on boards of up to {limit:,} squares",
    "за поиском можно следить на досках не больше {limit:,} клеток",
)


@dataclass(frozen=True, slots=True)
class WatchRequest:
    words: Sequence[str]
    """These are a Python program and its arguments, the name of a log, or any other command."""
    input: str = ""
    board: Board | None = None
    variable: str | None = None
    time_limit: float | None = DEFAULT_TIME_LIMIT
    is_any_file_a_log: bool = False
    """If this is true, the first word is read and never run, whatever its name."""
    asked_piece: Piece | None = None
    """This piece is asked for, though the board may not be known."""

    @property
    def piece(self) -> Piece:
        return piece_in_question(self.board, self.asked_piece)

    @property
    def is_log(self) -> bool:
        is_named_so = len(self.words) == 1 and self.words[0].lower().endswith(_LOG_SUFFIXES)
        return self.is_any_file_a_log or is_named_so

    @property
    def is_python(self) -> bool:
        return not self.is_log and self.words[0].lower().endswith(_PYTHON_SUFFIXES)


def watched(request: WatchRequest, stop: threading.Event | None = None) -> WatchedRun:
    """Raises InputError if it can't be run. Setting `stop` ends it early, from another thread."""
    seconds = seconds_for_the_program(checked_time_limit(request.time_limit) or math.inf)
    if request.board and request.board.area > MOST_CELLS:
        raise InputError(_TOO_LARGE.format(limit=MOST_CELLS))
    if request.variable and not request.is_python:
        raise InputError(_ONLY_FOR_PYTHON)
    stop, program = stop or threading.Event(), request.words[0]
    observer = LogObserver(request.board, request.piece)
    if request.is_log:
        recording = follow_log(program, observer, time.monotonic() + seconds, stop)
        return diagnosed(recording, request.board, request.piece, None)
    try:
        if request.is_python:
            recording = _record_python(request, seconds, stop)
        else:
            call = Call(tuple(request.words), as_typed(request.input))
            recording = follow_command(call, observer, time.monotonic() + seconds, stop)
    except OSError as error:
        cause = os_error_cause(error)
        raise InputError(_NOT_STARTED.format(program=quoted(program), cause=cause)) from None
    return diagnosed(recording, request.board, request.piece, request.variable)


def seconds_for_the_program(time_limit: float) -> float:
    """The explanation is due within the time limit, so the program gets a little less."""
    return max(time_limit * _SHARE_FOR_THE_PROGRAM, time_limit - _MOST_SECONDS_TO_EXPLAIN)


def _record_python(request: WatchRequest, seconds: float, stop: threading.Event) -> Recording:
    Path(request.words[0]).open("rb").close()  # so that a missing file is our error, not its own
    deadline = None if math.isinf(seconds) else time.time() + seconds
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        file = Path(folder, "recording")
        asked = HostRequest(
            list(request.words), request.variable, str(request.piece), deadline, str(file)
        )
        call = Call((sys.executable, *_HOST, json.dumps(asked)), as_typed(request.input))
        ending = run(call, seconds + _SECONDS_OF_GRACE, _OUTPUT_KEPT, stop, may_flood=True)
        if file.exists():
            recording: Recording = pickle.loads(file.read_bytes())
        elif ending.status is None:
            recording = Recording(end="limit")
        else:
            how = crashes.how_it_ended(ending.status, as_text(ending.errors))
            recording = Recording(error=RaisedError("", how, None))
    recording.output, recording.is_of_python = as_text(ending.output), True
    return recording
