"""A program may print its board, or its path, after every move. That is one tour, not many."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horse.library.reading.scan.blocks import numbers_in
from horse.library.reading.scan.candidates import Block, Candidate, SquareList

Print = Block | SquareList


class _Change(NamedTuple):
    """From one print to the next."""

    made: int
    """0 or 1."""
    taken_back: int


_ONE_MOVE = _Change(made=1, taken_back=0)


def final_prints(candidates: Sequence[Candidate]) -> Iterator[tuple[Candidate, int]]:
    """The candidates that no later print outdates, each with how many prints it stands for."""
    counts: dict[int, int] = {}
    for prints in (
        [it for it in candidates if isinstance(it, Block)],
        [it for it in candidates if isinstance(it, SquareList)],
    ):
        changes = list(itertools.starmap(_change, itertools.pairwise(prints)))
        for first, game in _games(changes):
            for at, count in enumerate(_counts(game), first):
                counts[id(prints[at])] = count
    for candidate in candidates:
        if count := counts.get(id(candidate), 1):
            yield candidate, count


def _games(changes: list[_Change | None]) -> Iterator[tuple[int, list[_Change]]]:
    """Runs of small changes, from where two moves in a row show that a game is being played."""
    at = 0
    while at < len(changes):
        game: list[_Change] = []
        if changes[at : at + 2] == [_ONE_MOVE] * 2:
            while at + len(game) < len(changes) and (change := changes[at + len(game)]):
                game.append(change)
            yield at, game
        at += len(game) + 1


def _counts(game: list[_Change]) -> Iterator[int]:
    """0 for an outdated print. The last is kept, and the longest even if they are taken back."""
    depths = list(itertools.accumulate((it.made - it.taken_back for it in game), initial=0))
    deepest, outdated = max(depths), 0
    for depth, change in zip(depths, game, strict=False):
        if change.taken_back and depth == deepest:
            yield outdated + 1
            outdated = 0
        else:
            yield 0
            outdated += 1
    yield outdated + 1


def _change(before: Print, after: Print) -> _Change | None:
    """None if it is more than taking moves back and making one."""
    if isinstance(before, Block) and isinstance(after, Block):
        return _change_of_grid(before, after)
    if isinstance(before, SquareList) and isinstance(after, SquareList):
        return _change_of_list(before, after)
    return None


def _change_of_grid(before: Block, after: Block) -> _Change | None:
    if [len(row.cells) for row in before.rows] != [len(row.cells) for row in after.rows]:
        return None
    made = taken_back = 0
    for old, new in zip(numbers_in(before.rows), numbers_in(after.rows), strict=True):
        if old != new:
            made, taken_back = made + (new > 0), taken_back + (old > 0)
            if made > 1:
                return None
    return _Change(made, taken_back)


def _change_of_list(before: SquareList, after: SquareList) -> _Change | None:
    if before.fault or after.fault:
        return None
    old, new = (zip(it.firsts, it.seconds, strict=True) for it in (before, after))
    shared = sum(1 for _ in itertools.takewhile(bool, map(tuple.__eq__, old, new)))
    made = len(after.firsts) - shared
    return _Change(made, len(before.firsts) - shared) if shared and made <= 1 else None
