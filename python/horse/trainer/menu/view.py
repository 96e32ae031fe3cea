"""The menu's entries, as they are drawn."""

from __future__ import annotations

import functools
from collections.abc import Callable

from horse.library.language import Text
from horse.trainer.shell import classic_styles, words
from horse.trainer.shell.canvas import CLASSIC, Box, Canvas

MENU_ENTRIES = {
    "F1": words.HELP,
    "F2": words.I_AM_THE_HORSE,
    "F3": words.LAME_MARE,
    "F4": words.JET_HORSE,
    "F5": Text("View the completed path", "Посмотреть пройденный путь"),
    "F6": Text("Write the trajectory to a file", "Записать траекторию в файл"),
    "F10": Text("Quit", "Завершение работы"),
}
_MENU_NOTES = {
    "F1": Text(
        "The puzzle, the rule that solves it, and every key", "Задача, её решение и все клавиши"
    ),
    "F2": Text("Play it yourself, with a coach", "Обойдите доску сами, с тренером"),
    "F3": Text("Watch the search step by step", "Поиск обхода шаг за шагом"),
    "F4": Text("Run the search from every square", "Поиск с каждой клетки доски"),
    "F5": Text("List the last path, and replay it", "Последний путь: список клеток и повтор"),
    "F6": Text(
        "Save the last path as text or a picture", "Сохранить последний путь: текст или рисунок"
    ),
    "F10": Text("Leave the trainer", "Выйти из тренажёра"),
}
_NICKNAMED = ("F2", "F3", "F4")
_PICK = Text("Take your pick:", "Выбирайте:")
_TAGLINE = Text("A knight must visit every square once", "Обойдите конём всю доску")


def draw_menu(canvas: Canvas, chosen: str, press: Callable[[str], object]) -> Box:
    """Draw the title and the entries, and return the room under them.

    A tall page has a note under each entry. Any other has one under the chosen entry, and under
    those whose names don't say what they are.
    """
    is_tall = canvas.height > CLASSIC.height
    title = canvas.text(16, 3, words.TITLE, classic_styles.HEADING)
    canvas.text(title.right + 3, 3, _TAGLINE, classic_styles.FAINT)
    canvas.text(16, 5, _PICK)
    for position, (key, name) in enumerate(MENU_ENTRIES.items()):
        box = Box(20, 7 + (4 if is_tall else 2) * position, 40)
        style = classic_styles.SELECTED if key == chosen else classic_styles.TEXT
        canvas.fill(box, style)
        canvas.text(21, box.row, name, style)
        canvas.text(54, box.row, f"- {key}", style)
        canvas.on_click(box, functools.partial(press, key))
        if is_tall or key == chosen or key in _NICKNAMED:
            canvas.text(23, box.row + 1, _MENU_NOTES[key], classic_styles.REMARK)
    return Box(2, box.row + (5 if is_tall else 3), canvas.width - 2, 2)
