"""How much a sequence of squares looks like a knight's path."""

import operator
from collections.abc import Sequence

# Enough steps to tell a knight's path from chance, however long the path is.
SAMPLE = 200
JUMPS = 8


def is_jump(firsts: Sequence[int], seconds: Sequence[int], position: int) -> bool:
    """Whether the square at `position` is a knight's move from the one before."""
    across = firsts[position] - firsts[position - 1]
    return abs(across * (seconds[position] - seconds[position - 1])) == 2


def fit(firsts: Sequence[int], seconds: Sequence[int]) -> float:
    """The share of the first steps that are knight's moves."""
    across = map(operator.sub, firsts[1:SAMPLE], firsts)
    areas = list(map(operator.mul, across, map(operator.sub, seconds[1:SAMPLE], seconds)))
    return (areas.count(2) + areas.count(-2)) / max(len(areas), 1)


def are_offsets(firsts: Sequence[int], seconds: Sequence[int]) -> bool:
    """Whether the pairs are a table of the knight's jumps rather than squares."""
    pairs = zip(firsts, seconds, strict=True)
    return len(firsts) <= JUMPS and all(abs(first * second) == 2 for first, second in pairs)
