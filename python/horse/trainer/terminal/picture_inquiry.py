"""Asking a Unix terminal whether it shows pictures, and reading its replies whenever they come.

There are two rounds. The first has only plain control sequences, which any ANSI terminal ignores
if it lacks them. The second has kitty's query, a string that simple terminals would print and that
tmux and screen would take for a title. So only a VT220 or better that has told its cells' size gets
it. tmux and screen call themselves a VT100, even when tmux adds that it takes sixel, which the
terminal around it may not show.

Each round ends by asking for the device attributes. Every terminal answers that, and in order, so
the answer also means that everything sent before has been dealt with.
"""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from typing import Literal, NamedTuple

_ASK_ATTRIBUTES, _ASK_CELL = b"\x1b[c", b"\x1b[16t"
_ASK_KITTY = b"\x1b_Gi=1,a=q,f=24,s=1,v=1;AAAA\x1b\\"
_ASK_SIXEL_LIMITS = b"\x1b[?1;1;0S\x1b[?2;4;0S"

# Replies are matched without their first Esc.
_ATTRIBUTES = rb"\[\?([\d;]*)c"
_CELL = rb"\[6;(\d+);(\d+)t"
_SIXEL_LIMIT = rb"\[\?([12]);([\d;]*)S"
_KITTY, _KITTY_AGREES = b"_G", b"_Gi=1;OK\x1b\\"
REPLY_BEGINNINGS = (b"[?", b"[6;", _KITTY)

_VT220, _HAS_SIXEL = 62, 4
# A terminal that has never answered may never do so. One that has answered is only slow.
_FIRST_PATIENCE_SECONDS, _LATER_PATIENCE_SECONDS = 1.0, 5.0
_LIKELY_CELL_SIDES = range(3, 257)


class PixelSize(NamedTuple):
    width: int
    height: int


class SixelLimits(NamedTuple):
    """The defaults, for a terminal that doesn't say, are a VT340's colours and xterm's size."""

    registers: int = 16
    largest: PixelSize = PixelSize(1000, 1000)


class PictureInquiry:
    def __init__(
        self, send: Callable[[bytes], None], measure_cell: Callable[[], PixelSize]
    ) -> None:
        """`measure_cell` asks the system, for a terminal that doesn't tell its cells' size."""
        self._send, self._measure_cell = send, measure_cell
        self.protocol: Literal["kitty", "sixel"] | None = None
        """This is set when both rounds are over, if the terminal shows pictures."""
        self.sixel_limits = SixelLimits()
        self._told_cell: PixelSize | None = None
        self._has_kitty = self._has_sixel = False
        self._owed = self._answered = 0
        self._deadline = 0.0

    @property
    def cell(self) -> PixelSize | None:
        """This is the size of a character cell, if it is known."""
        return self._told_cell or _if_likely(self._measure_cell())

    @property
    def patience(self) -> float:
        """A reply is worth waiting for this many more seconds. It is 0 if none is due."""
        return max(self._deadline - time.monotonic(), 0) if self._owed else 0

    def begin(self) -> None:
        """Ask the first round, unless that has been done."""
        if not (self._owed or self._answered):
            self.ask_cell()

    def ask_cell(self) -> None:
        self._ask(_ASK_CELL)

    def ask_for_receipt(self) -> None:
        """Have the terminal say when it has dealt with all that it has been sent."""
        self._ask(b"")

    def take(self, sequence: bytes) -> bool:
        """Take note of a sequence that came after an Esc. Return whether it was a reply."""
        if match := re.fullmatch(_ATTRIBUTES, sequence):
            self._end_round(_numbers(match[1]))
        elif match := re.fullmatch(_CELL, sequence):
            self._told_cell = _if_likely(PixelSize(int(match[2]), int(match[1])))
        elif match := re.fullmatch(_SIXEL_LIMIT, sequence):
            self._note_limit(int(match[1]), _numbers(match[2]))
        elif sequence.startswith(_KITTY):
            self._has_kitty = self._has_kitty or sequence == _KITTY_AGREES
        else:
            return False
        return True

    def _ask(self, questions: bytes) -> None:
        # An answer that never came must not count against every later one.
        self._owed = self._owed + 1 if self.patience else 1
        seconds = _LATER_PATIENCE_SECONDS if self._answered else _FIRST_PATIENCE_SECONDS
        self._deadline = time.monotonic() + seconds
        self._send(questions + _ASK_ATTRIBUTES)

    def _end_round(self, attributes: list[int]) -> None:
        if not self._owed:
            return  # some other program asked
        self._owed, self._answered = self._owed - 1, self._answered + 1
        if self._answered == 1:
            self._ask_second_round(attributes)
        elif self._answered == 2 and (self._has_kitty or self._has_sixel):
            self.protocol = "kitty" if self._has_kitty else "sixel"

    def _ask_second_round(self, attributes: list[int]) -> None:
        if not attributes or attributes[0] < _VT220 or not self.cell:
            return
        self._has_sixel = _HAS_SIXEL in attributes[1:]
        questions = _ASK_KITTY if self._told_cell else b""
        questions += _ASK_SIXEL_LIMITS if self._has_sixel else b""
        if questions:
            self._ask(questions)

    def _note_limit(self, item: int, numbers: list[int]) -> None:
        """The first number is 0 if the terminal understood."""
        match item, numbers:
            case 1, [0, registers, *_] if registers:
                self.sixel_limits = self.sixel_limits._replace(registers=min(registers, 256))
            case 2, [0, width, height] if width and height:
                self.sixel_limits = self.sixel_limits._replace(largest=PixelSize(width, height))


def _numbers(parameters: bytes) -> list[int]:
    return [int(number) for number in parameters.split(b";") if number]


def _if_likely(cell: PixelSize) -> PixelSize | None:
    return cell if all(side in _LIKELY_CELL_SIDES for side in cell) else None
