"""One thing that a block of bare numbers may mean, with the evidence for it."""

from typing import NamedTuple

from horse.library.reading.candidates import SquareList
from horse.library.reading.choices import Choices, Numbers
from horse.library.reading.grids.layouts import Layout
from horse.library.reading.grids.readings import read_grid
from horse.library.reading.lists.readings import read_list
from horse.library.verdicts.findings import Finding

FEWEST_NUMBERS = 4
"""Fewer numbers than this make a legal path by chance, and titles are full of them."""


class Meaning(NamedTuple):
    """A block may mean one or more grids, or a list of pairs or of square numbers."""

    numbers: Numbers
    """This is the value of `--numbers` that asks for this meaning."""
    move_share: float
    found: list[Layout] | SquareList
    choices: Choices

    @classmethod
    def of_layout(cls, layout: Layout, choices: Choices) -> "Meaning":
        grids = layout.side_by_side()
        return cls("grid", grids[0].move_share(choices.piece), grids, choices)

    @property
    def is_printed_grid(self) -> bool:
        """This says whether it takes the block for just the rectangle that is printed."""
        found = self.found
        return isinstance(found, list) and not (found[0].uneven or found[0].is_flattened)

    def read(self) -> list[Finding]:
        if isinstance(self.found, SquareList):
            return [read_list(self.found, self.choices)]
        return [read_grid(layout, self.choices) for layout in self.found]
