"""A pseudo-terminal that answers queries as some real terminal does, and keeps its pictures."""

import base64
import fcntl
import re
import struct
import termios
from typing import NamedTuple

from support.pixels import read_png, read_sixel
from support.pseudo_terminal import PseudoTerminal


class Make(NamedTuple):
    """A make of terminal is what it replies."""

    attributes: str | None
    tells_cell: bool = False
    has_kitty: bool = False
    registers: int = 256
    largest: int = 1000


KITTY = Make("62;", tells_cell=True, has_kitty=True)
XTERM_AS_VT340 = Make("63;1;2;4;6;9;15;22")
FOOT = Make("62;4;22", tells_cell=True)

_SPECIAL = re.compile(rb"(\x1b[P_][^\x1b]*\x1b\\|\x1b\[(?:c|16t|\?[\d;]*S))")
_UNFINISHED = re.compile(rb"\x1b(?:[P_][^\x1b]*\x1b?|\[[\d;?]*)?\Z")
_SHIFTS = ("index", "reverse_index", "insert_lines", "delete_lines")
_SHIFTS += ("insert_characters", "delete_characters")


class GraphicTerminal(PseudoTerminal):
    """Writing or erasing a cell takes its sixel pixels away. kitty's stay until deleted."""

    def __init__(self, *options, make, cell=(5, 10), size=(80, 25), **settings):
        super().__init__(*options, size=size, **settings)
        self.make, self.pictures_sent, self.has_shifted_a_picture = make, 0, False
        self.held_replies = None
        """While this is a list, replies go here and not to the program."""
        self._sixel_cells, self._images, self._unfinished, self._upload = {}, {}, b"", None
        self.set_font(cell)
        self._watch_screen()
        self._feed_text, self._stream.feed = self._stream.feed, self._feed

    @property
    def pixels(self):
        parts = [*self._sixel_cells.values(), *self._images.values()]
        return {place: pixel for part in parts for place, pixel in part.items()}

    def set_font(self, cell):
        self.cell, columns, lines = cell, self.screen.columns, self.screen.lines
        size = struct.pack("4H", lines, columns, columns * cell[0], lines * cell[1])
        fcntl.ioctl(self.process.child_fd, termios.TIOCSWINSZ, size)

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.set_font(self.cell)

    def reply(self, text):
        if self.held_replies is None:
            super().reply(text)
        else:
            self.held_replies.append(text)

    def release_replies(self):
        held, self.held_replies = self.held_replies, None
        self.reply("".join(held))

    def _watch_screen(self):
        screen = self.screen

        def before(name, note):
            method = getattr(screen, name)
            setattr(screen, name, lambda *it, **named: (note(*it), method(*it, **named)))

        def rub(start, stop):
            for x in range(start, stop):
                self._sixel_cells.pop((x, screen.cursor.y), None)

        def rub_ahead(count):
            rub(screen.cursor.x, screen.cursor.x + count)

        def rub_line(how=0):
            rub(screen.cursor.x if how == 0 else 0, screen.cursor.x + 1 if how == 1 else 999)

        def rub_display(how=0):
            first = screen.cursor.y + 1 if how == 0 else 0
            self._sixel_cells = {at: it for at, it in self._sixel_cells.items() if at[1] < first}

        def shift(name):
            top, bottom = screen.margins or (0, screen.lines - 1)
            edge = {"index": bottom, "reverse_index": top}.get(name, screen.cursor.y)
            self.has_shifted_a_picture |= screen.cursor.y == edge and bool(self.pixels)

        before("draw", lambda text: rub_ahead(len(text)))
        before("erase_characters", lambda count=1: rub_ahead(count))
        before("erase_in_line", rub_line)
        before("erase_in_display", rub_display)
        for name in _SHIFTS:
            before(name, lambda *_, name=name: shift(name))
        self._stream = type(self._stream)(screen)  # a stream looks the methods up only once

    def _feed(self, data):
        *whole, rest = _SPECIAL.split(self._unfinished + data)
        unfinished = _UNFINISHED.search(rest)
        self._unfinished = unfinished[0] if unfinished else b""
        for number, part in enumerate([*whole, rest.removesuffix(self._unfinished)]):
            if number % 2 == 0:
                self._feed_text(part)
            elif part.startswith(b"\x1bP"):
                self._take_sixel(part)
            elif part.startswith(b"\x1b_"):
                self._take_kitty(part[3:-2].decode())
            else:
                self._answer(part[2:].decode())

    def _answer(self, query):
        make = self.make
        replies = {
            "c": make.attributes and f"?{make.attributes}c",
            "16t": make.tells_cell and f"6;{self.cell[1]};{self.cell[0]}t",
            "?1;1;0S": f"?1;0;{make.registers}S",
            "?2;4;0S": f"?2;0;{make.largest};{make.largest}S",
        }
        if replies[query]:
            self.reply(f"\x1b[{replies[query]}")

    def _at_cursor(self, pixels):
        self.pictures_sent += 1
        left, top = self.screen.cursor.x * self.cell[0], self.screen.cursor.y * self.cell[1]
        return {(left + x, top + y): pixel for (x, y), pixel in pixels.items()}

    def _take_sixel(self, data):
        width, height, pixels = read_sixel(data, self.make.registers)
        assert max(width, height) <= self.make.largest
        bottom = self.screen.cursor.y * self.cell[1] + -(-height // 6) * 6
        self.has_shifted_a_picture |= bottom > (self.screen.lines - 1) * self.cell[1]
        for (x, y), pixel in self._at_cursor(pixels).items():
            self._sixel_cells.setdefault((x // self.cell[0], y // self.cell[1]), {})[x, y] = pixel

    def _take_kitty(self, command):
        if not self.make.has_kitty:
            return
        settings, _, payload = command.partition(";")
        keys = dict(pair.split("=") for pair in settings.split(","))
        assert len(payload) <= 4096
        if keys.get("a") == "q":
            self.reply(f"\x1b_Gi={keys['i']};OK\x1b\\")
        elif keys.get("a") == "d":
            del self._images[keys["i"]]
        else:
            first, text = self._upload or (keys, "")
            self._upload = (first, text + payload) if keys["m"] == "1" else None
            if not self._upload:
                pixels = read_png(base64.b64decode(text + payload))[2]
                self._images[first["i"]] = self._at_cursor(pixels)
