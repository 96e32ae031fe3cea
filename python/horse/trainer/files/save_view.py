"""What F6 shows: the name being typed, the formats, and where the file went."""

from __future__ import annotations

from functools import partial

from horse.library.language import Text
from horse.library.model.goal import ANY_TOUR
from horse.trainer.files.saving import EXTENSIONS, Saving
from horse.trainer.memory.made_path import MadePath
from horse.trainer.shell import classic_styles, styles
from horse.trainer.shell.canvas import Box, Canvas, tail
from horse.trainer.widgets.controls import draw_editor, draw_progress
from horse.trainer.widgets.path_words import draw_no_path, kind_of, origin_of

_SAVE_TITLE = Text("Writing the trajectory to a file", "Запись траектории в файл")
_GATHERING = Text("Gathering the path...", "Собираем путь...")
_FILE_NAME = Text("File name:", "Имя файла:")
_FORMAT = Text("Format:", "Формат:")
_FORMATS = {
    "txt": Text("The squares as plain text.", "Клетки обычным текстом."),
    "json": Text(
        "The board, the goal and the moves, as data.", "Доска, цель и ходы в виде данных."
    ),
    "csv": Text("A table for a spreadsheet.", "Таблица для Excel и подобных программ."),
    "svg": Text("A drawing with numbers, to print.", "Чертёж с номерами ходов, для печати."),
    "png": Text("A picture, with the lines of the path.", "Картинка с линиями пути."),
    "dot": Text("A graph for Graphviz.", "Граф для Graphviz."),
}
_OFFER = Text("Enter takes this name; or type another.", "Enter — взять это имя; или введите своё.")
_GOAL_NOT_SAVED = Text(" Only .json keeps the goal.", " Цель сохраняется только в .json.")
_REPLACE = Text("That file exists. Replace it?", "Такой файл уже есть. Заменить?")
_SAVED = Text("Saved to", "Путь записан в файл")


def draw_saving(canvas: Canvas, path: MadePath | None, saving: Saving | None) -> None:
    canvas.text(20, 2, _SAVE_TITLE, classic_styles.HEADING)
    if not (path and saving):
        draw_no_path(canvas)
        return
    canvas.paragraph(20, 5, 58, origin_of(path), classic_styles.REMARK)
    canvas.text(20, 7, kind_of(path), classic_styles.REMARK)
    draw_progress(canvas, Box(20, 24, 54), saving.gathered, 1)
    if saving.saved_to:
        _draw_saved_to(canvas, saving.saved_to)
    elif saving.gathered < 1:
        canvas.text(20, 12, _GATHERING)
    else:
        _draw_name(canvas, saving)
        _draw_formats(canvas, path, saving)


def _draw_saved_to(canvas: Canvas, file: str) -> None:
    """Draw the name of the saved file. A long one takes up to seven rows of the whole width."""
    canvas.text(20, 12, _SAVED, classic_styles.HEADING)
    shown, width = tail(file, 7 * 76), 58 if len(file) <= 58 else 76
    for row, start in enumerate(range(0, len(shown), width), 14):
        canvas.text(78 - width, row, shown[start : start + width], classic_styles.VALUE)


def _draw_name(canvas: Canvas, saving: Saving) -> None:
    column = canvas.text(20, 12, _FILE_NAME).right + 2
    if saving.name.text:
        draw_editor(
            canvas,
            Box(column, 12, 79 - column),
            saving.name,
            classic_styles.VALUE,
            not saving.asks_to_replace,
        )
    else:
        canvas.on_click(
            canvas.text(column, 12, saving.offered, classic_styles.SELECTED), saving.submit
        )
        canvas.text(20, 13, _OFFER, classic_styles.FAINT)
    if problem := _REPLACE if saving.asks_to_replace else saving.failure:
        canvas.paragraph(20, 14, 58, problem, styles.ALARM)


def _draw_formats(canvas: Canvas, path: MadePath, saving: Saving) -> None:
    column = canvas.text(20, 18, _FORMAT).right + 2
    for extension in EXTENSIONS:
        style = classic_styles.SELECTED if extension == saving.extension else classic_styles.VALUE
        box = canvas.text(column, 18, f" .{extension} ", style)
        canvas.on_click(box, partial(saving.choose_extension, extension))
        column = box.right + 2
    loses_goal = path.goal != ANY_TOUR and not path.complete and saving.extension != "json"
    remark = _FORMATS[saving.extension] + (_GOAL_NOT_SAVED if loses_goal else "")
    canvas.paragraph(20, 19, 58, remark, classic_styles.REMARK)
