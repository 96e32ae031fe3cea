"""Chooses what a block of numbers is: a grid, square numbers or pairs. The moves in it decide."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, get_args

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.reading.candidates import Block, Row
from horse.library.reading.choices import Choices, Numbers
from horse.library.reading.evidence import CHANCE, CLEAR
from horse.library.reading.geometry import NARROWEST_BOARD, SMALLEST_TOUR
from horse.library.reading.grids.arranging import arrangements
from horse.library.reading.grids.layouts import is_numbering
from horse.library.reading.grids.meanings import FEWEST_NUMBERS, Meaning
from horse.library.reading.grids.rows import usual_width
from horse.library.reading.grids.sequences import sequence_meanings
from horse.library.reading.grids.trimming import trimmed
from horse.library.verdicts.findings import Finding

_WHICH_NUMBERS = Text(
    "the verdict is {one} with {first} and {other} with {second}; say which is meant",
    "с {first} вердикт {one}, а с {second} — {other}; укажите, что имеется в виду",
)
_OTHERWISE = {
    "grid": Text(
        "Read as square numbers ({squares}), it would be invalid.",
        "Если это номера клеток ({squares}), обход неверен.",
    ),
    "squares": Text(
        "Read as a flattened grid ({grid}), it would be invalid.",
        "Если это таблица, записанная подряд ({grid}), обход неверен.",
    ),
}
# With this share of moves, the best of many meanings did not come by luck.
_BEYOND_LUCK = 0.8
_FEWEST_AMONG_WORDS = 6
# Fewer numbers than this are a tour only if they are faultless.
_FEWEST_TO_ACCUSE = 8


class _TrimmedBlock(NamedTuple):
    """This is what a block's shape shows, before any meaning is tried."""

    block: Block
    rows: list[Row]
    cells: list[int]
    is_surely_a_tour: bool
    """File letters, a grid that it touches or the user may say that it is meant as one."""
    is_worded: bool
    """This says whether every row has words, as sentences with numbers in them do."""
    is_flat: bool
    """This says whether it is one row or one column, and so has no shape of its own."""


def read_block(block: Block, choices: Choices) -> list[Finding]:
    """Read a block in its likeliest meaning. Grids that stand side by side get a finding each.

    There is no finding if it is not meant as a tour. Raises InputError if two meanings fit, and
    their verdicts differ.
    """
    numbers = _trim(block, choices)
    if not _has_enough_numbers(numbers):
        return []
    meanings = _meanings_worth_weighing(numbers, choices)
    if not (best := _likeliest(meanings, numbers)):
        return []
    findings = best.read()
    if _may_be_chance(numbers, best, findings[0]):
        return []
    if choices.numbers or not findings[0].is_a_tour:
        return findings
    _refuse_if_a_rival_has_slips(findings[0], best, meanings)
    return [_weighed_against_rivals(findings[0], best, meanings)] if numbers.is_flat else findings


def _trim(block: Block, choices: Choices) -> _TrimmedBlock:
    if choices.board and choices.board.area == 1:
        block = block._replace(files=1)  # nothing else could show that a lone 1 is a grid
    rows = trimmed(block.rows)
    return _TrimmedBlock(
        block,
        rows,
        cells=[cell for row in rows for cell in row.cells],
        is_surely_a_tour=bool(block.files or block.touches_a_tour or choices.numbers),
        is_worded=all(row.words for row in rows),
        is_flat=not block.files and (len(rows) == 1 or usual_width(rows) == 1),
    )


def _has_enough_numbers(numbers: _TrimmedBlock) -> bool:
    if max(numbers.cells, default=0) < 1:
        return False
    fewest = _FEWEST_AMONG_WORDS if numbers.is_worded else FEWEST_NUMBERS
    return numbers.is_surely_a_tour or len(numbers.cells) >= fewest


def _all_meanings(numbers: _TrimmedBlock, choices: Choices) -> Iterator[Meaning]:
    """Yield the meanings from the likeliest by shape alone, working each out only when asked."""
    files = numbers.block.files
    narrowest = 1 if files or choices.numbers == "grid" else NARROWEST_BOARD
    if not numbers.is_flat:
        for layout in arrangements(numbers.rows, files):
            # A piece that steps has tours of any width, so the board asked for may be narrow.
            is_as_asked = choices.piece.can_step and layout.has_sides_of(choices.board)
            is_wide_enough = is_as_asked or min(layout.width, layout.height) >= narrowest
            if max(layout.cells) > 0 and is_wide_enough:
                yield Meaning.of_layout(layout, choices)
    if not files:
        yield from sequence_meanings(numbers.block, numbers.rows, choices)


