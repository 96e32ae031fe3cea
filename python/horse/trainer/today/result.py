"""A day's result: each part's figure beside the player's usual one, and the lines to share."""

from __future__ import annotations

import statistics
from datetime import date

from horse.library.language import Text
from horse.trainer.clue_puzzles.gallery import daily_puzzle
from horse.trainer.days.parts import puzzle_times
from horse.trainer.days.quizzes import QuizName, score_sheet, score_sheets
from horse.trainer.days.run_of_days import RunOfDays
from horse.trainer.memory.memory import Memory
from horse.trainer.shell import words
from horse.trainer.today.mistakes_round import MistakesRound
from horse.trainer.today.quiz_screen import drawn_marks
from horse.trainer.today.sprint import Sprint
from horse.trainer.widgets.figures import clock

_DAYS_FOR_THE_USUAL = 30

_PUZZLE = Text("Puzzle", "Задача")
_UNAIDED = Text("Puzzle {time}, no hints", "Задача {time}, без подсказок")
_HINTED = Text("Puzzle {time}, {n:hint|hints}", "Задача {time}, {n:подсказка|подсказки|подсказок}")
_SPRINT = Text("Sprint {score}", "Спринт {score}")
_MISTAKES = Text("Mistakes: {score} of {total} right", "Ошибки: верно {score} из {total}")
_RUN = Text("{n:day|days} in a row", "{n:день|дня|дней} подряд")


class DayResult:
    def __init__(self, memory: Memory, day: date) -> None:
        self._memory, self.day = memory, day
        self.puzzle = daily_puzzle(memory, day)
        self.sheets = {name: score_sheet(memory, name, day) for name in QuizName}
        self.run = RunOfDays(memory)

    @property
    def parts_done(self) -> list[bool]:
        return [self.puzzle.won, *(sheet.is_over for sheet in self.sheets.values())]

    def figures(self) -> list[tuple[Text, str, str]]:
        """Return each part's title, its figure, and the median of the month before the day."""
        first = date.fromordinal(max(self.day.toordinal() - _DAYS_FOR_THE_USUAL, 1))
        times = puzzle_times(self._memory, first, self.day)
        earlier = [seconds for day, seconds in times.items() if day < self.day]
        time = clock(self.puzzle.tally.seconds) if self.puzzle.won else "-"
        rows = [(_PUZZLE, time, clock(statistics.median(earlier)) if earlier else "-")]
        for quiz in (Sprint, MistakesRound):
            own = self.sheets[quiz.name]
            sheets = score_sheets(self._memory, quiz.name, first, self.day).items()
            scores = [sheet.score for day, sheet in sheets if sheet.is_over and day < self.day]
            usual = f"{statistics.median(scores):g}" if scores else "-"
            rows.append((quiz.title, str(own.score) if own.is_over else "-", usual))
        return rows

    def lines_to_share(self) -> list[Text | str]:
        """They tell how each part that is done went, and name no square."""
        tally, (sprint, mistakes) = self.puzzle.tally, self.sheets.values()
        lines: list[Text | str] = [words.TITLE + f", {self.day}"]
        if self.puzzle.won:
            text = _HINTED if tally.hints else _UNAIDED
            lines.append(text.format(time=clock(tally.seconds), n=tally.hints))
        if sprint.is_over:
            lines += filter(None, [_SPRINT.format(score=sprint.score), drawn_marks(sprint.marks)])
        if mistakes.is_over:
            lines.append(_MISTAKES.format(score=mistakes.score, total=len(mistakes.marks)))
        return [*lines, _RUN.format(n=run)] if (run := self.run.length) > 1 else lines
