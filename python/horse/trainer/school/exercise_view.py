"""An exercise of the school: its board, and the words beside it."""

from __future__ import annotations

from horse.library.language import Text
from horse.trainer.play.coached_game import Play
from horse.trainer.play.diagram import goal_cells, play_diagram
from horse.trainer.school.course import Course
from horse.trainer.school.exercise import Exercise
from horse.trainer.shell import styles, words
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell, Diagram
from horse.trainer.widgets.figures import clock
from horse.trainer.widgets.panel import Panel, Paragraph, draw_meter
from horse.trainer.widgets.path_diagram import numbered

DEAD_END = Text("Dead end! Backspace takes a move back.", "Тупик! Backspace отменяет ход.")
_TIME_LEFT = Text(", {time} left", ", осталось {time}")
# A long line would make the numbers hard to read.
_RECENT_STROKES = 4


def exercise_diagram(exercise: Exercise) -> Diagram:
    diagram = exercise.demand.diagram(exercise.work) or _tour_diagram(exercise)
    for square, (role, label) in exercise.highlights.items():
        diagram.cells[square] = Cell(role, [[label], [label[-1]]])
    return diagram


def _tour_diagram(exercise: Exercise) -> Diagram:
    play, game = exercise.play, exercise.play.game
    diagram = play_diagram(play, is_numbered=not game.won)
    diagram.is_about_colours = exercise.problem.is_about_colours
    if diagram.is_about_colours and exercise.is_done:
        for number, square in enumerate(game.path[:-1], 1):
            diagram.cells[square] = Cell(Role.ABOUT, numbered(number))
    if not game.won:
        del diagram.strokes[: _first_stroke(play)]
        diagram.cells |= goal_cells(game)  # over the marks of legal moves
    return diagram


def _first_stroke(play: Play) -> int:
    """Return where the drawn line begins: at the latest moves, or at the tail of Euler's turn.

    That is the shortest tail on offer, or the one that was just turned.
    """
    game = play.game
    pivot = next(reversed(game.pivots), None) if play.is_turning else game.just_turned_at
    return game.path.index(pivot) if pivot else -_RECENT_STROKES


def context_of(course: Course) -> Text:
    """Return the step or level, and any time left."""
    seconds = course.seconds_left
    return course.place + ("" if seconds is None else _TIME_LEFT.format(time=clock(seconds)))


def draw_exercise_panel(canvas: Canvas, panel: Panel, course: Course, typed: str) -> None:
    """Draw the words, and under them how much is done, or else the square being typed."""
    exercise = course.exercise
    done, total = exercise.demand.progress(exercise.work)
    if typed or total == 1:
        panel.typed(typed)
    else:
        row = panel.take_from_the_foot()
        count = words.OUT_OF.format(done=done, total=total)
        figure = canvas.right(row.right, row.row, count, styles.FAINT)
        draw_meter(canvas, row._replace(width=row.width - figure.width - 1), done, total)
    panel.paragraphs(paragraphs_of(course))


def paragraphs_of(course: Course) -> list[Paragraph]:
    """Return the panel's paragraphs: the teaching, the question, and under those any remarks."""
    exercise, problem = course.exercise, course.exercise.problem
    texts: list[Paragraph] = [(problem.says, styles.BODY)]
    if exercise.is_done:
        texts.append((problem.concludes, styles.TITLE))
    else:
        texts.append((problem.asks, styles.ACCENT))
        if exercise.remark:
            style = styles.WARNING if exercise.was_wrong else styles.TITLE
            texts.append((words.as_sentence(exercise.remark.text), style))
        elif exercise.is_at_a_dead_end:
            texts.append((DEAD_END, styles.WARNING))
    if report := exercise.demand.report(exercise.work):
        texts.append((report, styles.BODY))
    if course.verdict:
        texts.append((course.verdict, styles.ACCENT if exercise.is_done else styles.FAINT))
    return texts
