"""The Rust core. A square is `rank * width + file`; a time limit is in seconds.

A call with a time limit raises TimeoutError when it runs out, unless it returns an attempt.
Any call raises MemoryError if the system refuses memory.
"""

import sys
from array import array
from collections.abc import Callable, Sequence
from typing import Final, Literal, Self, TypeAlias, final

__all__ = [
    "MAX_CLUE_SQUARES",
    "MAX_COUNT_WIDTH",
    "MAX_EXACT_SQUARES",
    "MAX_JUMPS",
    "MAX_LINES_AREA",
    "MAX_PUZZLE_AREA",
    "MAX_RANDOM_SQUARES",
    "MAX_REACH",
    "MAX_ROUTE_JUMPS",
    "MAX_SQUARES",
    "MAX_SYMMETRIC_SQUARES",
    "SHAPES",
    "VERSION",
    "Board",
    "Generator",
    "IllegalPath",
    "Listing",
    "MemoryLimit",
    "Numbers",
    "Piece",
    "Raster",
    "SlicedCount",
    "Solver",
    "Task",
    "TooSlow",
    "Trace",
    "attempt_network",
    "attempt_search",
    "count",
    "count_with_clues",
    "deduce",
    "event_sources",
    "glance",
    "judge_by_shapes",
    "parse_own_format",
    "pose",
    "repair",
    "route",
    "sweep",
    "threads",
    "walks",
]

_Order: TypeAlias = Sequence[tuple[int, int]]
# method, order of jumps, seed
_Rule: TypeAlias = tuple[str, _Order, int]
_Progress: TypeAlias = Callable[[float], object]
# remainder, fixed vertices with their moves, share of the work, cycles
_FinishedPass: TypeAlias = tuple[int, list[tuple[int, int]], float, int]
# kind, squares, numbers
_Reason: TypeAlias = tuple[str, Numbers, list[int]]
# kind, square, length, moves, dead ends, onward moves, direction
_Event: TypeAlias = tuple[str, int, int, int, int, int | None, str | None]
# outcome (None if a limit ran out), path, moves, dead ends, restarts
_Attempt: TypeAlias = tuple[str | None, Numbers, int, int, int]
# start, outcome (None if the limit ran out), moves, dead ends, last square
_Run: TypeAlias = tuple[int, str | None, int, int, int]
# rule, number, square, and the numbers and squares that it names
_Deduction: TypeAlias = tuple[str, int, int, list[int], list[int]]

VERSION: Final[str]
MAX_SQUARES: Final[int]
MAX_EXACT_SQUARES: Final[int]
MAX_CLUE_SQUARES: Final[int]
MAX_SYMMETRIC_SQUARES: Final[int]
MAX_RANDOM_SQUARES: Final[int]
MAX_LINES_AREA: Final[int]
MAX_PUZZLE_AREA: Final[int]
MAX_COUNT_WIDTH: Final[int]
MAX_JUMPS: Final[int]
MAX_REACH: Final[int]
MAX_ROUTE_JUMPS: Final[int]
SHAPES: Final[bytes]

class IllegalPath(ValueError): ...
class MemoryLimit(Exception): ...
class TooSlow(Exception): ...

@final
class Numbers:
    def view(self) -> memoryview: ...
    if sys.version_info >= (3, 12):
        def __buffer__(self, flags: int, /) -> memoryview: ...

@final
class Piece:
    def __new__(cls, jumps: _Order) -> Self: ...
    def jumps(self) -> list[tuple[int, int]]: ...

@final
class Board:
    def __new__(cls, width: int, height: int, holes: list[int], piece: Piece) -> Self: ...
    def neighbours(self, square: int) -> list[int]: ...
    def natural_start(self) -> int: ...
    def checked_path(self, squares: array[int] | memoryview) -> Numbers: ...
    def move_numbers(self, path: Numbers) -> Numbers: ...
    def list_text(self, path: Numbers, style: str, start: int, stop: int) -> bytes: ...
    def grid_text(self, numbers: Numbers, cell_width: int, start: int, stop: int) -> bytes: ...
    def file_labels(self, cell_width: int, start: int, stop: int) -> bytes: ...

@final
class Task:
    def __new__(cls, board: Board, opening: list[int], goal: dict[str, object]) -> Self: ...

