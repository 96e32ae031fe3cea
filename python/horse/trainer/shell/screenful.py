"""What the trainer hands to the terminal after each change."""

from __future__ import annotations

from typing import NamedTuple

from horse.library.formats.picture import Picture
from horse.trainer.shell.canvas import Box, Row


class Overlay(NamedTuple):
    """An overlay is a transparent picture over some of the window's cells, counted from 1."""

    box: Box
    """The picture's squares fill exactly these cells. They never reach the window's last row."""
    picture: Picture
    gaps: tuple[Box, ...]
    """The picture stays clear of these cells, since their text must be read."""


class Screenful(NamedTuple):
    rows: list[Row]
    overlay: Overlay | None = None
