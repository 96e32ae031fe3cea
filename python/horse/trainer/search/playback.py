"""A traced search that can be stepped both ways, and hurried to its end."""

from __future__ import annotations

import time
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from horse.library.model.board import checked_square
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.exact import SlicedSolver
from horse.library.solving.reasons import Reason
from horse.library.solving.tracing import Event, start_trace
from horse.library.tour import Tour

# However long a search runs, no more than this can be stepped back through.
MOST_FRAMES = 4000
_MOVES_PER_SKIP = 50_000
_ENDINGS = ("finished", "exhausted", "gave_up")

Ways = tuple[Square, ...] | None
"""Ways are the moves left to try from a square, in order, or None if no event has told of them."""


@dataclass(frozen=True, slots=True)
class Result:
    """A result says how a search ended."""

    kind: str
    """This is `finished`, `gave_up`, `no_tour`, or `by_solver` if the exact solver stood in."""
    moves: int
    dead_ends: int
    closed: bool = False
    reason: Reason | None = None


class Frame(NamedTuple):
    """A frame is all that the screen shows after one event."""

    event: Event
    path: tuple[Square, ...]
    untried: tuple[Ways, ...]
    """Each square of the path has its ways left to try."""
    steps: int
    """This many of the playback's `depths` had been noted by the time of this frame."""
    candidates: tuple[Event, ...] = ()
    preferred: Event | None = None
    """This is the best of the candidates that have been looked at so far."""
    direction: str | None = None
    taken_back: tuple[Square, ...] = ()
    result: Result | None = None

    @property
    def is_retreating(self) -> bool:
        return self.event.kind in ("dead_end", "back")

    @property
    def fork(self) -> int | None:
        """This is the number of the last move that may still have a way to try."""
        return max((number for number, it in enumerate(self.untried, 1) if it != ()), default=None)


class Playback:
    """A playback turns a search's events into frames, and keeps the latest to step back through."""

    def __init__(self, task: Task, start: Square, method: str) -> None:
        """Begin the search. Raises InputError if the start is a hole, or is off the board."""
        self.task, self.start, self.method = task, checked_square(task.board, start), method
        self._trace = start_trace(task.starting_on(start), method)
        self._solver = SlicedSolver(task.starting_on(start))
        self._frames = deque([Frame(next(self._trace), (start,), (None,), 1)], maxlen=MOST_FRAMES)
        self.depths = [1]
        """This is the length of the path after each move, each step back and each skip."""
        self._behind = 0
        """This says how many frames the user has stepped back from the newest."""

    @property
    def frame(self) -> Frame:
        return self._frames[-1 - self._behind]

    @property
    def reason(self) -> Reason | None:
        """This says why this start has no tour, once `decide` has found that."""
        answer = self._solver.answer
        return answer if isinstance(answer, Reason) else None

    @property
    def decided(self) -> bool:
        return self._solver.answer is not None

    def decide(self, seconds: float) -> bool:
        """Ask the exact solver whether there is a tour. Return whether it has answered."""
        return self._solver.advance(seconds) is not None

    def forward(self) -> bool:
        if self._behind:
            self._behind -= 1
        elif self.frame.result:
            return False
        else:
            self._frames.append(self._after(self.frame, next(self._trace)))
        return True

    def backward(self) -> bool:
        if self._behind + 1 == len(self._frames):
            return False
        self._behind += 1
        return True

    def hurry(self, seconds: float, recorded_moves: int, move_limit: int) -> None:
        """Go a slice of the way to the result; `decide` must have answered.

        The first `recorded_moves` can be stepped back through afterwards. At `move_limit` the exact
        solver's answer takes the place of the search's.
        """
        self._behind = 0
        deadline = time.monotonic() + seconds
        while not self.frame.result and time.monotonic() < deadline:
            if self.frame.event.moves < recorded_moves:
                self.forward()
            else:
                self._skip(move_limit)

    def _skip(self, move_limit: int) -> None:
        """Run the search on for many moves, and make one frame of them all."""
        reached = self._trace.skip_to(min(self.frame.event.moves + _MOVES_PER_SKIP, move_limit))
        path, answer = tuple(reached.path or ()), self._solver.answer
        kind = reached.outcome or "move"
        event = Event(kind, path[-1], len(path), reached.moves, reached.dead_ends)
        frame = self._stepped(event, path, (None,) * len(path))
        if reached.outcome:
            frame = self._concluded(frame, reached.outcome)
        elif reached.moves >= move_limit and isinstance(answer, Tour):
            frame = self._concluded(
                frame._replace(path=tuple(answer), untried=(None,) * len(answer)), "by_solver"
            )
        elif reached.moves >= move_limit:
            frame = self._concluded(frame, "exhausted")
        self._frames.append(frame)

    def _after(self, frame: Frame, event: Event) -> Frame:
        """Return the frame that follows that one when the event happens."""
        *earlier, ways = frame.untried
        match event.kind:
            case "move":
                untried = (*earlier, ways and ways[1:], None)
                moved = self._stepped(event, (*frame.path, event.square), untried)
                return moved._replace(direction=frame.direction)
            case "scan":
                return frame._replace(event=event, direction=event.direction)
            case "candidate":
                candidates = (*frame.candidates, event)
                best = min(candidates, key=self._rank)
                return frame._replace(event=event, candidates=candidates, preferred=best)
            case "preferred":
                ways = tuple(it.square for it in sorted(frame.candidates, key=self._rank))
                return frame._replace(event=event, preferred=event, untried=(*earlier, ways))
            case "back":
                retreated = self._stepped(event, frame.path[:-1], tuple(earlier))
                return retreated._replace(taken_back=(*frame.taken_back, event.square))
        frame = Frame(event, frame.path, (*earlier, ()), frame.steps)
        return self._concluded(frame, event.kind) if event.kind in _ENDINGS else frame

    def _rank(self, candidate: Event) -> int:
        return (candidate.onward or 0) if self.method != "plain" else 0

    def _stepped(self, event: Event, path: tuple[Square, ...], untried: tuple[Ways, ...]) -> Frame:
        self.depths.append(len(path))
        return Frame(event, path, untried, len(self.depths))

    def _concluded(self, frame: Frame, outcome: str) -> Frame:
        kind = "no_tour" if self.reason or outcome == "exhausted" else outcome
        is_tour = kind in ("finished", "by_solver")
        closed = is_tour and self.task.board.is_move(frame.path[-1], self.start)
        result = Result(kind, frame.event.moves, frame.event.dead_ends, closed, self.reason)
        return frame._replace(result=result)
