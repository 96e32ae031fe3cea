"""The trainer's school at 80x24, with what a pupil does there."""

import re

from horse.trainer.school.blindfold_screen import Blindfold
from horse.trainer.school.drills import DRILLS
from horse.trainer.school.vision.drills import VISION_DRILLS
from support import reference
from support.fake_terminal import FakeTerminal

_ADVICE = re.compile(r"(?:Try|Turn at|Попробуйте|разворот на) ([a-h][1-8])")
_MOST_TURNS = 200


class Pupil(FakeTerminal):
    def __init__(self, language="en"):
        super().__init__("--no-splash", "--lang", language, size=(80, 24))
        self.language = language
        self.press("s")

    def open_drill(self, name):
        names = [drill.name for drill in DRILLS + VISION_DRILLS]
        self.press("End", *["Up"] * (len(names) + 1 - names.index(name)), "Enter")

    @property
    def course(self):
        return self.app.go.screen._course

    @property
    def exercise(self):
        return self.course.exercise

    @property
    def path(self):
        return [(square.file, square.rank) for square in self.exercise.work.path]

    @property
    def squares(self):
        return set(reference.points(self.exercise.play.game.board))

    @property
    def said(self):
        """The panel and the context over it, or the whole page if it has no board."""
        if isinstance(self.app.go.screen, Blindfold):
            return " ".join(" ".join(self.lines[:-1]).split())
        return self.panel

    def reads(self, text):
        """Whole, whatever its line breaks."""
        return (text if isinstance(text, str) else text[self.language]) in self.said

    def follow_a_hint(self, by_mouse=False):
        """Whatever the screen says, with no other knowledge."""
        press = self.click_on if by_mouse else self.press
        if "F3 " in self.lines[-1]:
            press("F3")
            press("Esc")
            return
        press("/")
        if advice := _ADVICE.findall(self.said):
            (self.click_square if by_mouse else self.enter)(advice[-1])
        else:
            press("Bksp" if by_mouse else "Backspace")

    def turns(self):
        """Counts for as long as the step is open. One that never ends fails the test."""
        for turn in range(_MOST_TURNS):
            if self.exercise.is_done:
                return
            yield turn
        raise AssertionError(f"the step never ends on:\n{self.text}")
