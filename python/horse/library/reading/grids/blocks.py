"""Gathers rows into blocks: rows that touch are one, and so are parts that complete each other."""

import functools
import itertools
import re
from collections.abc import Container, Iterator, Sequence

from horse.library.model.piece import Piece
from horse.library.reading.candidates import Block, Row
from horse.library.reading.evidence import is_counting
from horse.library.reading.geometry import NARROWEST_BOARD, SMALLEST_TOUR
from horse.library.reading.grids.lines import PROSE, count_file_letters, parse_line
from horse.library.reading.grids.rows import (
    find_rows,
    numbers_in,
    usual_width,
    without_surplus_counting,
)
from horse.library.reading.grids.stacks import starts_of_numberings, starts_of_reprints
from horse.library.reading.links import Link, gather
from horse.library.reading.text.line_numbers import line_counter

_INNER_LIST = re.compile(r"[\[({][^\[\](){}]*+[\])}]")
_NESTED_LIST = re.compile(rf"[\[({{]\s*+((?:{_INNER_LIST.pattern}[\s,;]*+){{2,}}+)[\])}}]")
_TOUCHING = Link(has_prose=False, line_ends=1)
# File letters are looked for so many lines from a grid, since a border may stand between.
_LINES_ABOVE = 4
_LINES_BELOW = 2


def find_blocks(text: str, taken: Container[int], piece: Piece) -> Iterator[Block]:
    """Yield the blocks of numbers in a text. `taken` are the lines that lists of squares are on."""
    nested_lists, rest = _take_nested_lists(text, taken)
    # A word stands in for each line of a list, so that it parts the rows around it as prose does.
    numbered = enumerate(rest.split("\n"), 1)
    lines = ["", *("list" if number in taken else line for number, line in numbered), ""]
    rows = find_rows(lines, piece)
    links = [_link(lines, above, row) for above, row in itertools.pairwise(rows[:1] + rows)]
    for group in gather(rows, links, functools.partial(_continues, links)):
        files = _files_beside(group, lines)
        if kept := without_surplus_counting(group) if piece.can_step and not files else group:
            yield from _blocks_in(kept, files)
    yield from nested_lists


def _take_nested_lists(text: str, taken: Container[int]) -> tuple[list[Block], str]:
    """Return the grids such as `[[1, 4, 7], ...]`, and the text with a word in place of each."""
    blocks, line_at = list[Block](), line_counter(text)

    def take(nested: re.Match[str]) -> str:
        rows = []
        for inner in _INNER_LIST.finditer(text, *nested.span(1)):
            parsed = parse_line(inner[0].replace("\n", " "))
            rows.append(Row(line_at(inner.start()), "", parsed.cells, parsed.words))
        # Pairs are a list of squares, and so are triples in which a list has been found.
        widest_square = 3 if rows[-1].line in taken else 2
        if usual_width(rows) <= widest_square or any(row.words for row in rows):
            return nested[0]
        blocks.append(Block(rows))
        return "matrix" + "\n" * nested[0].count("\n")

    rest = _NESTED_LIST.sub(take, text)
    return blocks, rest


def _link(lines: list[str], above: Row, row: Row) -> Link:
    """Return what stands between two rows. Its lead says how their words differ, if they do."""
    if row.line == above.line + 1 and row.words == above.words:
        return _TOUCHING
    prose = [line for line in lines[above.line + 1 : row.line] if parse_line(line) is PROSE]
    lead = f"{above.words}:{row.words}" if above.words != row.words else ""
    text = "".join(filter(str.isalpha, "".join(prose)))
    if len(row.text) * 2 < len(above.text):
        text += " short"  # input under a box is no next row, though the same border is between
    return Link(bool(prose), row.line - above.line, lead, text)


