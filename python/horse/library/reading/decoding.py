"""From bytes to plain text: ` 1.0e+01 → 3` in bold, in any encoding, is ` 10 > 3`."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

import chardet

from horse.library.errors import InputError
from horse.library.language import Text

_EMPTY = Text("it is empty", "файл пуст")
_BINARY = Text("it is not a text file", "это не текстовый файл")
_PICTURE = Text(
    "it is a picture, which can't be read back; give the tour as text",
    "это рисунок, а из рисунка обход не прочитать; нужен текстовый файл",
)
_DOCUMENT = Text(
    "it is an archive or an office document; save it as CSV or plain text",
    "это архив или офисный документ; сохраните его как CSV или обычный текст",
)

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1251", "cp866", "koi8-r"),
)
# A terminal's codes, and DOS's end of file, would make the detector take a text for binary.
_CODES_AS_SPACES = bytes.maketrans(b"\a\b\x1a\x1b", b"    ")
_PNG_MARK = b"\x89PNG\r\n"
_DOCUMENT_MARKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")

_PLAIN_SIGNS = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),
    **dict.fromkeys(map(ord, "─━═┄┈╌‐‑‒–—―−"), "-"),
    **dict.fromkeys(map(ord, "│┃║┆┊╎¦"), "|"),
    **dict.fromkeys(map(ord, "█▓▒■"), "#"),
    **dict.fromkeys(map(ord, "·•∙□"), "."),
    **dict.fromkeys(map(ord, "→⇒⟶➔➜➡»"), ">"),
    **dict.fromkeys(map(ord, "“”„‘’"), '"'),
    **dict.fromkeys(map(ord, "\x85\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\ufe0f"), ""),
    ord("×"): "x",
}
# Any sign outside ASCII but those letters that may name a file or mark a move.
_BETWEEN_NUMBERS = re.compile(r"[0-9] *([^\0-\x7f\sа-ксАВ-КСФН]) *[0-9]+ *\1 *[0-9]")
_SAMPLE_SIZE = 100_000


class _Decoration(NamedTuple):
    """A decoration is what a terminal, a library or a format may put round a tour's numbers."""

    signs: Iterable[str]
    """A text that lacks any of these is spared the search."""
    pattern: str
    replacement: str | Callable[[re.Match[str]], str]


_DECORATIONS = [
    # A line ends where the cursor is sent elsewhere, as when the screen is cleared.
    _Decoration("\x1b", r"(?<=[^\n])(?<![HJ])\x1b(?-i:\[[\d;]*[HfAF]|\[2J|c)", "\n"),
    # A terminal's other codes, such as colours, say nothing.
    _Decoration("\x1b", r"\x1b(?:(?-i:c)|\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|\(B)", ""),
    # `np.int64(7)` is 7.
    _Decoration("(.", r"np\.\w{1,10}\((-?[\d.]{1,20})\)", r"\1"),
    # An HTML table becomes lines of cells between bars.
    _Decoration("</", r"\s{0,80}<t[dh]\b[^<>]{0,200}>", "|"),
    _Decoration("<", r"<br ?/?>", "\n"),
    _Decoration(
        ["<", "</td>"], r"(</tr>)|</?[a-z][^<>]{0,200}>|&nbsp;", lambda tag: "\n" if tag[1] else ""
    ),
    # A sheet with decimal commas has `1,00;4,00;7,00`.
    _Decoration(
        [",0"],
        r'(?m)^(?:"?-?\d+,0+"?(?:[;\t]|$)){3,}|^(?:"-?\d+,0+",?){3,}',
        lambda row: re.sub(",0+", "", row[0]),
    ),
    # `1.2e+01` is 12.
    _Decoration(
        ["+", "e+"], r"\b\d(?:\.\d{1,20})?e\+\d{1,4}\b", lambda number: f"{float(number[0]):.9g}"
    ),
]


def decode(data: bytes) -> str:
    """Return the plain text of a file in any encoding that we know.

    Raises InputError if it has none.
    """
    if data.startswith(_DOCUMENT_MARKS):
        raise InputError(_DOCUMENT)
    if data.startswith(_PNG_MARK):
        raise InputError(_PICTURE)
    encoding = chardet.detect(
        data.translate(_CODES_AS_SPACES),
        max_bytes=len(data) + 1,
        include_encodings=_ENCODINGS,
        no_match_encoding="cp866",
    )["encoding"]
    if not encoding or "\0" in (text := data.decode(encoding, errors="replace")):
        raise InputError(_BINARY)
    return plain_text(text)


def plain_text(text: str) -> str:
    """Return the text without colours, tags and fancy signs.

    Raises InputError if nothing is left.
    """
    # Windows doubles the CR when a program writes CRLF in text mode; DOS ends files with Ctrl-Z.
    for line_end in ("\r\r\n", "\r\n", "\r", "\f", "\x1a"):
        if line_end[0] in text:  # one character is much quicker to look for
            text = text.replace(line_end, "\n")
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _with_plain_separators(text).translate(_PLAIN_SIGNS))
    for signs, pattern, replacement in _DECORATIONS:
        if all(sign in text or sign.upper() in text for sign in signs):
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    if not text or text.isspace():
        raise InputError(_EMPTY)
    return text


def _with_plain_separators(text: str) -> str:
    """Put `|` for an unknown sign that stands between all the numbers of the lines it is in."""
    for sign in set(_BETWEEN_NUMBERS.findall(text[:_SAMPLE_SIZE])):
        lines = (line for line in text[:_SAMPLE_SIZE].split("\n") if line.count(sign) > 1)
        # A bar that is read in the wrong code page may come out as the corner of a box.
        is_unknown = _PLAIN_SIGNS.get(ord(sign), "+") == "+"
        if is_unknown and not any(re.search(r"\d +\d", line) for line in lines):
            text = text.replace(sign, "|")
    return text
