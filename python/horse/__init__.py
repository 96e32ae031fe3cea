"""Knight's tours: find them, trace the search, list, count, read and draw them.

The names in `__all__` are the interface. The submodules may change in any release.
"""

import importlib
import sys
from typing import TYPE_CHECKING

from horse.library import VERSION

if TYPE_CHECKING:
    from horse.library.errors import Undecided
    from horse.library.model.board import Board
    from horse.library.model.square import Square
    from horse.library.model.tour import Tour
    from horse.library.reading import load
    from horse.library.solving.counting import count
    from horse.library.solving.listing import tours
    from horse.library.solving.puzzle_making import CluePuzzle, puzzle
    from horse.library.solving.reasons import NoTour, Reason
    from horse.library.solving.routing import route
    from horse.library.solving.solver import solve
    from horse.library.solving.tracing import Event, trace

__version__ = VERSION

# Each is imported when it is first wanted, so that the trainer starts quickly.
_HOMES = {
    "Undecided": "errors",
    "Board": "model.board",
    "Square": "model.square",
    "Tour": "model.tour",
    "load": "reading",
    "count": "solving.counting",
    "CluePuzzle": "solving.puzzle_making",
    "puzzle": "solving.puzzle_making",
    "NoTour": "solving.reasons",
    "Reason": "solving.reasons",
    "route": "solving.routing",
    "solve": "solving.solver",
    "tours": "solving.listing",
    "Event": "solving.tracing",
    "trace": "solving.tracing",
}

# Pickles made by the first release name these modules, and this function in one of them.
_HOMES["tour_from_indices"] = "model.tour"
sys.modules |= {
    f"horse.library.{name}": sys.modules[__name__]
    for name in ("board", "reasons", "square", "tour", "tracing")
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
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = importlib.import_module(f"horse.library.{_HOMES[name]}")
        return globals().setdefault(name, getattr(module, name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
