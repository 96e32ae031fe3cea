"""The names of keys, and the escape sequences in which Unix terminals send them."""

from __future__ import annotations

import re

from horse.trainer.events import UNKNOWN_KEY, WHEEL_DOWN, WHEEL_UP, Click, Key

_CONTROL_KEYS = {"\r": "Enter", "\n": "Enter", "\t": "Tab", "\x1b": "Esc"} | dict.fromkeys(
    "\b\x7f", "Backspace"
)

# The last letter of `ESC [ ... A` or `ESC O A`. A VT100's keypad stands in for F5 to F10.
_BY_LETTER = dict(zip("ABCDHF", ("Up", "Down", "Right", "Left", "Home", "End"), strict=True))
_BY_LETTER |= {letter: f"F{number}" for number, letter in enumerate("PQRStuvlwx", 1)}
_BY_LETTER |= {"M": "Enter"}
# The number in `ESC [ 15 ~`.
_BY_NUMBER = {1: "Home", 3: "Delete", 4: "End", 5: "PgUp", 6: "PgDn", 7: "Home", 8: "End"}
_BY_NUMBER |= {code: f"F{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21), 1)}
# The Linux console's `ESC [ [ A`.
_LINUX = {letter: f"F{number}" for number, letter in enumerate("ABCDE", 1)}

_MAX_SEQUENCE = 256
_COMPLETE = re.compile(
    rb"""
      \[M...                                          # the old form of a mouse report
    | \[\[.                                           # a function key of the Linux console
    | \[(?![M\[]) [ -\#%-?]* [^ -\#%-?]               # parameters, then a final character
    | O [0-9;]* [^0-9;]
    | [\]P_^] .* (?:\x07|\x1b\\)                      # a terminal's reply to some query
    | [\xc0-\xdf]. | [\xe0-\xef].. | [\xf0-\xf7]...   # Alt and a character of UTF-8
    | [^\[O\]P_^\xc0-\xf7]                            # Alt and any other
    """,
    re.VERBOSE | re.DOTALL,
)
_SGR_MOUSE = re.compile(r"\[<(\d+);(\d+);(\d+)([Mm])")
_NUMBERED = re.compile(r"\[(\d+)(?:;\d+)?~")
_LETTERED = re.compile(r"(?:\[|O)[0-9;]*([A-DFHP-S])|O([A-Za-z])")


def character_key(character: str) -> Key:
    if character in _CONTROL_KEYS:
        return Key(_CONTROL_KEYS[character])
    if "\x01" <= character <= "\x1a":
        return Key(f"Ctrl-{chr(ord(character) + 64)}")
    return Key(character) if character.isprintable() else UNKNOWN_KEY


def is_complete(sequence: bytes) -> bool:
    """`sequence` is what has come since an Esc."""
    return len(sequence) >= _MAX_SEQUENCE or _COMPLETE.fullmatch(sequence) is not None


def decode(sequence: bytes) -> Key | Click | None:
    """None for what needs no answer, such as a button's release."""
    text = sequence.decode("latin-1")
    if text.startswith("[M") and len(text) == 5:
        return _mouse(*(ord(character) - 32 for character in text[2:]))
    if match := _SGR_MOUSE.fullmatch(text):
        return _mouse(*map(int, match.groups()[:3])) if match[4] == "M" else None
    if text.startswith("[["):
        name = _LINUX.get(text[2:])
    elif match := _NUMBERED.fullmatch(text):
        name = _BY_NUMBER.get(int(match[1]))
    else:
        match = _LETTERED.fullmatch(text)
        name = _BY_LETTER.get(match[1] or match[2]) if match else None
    return Key(name) if name else UNKNOWN_KEY


def _mouse(code: int, column: int, row: int) -> Key | Click | None:
    modifiers = 4 | 8 | 16
    buttons: dict[int, Key | Click] = {0: Click(column - 1, row - 1), 64: WHEEL_UP, 65: WHEEL_DOWN}
    return buttons.get(code & ~modifiers)
