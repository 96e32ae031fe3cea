"""Laying a frame's picture over the text that curses draws. curses never knows that it is there."""

from __future__ import annotations

import contextlib
import curses
import os
import signal
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from horse.trainer.shell.canvas import Box, Row
from horse.trainer.shell.events import Event, PicturesWork
from horse.trainer.shell.screenful import Overlay, Screenful
from horse.trainer.terminal.curses_output import CursesTerminal
from horse.trainer.terminal.picture_inquiry import PictureInquiry, PixelSize

if TYPE_CHECKING:
    from horse.trainer.terminal.overlay_painter import OverlayChange, OverlayPainter

assert sys.platform != "win32"

# A terminal that knows this mode shows nothing of a frame until it has all of it.
_BEGIN_FRAME, _END_FRAME = b"\x1b[?2026h", b"\x1b[?2026l"
_ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGINT)


class PictureTerminal(CursesTerminal):
    """This terminal shows overlays, once it has learnt that it can.

    After a picture it sends no frame until the terminal has given a receipt, and then only the
    newest. So a slow terminal or line shows fewer frames, and never falls behind.
    """

    def __init__(self, window: curses.window, encoding: str, missing_glyphs: str) -> None:
        super().__init__(window, encoding, missing_glyphs)
        self.inquiry = PictureInquiry(send, _measure_cell)
        self._painter: OverlayPainter | None = None
        self._overlay: Overlay | None = None
        self._held_frame: Screenful | None = None
        self._measured_cell: PixelSize | None = None

    def show(self, frame: Screenful) -> None:
        if not self._painter:
            super().show(frame)
            if is_ansi():
                self.inquiry.begin()
        elif self.inquiry.patience:
            self._held_frame = frame
        else:
            self._held_frame = None
            self._show_with_picture(frame, self._painter)

    def read(self, timeout: float) -> Event | None:
        if self.inquiry.protocol and not self._painter:
            self._painter, self._measured_cell = self._make_painter(), _measure_cell()
            self.window.idcok(False)  # shifting a row's text sideways would shift its pixels too
            return PicturesWork()
        # A new size of font may leave the numbers of rows and columns as they were.
        if self._painter and (cell := _measure_cell()) != self._measured_cell:
            self._measured_cell = cell
            self.repaint()
        event = super().read(timeout)
        if self._held_frame and not event:
            self.show(self._held_frame)
        return event

    def remove_picture(self) -> None:
        """Take the picture off a screen that is about to be drawn afresh, or left."""
        if self._painter and self._overlay:
            send(self._painter.remove().output)
            self.window.clear()
            self._refresh()
        self._overlay = self._held_frame = None

    def _make_painter(self) -> OverlayPainter:
        if self.inquiry.protocol == "kitty":
            from horse.trainer.terminal.kitty_painter import KittyPainter

            return KittyPainter()
        from horse.trainer.terminal.sixel_painter import SixelPainter

        return SixelPainter(self.inquiry.sixel_limits)

    def _start_afresh(self) -> None:
        self.remove_picture()
        super()._start_afresh()
        if self._painter:
            self.inquiry.ask_cell()

    def _draw_row(self, y: int, row: Row) -> None:
        super()._draw_row(y, row)
        if self._overlay:
            # Given several rows at once, curses may scroll them into place, picture and all.
            self._refresh()

    def _show_with_picture(self, frame: Screenful, painter: OverlayPainter) -> None:
        window, cell, overlay = self._measure(), self.inquiry.cell, frame.overlay
        # The window may have shrunk since the frame was made.
        if overlay and (overlay.box.right > window.width or overlay.box.bottom >= window.height):
            overlay = None
        is_damaged = painter.is_damaged_by_text and self._writes_under_picture(frame)
        if overlay == self._overlay and not is_damaged:
            super().show(frame)
            return
        with _as_one_frame():
            if overlay and cell:
                change = painter.paint(overlay, cell, window.height)
            else:
                change = painter.remove()
            super().show(frame)
            self._apply(change)
            self._overlay = overlay
        self.inquiry.ask_for_receipt()

    def _writes_under_picture(self, frame: Screenful) -> bool:
        """Say whether curses may write to a cell of the overlay, to show this frame.

        On its way to a cell that has changed it may write over ones that have not, or erase a blank
        row up to there. So a change anywhere to the left counts too.
        """
        if not self._overlay:
            return False
        box = self._overlay.box
        rows = slice(box.row - 1, box.bottom)
        for old, new in zip(self._shown[rows], frame.rows[rows], strict=False):
            if old != new:
                left_part = _cut(new, box.right)
                if left_part != _cut(old, box.right) or len(left_part) == 1:
                    return True
        return False

    def _apply(self, change: OverlayChange) -> None:
        for run in change.rubbed_out:
            self._forget_text(run)
        if change.rubbed_out:
            self._refresh()
        send(change.output)

    def _forget_text(self, run: Box) -> None:
        """Make curses write these cells again, although their text is the same."""
        with contextlib.suppress(curses.error):
            cells = self.window.derwin(run.height, run.width, run.row - 1, run.column - 1)
            cells.redrawwin()
            cells.noutrefresh()


def is_ansi() -> bool:
    """An ANSI terminal ignores any control sequence that it lacks."""
    return (curses.tigetstr("cup") or b"").startswith(b"\x1b[")


def send(output: bytes) -> None:
    """Write to the terminal, past curses."""
    rest = memoryview(output)
    with contextlib.suppress(OSError):  # the terminal may be gone
        while rest:
            rest = rest[os.write(sys.stdout.fileno(), rest) :]


@contextlib.contextmanager
def _as_one_frame() -> Iterator[None]:
    """Signals wait, since half a picture would swallow the sequences that restore the terminal."""
    blocked_before = signal.pthread_sigmask(signal.SIG_BLOCK, _ENDING_SIGNALS)
    try:
        send(_BEGIN_FRAME)
        yield
    finally:
        send(_END_FRAME)
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked_before)


def _measure_cell() -> PixelSize:
    """Return a cell's size as the system has it, which is 0 by 0 if the terminal never told it."""
    # The first screen need not wait for these.
    import fcntl
    import struct
    import termios

    with contextlib.suppress(OSError, ZeroDivisionError):
        size = fcntl.ioctl(sys.stdout.fileno(), termios.TIOCGWINSZ, bytes(8))
        rows, columns, width, height = struct.unpack("4H", size)
        return PixelSize(width // columns, height // rows)
    return PixelSize(0, 0)


def _cut(row: Row, width: int) -> Row:
    """Return that many cells from the left of the row."""
    spans = []
    for text, style in row:
        if width <= 0:
            break
        spans.append((text[:width], style))
        width -= len(text)
    return spans
