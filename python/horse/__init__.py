"""Knight's tours: find them, trace the search, list, count, read and draw them.

The names in `__all__` are the interface. The submodules may change in any release.
"""

from typing import TYPE_CHECKING

from horse.library import VERSION
from horse.library.board import Board
from horse.library.counting import count
from horse.library.errors import Undecided
from horse.library.reasons import NoTour, Reason
from horse.library.routing import route
from horse.library.solver import solve, tours
from horse.library.square import Square
from horse.library.tour import Tour
from horse.library.tracing import Event, trace

if TYPE_CHECKING:
    from horse.library.reading import load

__version__ = VERSION

__all__ = [
    "Board",
    "Event",
    "NoTour",
    "Reason",
    "Square",
    "Tour",
    "Undecided",
    "count",
    "load",
    "route",
    "solve",
    "tours",
    "trace",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # The reader is large, and the trainer's first screen should not wait for it.
        if name == "load":
            from horse.library.reading import load

            return load
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
