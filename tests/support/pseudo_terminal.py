"""The installed trainer in a real pseudo-terminal, with pyte as its screen."""

import contextlib
import os
import sys
from pathlib import Path

import pexpect
import pyte

from support.driver import PATIENCE, Driver

HORSE = str(Path(sys.executable).with_name("horse"))

_XTERM_KEYS = {"Enter": "\r", "Tab": "\t", "Esc": "\x1b", "Backspace": "\x7f"}
_XTERM_KEYS |= {f"Ctrl-{letter}": chr(ord(letter) - 64) for letter in "CLOUZ"}
_XTERM_KEYS |= {"Up": "\x1b[A", "Down": "\x1b[B", "Right": "\x1b[C", "Left": "\x1b[D"}
_XTERM_KEYS |= {"Home": "\x1b[H", "End": "\x1b[F", "Delete": "\x1b[3~"}
_XTERM_KEYS |= {"PgUp": "\x1b[5~", "PgDn": "\x1b[6~"}
_XTERM_KEYS |= {f"F{number}": f"\x1bO{letter}" for number, letter in enumerate("PQRS", 1)}
_XTERM_KEYS |= {f"F{n}": f"\x1b[{code}~" for n, code in enumerate((15, 17, 18, 19, 20, 21), 5)}
_VT220_KEYS = {"Home": "\x1b[1~", "End": "\x1b[4~"}
_OTHER_KEYS = {
    "linux": _VT220_KEYS | {f"F{n}": f"\x1b[[{letter}" for n, letter in enumerate("ABCDE", 1)},
    "screen": _VT220_KEYS,
    "tmux-256color": _VT220_KEYS,
    "vt100": {"Backspace": "\b"} | {f"F{n}": f"\x1bO{c}" for n, c in enumerate("tuvlwx", 5)},
}


class _Screen(pyte.Screen):
    """Adds what xterm has and pyte lacks: repeating a character, and scrolling."""

    def draw(self, data):
        super().draw(data)
        self._last = data[-1:]

    def repeat(self, count=1, **_):
        self.draw(self._last * count)

    def scroll_up(self, count=1, **_):
        self._at_top(self.delete_lines, count)

    def scroll_down(self, count=1, **_):
        self._at_top(self.insert_lines, count)

    def _at_top(self, change, count):
        x, y = self.cursor.x, self.cursor.y
        self.cursor.y = self.margins.top if self.margins else 0
        change(count)
        self.cursor.x, self.cursor.y = x, y


class _Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class PseudoTerminal(Driver):
    def __init__(self, *options, size=(80, 25), env=(), mouse="sgr", program=HORSE):
        environment = {**os.environ, "TERM": "xterm-256color", **dict(env)}
        self._keys = _XTERM_KEYS | _OTHER_KEYS.get(environment["TERM"], {})
        self._mouse = mouse
        self.screen = _Screen(*size)
        self.screen.write_process_input = self.reply
        self._stream = _Stream(self.screen)
        self._rows = {}
        self.output = b""
        self.process = pexpect.spawn(program, list(options), env=environment, dimensions=size[::-1])
        self.process.delaybeforesend = None

    @property
    def lines(self):
        """Only the rows that changed are read again; pyte's own `display` is slow."""
        screen = self.screen
        for y in screen.dirty:
            row = screen.buffer[y]
            self._rows[y] = "".join([row[x].data for x in range(screen.columns)])
        screen.dirty.clear()
        return [self._rows[y] for y in range(screen.lines)]

    def send(self, data):
        self.process.send(data)

    def reply(self, text):
        """pyte answers a query as a VT102, which has no pictures."""
        with contextlib.suppress(OSError):  # the program may have ended
            self.send(text.encode())

    def _key(self, key):
        shown = self.output
        self.send(self._keys.get(key, key).encode())
        if key == "Esc":
            # A key sent at once would make it Alt and that key.
            self.wait(lambda: self.output != shown, "an answer to Esc")

    def click(self, x, y):
        self._report(0, x, y)
        self._report(0, x, y, released=True)

    def wheel(self, down):
        self._report(64 + down, 40, 12)

    def _report(self, button, x, y, released=False):
        if self._mouse == "sgr":
            self.send(f"\x1b[<{button};{x + 1};{y + 1}{'m' if released else 'M'}".encode())
        else:
            self.send(b"\x1b[M" + bytes([32 + (3 if released else button), 33 + x, 33 + y]))

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.process.setwinsize(height, width)

    def _pass_time(self):
        """Reads to the end of a burst, so that no half-drawn frame is judged."""
        with contextlib.suppress(pexpect.EOF):
            for timeout in [0.05] + [0.005] * 40:
                was_running = self._is_running()
                try:
                    data = self.process.read_nonblocking(65536, timeout)
                except pexpect.TIMEOUT:
                    if was_running:
                        continue
                    return
                self.output += data
                self._stream.feed(data)

    def _is_running(self):
        """On a busy machine, a program can be kept waiting in the middle of a frame."""
        with contextlib.suppress(OSError):  # only Linux tells
            return ") R " in Path(f"/proc/{self.process.pid}/stat").read_text()
        return False

    def exit_status(self):
        self.process.expect(pexpect.EOF, timeout=PATIENCE)
        self.output += self.process.before
        self.process.wait()
        return self.process.exitstatus

    def close(self):
        self.process.close(force=True)
