"""The screen of the sprint and of the round of mistakes: the school's, with a score sheet."""

from __future__ import annotations

import math

from horse.library.language import Text
from horse.trainer.days.quizzes import RIGHT
from horse.trainer.school.exercise_screen import ExerciseScreen
from horse.trainer.shell import styles, words
from horse.trainer.shell.canvas import Box, Canvas
from horse.trainer.shell.navigation import Navigator
from horse.trainer.today.quiz import Quiz
from horse.trainer.today.sprint import SECONDS
from horse.trainer.weak_spots.traps import TRAP_WORDS, trap_of
from horse.trainer.widgets.figures import clock
from horse.trainer.widgets.panel import Panel, Paragraph, draw_meter

_SCORE = Text("Score {score}", "Счёт {score}")
_RIGHT = Text("Right!", "Верно!")


def drawn_marks(marks: str) -> str:
    return "".join("■" if mark == RIGHT else "□" for mark in marks)


class QuizScreen(ExerciseScreen):
    topic = "D"
    back_title = words.TODAY

    def __init__(self, go: Navigator, quiz: Quiz) -> None:
        super().__init__(go, quiz)
        self._quiz = quiz

    def go_out_of_sight(self) -> None:
        self._quiz.stop_the_clock()

    def _context(self) -> Text:
        return self._quiz.place

    def _draw_panel(self, canvas: Canvas, panel: Panel) -> None:
        quiz = self._quiz
        panel.typed(self._entry.text)
        heading = panel.take()
        canvas.text(
            heading.column, heading.row, _SCORE.format(score=quiz.sheet.score), styles.TITLE
        )
        if (seconds := quiz.seconds_left) is not None:
            canvas.right(heading.right, heading.row, clock(math.ceil(seconds)), styles.ACCENT)
            draw_meter(canvas, panel.take(), min(seconds, SECONDS), SECONDS)
        _draw_marks(canvas, panel.take(2), quiz)
        panel.paragraphs(_paragraphs(quiz))


def _draw_marks(canvas: Canvas, row: Box, quiz: Quiz) -> None:
    marks = canvas.text(row.column, row.row, drawn_marks(quiz.sheet.marks), styles.ACCENT)
    canvas.text(marks.right + 1, row.row, "·" * (quiz.length - marks.width), styles.FAINT)


def _paragraphs(quiz: Quiz) -> list[Paragraph]:
    exercise, remark = quiz.exercise, quiz.exercise.remark
    problem = exercise.problem
    if not exercise.is_done:
        texts = [(problem.asks, styles.ACCENT), (problem.says, styles.BODY)]
        texts += [(words.as_sentence(remark.text), styles.WARNING)] if remark else []
    elif remark and remark.loss:
        texts = [(remark.text, styles.WARNING), (problem.concludes, styles.TITLE)]
        if trap := trap_of(remark.loss.reason):
            texts.append((TRAP_WORDS[trap].advice, styles.BODY))
    else:
        texts = [(_RIGHT if quiz.was_right else problem.concludes, styles.TITLE)]
    verdict_style = styles.ACCENT if quiz.sheet.is_over else styles.FAINT
    return [*texts, (quiz.verdict, verdict_style)] if quiz.verdict else [*texts]
