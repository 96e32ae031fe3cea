"""Knight's tours: find them, trace the search, list, count, read and draw them.

The names in `__all__` are the interface. The submodules may change in any release.
"""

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
    "route",
    "solve",
    "tours",
    "trace",
]
