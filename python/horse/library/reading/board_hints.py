"""What the text above a path says of its board, in a title or in a map."""

import bisect
from dataclasses import replace

from horse.library.model.board import Board, with_piece
from horse.library.reading.candidates import Candidate, SquareList
from horse.library.reading.choices import Choices
from horse.library.reading.maps.among_tours import maps_among_tours
from horse.library.reading.text.titles import titled_size


class BoardHints:
    """This goes down a text, and keeps the choices up to date with the last title and map."""

    def __init__(self, text: str, choices: Choices) -> None:
        self.choices = choices
        self._lines = text.split("\n")
        self._lines_read = 0
        maps = maps_among_tours(text).items()
        self._maps = {line: with_piece(board, choices.piece) for line, board in maps}
        self._map_lines = list(self._maps)

    @property
    def has_a_map_with_holes(self) -> bool:
        return any(board.holes for board in self._maps.values())

    def move_down_to(self, candidate: Candidate) -> None:
        """Take in what stands above the candidate. They must come in the order of the text."""
        line, titled = candidate.lines[0], self.choices.titled
        if isinstance(candidate, SquareList):  # a grid shows its own size
            titled = titled_size(self._lines[self._lines_read : line], titled)
            self._lines_read = line
        drawn = self._map_above(line)
        if (titled, drawn) != (self.choices.titled, self.choices.drawn):
            self.choices = replace(self.choices, titled=titled, drawn=drawn)

    def _map_above(self, line: int) -> Board | None:
        maps_above = bisect.bisect_left(self._map_lines, line)
        return self._maps[self._map_lines[maps_above - 1]] if maps_above else None
