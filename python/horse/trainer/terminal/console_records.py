"""The Windows console's own forms of input and output: INPUT_RECORD and CHAR_INFO."""

from __future__ import annotations

import codecs
import struct

from horse.trainer.shell.canvas import Row
from horse.trainer.shell.colours import Cga
from horse.trainer.shell.events import WHEEL_DOWN, WHEEL_UP, Click, Key
from horse.trainer.terminal.base import character_key

_KEY_EVENT, _MOUSE_EVENT = 1, 2
_LEFT_BUTTON, _DOUBLE_CLICK, _WHEELED = 1, 2, 4
_ALT_KEY, _ALT_HELD, _CTRL_HELD = 0x12, 0b0011, 0b1100

_NAVIGATION = ("PgUp", "PgDn", "End", "Home", "Left", "Up", "Right", "Down")
_VIRTUAL_KEYS = dict(enumerate(_NAVIGATION, 0x21)) | {0x2E: "Delete"}
_VIRTUAL_KEYS |= {0x6F + number: f"F{number}" for number in range(1, 11)}

_WITHOUT_COLOUR = {
    "plain": (Cga.LIGHT_GREY, Cga.BLACK),
    "bold": (Cga.WHITE, Cga.BLACK),
    "reverse": (Cga.BLACK, Cga.LIGHT_GREY),
    "underline": (Cga.WHITE, Cga.DARK_GREY),
}


def cells(row: Row, in_colour: bool) -> bytes:
    """Pack a row as CHAR_INFOs, whose colours are the CGA's.

    A character over U+FFFF does not fit in one, and becomes `?`.
    """
    packed = bytearray()
    for text, style in row:
        colours = style.ink.of_16, style.paper.of_16
        ink, paper = colours if in_colour else _WITHOUT_COLOUR[style.without_colour]
        for code in map(ord, text):
            packed += struct.pack("<HH", code if code <= 0xFFFF else ord("?"), ink | paper << 4)
    return bytes(packed)


class RecordDecoder:
    def __init__(self) -> None:
        # A character above U+FFFF comes as two records.
        self._text = codecs.getincrementaldecoder("utf-16-le")(errors="ignore")
        self._button_is_down = False

    def decode(self, record: bytes) -> list[Key | Click]:
        """Return the events in one record. A click is in the screen buffer's coordinates."""
        (kind,) = struct.unpack_from("<H", record)
        if kind == _KEY_EVENT:
            is_down, repeats, code, _, unit, held = struct.unpack_from("<iHHH2sI", record, 4)
            # A character entered by its number, or pasted, comes as Alt is let go.
            key = self._key(code, unit, held) if is_down or code == _ALT_KEY else None
            return [key] * max(repeats, 1) if key else []
        if kind == _MOUSE_EVENT:
            x, y, buttons, _, flags = struct.unpack_from("<hhiII", record, 4)
            return self._mouse(Click(x, y), buttons, flags)
        return []

    def _key(self, code: int, unit: bytes, held: int) -> Key | None:
        if code in _VIRTUAL_KEYS:
            return Key(_VIRTUAL_KEYS[code])
        character = self._text.decode(unit).strip("\0")
        # With Ctrl too it is AltGr, which types.
        with_alt = held & _ALT_HELD and not held & _CTRL_HELD
        return character_key(character) if character and not with_alt else None

    def _mouse(self, click: Click, buttons: int, flags: int) -> list[Key | Click]:
        if flags == _WHEELED:
            return [WHEEL_DOWN if buttons < 0 else WHEEL_UP]
        was_down, self._button_is_down = self._button_is_down, bool(buttons & _LEFT_BUTTON)
        is_press = flags in (0, _DOUBLE_CLICK) and self._button_is_down and not was_down
        return [click] if is_press else []
