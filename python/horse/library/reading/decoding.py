"""From bytes to plain text: one kind of line end, no colours, and ASCII for the punctuation."""

from __future__ import annotations

import codecs
import re
import unicodedata

from horse.library.errors import InputError
from horse.library.language import Text

HEAD_SIZE = 4096
_SAMPLE_SIZE = 1 << 16

_EMPTY = Text("it is empty", "файл пуст")
_BINARY = Text("it is not a text file", "это не текстовый файл")
_DOCUMENT = Text(
    "it is an archive or an office document; save it as CSV or plain text",
    "это архив или офисный документ; сохраните его как CSV или обычный текст",
)

# UTF-32 comes first, as its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENT_MARKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_CODE_PAGES = ("cp1251", "cp866", "koi8-r")
_COMMON_CHARACTERS = "оеаинтсрвлАЕС─│═║\xa0–"
_CONTROLS = re.compile(rb"[\0-\6\x0e-\x19\x1c-\x1f]")

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|\(B)")
_NUMPY_SCALAR = re.compile(r"np\.\w{1,10}\((-?[\d.]{1,20})\)")
_HTML_CELL = re.compile(r"\s{0,80}<t[dh]\b[^<>]{0,200}>", re.IGNORECASE)
_HTML_ROW_END = re.compile(r"</tr>|<br ?/?>", re.IGNORECASE)
_HTML_TAG = re.compile(r"</?[a-z][^<>]{0,200}>|&nbsp;", re.IGNORECASE)

_RUSSIAN_FILE = re.compile(r"(?<![^\W_])[а-икА-ИК](?=-?\d\d?\b)")
_TO_LATIN_FILES = str.maketrans("абвгдежзик", "abcdefghij")

_PLAIN = {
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


def refuse_binary(head: bytes) -> None:
    """Judged by its first bytes, so that an endless stream of them is refused at once."""
    if head.startswith(_DOCUMENT_MARKS):
        raise InputError(_DOCUMENT)
    if wide := _wide_encoding(head):
        head = head.decode(wide, "replace").encode()
    if b"\0" in head or len(_CONTROLS.findall(head)) * 50 > len(head):
        raise InputError(_BINARY)


def decode(data: bytes | bytearray) -> str:
    text = _characters(data)
    if "\0" in text:
        raise InputError(_BINARY)
    # Windows doubles the CR when a program writes CRLF in text mode; DOS ends files with Ctrl-Z.
    for line_end in ("\r\r\n", "\r\n", "\r", "\f", "\x1a"):
        text = text.replace(line_end, "\n")
    if "\x1b" in text:
        text = _ESCAPES.sub("", text)
    if not text.isascii():
        text = _with_latin_files(unicodedata.normalize("NFKC", text.translate(_PLAIN)))
    if "np." in text:
        text = _NUMPY_SCALAR.sub(r"\1", text)
    if "</td>" in text or "</TD>" in text:
        text = _HTML_TAG.sub("", _HTML_ROW_END.sub("\n", _HTML_CELL.sub("|", text)))
    if not text or text.isspace():
        raise InputError(_EMPTY)
    return text


def _with_latin_files(text: str) -> str:
    """Files may be lettered а, б, в... in the order of the Russian alphabet."""
    letters = {letter.lower() for letter in _RUSSIAN_FILE.findall(text, 0, _SAMPLE_SIZE)}
    if len(letters - set("ае")) < 3:
        return text
    return _RUSSIAN_FILE.sub(lambda found: found[0].lower().translate(_TO_LATIN_FILES), text)


def _characters(data: bytes | bytearray) -> str:
    if wide := _wide_encoding(bytes(data[:HEAD_SIZE])):
        return data.decode(wide, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        sample = data[:_SAMPLE_SIZE]

    def likeness(encoding: str) -> int:
        return sum(map(sample.decode(encoding, "replace").count, _COMMON_CHARACTERS))

    # UTF-8 with a stray byte is still UTF-8.
    lenient = sample.decode("utf-8", "ignore")
    if len(lenient.encode()) - len(lenient) > len(sample) - len(lenient.encode()):
        return data.decode("utf-8-sig", "replace")
    return data.decode(max(_CODE_PAGES, key=likeness), "replace")


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero that goes with every digit and space.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) * 5 > len(head) and min(even, odd) * 20 < len(head):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None
