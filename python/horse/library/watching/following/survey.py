"""Choosing, among all the variables or printed lines, the one that holds the search's path."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import NamedTuple

from horse.library.model.piece import Piece
from horse.library.watching.following.readings import ListReading, SearchReading
from horse.library.watching.following.steps import Point
from horse.library.watching.following.tracks import Track

CHANGES_TO_WEIGH = 400
"""A track is weighed when it has this many changes, or else when the program ends."""

_FEWEST_MOVES, _MANY_CHANGES = 3, 50
# A list of the moves from one square is shorter than this, and a search soon gets deeper.
_DEPTH_OF_A_SURE_SEARCH, _DEPTH_OF_A_RIVAL = 10, 15
_LEAST_SHARE_OF_SOUND_MOVES = 0.6
# Where steps back are inferred, or several marks are made at once, fewer changes are plain moves.
_LEAST_SHARE_OF_PLAIN_MOVES = 0.3


class Followed(NamedTuple):
    track: Track
    reading: SearchReading

    @property
    def shape(self) -> tuple[int, int] | None:
        """This is the size of the followed grid, even if that is one flat list."""
        shape, width = self.track.shape, self.reading.spelling.width
        if shape and width:
            return (shape[1] // width, width) if shape[0] == 1 else None
        return shape

    @property
    def depth(self) -> int:
        """This counts the longest path's squares, or its jumps if it goes round in circles."""
        path, jumps = self._longest_path_and_its_jumps()
        return max(len(set(path)), jumps + 1)

    @property
    def is_sure(self) -> bool:
        """This says whether the evidence is enough to look no further, or to lay blame.

        Rising numbers on rows of cells speak for themselves. Anything else must show a long path
        that is mostly of true jumps, of several kinds, since other numbers fit some by chance.
        """
        reading, follower = self.reading, self.reading.follower
        if reading.counts and not reading.spelling.width:
            return True
        path, jumps = self._longest_path_and_its_jumps()
        has_varied_jumps = len(follower.jumps_made & follower.piece.jump_set) >= _FEWEST_MOVES
        return has_varied_jumps and jumps >= max(_DEPTH_OF_A_SURE_SEARCH - 1, len(path) / 2)

    def _longest_path_and_its_jumps(self) -> tuple[tuple[Point, ...], int]:
        """Count only the steps that are true jumps."""
        follower = self.reading.follower
        path = follower.longest.path if follower.longest else ()
        return path, sum(itertools.starmap(follower.piece.is_move, itertools.pairwise(path)))


def best_of(tracks: Iterable[Track], piece: Piece) -> Followed | None:
    """Return the reading that is most surely the search, if any is one.

    Of two that tell the same search, one without a wrong step is believed. So a right program is
    not blamed for a variable that merely resembles its path.
    """
    weighed = (Followed(it, reading) for it in tracks for reading in it.readings(piece))
    searches = list(filter(_is_a_search, weighed))
    deepest = max((it.depth for it in searches), default=0)
    rivals = [it for it in searches if it.depth >= min(deepest / 2, _DEPTH_OF_A_RIVAL)]
    return max(rivals, key=_merit, default=None)


def wraps_round(jump: Point, shape: tuple[int, int], piece: Piece) -> bool:
    """Say whether that offset is a jump across an edge of a grid, to its far side."""
    rows, columns = shape
    area, run = rows * columns, jump[0] * columns + jump[1]
    # An index below 0 counts from the other edge; in a flat list, a row runs on into the next.
    return any(
        ((jump[0] - down) % rows, (jump[1] - across) % columns) == (0, 0)
        or (run - down * columns - across) % area == 0
        for down, across in piece.jumps
    )


def _is_a_search(followed: Followed) -> bool:
    reading, follower = followed.reading, followed.reading.follower
    was_met_midway = not reading.walls.isdisjoint(follower.visits)
    if was_met_midway or min(len(follower.visits), reading.single_moves) < _FEWEST_MOVES:
        return False
    first_wrong = follower.first_wrong
    if first_wrong and first_wrong.cleared and not follower.restarts:
        # All is confusion after that fault, so only what came before it can be weighed.
        return len(first_wrong.moment.path) >= _DEPTH_OF_A_SURE_SEARCH
    wrapped = _moves_that_wrap(followed)
    unsound = follower.wrong_offsets.total() - wrapped + reading.doubtful_changes
    is_mostly_plain = (
        reading.single_moves + wrapped >= _LEAST_SHARE_OF_PLAIN_MOVES * reading.changes
    )
    # A search by breadth takes up one whole path after another.
    holds_whole_paths = not first_wrong and follower.moves > 2 * reading.changes > _MANY_CHANGES
    return (
        (followed.is_sure or not first_wrong)
        and (is_mostly_plain or holds_whole_paths)
        and follower.moves - unsound >= _LEAST_SHARE_OF_SOUND_MOVES * follower.moves
    )


def _moves_that_wrap(followed: Followed) -> int:
    """Count the moves over an edge. They are wrong, but they are still the piece's jumps."""
    follower, width = followed.reading.follower, followed.reading.spelling.width
    shape = followed.shape or (width and (max(len(follower.extent[0]), width), width))
    offsets = follower.wrong_offsets.items()
    return sum(times for it, times in offsets if shape and wraps_round(it, shape, follower.piece))


def _merit(followed: Followed) -> tuple[object, ...]:
    """Rank a reading. The first item on which two differ decides between them.

    A list, or a grid of move numbers, says more surely than bare marks what the path is.
    """
    reading = followed.reading
    is_clean = not reading.follower.wrong_steps
    is_in_order = reading.counts or isinstance(reading, ListReading)
    shows_its_backs = not reading.infers_backs and not reading.left_marked
    return (
        is_clean and shows_its_backs and is_in_order,
        is_clean,
        not reading.has_guessed,
        shows_its_backs,
        not reading.infers_backs,
        is_in_order,
        not reading.may_guess,
        followed.depth,
        -reading.follower.restarts,
        bool(reading.walls),
        reading.single_moves,
    )
