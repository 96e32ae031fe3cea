"""A clue puzzle's board and side panel."""

from __future__ import annotations

import itertools

from horse.library.clue_puzzles.deductions import Deduction
from horse.library.clue_puzzles.levels import LEVELS
from horse.library.language import Text, verbatim
from horse.library.model.board import describe
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.model.square import Square
from horse.library.solving.reasons import in_full
from horse.trainer.clue_puzzles.game import ClueGame
from horse.trainer.clue_puzzles.pen_and_hints import CluePlay
from horse.trainer.shell import styles, words
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell, Diagram, Stroke
from horse.trainer.widgets.figures import clock, credit
from horse.trainer.widgets.panel import Panel, Paragraph
from horse.trainer.widgets.path_diagram import path_diagram

_DAILY = Text("Puzzle of {year}-{month}-{day}", "Задача на {day}.{month}.{year}")
_MADE = Text("{board}, {level}", "{board}, {level}")
_YOURS = Text("Your puzzle", "Ваша задача")
_PLACED = Text("{placed} of {total} placed", "Чисел: {placed} из {total}")
_RULES = Text(
    "Fill in the missing numbers: each is a knight's move from the one before.",
    "Расставьте недостающие числа: от каждого к следующему ведёт ход коня.",
)
_NEXT = Text("From {pen}, place {number}.", "От {pen} ставим {number}.")
_HOW = Text(
    "Click a green square to put it there, or another number to lead on from.",
    "Щёлкните по зелёной клетке, чтобы поставить его, или выберите другое число.",
)
_MISSING = Text("Missing: {gaps}", "Осталось: {gaps}")
_WRONG = Text(
    "{number} on {square} is wrong: with it, the numbers can't be finished.",
    "{number} на {square} — ошибка: с ним обход не закончить.",
)
_SOME_WRONG = Text("Mistakes, marked X: {numbers}.", "Ошибки отмечены крестиком: {numbers}.")
_ALL_RIGHT = Text("No mistakes so far.", "Пока всё верно.")
_SOLVED = Text("Solved!", "Решено!")
_SEED = Text("seed {seed}", "вариант {seed}")


def title_of(game: ClueGame) -> Text:
    if not (origin := game.origin):
        return _YOURS
    if origin.is_daily:
        digits = str(origin.seed)
        return _DAILY.format(year=digits[:4], month=digits[4:6], day=digits[6:])
    shapes = (
        it.title for it in BUILT_IN_TASKS.values() if it.board == game.board and it.board.holes
    )
    size = next(shapes, None) or describe(game.board)
    return _MADE.format(board=size, level=LEVELS[origin.level])


def context_of(game: ClueGame) -> Text | str:
    if not (origin := game.origin):
        return describe(game.board)
    return LEVELS[origin.level] if origin.is_daily else _SEED.format(seed=origin.seed)


def clue_diagram(game: ClueGame, has_lines: bool = False) -> Diagram:
    """Return the puzzle's numbers. Given ones and the player's own differ by their ink."""
    if tour := game.tour:
        return path_diagram(game.board, tour, is_numbered=has_lines)
    diagram, placed = Diagram(), game.placed
    for number, square in placed.items():
        role = Role.GIVEN if number in game.clues else Role.PLACED
        diagram.cells[square] = Cell(role, [[str(number)]])
        if has_lines and number + 1 in placed:
            diagram.strokes.append(Stroke(square, placed[number + 1], styles.path_colour(0)))
    return diagram


def marks_of(play: CluePlay) -> dict[Square, Cell]:
    """Mark what a hint or a check rests on, or else the pen and its moves."""
    game, advice = play.game, play.advice
    if hint := play.hint:
        return _evidence(game, hint)
    if play.request and advice.ready and advice.wrong:
        wrong = advice.wrong if play.request == "check" else advice.wrong[:1]
        return {game.placed[n]: Cell(Role.WRONG, [[str(n), "X"], [f"{n}X"], ["X"]]) for n in wrong}
    if not play.pen:
        return {}
    pen, taken = game.placed[play.pen], set(game.placed.values())
    marks = {it: Cell(Role.GO, [["*"]]) for it in game.board.moves(pen) if it not in taken}
    return marks | {pen: Cell(Role.FROM, [[str(play.pen)]])}


def _evidence(game: ClueGame, hint: Deduction) -> dict[Square, Cell]:
    marks = {it: Cell(Role.ABOUT, [[str(game.number_on(it) or it)]]) for it in hint.squares}
    anchors = (number for number in hint.anchors + hint.blocked if number in game.placed)
    marks |= {game.placed[it]: Cell(Role.FROM, [[str(it)]]) for it in anchors}
    marks |= {it: Cell(Role.WRONG, [[f"{number}?"], ["?"]]) for number, it in hint.supposed}
    return marks | {hint.square: Cell(Role.BEST, [[f"{hint.number}!"], ["!"]])}


def draw_clue_panel(panel: Panel, play: CluePlay, typed: str) -> None:
    game, placed, total = play.game, len(play.game.placed), len(play.game.board)
    panel.typed(typed)
    if game.won:
        panel.progress(_SOLVED, placed, total)
        panel.figures([(words.TIME, clock(game.tally.seconds))])
        panel.take()
        panel.paragraph(credit(game.tally))
    else:
        panel.progress(_PLACED.format(placed=placed, total=total), placed, total)
        panel.paragraphs(_messages(play))


def _messages(play: CluePlay) -> list[Paragraph]:
    game, advice, plain = play.game, play.advice, styles.BODY
    if advice.reason:
        return [(in_full(advice.reason), styles.WARNING)]
    if hint := play.hint:
        return [(hint.text, plain)]
    if play.request and advice.ready:
        return [(_mistakes(play), styles.WARNING) if advice.wrong else (_ALL_RIGHT, plain)]

    next_number: list[Paragraph] = []
    if play.pen:
        next_number = [(_NEXT.format(pen=play.pen, number=play.next_number), styles.ACCENT)]
    if not game.history.steps:
        return [(_RULES, plain), *next_number, (_HOW, styles.FAINT)]
    return [*next_number, (_MISSING.format(gaps=_gaps(game)), styles.FAINT)]


def _mistakes(play: CluePlay) -> Text:
    """Name the oldest wrong number for a hint, and all of them for a check."""
    wrong = play.advice.wrong
    if play.request == "hint":
        return _WRONG.format(number=wrong[0], square=play.game.placed[wrong[0]])
    return _SOME_WRONG.format(numbers=", ".join(map(str, sorted(wrong))))


def _gaps(game: ClueGame) -> Text:
    """List the missing numbers, such as `2-5 9 14-20`."""
    groups = itertools.groupby(range(1, len(game.board) + 1), game.is_missing)
    gaps = (list(group) for is_missing, group in groups if is_missing)
    return verbatim(" ".join(f"{gap[0]}-{gap[-1]}" if gap[1:] else str(gap[0]) for gap in gaps))
