"""A Unix terminal.

Input is decoded here, not by curses, which knows only what the terminfo entry lists: that differs
from what terminals really send, above all for the mouse.
"""

from __future__ import annotations

import codecs
import contextlib
import curses
import locale
import math
import os
import signal
import sys
from collections.abc import Iterator
from types import FrameType

from horse.library.errors import InputError
from horse.library.language import Text, quoted
from horse.trainer.events import Event, Key
from horse.trainer.terminal import sequences
from horse.trainer.terminal.display import Display, curses_window

assert sys.platform != "win32"

_ESCAPE = 0x1B
# How long a lone Esc waits to prove that it starts no sequence, and a begun sequence for its rest.
_ESCAPE_SECONDS, _SEQUENCE_SECONDS = 0.012, 0.1
# Presses and releases, in the SGR form where the terminal knows it.
_MOUSE_ON, _MOUSE_OFF = b"\x1b[?1000h\x1b[?1006h", b"\x1b[?1006l\x1b[?1000l"
_TERMINFO_DIRS = "/etc/terminfo:/lib/terminfo:/usr/share/terminfo"

_TOO_SIMPLE = Text(
    "the terminal type {name} can't show the trainer; set TERM, for example to xterm",
    "терминал типа {name} не может показать тренажёр; задайте TERM, например xterm",
)


class UnixTerminal(Display):
    def __init__(self, window: curses.window, encoding: str) -> None:
        # The fonts of the Linux console have no chess pieces.
        super().__init__(window, encoding, "♞" if os.environ["TERM"] == "linux" else "")
        window.encoding = encoding
        self._decoder = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._has_mouse = not os.environ["TERM"].startswith("vt")
        self._unread: int | None = None
        self._signals: set[int] = set()
        delay = os.environ.get("ESCDELAY", "")
        self._escape_seconds = (
            min(int(delay[:9]) / 1000, 2) if delay.isdecimal() else _ESCAPE_SECONDS
        )

    def report_mouse(self, on: bool) -> None:
        if self._has_mouse:
            with contextlib.suppress(OSError):  # the terminal may be gone
                os.write(sys.stdout.fileno(), _MOUSE_ON if on else _MOUSE_OFF)

    def note_signal(self, number: int, _: FrameType | None) -> None:
        """Acted on between frames, when curses is not in the middle of anything."""
        self._signals.add(number)

    def _next_input(self, timeout: float) -> Event | None:
        if self._signals:
            self._obey_signals()
            return None
        byte = self._next_byte(timeout)
        if byte is None:
            # With SIGHUP ignored, a closed terminal would have every read return at once, for ever.
            if not os.isatty(sys.stdin.fileno()):
                raise SystemExit(128 + signal.SIGHUP)
            return None
        event = self._after_escape() if byte == _ESCAPE else self._character(byte)
        if event == Key("Ctrl-Z"):
            self._suspend()
        elif event == Key("Ctrl-L"):
            self.repaint()
        else:
            return event
        return None

    def _next_byte(self, timeout: float) -> int | None:
        byte, self._unread = self._unread, None
        if byte is None:
            self.window.timeout(math.ceil(timeout * 1000))
            byte = self.window.getch()
        return byte if 0 <= byte <= 0xFF else None

    def _character(self, byte: int) -> Key | None:
        text = self._decoder.decode(bytes([byte]))
        return sequences.character_key(text[-1]) if text else None

    def _after_escape(self) -> Event | None:
        sequence = b""
        while not sequences.is_complete(sequence):
            byte = self._next_byte(_SEQUENCE_SECONDS if sequence else self._escape_seconds)
            if byte is None:
                break
            if not sequence and byte < 0x20:
                self._unread = byte
                break
            sequence += bytes([byte])
        return sequences.decode(sequence) if sequence else Key("Esc")

    def _obey_signals(self) -> None:
        if signal.SIGTSTP in self._signals:
            self._suspend()
        else:
            self._resume()
        self._signals.clear()

    def _suspend(self) -> None:
        self.report_mouse(False)
        curses.endwin()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        # The whole job, as the terminal's own Ctrl-Z would: a script that started us stops too.
        os.killpg(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self.note_signal)
        self._resume()

    def _resume(self) -> None:
        curses.reset_prog_mode()
        self.report_mouse(True)
        columns, lines = os.get_terminal_size(sys.stdout.fileno())
        if columns and lines:
            curses.resizeterm(lines, columns)
        self.repaint()


@contextlib.contextmanager
def open_terminal() -> Iterator[Display]:
    encoding = _choose_locale()
    _choose_terminal_type()
    # curses would believe these rather than the window.
    for name in ("LINES", "COLUMNS"):
        os.environ.pop(name, None)
    with contextlib.ExitStack() as stack:

        def handle(number: int, handler: signal._HANDLER) -> None:
            stack.callback(signal.signal, number, signal.signal(number, handler))

        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            handle(number, _exit_by_signal)
        terminal = UnixTerminal(stack.enter_context(curses_window()), encoding)
        for number in (signal.SIGTSTP, signal.SIGCONT):
            handle(number, terminal.note_signal)
        stack.callback(terminal.report_mouse, False)
        terminal.report_mouse(True)
        yield terminal


def _exit_by_signal(number: int, _: FrameType | None) -> None:
    raise SystemExit(128 + number)


def _choose_locale() -> str:
    """The user's own if it is installed and more than ASCII, else UTF-8. Returns its encoding."""
    for name in ("", "C.UTF-8", "en_US.UTF-8"):
        with contextlib.suppress(locale.Error, LookupError):
            locale.setlocale(locale.LC_CTYPE, name)
            if (encoding := codecs.lookup(locale.nl_langinfo(locale.CODESET)).name) != "ascii":
                return encoding
    return "ascii"


def _choose_terminal_type() -> None:
    """A name that this system doesn't know is most likely a new kin of xterm."""
    # Some standalone builds of Python look for terminfo only where they were built.
    os.environ.setdefault("TERMINFO_DIRS", f":{_TERMINFO_DIRS}")
    given = os.environ.get("TERM", "")
    for name in filter(None, (given, "xterm-256color", "xterm", "vt100")):
        try:
            curses.setupterm(name, sys.stdout.fileno())
        except (curses.error, UnicodeError):
            continue
        if curses.tigetstr("cup"):
            os.environ["TERM"] = name
            return
        break
    raise InputError(_TOO_SIMPLE.format(name=quoted(given)))
