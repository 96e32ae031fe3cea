"""Which candidates are meant as tours, and which of the others are worth a mention."""

from __future__ import annotations

from horse.library.reading.scan.blocks import numbers_in
from horse.library.reading.scan.candidates import Block, Candidate, SquareList
from horse.library.reading.scan.margins import is_offsets
from horse.library.reading.scan.splitting import SMALLEST_TOUR
from horse.library.reading.steps import are_offsets, fit

# As many as the grid of the smallest tour has.
_MANY_DIGITS = 15
_MANY_SQUARES = 5


def is_meant_as_a_tour(found: SquareList) -> bool:
    """Prompts and logs mention squares too, and a spreadsheet's headings look like them."""
    count = len(found.firsts)
    if found.form in ("track", "json") or found.fault or (found.form == "table" and found.named):
        return True
    if count < 3:
        return False
    if len(set(found.firsts)) == 1:
        return count >= SMALLEST_TOUR and len(set(found.seconds)) == 1
    if are_offsets(found.firsts, found.seconds):
        return found.named
    return not found.worded or count >= SMALLEST_TOUR or fit(found.firsts, found.seconds) >= 0.4


def lines_to_mention(rejected: list[Candidate], tours: list[Candidate]) -> list[int]:
    """Where those of the rejected candidates begin that may be damaged tours after all."""
    widths = {len(tour.rows[0].cells) for tour in tours if isinstance(tour, Block)}

    def is_doubtful(candidate: Candidate) -> bool:
        if isinstance(candidate, SquareList):
            return candidate.worded and _is_a_long_aside(candidate)
        if isinstance(candidate, Block):
            return _is_sizeable(candidate) or _is_shaped_like(candidate, widths)
        return True

    return [candidate.line for candidate in rejected if is_doubtful(candidate)]


def _is_a_long_aside(found: SquareList) -> bool:
    """Too many squares on a line for a prompt, so it may be a short and very wrong tour."""
    if found.line_of(len(found.firsts) - 1) != found.line:
        return False
    squares = set(zip(found.firsts, found.seconds, strict=True))
    return len(squares) >= _MANY_SQUARES and not are_offsets(found.firsts, found.seconds)


def _is_shaped_like(block: Block, widths: set[int]) -> bool:
    """Whether it has rows as long as a tour's, and so may be one that hardly began."""
    cells = list(numbers_in(block.rows))
    if len(cells) < _MANY_SQUARES or len(block.rows[0].cells) not in widths:
        return False
    is_begun = max(cells) > 0 or (min(cells) < 0 and cells.count(0) == 1)
    return is_begun and not all(map(is_offsets, block.rows))


def _is_sizeable(block: Block) -> bool:
    """By its digits, since the numbers of a damaged grid may have run together."""
    numbers = [cell for cell in numbers_in(block.rows) if cell > 0]
    return len(numbers) > 3 and sum(len(str(number)) for number in numbers) >= _MANY_DIGITS