def _meanings_worth_weighing(numbers: _TrimmedBlock, choices: Choices) -> list[Meaning]:
    """Collect meanings up to the first faultless one, or all of them for a single row or column."""
    meanings = []
    for meaning in _all_meanings(numbers, choices):
        if choices.numbers in (None, meaning.numbers):
            meanings.append(meaning)
            if meaning.move_share == 1 and not numbers.is_flat:
                break
    return meanings


def _likeliest(meanings: list[Meaning], numbers: _TrimmedBlock) -> Meaning | None:
    """Return the meaning to read the block by, or None if it looks like no tour in any of them."""
    if not meanings:
        return None
    top_share = max(meaning.move_share for meaning in meanings)
    if top_share < CLEAR and not numbers.is_surely_a_tour and not is_numbering(numbers.cells):
        return None
    # Of so many meanings one half fits by luck, so unless one is clear the shape decides.
    margin = CHANCE if top_share < _BEYOND_LUCK else 0
    return next(meaning for meaning in meanings if meaning.move_share + margin >= top_share)


def _may_be_chance(numbers: _TrimmedBlock, meaning: Meaning, finding: Finding) -> bool:
    """Say whether it is a few numbers that make a faulty path, or a path in the midst of words."""
    cells = numbers.cells
    count = len(cells) if meaning.numbers == "pairs" else len(set(cells))
    if numbers.is_surely_a_tour or count >= _FEWEST_TO_ACCUSE:
        return False
    # Many cells with few different numbers are a board that is mostly unvisited.
    is_a_game_begun = len(cells) > SMALLEST_TOUR or meaning.numbers == "squares"
    return finding.fault is not None or (numbers.is_worded and not is_a_game_begun)


def _refuse_if_a_rival_has_slips(finding: Finding, best: Meaning, meanings: list[Meaning]) -> None:
    """A king's grid with a slip in it may be a faultless list of square numbers, and vice versa."""
    for rival in meanings:
        # A piece that steps makes many moves by chance, so they count for little against a grid's
        # shape, and for nothing on a tiny board.
        is_plausible = rival.is_printed_grid or len(finding.board) < SMALLEST_TOUR
        least_share = 0 if best.choices.piece.can_step and is_plausible else _BEYOND_LUCK
        is_its_inverse = {rival.numbers, best.numbers} == {"grid", "squares"}
        if is_its_inverse and least_share <= rival.move_share < 1:
            raise _which_numbers(finding, best, rival)


def _which_numbers(finding: Finding, best: Meaning, rival: Meaning) -> InputError:
    first, second = (best.choices.caller.option("numbers", it.numbers) for it in (best, rival))
    verdicts = {"one": finding.verdict, "other": rival.read()[0].verdict}
    return InputError(_WHICH_NUMBERS.format(first=first, second=second, **verdicts))


def _weighed_against_rivals(finding: Finding, best: Meaning, meanings: list[Meaning]) -> Finding:
    """Weigh a tour in one line against its other meanings, and note how to ask for them.

    Raises InputError if it is an open tour in one meaning and a closed one in another.
    """
    option_for = {
        value: best.choices.caller.option("numbers", value) for value in get_args(Numbers)
    }
    rivals = [other for other in meanings if other.numbers != best.numbers]
    if rival := next((rival for rival in rivals if rival.move_share == 1), None):
        if {finding.verdict, rival.read()[0].verdict} == {"open", "closed"}:
            raise _which_numbers(finding, best, rival)
        return finding
    if finding.other_reading or best.numbers not in _OTHERWISE:
        return finding
    return replace(finding, other_reading=_OTHERWISE[best.numbers].format(**option_for))


def is_key_to_squares(finding: Finding) -> bool:
    """Say whether the grid goes from each square to the next, as `1 2 3` over `4 5 6` does.

    A program may print such a key to show how it numbers the squares.
    """
    points = finding.written or ()
    if len(points) < SMALLEST_TOUR:
        return False
    steps = Counter((to_x - x, to_y - y) for (x, y), (to_x, to_y) in itertools.pairwise(points))
    to_a_neighbour = [times for step, times in steps.items() if math.hypot(*step) == 1]
    # If the piece has such moves too, it is a key only if they all go one way.
    steps_of_a_key = (max if finding.board.piece.can_step else sum)([0, *to_a_neighbour])
    return steps_of_a_key * 3 >= (len(points) - 1) * 2
