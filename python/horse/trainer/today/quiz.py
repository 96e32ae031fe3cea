"""What the sprint and the round of mistakes share: questions in turn, and a mark for each."""

from __future__ import annotations

from abc import abstractmethod
from datetime import date

from horse.trainer.days.quizzes import RIGHT, WRONG, QuizName, keep_score_sheet, score_sheet
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.tally import Stopwatch
from horse.trainer.school.course import Course
from horse.trainer.school.exercise import Exercise
from horse.trainer.today.questions import Question


class Quiz(Course):
    """Only the score sheet is stored. The next question follows from the number of marks."""

    name: QuizName
    length: int
    _is_marked: bool
    _stopwatch: Stopwatch | None
    """There is none while the question is out of sight."""

    def __init__(self, memory: Memory, day: date) -> None:
        self._memory, self.day = memory, day
        self.sheet = score_sheet(memory, self.name, day)
        self._ask()

    @property
    def was_right(self) -> bool:
        """This says whether the question on the board has been answered, and rightly."""
        return self.exercise.demand.can_go_back(self.exercise.work)

    def settle(self) -> None:
        """The clock runs only while a question waits for its answer."""
        if self._is_marked:
            return
        self._stopwatch = self._stopwatch or Stopwatch()
        seconds = self.sheet.seconds + self._stopwatch.lap()
        is_a_new_second = int(seconds) > int(self.sheet.seconds)
        self.sheet = self.sheet._replace(seconds=seconds)

        is_time_up = self.seconds_left == 0
        if is_time_up:
            self._end_unanswered()
        elif self.exercise.is_done:
            self._mark()
        self._is_marked = is_time_up or self.exercise.is_done
        if self._is_marked or is_a_new_second:
            keep_score_sheet(self._memory, self.name, self.day, self.sheet)

    def stop_the_clock(self) -> None:
        """Count no more time until the next `settle`."""
        self.settle()
        self._stopwatch = None

    def go_on(self) -> bool:
        if not self.sheet.is_over:
            self._ask()
        return not self.sheet.is_over

    def _ask(self) -> None:
        self.number = min(len(self.sheet.marks), self.length - 1)
        """This is the number of the question on the board, counting from 0."""
        self.question = self._question()
        self.exercise = Exercise(self.question.as_problem(), self._memory)
        self._is_marked, self._stopwatch = False, Stopwatch()

    def _mark(self) -> None:
        marks = self.sheet.marks + (RIGHT if self.was_right else WRONG)
        self.sheet = self.sheet._replace(marks=marks)
        # The new mark may have cost the last of the time.
        is_over = len(marks) >= self.length or self.seconds_left == 0
        self.sheet = self.sheet._replace(is_over=is_over)

    def _end_unanswered(self) -> None:
        self.sheet = self.sheet._replace(is_over=True)
        if not self.exercise.is_done:
            self.exercise.ask()

    @abstractmethod
    def _question(self) -> Question:
        """Return the question that has the present `number`."""
