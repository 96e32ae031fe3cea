"""Finds the squares that are written by name: `e4`, `Ne-4`, `('e', 4)` or `4e`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from horse.library.model.piece import Piece
from horse.library.model.square import LOOK_ALIKES, file_number
from horse.library.reading.evidence import SAMPLE, look_like_squares
from horse.library.reading.lists.tokens import NAME_LENGTH, Notation, Tokens


class _NameStyle(NamedTuple):
    """A style is one way in which a name's letters stand to its number."""

    letters: re.Pattern[str]
    is_rank_first: bool = False
    is_usual: bool = False
    """This says whether it is a square on sight. In another style it takes a path to show that."""


_LETTER = "([a-zA-Zа-икА-ИКсС])"
_TOGETHER = re.compile(rf"(?<![^\W_])[NKК]?(?:{_LETTER}|([a-z]{{2,7}}|[A-Z]{{2}}))-?\Z")
_APART = re.compile(rf"(?<![^\W_])(?![xX]){_LETTER}['\"]?[ ,;\t]{{1,3}}\Z")
_RANK_FIRST = re.compile(rf"\A{_LETTER}(?![^\W_])")
_STYLES = [
    _NameStyle(_TOGETHER, is_usual=True),
    _NameStyle(_APART),
    _NameStyle(_RANK_FIRST, is_rank_first=True),
]
# So many characters at the end of a gap hold any name's letters and what stands before them.
_LOOK_BACK = 12

_RUSSIAN_FILES = str.maketrans("абвгдежзик", "abcdefghij")
_ONLY_RUSSIAN = set("бвгджзик")
_FEWEST_RUSSIAN_FILES = 3


def find_names(tokens: Tokens, piece: Piece) -> Iterator[Notation]:
    """Yield a notation for each style of name that the text uses."""
    for style in _STYLES:
        notation = _names_in_style(tokens, style)
        if not notation:
            continue
        if style.is_usual or look_like_squares(notation.points[:SAMPLE], 2, piece):
            yield notation


def _names_in_style(tokens: Tokens, style: _NameStyle) -> Notation | None:
    if not (files := _files_by_gap(_letters_by_gap(tokens, style))):
        return None
    gaps = tokens.gaps[1:] if style.is_rank_first else tokens.gaps[:-1]
    starts = [at for at, gap in enumerate(gaps) if gap in files]
    rank_of = abs if style.is_usual else int  # the dash of `e-4` is no minus
    points = [(files[gaps[at]], rank_of(tokens.values[at]) - 1) for at in starts]
    return Notation(starts, points, NAME_LENGTH, style.is_usual)


def _letters_by_gap(tokens: Tokens, style: _NameStyle) -> dict[str, str]:
    """Return the file's letters in each gap that has some next to its number."""
    edge = slice(2) if style.is_rank_first else slice(-_LOOK_BACK, None)
    matches = ((gap, style.letters.search(gap[edge])) for gap in tokens.signs)
    return {gap: match[match.lastindex or 0].lower() for gap, match in matches if match}


def _files_by_gap(letters_by_gap: dict[str, str]) -> dict[str, int]:
    """Turn letters into files. What a letter means depends on the others that the text uses."""
    used = set(letters_by_gap.values())
    is_russian = len(used & _ONLY_RUSSIAN) >= _FEWEST_RUSSIAN_FILES
    alphabet = _RUSSIAN_FILES if is_russian else LOOK_ALIKES
    # Three letters are a file only on a board that goes past zz. Else `step1` would be a square.
    goes_past_zz = "zz" in used
    files = {}
    for gap, letters in letters_by_gap.items():
        latin = letters.translate(alphabet)
        if latin.isascii() and (len(latin) <= 2 or goes_past_zz):
            files[gap] = file_number(latin)
    return files
