"""A small program that shows a board with an overlay, for tests that play the terminal's part.

The first row says what has happened so far. The keys are those of `Show.press`.
"""

import itertools

import horse
from horse.library.formats.picture import Picture, PictureLine, path_colour
from horse.trainer.shell import colours
from horse.trainer.shell.canvas import Box, Canvas, Media, Size
from horse.trainer.shell.colours import Style
from horse.trainer.shell.events import Key, PicturesWork, Resize
from horse.trainer.shell.screenful import Overlay, Screenful
from horse.trainer.terminal.unix import open_terminal

TOUR = horse.solve(horse.Board(), "a1")
PAGE = Style(colours.WHITE, colours.BLUE)
SQUARES = (Style(colours.BLACK, colours.LIGHT_GREY), Style(colours.BLACK, colours.CYAN))


class Show:
    def __init__(self):
        self.size, self.pictures, self.keys = Size(80, 25), False, ""
        self.moves, self.has_overlay, self.has_gap = 3, True, False
        self.beside, self.under, self.scrolled = 0, 0, None

    def press(self, key):
        self.keys += key
        self.moves += {"n": 1, "u": -1, "N": 20}.get(key, 0)
        self.has_overlay ^= key == "o"
        self.has_gap ^= key == "g"
        self.beside += key == "b"
        self.under += key == "t"
        if key == "s":
            self.scrolled = (self.scrolled or 0) + 1

    def frame(self):
        canvas = Canvas(self.size, PAGE, "en", Media())
        canvas.text(1, 1, f"pictures={self.pictures} keys=<{self.keys[-40:]}>")
        height = (self.size.height - 2) // 8
        box = Box(3, self.size.height - 8 * height, 16 * height, 8 * height)
        for file, rank in itertools.product(range(8), repeat=2):
            square = Box(
                box.column + 2 * height * file, box.row + height * rank, 2 * height, height
            )
            canvas.fill(square, SQUARES[(file + rank + 1) % 2])
        canvas.text(box.right + 5, box.row + 3, f"beside {self.beside}")
        canvas.text(box.column, box.bottom, f"under {self.under}")
        if self.scrolled:
            for row in range(2, self.size.height):
                canvas.text(1, row, f"line {row + self.scrolled} ".ljust(self.size.width, "x"))

        path = TOUR[: self.moves + 1]
        lines = [
            PictureLine(start, end, path_colour(move / 64))
            for move, (start, end) in enumerate(itertools.pairwise(path), 1)
        ]
        gaps = (Box(1, box.bottom - height + 1, 2 + 2 * height, height),) if self.has_gap else ()
        overlay = Overlay(box, Picture(8, 8, tuple(lines), path[-1]), gaps)
        rows = [canvas.spans(row) for row in range(1, self.size.height + 1)]
        return Screenful(rows, overlay if self.pictures and self.has_overlay else None)


def main():
    show = Show()
    with open_terminal() as terminal:
        while (event := terminal.read(0.5)) != Key("q"):
            if isinstance(event, Resize):
                show.size = Size(event.width, event.height)
            elif isinstance(event, PicturesWork):
                show.pictures = True
            elif isinstance(event, Key):
                show.press(event.name)
            if event:
                terminal.show(show.frame())


if __name__ == "__main__":
    main()
