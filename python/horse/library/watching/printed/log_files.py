"""Follows the lines of a search that were saved in a file."""

from __future__ import annotations

import threading
import time
from pathlib import Path

from horse.library.model.piece import Piece
from horse.library.reading.decoding import decode
from horse.library.reading.loading import naming
from horse.library.reading.source import read_argument
from horse.library.watching.printed.lines import LogObserver
from horse.library.watching.recording import Recording

_LARGEST_LOG, _SAMPLE_SIZE, _LINES_AT_A_TIME = 32 << 20, 32 << 10, 1000


def follow_log(
    name: str, observer: LogObserver, deadline: float, stop: threading.Event
) -> Recording:
    """A log that ends in the midst of a long search is that of a program that was stopped."""
    with naming(name):
        *lines, unended_line = read_argument(name, _LARGEST_LOG).split("\n")
    is_cut_short = False
    for first in range(0, len(lines), _LINES_AT_A_TIME):
        is_cut_short = stop.is_set() or time.monotonic() > deadline
        if is_cut_short:
            break
        observer.take_all(lines[first : first + _LINES_AT_A_TIME])
    # Stopping a long search may have cut its last line in two, so that is read only if it matters.
    is_short = len(lines) < _LINES_AT_A_TIME
    if not is_cut_short and (is_short or _may_end_with_a_tour(observer)):
        observer.take_all([unended_line])
    recording = observer.conclude()
    followed = recording.followed
    if is_cut_short or (followed and followed.reading.follower.seems_under_way):
        recording.end = "limit"
    return recording


def _may_end_with_a_tour(observer: LogObserver) -> bool:
    """Say whether the path is as long as it has ever been."""
    if not (followed := observer.recording.followed):
        return False
    follower = followed.reading.follower
    return follower.length >= follower.moment.deepest


def holds_a_search_log(name: str, piece: Piece) -> bool:
    """Say whether the file begins with a search that steps back, which no single path does."""
    try:
        if not Path(name).is_file():
            return False
        with Path(name).open("rb") as file:
            lines = decode(file.read(_SAMPLE_SIZE)).split("\n")
    except (OSError, ValueError):
        return False
    observer = LogObserver(None, piece)
    observer.take_all(lines[:-1])
    followed = observer.conclude().followed
    if not (followed and followed.is_sure):
        return False
    follower = followed.reading.follower
    return (
        follower.backs > follower.restarts * followed.depth + 1 and not followed.reading.has_guessed
    )
