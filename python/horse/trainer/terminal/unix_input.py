"""Keys, clicks and pasted text from a Unix terminal. curses decodes all that terminfo lists."""

from __future__ import annotations

import codecs
import curses
import math
import os
import sys
from collections import deque

from horse.trainer.shell.events import UNKNOWN_KEY, Event, Key, Paste
from horse.trainer.terminal.base import character_key
from horse.trainer.terminal.key_and_mouse_sequences import INTRODUCERS, decode, is_complete
from horse.trainer.terminal.key_names import CURSES_KEYS
from horse.trainer.terminal.picture_inquiry import REPLY_BEGINNINGS, PictureInquiry

_ESCAPE = 0x1B
# Higher codes are the keys that curses has decoded.
_LAST_BYTE = 0xFF
_PASTE_START, _PASTE_END = b"[200~", b"\x1b[201~"
# How long a begun sequence waits, and a begun paste or reply, for its next byte.
_SEQUENCE_SECONDS, _PASTE_SECONDS, _REPLY_SECONDS = 0.1, 2.0, 2.0
# While a reply is due, a lone Esc waits this long to prove that it is not the start of it.
_SPLIT_REPLY_SECONDS = 0.5
_REPLY_INTRODUCERS = {beginning[0] for beginning in REPLY_BEGINNINGS}

# The terminfo capabilities of the standard keys whose own bytes we may need. The keypad's are
# among them, since terminals disagree on which of its keys is "upper left".
_CAPABILITIES = {"KEY_MOUSE": "kmous", "KEY_BACKSPACE": "kbs", "KEY_F(0)": "kf0"}
_CAPABILITIES |= {f"KEY_{key.upper()}": f"k{key}" for key in ("a1", "a3", "b2", "c1", "c3")}


class UnixInput:
    def __init__(self, window: curses.window, encoding: str, inquiry: PictureInquiry) -> None:
        self._window = window
        self._inquiry = inquiry
        self._encoding = encoding
        self._decoder = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._waiting: deque[Event] = deque()
        window.keypad(True)
        # With no mouse mask, KEY_MOUSE only announces a report, which is then read like one in
        # the other protocol. curses knows one protocol at a time, and on macOS half a wheel.
        curses.mouseinterval(0)

    def read(self, timeout: float) -> Event | None:
        if not self._waiting:
            self._receive(timeout)
        return self._waiting.popleft() if self._waiting else None

    def await_replies(self) -> None:
        """Read until the terminal owes no reply, or is gone."""
        while (seconds := self._inquiry.patience) and os.isatty(sys.stdin.fileno()):
            self._receive(seconds)

    def _receive(self, timeout: float) -> None:
        escapes, code = 0, self._code(timeout)
        while code == _ESCAPE:
            escapes, code = escapes + 1, self._after_escape()
        event: Event | None
        if code is None:
            event = None
        elif code > _LAST_BYTE:
            event = self._key(code)
        elif escapes and code in INTRODUCERS:
            escapes, event = escapes - 1, self._sequence(bytes([code]))
        else:
            event = self._character(code)
        if escapes and isinstance(event, Key):
            # An Esc right before a key is Alt. With it, only typing means something else.
            escapes, event = escapes - 1, UNKNOWN_KEY if event.is_character else event
        self._waiting += [Key("Esc")] * escapes + ([event] if event else [])

    def _after_escape(self) -> int | None:
        """Read what came with an Esc. curses has already waited for the rest of a key's sequence.

        A reply that is due is worth a longer wait, or its pieces would pass for keys.
        """
        code = self._code(0)
        if code is not None or not self._inquiry.patience:
            return code
        code = self._code(min(self._inquiry.patience, _SPLIT_REPLY_SECONDS))
        if code is None or code in _REPLY_INTRODUCERS:
            return code
        curses.ungetch(code)
        return None

    def _code(self, timeout: float) -> int | None:
        """Read a byte, or above 255 a key.

        It avoids `get_wch`, which some builds for macOS lack.
        """
        self._window.timeout(math.ceil(timeout * 1000))
        code = self._window.getch()
        return None if code in (curses.ERR, curses.KEY_RESIZE) else code

    def _character(self, byte: int) -> Key | None:
        text = self._decoder.decode(bytes([byte]))
        while not text and self._decoder.getstate()[0] and (more := self._bytes(_SEQUENCE_SECONDS)):
            text = self._decoder.decode(more)
        return character_key(text[-1]) if text else None

    def _key(self, code: int) -> Event | None:
        if key := CURSES_KEYS.get(curses.keyname(code)):
            return key
        spelling = _spelling(code)
        return self._sequence(spelling[1:]) if spelling.startswith(b"\x1b") else UNKNOWN_KEY

    def _sequence(self, sequence: bytes) -> Event | None:
        while not is_complete(sequence):
            may_be_reply = self._inquiry.patience or sequence.startswith(REPLY_BEGINNINGS)
            if not (more := self._bytes(_REPLY_SECONDS if may_be_reply else _SEQUENCE_SECONDS)):
                break
            sequence += more
        if self._inquiry.take(sequence):
            return None
        return self._paste() if sequence == _PASTE_START else decode(sequence)

    def _paste(self) -> Paste:
        pasted = bytearray()
        while not pasted.endswith(_PASTE_END) and (more := self._bytes(_PASTE_SECONDS)):
            pasted += more
        return Paste(pasted.removesuffix(_PASTE_END).decode(self._encoding, errors="replace"))

    def _bytes(self, timeout: float) -> bytes:
        """Read the next input as it was sent, or nothing if none comes."""
        code = self._code(timeout)
        if code is None:
            return b""
        return bytes([code]) if code <= _LAST_BYTE else _spelling(code) or b"\x1b"


def _spelling(code: int) -> bytes:
    """Return the bytes that the terminal sent for a key that curses has decoded."""
    name = (curses.keyname(code) or b"").decode()
    return curses.tigetstr(_CAPABILITIES.get(name, name)) or b""
