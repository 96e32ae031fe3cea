"""The text screens: the menu, the help, the path and the file prompt."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from pathlib import Path

from horse.library.board import describe
from horse.library.language import Language, Text
from horse.library.square import dashed, is_knight_move
from horse.library.writing import formats
from horse.trainer import styles
from horse.trainer.canvas import Box, Canvas, tail
from horse.trainer.state.files import Saving
from horse.trainer.state.session import MadePath
from horse.trainer.widgets.common import draw_editor, draw_progress

MENU_ENTRIES = {
    "F1": Text("Help", "Помощь"),
    "F2": Text("I am the horse", "Я - и есть конь"),
    "F3": Text("The lame mare", "Хромая кобыла"),
    "F4": Text("Jet horse", "Реактивный конь"),
    "F5": Text("View the completed path", "Посмотреть пройденный путь"),
    "F6": Text("Write the trajectory to a file", "Записать траекторию в файл"),
    "F10": Text("Quit", "Завершение работы"),
}
_MENU_NOTES = {
    "F1": Text(
        "The puzzle, the rule that solves it, and every key", "Задача, её решение и все клавиши"
    ),
    "F2": Text("Play it yourself, with a coach", "Обойдите доску сами, с подсказками тренера"),
    "F3": Text("Watch the search step by step", "Поиск шаг за шагом, с тупиками и откатами"),
    "F4": Text("Run the search from every square", "Поиск с каждой клетки доски"),
    "F5": Text("List the last path, and replay it", "Последний путь: список клеток и повтор"),
    "F6": Text(
        "Save the last path as text or a picture", "Сохранить последний путь: текст или рисунок"
    ),
    "F10": Text("Leave the trainer", "Выйти из тренажёра"),
}
_PICK = Text("Take your pick:", "Выбирайте:")
_PRESS = Text("Press a key...", "Нажмите клавишу...")

HELP_ROWS = 22
_HELP_FILES = {"en": "help.txt", "ru": "help.ru.txt"}

_PATH_ROWS = _PATH_COLUMNS = 8
_PATH_HEADING = Text("The path that the horse took:", "Путь, который прошёл конь:")
_NO_PATH = Text(
    "There is no path yet. Make one: play with F2, watch a search with F3 or F4, or open a file "
    "with F8.",
    "Пути пока нет. Сыграйте сами (F2), запустите поиск (F3 или F4) или откройте файл (F8).",
)
_ON_BOARD = Text("{origin}, board {board}", "{origin}, доска {board}")
_CLOSED_TOUR = Text(
    "A closed tour of {n:square|squares}", "Замкнутый обход, {n:клетка|клетки|клеток}"
)
_OPEN_TOUR = Text(
    "An open tour of {n:square|squares}", "Незамкнутый обход, {n:клетка|клетки|клеток}"
)
_UNFINISHED = Text("Unfinished: {n} of {total} squares", "Не закончен: {n} из {total}")
_SHOWN = Text("; moves {first}-{last} are shown", "; показаны ходы {first}-{last}")

_SAVE_TITLE = Text("Writing the trajectory to a file", "Запись траектории в файл")
_GATHERING = Text("Gathering the path...", "Собираем путь...")
_FILE_NAME = Text("File name:", "Имя файла:")
_FORMATS = Text(
    "The extension picks the format: {extensions}. Any other name gives a plain track file.",
    "Формат зависит от расширения: {extensions}. С любым другим именем получится текст (track).",
)
_REPLACE = Text("That file exists. Replace it?", "Такой файл уже есть. Заменить?")
_SAVED = Text("Saved to", "Путь записан в файл")


def draw_menu(canvas: Canvas, chosen: str, press: Callable[[str], object]) -> None:
    canvas.text(16, 5, _PICK)
    for position, (key, title) in enumerate(MENU_ENTRIES.items()):
        box, style = (
            Box(20, 7 + 2 * position, 40),
            styles.SELECTED if key == chosen else styles.TEXT,
        )
        canvas.fill(box, style)
        canvas.text(21, box.row, title, style)
        canvas.text(54, box.row, f"- {key}", style)
        canvas.on_click(box, functools.partial(press, key))
    canvas.centred(canvas.whole_row(24), _MENU_NOTES[chosen], styles.REMARK)
    canvas.text(45, 22, _PRESS)


@functools.cache
def help_lines(language: Language) -> list[str]:
    return (Path(__file__).parents[2] / _HELP_FILES[language]).read_text("utf-8").splitlines()


def draw_help(canvas: Canvas, first: int) -> None:
    lines = help_lines(canvas.language)
    for row, line in enumerate(lines[first : first + HELP_ROWS], 2):
        canvas.text(4, row, line, styles.HEADING if line.startswith("=") else styles.TEXT)
    thumb = round(first / (len(lines) - HELP_ROWS) * (HELP_ROWS - 1))
    for row in range(HELP_ROWS):
        canvas.text(80, 2 + row, "█" if row == thumb else "│", styles.FAINT)


def draw_no_path(canvas: Canvas) -> None:
    canvas.paragraph(20, 12, 44, _NO_PATH, styles.HEADING)


def path_pages(path: MadePath | None) -> int:
    return math.ceil(len(path.squares) / (_PATH_ROWS * _PATH_COLUMNS)) if path else 1


def draw_path(canvas: Canvas, path: MadePath | None, page: int) -> None:
    canvas.text(27, 5, _PATH_HEADING, styles.HEADING)
    if not path:
        draw_no_path(canvas)
        return
    first = page * _PATH_ROWS * _PATH_COLUMNS
    shown = path.squares[first : first + _PATH_ROWS * _PATH_COLUMNS]
    for position, square in enumerate(shown):
        column, row = divmod(position, _PATH_ROWS)
        canvas.text(22 + 5 * column, 7 + 2 * row, dashed(square))
    canvas.centred(canvas.whole_row(3), _origin(path), styles.REMARK)
    kind = _kind(path)
    if path_pages(path) > 1:
        kind += _SHOWN.format(first=first + 1, last=first + len(shown))
    canvas.centred(canvas.whole_row(23), kind, styles.VALUE)


def draw_saving(canvas: Canvas, path: MadePath | None, saving: Saving | None) -> None:
    canvas.text(20, 2, _SAVE_TITLE, styles.HEADING)
    if not (path and saving):
        draw_no_path(canvas)
        return
    canvas.paragraph(20, 5, 58, _origin(path), styles.REMARK)
    canvas.text(20, 7, _kind(path), styles.REMARK)
    draw_progress(canvas, Box(20, 24, 54), saving.gathered, 1)
    if saving.saved_to:
        canvas.text(20, 12, _SAVED, styles.HEADING)
        place, width = tail(saving.saved_to, 7 * 76), 58 if len(saving.saved_to) <= 58 else 76
        for row, start in enumerate(range(0, len(place), width), 14):
            canvas.text(78 - width, row, place[start : start + width], styles.VALUE)
    elif saving.gathered < 1:
        canvas.text(20, 12, _GATHERING)
    else:
        column = canvas.text(20, 12, _FILE_NAME).right + 2
        draw_editor(canvas, Box(column, 12, 79 - column), saving.name, not saving.asks_to_replace)
        if problem := _REPLACE if saving.asks_to_replace else saving.failure:
            canvas.paragraph(20, 14, 58, problem, styles.ALARM)
        extensions = " ".join(f".{name}" for name in formats.BY_EXTENSION)
        canvas.paragraph(20, 18, 58, _FORMATS.format(extensions=extensions), styles.REMARK)


def _origin(path: MadePath) -> Text:
    return _ON_BOARD.format(origin=path.origin, board=describe(path.board))


def _kind(path: MadePath) -> Text:
    squares, total = path.squares, len(path.board)
    if len(squares) < total:
        return _UNFINISHED.format(n=len(squares), total=total)
    return (_CLOSED_TOUR if is_knight_move(squares[-1], squares[0]) else _OPEN_TOUR).format(n=total)
