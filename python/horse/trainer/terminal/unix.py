"""A Unix terminal: choosing its type and locale, setting its modes, and leaving it usable."""

from __future__ import annotations

import base64
import codecs
import contextlib
import curses
import locale
import os
import signal
import sys
from collections.abc import Iterator
from types import FrameType

from horse.library.errors import InputError
from horse.library.language import Text, quoted
from horse.trainer.shell.events import Event, Key
from horse.trainer.terminal.base import BEYOND_CONSOLE_FONTS, Terminal
from horse.trainer.terminal.curses_output import curses_window
from horse.trainer.terminal.unix_input import UnixInput

if sys.platform != "win32":  # on Windows, mypy finds this module empty
    from horse.trainer.terminal.picture_terminal import PictureTerminal, is_ansi, send

assert sys.platform != "win32"

# How long a lone Esc waits to prove that it starts no sequence; curses would wait a second.
# A terminal sends a sequence in one piece, and the wait and the redraw must fit in 16 ms.
_ESCAPE_MILLISECONDS, _MAX_ESCAPE_MILLISECONDS = 8, 2000
# Clicks, in the SGR form where the terminal knows it; marked pastes; and a keypad that types.
_MODES_ON = b"\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b>"
_MODES_OFF = b"\x1b[?2004l\x1b[?1006l\x1b[?1000l"
_TERMINFO_DIRS = "/etc/terminfo:/lib/terminfo:/usr/share/terminfo"

_TOO_SIMPLE = Text(
    "the terminal type {name} can't show the trainer; set TERM, for example to xterm",
    "терминал типа {name} не может показать тренажёр; задайте TERM, например xterm",
)


class UnixTerminal(PictureTerminal):
    def __init__(self, window: curses.window, encoding: str) -> None:
        missing_glyphs = BEYOND_CONSOLE_FONTS if os.environ["TERM"] == "linux" else ""
        super().__init__(window, encoding, missing_glyphs)
        window.encoding = encoding
        self._input = UnixInput(window, encoding, self.inquiry)
        self._signals: set[int] = set()

    def set_modes(self, on: bool) -> None:
        """Switch mouse and paste reports on or off."""
        if is_ansi():
            send(_MODES_ON if on else _MODES_OFF)

    def copy(self, text: str) -> None:
        """Ask with OSC 52. A terminal that lacks or forbids it does not say so."""
        if is_ansi():
            send(b"\x1b]52;c;" + base64.b64encode(text.encode()) + b"\x1b\\")

    def hand_back(self) -> None:
        """Leave nothing for the shell to meet: no picture, no mode, and no reply on its way."""
        self.remove_picture()
        self.set_modes(False)
        self._input.await_replies()

    def note_signal(self, number: int, _: FrameType | None) -> None:
        """Note the signal, to be acted on between frames, when curses is not busy."""
        self._signals.add(number)

    def _next_input(self, timeout: float) -> Event | None:
        if self._signals:
            self._obey_signals()
            return None
        event = self._input.read(timeout)
        # With SIGHUP ignored, a closed terminal would have every read return at once, for ever.
        if event is None:
            _exit_if_closed()
        if event == Key("Ctrl-Z"):
            self._suspend()
        elif event == Key("Ctrl-L"):
            self.repaint()
        else:
            return event
        return None

    def _obey_signals(self) -> None:
        if signal.SIGTSTP in self._signals:
            self._suspend()
        else:
            self._resume()
        self._signals.clear()

    def _suspend(self) -> None:
        self.hand_back()
        curses.endwin()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        # The whole job, as the terminal's own Ctrl-Z would: a script that started us stops too.
        os.killpg(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self.note_signal)
        self._resume()

    def _resume(self) -> None:
        _exit_if_closed()  # closing a terminal sends SIGCONT too
        curses.reset_prog_mode()
        # curses sets its own modes in these two calls, and ours must come after.
        self.window.refresh()
        self.window.keypad(True)
        self.set_modes(True)
        columns, lines = os.get_terminal_size(sys.stdout.fileno())
        if columns and lines:
            curses.resizeterm(lines, columns)
        self.repaint()


@contextlib.contextmanager
def open_terminal() -> Iterator[Terminal]:
    encoding = _choose_locale()
    _choose_terminal_type()
    # curses would believe these rather than the window.
    for name in ("LINES", "COLUMNS"):
        os.environ.pop(name, None)
    delay = os.environ.get("ESCDELAY", "")
    milliseconds = int(delay[:9]) if delay.isdecimal() else _ESCAPE_MILLISECONDS
    os.environ["ESCDELAY"] = str(min(milliseconds, _MAX_ESCAPE_MILLISECONDS))
    with contextlib.ExitStack() as stack:

        def handle(number: int, handler: signal._HANDLER) -> None:
            stack.callback(signal.signal, number, signal.signal(number, handler))

        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            handle(number, _exit_by_signal)
        terminal = UnixTerminal(stack.enter_context(curses_window()), encoding)
        for number in (signal.SIGTSTP, signal.SIGCONT):
            handle(number, terminal.note_signal)
        stack.callback(terminal.hand_back)
        terminal.set_modes(True)
        yield terminal


def _exit_if_closed() -> None:
    if not os.isatty(sys.stdin.fileno()):
        raise SystemExit(128 + signal.SIGHUP)


def _exit_by_signal(number: int, _: FrameType | None) -> None:
    raise SystemExit(128 + number)


def _choose_locale() -> str:
    """Set the user's locale if it has more than ASCII, or else UTF-8. Return the encoding."""
    for name in ("", "C.UTF-8", "en_US.UTF-8"):
        with contextlib.suppress(locale.Error, LookupError):
            locale.setlocale(locale.LC_CTYPE, name)
            if (encoding := codecs.lookup(locale.nl_langinfo(locale.CODESET)).name) != "ascii":
                return encoding
    return "ascii"


def _choose_terminal_type() -> None:
    """Set TERM to a type that curses knows. An unknown name is most likely a kin of xterm."""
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
