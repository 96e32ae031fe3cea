"""A player who comes back day after day, on a clock that the test sets."""

from datetime import UTC, date, datetime, time, timedelta, timezone

from horse.trainer.memory import wall_clock
from horse.trainer.weak_spots.traps import trap_of
from support import by_hand
from support.fake_terminal import FakeTerminal
from support.reference import name, points

FIRST_DAY = date(2027, 3, 1)


def set_the_clock(monkeypatch, day, hours_east=0):
    """`day` is a date, or a number of days after the first."""
    day = day if isinstance(day, date) else FIRST_DAY + timedelta(day)
    zone = timezone(timedelta(hours=hours_east)) if hours_east else UTC
    monkeypatch.setattr(wall_clock, "now", lambda: datetime.combine(day, time(12), zone))


class DailyPlayer(FakeTerminal):
    """It opens Today at 80x24. Right answers come from the reference, not from the trainer."""

    def __init__(self, language="en", **settings):
        super().__init__("--no-splash", "--lang", language, size=(80, 24), **settings)
        self.press("d")

    @property
    def quiz(self):
        return self.app.go.screen._quiz

    @property
    def memory(self):
        return self.app.session.memory

    def open(self, part):
        self.press("Home")
        self.press(*["Down"] * ["puzzle", "sprint", "mistakes", "result", "spots"].index(part))
        self.press("Enter")

    def solve_the_puzzle(self):
        """By hints alone, which is enough to count."""
        self.open("puzzle")
        while not self.app.go.screen._play.game.won:
            self.settle()
            self.press("/")
        self.press("Enter")

    def answer(self, blind_to=None, is_wrong=False):
        """Fall into that trap if it is there. Return whether the answer was right."""
        question, offered = self.quiz.question, self.quiz.exercise.demand.in_reach(None)
        losing = [
            it for it, why in question.reasons.items() if is_wrong or trap_of(why) == blind_to
        ]
        position = question.position
        winning = by_hand.winning_moves(set(points(position.board)), points(position.opening))
        [right] = set(map(name, winning)) & set(map(str, offered))
        self.enter(str(losing[0]) if losing else right)
        return not losing

    def play_the_quiz(self, part, blind_to=None, questions=None):
        """Return the questions that were asked. A sprint is left after so many of them."""
        self.open(part)
        quiz, asked = self.quiz, []
        while not quiz.sheet.is_over and len(asked) != questions:
            asked.append((quiz.question, getattr(quiz, "is_an_old_mistake", False)))
            self.answer(blind_to)
            if quiz.exercise.is_done and not quiz.sheet.is_over:
                self.press("Enter")
        self.press("Esc")
        return asked