def _continues(links: list[Link], above: list[Row], stretch: Sequence[Row], at: int) -> bool:
    """Say whether the rows after a new link belong to the grid above it."""
    link = links[at]
    if link is _TOUCHING:
        return True
    below = list(itertools.takewhile(lambda row: row.words == stretch[0].words, stretch))
    widths = {len(above[-1].cells), len(below[0].cells)} - {0}
    is_in_line = len(widths) == 1 and not link.has_prose
    if link.lead and is_in_line:
        [width] = widths
        if link.line_ends == 1 or _are_lists_of_coordinates(above, below, width):
            return _have_numbers_alike(above, below, width)
    return _complete_each_other(above, below, link, is_in_line)


def _complete_each_other(above: list[Row], below: list[Row], link: Link, is_in_line: bool) -> bool:
    """Say whether the numbers of the two parts make one grid, whatever stands between them."""
    old, new = numbers_in(above), numbers_in(below)
    if not old or not new:
        # More rows with no move in them are an empty board, which some programs print first.
        return is_in_line and len(below if old else above) < NARROWEST_BOARD
    return _may_be_one_numbering(old, new) and (is_in_line or _has_moves_across(old, new, link))


def _are_lists_of_coordinates(above: list[Row], below: list[Row], width: int) -> bool:
    """Say whether they are two long rows of small numbers: `x = [0, 2, 1]` and `y = [0, 1, 3]`."""
    if len(above) != 1 or len(below) != 1:
        return False
    return 1 < max(numbers_in(above + below), default=0) < width


def _have_numbers_alike(above: list[Row], below: list[Row], width: int) -> bool:
    """Say whether the smaller part's numbers fit the grid, unlike an array of timings."""
    fewer_rows, more_rows = (above, below) if len(above) < len(below) else (below, above)
    newcomers, known = numbers_in(fewer_rows), numbers_in(more_rows)
    if not known:
        return True
    limit = max(known) + width
    too_large = sum(number > limit for number in newcomers)
    return too_large * 2 <= len(newcomers)


def _may_be_one_numbering(old: set[int], new: set[int]) -> bool:
    """Say whether two parts may be one grid: they share few numbers, and neither is a tour.

    A path may fill one part before it enters the other, whose numbers then go on from there.
    """
    first, second = sorted((old, new), key=min)
    if len(second) >= NARROWEST_BOARD and second == {
        max(first) + 1 + n for n in range(len(second))
    }:
        return True
    if any(len(numbers) == max(numbers) >= SMALLEST_TOUR for numbers in (old, new)):
        return False
    return len(old & new) * 3 <= min(len(old), len(new))


def _has_moves_across(old: set[int], new: set[int], link: Link) -> bool:
    """Say whether the path goes from one part to the other, and no new title stands between."""
    if link.lead and link.line_ends != 1:
        return False
    return any(number - 1 in new or number + 1 in new for number in old)


def _files_beside(rows: list[Row], lines: list[str]) -> int:
    """Count how many file letters stand above the rows, or else below them."""
    first, after_last = rows[0].line, rows[-1].line + 1
    above = lines[max(first - _LINES_ABOVE, 0) : first][::-1]
    below = lines[after_last : after_last + _LINES_BELOW]
    return _files_in(above, rows) or _files_in(below, rows)


def _files_in(nearest_first: list[str], rows: list[Row]) -> int:
    """Count the file letters on the nearest line with letters, if the rows have room for them."""
    lettered = next((line for line in nearest_first if any(map(str.isalpha, line))), "")
    files = count_file_letters(lettered)
    if files == 1 and "+-" not in nearest_first[0]:
        return 0  # a lone `a` is a file only under the border of a grid of ours
    # A grid may leave cells empty, but each takes two characters at least.
    room = len(rows[0].text) // 2 + 1 if len(rows) >= NARROWEST_BOARD else len(rows[0].cells)
    return files if files <= room else 0


def _blocks_in(rows: list[Row], files: int) -> Iterator[Block]:
    cells = [row.cells for row in rows]
    starts = starts_of_reprints(cells)
    if not starts:
        # Labels would pass for a second numbering.
        is_labelled = files or is_counting([row[0] for row in cells if row])
        starts = [0] if is_labelled else starts_of_numberings(cells)
    for start, stop in itertools.pairwise([*starts, None]):
        yield Block(rows[start:stop], files, touches_a_tour=len(starts) > 1)
