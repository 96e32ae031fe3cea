"""What a test can do to a running trainer, whatever it runs on."""

import re
import time

PATIENCE = 30
_FILE_NAMES = re.compile(r"(?<= )a( {2,})b(?:\1[c-z](?= ))+")


class Driver:
    """Subclasses give `lines`, `_key`, `click`, `wheel`, `_pass_time` and `close`."""

    def press(self, *keys):
        for key in keys:
            self._key(key)

    def type(self, text):
        self.press(*text)

    def enter(self, words):
        """Type each word, and Enter after it."""
        for word in words.split():
            self.press(*word, "Enter")

    @property
    def text(self):
        return "\n".join(self.lines)

    def wait(self, condition, what):
        """Tests wait for what is on the screen, never for a time."""
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, f"never saw {what} in:\n{self.text}"
            self._pass_time()
        return result

    def see(self, *texts):
        self.wait(lambda: all(text in self.text for text in texts), repr(texts))

    def see_no(self, text):
        self.wait(lambda: text not in self.text, f"{text!r} go")

    def find(self, text):
        """The (x, y) of the last place where `text` is."""
        self.see(text)
        return [(line.find(text), y) for y, line in enumerate(self.lines) if text in line][-1]

    def click_on(self, text):
        self.click(*self.find(text))

    def choose(self, title):
        """Click an action, on the key bar or else in the pop-up menu."""
        if title not in self.lines[-1]:
            self.press("Ctrl-O")
            self.see("└")
        self.click_on(title)

    def _file_names(self):
        """The row of the large board's file names: (left edge of the squares, their width, end)."""
        self.wait(lambda: _FILE_NAMES.search(self.text), "a large board")
        found = next(filter(None, map(_FILE_NAMES.search, self.lines)))
        width = len(found[1]) + 1
        left = found.start() - (width - 1) // 2
        return left, width, left + width * len(found[0].split())

    def _rank_rows(self, left):
        labels = [line[left - 3 : left].strip() for line in self.lines[:-1]]
        return {label: y for y, label in enumerate(labels) if label.isdecimal()}

    def square_box(self, name):
        """The (x, y, width, height) of a square of the large board, in either view."""
        left, width, _ = self._file_names()
        self.wait(lambda: "1" in self._rank_rows(left), "the foot of the board")
        rows = self._rank_rows(left)
        height = rows["1"] - rows["2"]
        return left + width * (ord(name[0]) - 97), rows[name[1:]] - (height - 1) // 2, width, height

    def square_position(self, name):
        x, y, width, _ = self.square_box(name)
        return x + (width - 1) // 2, y

    def click_square(self, name):
        self.click(*self.square_position(name))

    def square_text(self, name):
        x, y, width, height = self.square_box(name)
        rows = (line[x : x + width] for line in self.lines[y : y + height])
        return " ".join(" ".join(rows).split())

    def see_squares(self, **texts):
        self.wait(lambda: {name: self.square_text(name) for name in texts} == texts, repr(texts))

    @property
    def panel(self):
        """The text beside the large board, with its line breaks taken out."""
        _, _, right = self._file_names()
        return " ".join(" ".join(line[right:] for line in self.lines[:-1]).split())

    @property
    def braille(self):
        """How many characters hold dots."""
        return sum("⠀" < character <= "⣿" for character in self.text)

    def see_in_column(self, left, text):
        """In what stands from that column on, whatever its line breaks."""
        self.wait(lambda: text in " ".join(" ".join(it[left:] for it in self.lines).split()), text)

    def see_in_panel(self, text):
        self.wait(lambda: text in self.panel, f"{text!r} in the panel")
