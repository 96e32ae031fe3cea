"""The process in which a Python program runs, and from which its recording comes back."""

from __future__ import annotations

import atexit
import builtins
import json
import math
import os
import pickle
import sys
import threading
import time
import traceback
import types
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from horse.library.model.piece import checked_piece
from horse.library.watching.following.steps import SourceLine
from horse.library.watching.python.observer import Observer
from horse.library.watching.python.probes import SWITCHES, ProbeCompiler
from horse.library.watching.recording import SECONDS_AFTER_A_WRONG_STEP, RaisedError

_SECONDS_BETWEEN_LOOKS = 0.02
# Following slows a program down, and it must not be called slow for that. So a long search is
# followed for this share of its time, and for the rest it runs at its own speed.
SHARE_FOLLOWED, _BACKS_OF_A_LONG_SEARCH = 0.6, 1000
# The probes need some frames of their own, at the deepest point of the program's recursion.
_FRAMES_FOR_PROBES = 40
_LONGEST_MESSAGE = 300


class HostRequest(NamedTuple):
    words: list[str]
    """These are the program's file and its arguments."""
    variable: str | None
    piece: str
    deadline: float | None
    """This is a time of day, which unlike the monotonic clock is the same in every process."""
    recording_file: str


class Host:
    def __init__(self, request: HostRequest) -> None:
        self._request, self._program = request, Path(request.words[0])
        self._compiler = ProbeCompiler(self._program)
        self._observer = Observer(self._compiler, checked_piece(request.piece), request.variable)
        self._process = os.getpid()
        self._sleep = time.sleep
        # The program may have a module called `horse` of its own.
        ours = [name for name in sys.modules if name.partition(".")[0] == "horse"]
        self._our_modules = {name: sys.modules.pop(name) for name in ours}

    def run(self) -> None:
        """Run the program as Python itself would, but with no pauses."""
        setattr(builtins, SWITCHES, self._compiler.switches)
        self._compiler.compile_own_modules_too()
        time.sleep = lambda seconds: self._sleep(0)
        sys.setrecursionlimit(sys.getrecursionlimit() + _FRAMES_FOR_PROBES)
        sys.argv[:] = self._request.words
        sys.path.insert(0, str(self._program.resolve().parent))
        threading.excepthook = lambda failure: self._note_error(failure.exc_value)
        threading.Thread(target=self._keep_watch, daemon=True).start()
        atexit.register(self._finish, "ended")  # by then, the program's own threads have ended
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = str(self._program.absolute())
        try:
            exec(self._compiler.compile(str(self._program)), vars(main))
        except (Exception, KeyboardInterrupt) as error:
            self._note_error(error)

    def _note_error(self, error: BaseException | None) -> None:
        frames = traceback.walk_tb(error.__traceback__ if error else None)
        line, message = self._own_line(reversed(list(frames))), str(error)
        if isinstance(error, SyntaxError) and error.filename in self._compiler.sources:
            line, message = SourceLine(error.filename, error.lineno or 1), error.msg
        raised = RaisedError(type(error).__name__, message[:_LONGEST_MESSAGE], line)
        self._observer.recording.error = raised

    def _own_line(self, frames: Iterable[tuple[types.FrameType, int]]) -> SourceLine | None:
        """Return the innermost line that is the program's own."""
        lines = (SourceLine(frame.f_code.co_filename, number) for frame, number in frames)
        return next((it for it in lines if it.file in self._compiler.sources), None)

    def _keep_watch(self) -> None:
        """End the program at the deadline, or soon after a wrong step."""
        observer, recording = self._observer, self._observer.recording
        began = last_step = last_right = time.time()
        seconds, steps = (self._request.deadline or math.inf) - began, 0
        while (now := time.time()) < began + seconds:
            if observer.steps_seen != steps:
                steps, last_step = observer.steps_seen, now
            follower = recording.followed and recording.followed.reading.follower
            if not (follower and follower.wrong_steps):
                last_right = now
            elif now > last_right + SECONDS_AFTER_A_WRONG_STEP:
                self._finish("halted")
            is_long = follower and follower.backs > _BACKS_OF_A_LONG_SEARCH
            is_going_well = last_step == now and last_right == now
            if is_long and is_going_well and now > began + seconds * SHARE_FOLLOWED:
                observer.let_go()
            self._sleep(_SECONDS_BETWEEN_LOOKS)
        was_mostly_idle = last_step - began < now - last_step
        if was_mostly_idle and not recording.was_let_go:
            recording.stalled_at = self._running_line()
        self._finish("limit")

    def _running_line(self) -> SourceLine | None:
        frame = sys._current_frames().get(threading.main_thread().ident or 0)
        return self._own_line(traceback.walk_stack(frame)) if frame else None

    def _finish(self, end: Literal["ended", "limit", "halted"]) -> None:
        if os.getpid() != self._process:
            return  # this is a copy that the program has forked
        with self._observer.lock:
            recording = self._observer.conclude()
            recording.end = end
            sys.modules.update(self._our_modules)
            Path(self._request.recording_file).write_bytes(pickle.dumps(recording))
            os._exit(0)


def main() -> None:
    Host(HostRequest(*json.loads(sys.argv[1]))).run()
