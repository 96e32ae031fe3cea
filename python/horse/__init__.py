"""Knight's tours: find them, trace the search, list, count, read and draw them.

The names in `__all__` are the interface. The submodules may change in any release.
"""

import importlib
import sys
from typing import TYPE_CHECKING

from horse.library import VERSION
from horse.library.errors import Undecided
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.model.tour import Tour
from horse.library.solving.reasons import NoTour, Reason

if TYPE_CHECKING:
    from horse.library.reading import load
    from horse.library.solving.counting import count
    from horse.library.solving.puzzle_making import CluePuzzle, puzzle
    from horse.library.solving.routing import route
    from horse.library.solving.solver import solve, tours
    from horse.library.solving.tracing import Event, trace

__version__ = VERSION

# The trainer's first screen should not wait for these.
_IMPORTED_LATE = {
    "load": "reading",
    "count": "solving.counting",
    "CluePuzzle": "solving.puzzle_making",
    "puzzle": "solving.puzzle_making",
    "route": "solving.routing",
    "solve": "solving.solver",
    "tours": "solving.solver",
    "Event": "solving.tracing",
    "trace": "solving.tracing",
}

# A pickle names the module of each class, and those made by the first release name these.
sys.modules["horse.library.tracing"] = sys.modules[__name__]
sys.modules |= {
    f"horse.library.{value.__module__.rpartition('.')[2]}": sys.modules[value.__module__]
    for value in (Board, Reason, Square, Tour)
}

__all__ = [
    "Board",
    "CluePuzzle",
    "Event",
    "NoTour",
    "Reason",
    "Square",
    "Tour",
    "Undecided",
    "count",
    "load",
    "puzzle",
    "route",
    "solve",
    "tours",
    "trace",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _IMPORTED_LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = importlib.import_module(f"horse.library.{_IMPORTED_LATE[name]}")
        return globals().setdefault(name, getattr(module, name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
