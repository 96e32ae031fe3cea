"""The words around a clue puzzle's board: its title, and the panel."""

from __future__ import annotations

import itertools

from horse.library.clue_puzzles.levels import LEVELS
from horse.library.language import Text, verbatim
from horse.library.model.board import describe
from horse.library.model.built_in_boards import BUILT_IN_TASKS
from horse.library.solving.reasons import in_full
from horse.trainer.clue_puzzles.game import ClueGame
from horse.trainer.clue_puzzles.pen_and_hints import CluePlay
from horse.trainer.clue_puzzles.sheet import Sheet
from horse.trainer.clue_puzzles.tools import Tool, Toolbox
from horse.trainer.shell import styles, words
from horse.trainer.widgets.figures import clock, credit
from horse.trainer.widgets.panel import Figure, Panel, Paragraph

_DAILY = Text("Puzzle of {day}", "Задача на {day:%d.%m.%Y}")
_MADE = verbatim("{board}, {level}")
_YOURS = Text("Your puzzle", "Ваша задача")
_PLACED = Text("{placed} of {total} placed", "Чисел: {placed} из {total}")
_RULES = Text(
    "Fill in the missing numbers: each is a {piece.genitive} move from the one before.",
    "Расставьте недостающие числа: от каждого к следующему ведёт ход {piece.genitive}.",
)
_NEXT = Text("From {pen}, place {number}.", "Рядом с {pen} ставим {number}.")
_HOW = Text(
    "Click a green square to put it there, or another number to go on from there.",
    "Щёлкните по зелёной клетке, чтобы поставить его, или выберите другое число.",
)
_PENCIL = Text(
    "Pencil in each square where {number} may be. Pick it again to rub the mark out, or with "
    "the pen to ink it.",
    "Отметьте клетки, где может стоять {number}. Повторный выбор стирает пометку, а ручка её "
    "обводит.",
)
_LINK_FROM = Text(
    "Pick two squares that the tour must join. Do it again to rub the link out.",
    "Выберите две клетки, которые обход должен связать. Повтор стирает связь.",
)
_LINK_TO = Text("Now pick the link's other end.", "Теперь выберите второй конец связи.")
_TRIAL_BEGUN = Text(
    "Trial: write what you like, then keep it or throw it all away.",
    "Проба: пишите что угодно, а потом оставьте всё или отбросьте.",
)
_SUPPOSING = Text("Trial: if {number} were on {square}", "Проба: пусть {number} стоит на {square}")
_ON = Text("On {square}", "На {square}")
_LABEL_COLUMNS, _NUMBER_COLUMNS = 8, 4
_MISSING = Text("Missing: {gaps}", "Осталось: {gaps}")
_WRONG = Text(
    "{number} on {square} is wrong: with it, the numbers can't be finished.",
    "{number} на {square} — ошибка: с ним обход не закончить.",
)
_SOME_WRONG = Text("Mistakes, marked X: {numbers}.", "Ошибки отмечены крестиком: {numbers}.")
_ALL_RIGHT = Text("No mistakes so far.", "Пока всё верно.")
_NUMBERS_RIGHT = Text(
    "Your numbers are right. Marks and links are not checked.",
    "Числа стоят верно. Пометки и связи не проверяются.",
)
_SOLVED = Text("Solved!", "Решено!")
_SEED = Text("seed {seed}", "вариант {seed}")


def title_of(game: ClueGame) -> Text:
    if not (origin := game.origin):
        return _YOURS
    if origin.day:
        return _DAILY.format(day=origin.day)
    shapes = (
        it.title for it in BUILT_IN_TASKS.values() if it.board == game.board and it.board.holes
    )
    size = next(shapes, None) or describe(game.board)
    return _MADE.format(board=size, level=LEVELS[origin.level])


def context_of(game: ClueGame) -> Text | str:
    if not (origin := game.origin):
        return describe(game.board)
    return LEVELS[origin.level] if origin.is_daily else _SEED.format(seed=origin.seed)


def draw_clue_panel(panel: Panel, tools: Toolbox) -> None:
    play, game = tools.play, tools.play.game
    placed, total = len(game.placed), len(game.board)
    panel.progress(
        _SOLVED if game.won else _PLACED.format(placed=placed, total=total), placed, total
    )
    panel.figures([(words.TIME, clock(play.seconds)), *_marks_under_the_cursor(play, panel)])
    panel.take()
    if game.won:
        panel.paragraph(credit(game.tally))
    else:
        panel.paragraphs(_coach_says(play) or _about_the_work(tools))


def _marks_under_the_cursor(play: CluePlay, panel: Panel) -> list[Figure]:
    """List the marks of a square that may have no room for them all."""
    square, most = play.cursor.square, (panel.rest.width - _LABEL_COLUMNS) // _NUMBER_COLUMNS
    numbers = play.game.sheet.pencilled_on(square)
    if len(numbers) < 2:
        return []
    listed = " ".join(map(str, numbers[:most])) + ("+" if len(numbers) > most else "")
    return [(_ON.format(square=square), listed)]


def _coach_says(play: CluePlay) -> list[Paragraph]:
    advice = play.advice
    if advice.reason:
        return [(in_full(advice.reason), styles.WARNING)]
    if hint := play.hint:
        return [(hint.text, styles.BODY)]
    if play.request and advice.ready:
        sheet = play.game.sheet
        all_right = _NUMBERS_RIGHT if sheet.marks or sheet.links else _ALL_RIGHT
        return [(_mistakes(play), styles.WARNING) if advice.wrong else (all_right, styles.BODY)]
    return []


def _about_the_work(tools: Toolbox) -> list[Paragraph]:
    play, game = tools.play, tools.play.game
    missing = _MISSING.format(gaps=_gaps(game)), styles.FAINT
    trial = _about_the_trial(game.sheet)
    if tools.tool == Tool.LINK:
        return [*trial, (_LINK_TO if tools.link_start else _LINK_FROM, styles.ACCENT), missing]
    if tools.tool == Tool.PENCIL:
        return [*trial, (_PENCIL.format(number=tools.pencil_number), styles.ACCENT), missing]
    next_number: list[Paragraph] = []
    if play.pen:
        next_number = [(_NEXT.format(pen=play.pen, number=play.next_number), styles.ACCENT)]
    if not game.history.steps:
        return [
            (_RULES.format(piece=game.board.piece), styles.BODY),
            *next_number,
            (_HOW, styles.FAINT),
        ]
    return [*trial, *next_number, missing]


def _about_the_trial(sheet: Sheet) -> list[Paragraph]:
    if not sheet.before_trial:
        return []
    text = _SUPPOSING.format(**sheet.supposed._asdict()) if sheet.supposed else _TRIAL_BEGUN
    return [(text, styles.TITLE)]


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