@final
class Solver:
    """Running it raises OverflowError past MAX_EXACT_SQUARES. It is spent once it has answered."""

    def __new__(cls, task: Task, seed: int | None) -> Self: ...
    def run(self, time_limit: float | None) -> Numbers | _Reason: ...
    def advance(self, seconds: float) -> Numbers | _Reason | None: ...

@final
class Listing:
    def __new__(
        cls, task: Task, seed: int | None, by_chance: bool, time_limit: float | None
    ) -> Self: ...
    def next_tour(self, time_limit: float | None) -> Numbers | None: ...
    def next_lines(self, most: int, time_limit: float | None) -> tuple[int, bytes]:
        """Return a count and that many tours as `moves` text; the count is 0 at the end.

        The board's area must be within MAX_LINES_AREA.
        """

@final
class SlicedCount:
    """It raises what `count` does, at limits of its own, and is then spent."""

    def __new__(cls, task: Task) -> Self: ...
    def advance(self, seconds: float) -> int | None: ...

@final
class Trace:
    def __new__(cls, task: Task, rule: _Rule) -> Self: ...
    def next_event(self) -> _Event | None: ...
    def skip_to(self, move_limit: int) -> _Attempt: ...

@final
class Generator:
    """It gives the clues' numbers with the solution; a reason; or False, for no puzzle."""

    def __new__(cls, board: Board, level: int, seed: int) -> Self: ...
    def advance(
        self, seconds: float
    ) -> tuple[list[int], Numbers] | _Reason | Literal[False] | None: ...

def threads() -> int:
    """Return how many cores this process may use, within any quota of its container."""

_Bounds: TypeAlias = tuple[int, int, int, int]
_FileAndRank: TypeAlias = tuple[int, int]

@final
class Raster:
    """These pixels start out transparent. Bounds are left, top, width and height."""

    def __new__(cls, width: int, height: int) -> Self: ...
    def fill(self, bounds: _Bounds, colour: int | None) -> None:
        """With no colour, make the pixels transparent again."""

    def draw(
        self,
        bounds: _Bounds,
        board: tuple[int, int],
        lines: Sequence[tuple[_FileAndRank, _FileAndRank, int]],
        ring: tuple[_FileAndRank, int] | None,
        horse: _FileAndRank | None,
    ) -> None: ...
    def differs(self, other: Raster, bounds: _Bounds) -> bool: ...
    def cells_losing_pixels(self, newer: Raster, row: _Bounds, cell_width: int) -> list[bool]:
        """Say of each cell whether this raster's sixel has a pixel there that the newer lacks."""

    def sixel(self, bounds: _Bounds, registers: int) -> bytes: ...
    def png(self, bounds: _Bounds, is_hurried: bool) -> bytes: ...

def deduce(task: Task) -> _Deduction | None: ...
def judge_by_shapes(task: Task) -> list[tuple[int, str, int | None]]: ...
def repair(task: Task) -> list[int] | None: ...
def pose(board: Board, played: int, choice: int, seed: int) -> Numbers | None: ...
def parse_own_format(text: str, is_grid: bool) -> tuple[int, int, Numbers] | None: ...
def glance(task: Task) -> _Reason | None: ...
def event_sources(plain_search: bool) -> dict[str, tuple[str, str]]: ...
def attempt_search(task: Task, rule: _Rule, time_limit: float | None) -> _Attempt: ...
def attempt_network(
    task: Task, seed: int, run_limit: int, time_limit: float | None
) -> _Attempt: ...
def sweep(
    task: Task, rule: _Rule | None, move_limit: int, progress: _Progress | None
) -> list[_Run]: ...
def count(
    task: Task,
    per_square: bool,
    memory_limit: int,
    time_limit: float | None,
    progress: _Progress | None,
    resume: tuple[list[_FinishedPass], Callable[[list[_FinishedPass]], object]] | None,
) -> list[int]:
    """`resume` has the passes to go on from, and a function to keep all that are finished.

    Raises MemoryLimit past the memory limit, TooSlow with an estimate in seconds that is past the
    time limit, and OverflowError past MAX_COUNT_WIDTH.
    """

def count_with_clues(task: Task, time_limit: float | None) -> int: ...
def route(board: Board, start: int, end: int, jumps: _Order) -> Numbers | None: ...
def walks(
    task: Task, count: int, seed: int, progress: _Progress | None
) -> list[tuple[int, int, int, int]]:
    """Return each length, how many walks had it, and the start and the seed of the first."""
