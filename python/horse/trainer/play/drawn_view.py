"""F2 in the one look: how far the game has come, what the coach says, and a few figures."""

from __future__ import annotations

from horse.library.language import Text, joined, verbatim
from horse.library.model.board import describe
from horse.library.model.square import Square
from horse.trainer.play.coached_game import Play
from horse.trainer.play.game import TourGame
from horse.trainer.play.messages import GOALS, coach_says, how_it_was_won
from horse.trainer.shell import styles, words
from horse.trainer.shell.canvas import Canvas
from horse.trainer.widgets import ladder_words
from horse.trainer.widgets.board_view import BoardView
from horse.trainer.widgets.figures import clock
from horse.trainer.widgets.move_list import draw_move_list
from horse.trainer.widgets.page import Page
from horse.trainer.widgets.panel import Figure

_FROM = Text("from {square}", "с {square}")
_WON = Text("Tour complete!", "Обход готов!")
_YOUR_BEST = Text("{time}, your best", "{time}, ваш рекорд")
_STARTS = Text("Starts unaided", "Стартов без подсказок")
_MOVED_BY, _AUTO = Text("Mode", "Режим"), Text("AUTO", "АВТ")
_MESSAGE_ROWS = 10


def draw_drawn_page(
    canvas: Canvas, play: Play, typed: str, best_times: dict[Square, float]
) -> BoardView:
    """Draw all but the board, and return the board's view. A won game shows the `best_times`."""
    game, done, total = play.game, len(play.game.path), len(play.game.board)
    page = Page(canvas, game.board, game.task.title or words.I_AM_THE_HORSE, _context(game))
    panel = page.panel
    panel.typed(typed)
    if game.won:
        panel.progress(_WON, done, total)
        panel.figures(_figures_of_a_win(game, best_times))
    else:
        panel.progress(words.MOVE_OF.format(number=done, total=total), done, total)
        canvas.on_click(panel.rest._replace(height=1), play.coaching.climb)
        panel.figures(_figures_in_play(play))
    panel.take()
    if panel.rest.height > 2 * _MESSAGE_ROWS:
        moves = panel.take_from_the_foot(panel.rest.height - _MESSAGE_ROWS)
        draw_move_list(canvas, moves, game.path, styles.FAINT)
    panel.paragraphs(how_it_was_won(game) if game.won else coach_says(play))
    return page.view


def _context(game: TourGame) -> Text:
    board, goal = game.board, game.task.goal
    parts = [verbatim(f"{board.width}x{board.height}") if game.task.title else describe(board)]
    if goal.closed:
        parts.append(GOALS[goal.symmetric])
    if game.path:
        parts.append(_FROM.format(square=game.path[0]))
    return joined(parts, ", ")


def _figures_in_play(play: Play) -> list[Figure]:
    figures: list[Figure] = [
        (ladder_words.HINTS, ladder_words.name_of(play.coaching.rung)),
        (words.TIME, clock(play.seconds if play.game.path else 0)),
    ]
    return [*figures, (_MOVED_BY, _AUTO)] if play.auto else figures


def _figures_of_a_win(game: TourGame, best_times: dict[Square, float]) -> list[Figure]:
    time = clock(game.tally.seconds)
    is_record = game.tally.aid == "none" and time == clock(best_times.get(game.path[0], -1))
    figures: list[Figure] = [(words.TIME, _YOUR_BEST.format(time=time) if is_record else time)]
    if best_times and not game.task.title:
        figures.append((_STARTS, words.OUT_OF.format(done=len(best_times), total=len(game.board))))
    return figures
