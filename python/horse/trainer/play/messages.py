"""What the coach says beside the board, in both of F2's views."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.solving.reasons import Reason, in_brief, named
from horse.trainer.memory.settings import Hints
from horse.trainer.play.coached_game import Play
from horse.trainer.play.diagram import is_riddle, may_have_no_tour
from horse.trainer.play.game import TourGame
from horse.trainer.shell import styles, words
from horse.trainer.widgets.figures import credit
from horse.trainer.widgets.panel import Paragraph

_BEGIN = Text(
    "Pick a square to start on: click it, or type its name and Enter.",
    "Выберите первую клетку: щёлкните по ней или введите её имя и нажмите Enter.",
)
GOALS = {
    None: Text("closed tour", "замкнуть"),
    "half": Text("half turn", "симм. 180°"),
    "quarter": Text("quarter turn", "симм. 90°"),
}
_IMAGES = Text(
    "The turn takes move 1 to ~1, and so on. Your tour must make those moves too.",
    "Поворот переводит ход 1 в ~1 и так далее. Эти ходы тоже придётся сделать.",
)
_POSSIBLE = Text("A tour is still possible.", "Обход ещё возможен.")
_BEST = Text("Best move: {squares} ({onward})", "Лучший ход: {squares} ({onward})")
_TIED = Text("Best moves: {squares} ({onward})", "Лучшие ходы: {squares} ({onward})")
_BY_SHAPES = Text("By the shapes: {squares}", "По ромбам и квадратам: {squares}")
_PIVOT = Text(
    "Euler's turn: pick a square with an arrow. The path after it turns round; → is its new end.",
    "Разворот Эйлера: выберите клетку со стрелкой. Путь после неё развернётся; → — новый конец.",
)
_COUNTS = Text("In brackets: the moves on from there.", "В скобках — сколько оттуда ходов.")
_TOURS = Text("After =: the tours that a move leaves.", "После «=» — сколько останется обходов.")
_OR_NONE = Text('If you think it has no tour, press "-".', "Думаете, обхода нет? Нажмите «-».")
_GOOD_START = Text("A tour starts on {square}.", "Можно начать с {square}.")
_AUTO_WAITS = Text(
    "Pick a square, and the {piece.figure} goes on by itself.",
    "Выберите клетку, дальше {piece.name} пойдёт без вас.",
)
_AUTO_RETREATS = Text("Taking back the lost moves...", "Отменяю ошибочные ходы...")
_DEAD_END = Text("Dead end!", "Тупик!")
_TAKE_BACK = Text(
    "Take moves back yourself, or ask the coach.", "Вернитесь назад сами или спросите тренера."
)
_LOST = Text("Move {number} ({square}) lost the tour.", "Ход {number} ({square}) погубил обход.")
_NEVER_POSSIBLE = Text("This board has no tour.", "На этой доске обхода нет.")
_NEVER_CLOSED = Text("This board has no closed tour.", "На этой доске замкнутого обхода нет.")
_NEVER_SYMMETRIC = Text("This board has no such tour.", "На этой доске такого обхода нет.")
_NOW = Text("Now: ", "Сейчас: ")
_SEE_WHY = Text("Can you see why?", "Догадаетесь, почему?")
_WON = Text("* Tour complete! *", "* Обход готов! *")
_CLOSED = Text("It is closed: one more jump leads home.", "Он замкнут: ещё прыжок, и вы дома.")
_SYMMETRIC = Text("It is closed, and symmetric.", "Он замкнут и симметричен.")
_OPEN = Text("It is open: no jump leads home.", "Он не замкнут: на старт не вернуться.")


def coach_says(play: Play) -> list[Paragraph]:
    game = play.game
    if game.won:
        return [(_WON, styles.ACCENT), *how_it_was_won(game)]
    if play.is_turning:
        return [(_PIVOT, styles.ACCENT)]
    if play.advice.reason and play.shows_verdict:
        why = _AUTO_RETREATS if play.running else _why_lost(play, play.advice.reason)
        return [(_loss(play), styles.WARNING), (why, styles.BODY)]
    if play.is_stuck:
        return [(_DEAD_END, styles.WARNING), (_TAKE_BACK, styles.BODY)]
    remarks = _remarks_in_play(play) if game.path else _remarks_at_the_start(play)
    return [(remark, styles.BODY) for remark in remarks]


def how_it_was_won(game: TourGame) -> list[Paragraph]:
    return [(_kind_of_tour(game), styles.BODY), (credit(game.tally), styles.BODY)]


def _kind_of_tour(game: TourGame) -> Text:
    if game.task.goal.symmetric:
        return _SYMMETRIC
    return _CLOSED if game.closed else _OPEN


def _why_lost(play: Play, reason: Reason) -> Text:
    """Say why the tour is lost, with "now" if that is no longer the reason that lost it."""
    why, loss = _SEE_WHY if is_riddle(play) else in_brief(reason), play.advice.loss
    if loss and loss.path and loss.reason != reason:
        return _NOW + words.in_mid_sentence(why)
    return why


def _remarks_at_the_start(play: Play) -> list[Text]:
    is_hinted = play.best and play.was_asked
    remarks = [_GOOD_START.format(square=play.best[0]) if is_hinted else _BEGIN]
    if play.auto and not play.running:
        remarks.append(_AUTO_WAITS.format(piece=play.game.board.piece))
    elif may_have_no_tour(play.game.task):
        remarks.append(_OR_NONE)
    return remarks


def _remarks_in_play(play: Play) -> list[Text]:
    remarks = []
    if play.advice.tour and play.shows_verdict:
        remarks.append(_POSSIBLE)
    if play.best and play.hints >= Hints.BEST and not play.running:
        remarks.append(_best_moves(play))
    if tip := _tip(play):
        remarks.append(tip)
    return remarks


def _best_moves(play: Play) -> Text:
    best = play.best
    text = _TIED if len(best) > 1 else _BEST
    if play.goes_by_shapes:
        text = _BY_SHAPES
    return text.format(squares=named(best), onward=play.advice.onward[best[0]])


def _tip(play: Play) -> Text | None:
    """Return one sentence on how to go on, or on what the board's marks mean, if any is due."""
    if play.auto and not play.running:
        return _AUTO_WAITS.format(piece=play.game.board.piece)
    if play.game.task.goal.symmetric and len(play.game.path) < 3:
        return _IMAGES
    if play.hints == Hints.FULL and any(play.advice.tours.values()):
        return _TOURS
    if play.hints >= Hints.COUNTS and len(play.game.path) < 3:
        return _COUNTS
    return None


def _loss(play: Play) -> Text:
    """Say which move lost the tour, or that the board never had one."""
    game, number = play.game, play.advice.losing_move
    if number is None:
        text = words.THINKING
    elif number == 0 and game.task.goal.symmetric:
        text = _NEVER_SYMMETRIC
    elif number == 0:
        text = _NEVER_CLOSED if game.task.goal.closed else _NEVER_POSSIBLE
    else:
        text = _LOST.format(number=number, square=game.path[number - 1])
    return _DEAD_END + " " + text if play.is_stuck else text
