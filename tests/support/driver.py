"""What a test can do to a running trainer, whatever it runs on."""

import time

PATIENCE = 30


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

    def square_position(self, name):
        """On the large 8x8 board."""
        x, y = self.find("a     b     c")
        return x + 6 * (ord(name[0]) - 97), y + 1 + 2 * (8 - int(name[1]))

    def click_square(self, name):
        self.click(*self.square_position(name))

    def square_text(self, name):
        x, y = self.square_position(name)
        return " ".join(" ".join(line[x - 2 : x + 4] for line in self.lines[y : y + 2]).split())

    def see_squares(self, **texts):
        self.wait(lambda: {name: self.square_text(name) for name in texts} == texts, repr(texts))

    @property
    def panel(self):
        """The text beside the large board, with its line breaks taken out."""
        return " ".join(" ".join(line[60:] for line in self.lines[:-1]).split())

    @property
    def braille(self):
        """How many characters hold dots."""
        return sum("⠀" < character <= "⣿" for character in self.text)

    def see_in_column(self, left, text):
        """In what stands from that column on, whatever its line breaks."""
        self.wait(lambda: text in " ".join(" ".join(it[left:] for it in self.lines).split()), text)

    def see_in_panel(self, text):
        self.wait(lambda: text in self.panel, f"{text!r} in the panel")
