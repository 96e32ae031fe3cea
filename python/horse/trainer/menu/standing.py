"""Where a returning player stands: their game, their run of days, their lessons and puzzles."""

from __future__ import annotations

from horse.trainer.clue_puzzles.stored import count_unfinished
from horse.trainer.days.parts import PART_COUNT, count_parts_done
from horse.trainer.days.run_of_days import RunOfDays
from horse.trainer.memory import wall_clock
from horse.trainer.play.session_games import game_to_continue
from horse.trainer.school.lesson import is_passed
from horse.trainer.school.lessons import LESSON_COUNT, LESSONS
from horse.trainer.school.writing import progress
from horse.trainer.shell.session import Session


class Standing:
    def __init__(self, session: Session) -> None:
        memory = session.memory
        self.is_new = memory.is_new
        self.game = game_to_continue(session)
        self.days = RunOfDays(memory)
        today = wall_clock.today()
        self.parts_done = count_parts_done(memory, today, today)[today]
        self.unfinished_puzzles = count_unfinished(memory)
        to_learn = (n for n, lesson in enumerate(LESSONS, 1) if not is_passed(lesson, memory))
        self.next_lesson = next(to_learn, None if progress.is_passed(memory) else LESSON_COUNT)
        """This is the number of the first lesson that is not passed, if there is one."""

    @property
    def most_useful_key(self) -> str:
        """This is the key of what the player most likely came for."""
        if self.game:
            return "C"
        is_today_done = self.parts_done == PART_COUNT
        has_a_run_to_keep = self.days.length > 0 and not is_today_done
        if self.next_lesson and not has_a_run_to_keep:
            return "S"
        return "P" if is_today_done else "D"
