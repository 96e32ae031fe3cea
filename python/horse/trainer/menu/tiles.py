"""The row under the menu's entries, with what a returning player came for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from horse.library.language import Text
from horse.trainer.days.parts import PART_COUNT
from horse.trainer.menu.standing import Standing
from horse.trainer.school.lessons import LESSON_COUNT
from horse.trainer.shell import classic_styles, words
from horse.trainer.shell.canvas import Box, Canvas

TILE_TITLES = {
    "C": Text("Continue", "Продолжить"),
    "D": words.TODAY,
    "S": words.SCHOOL,
    "P": words.PUZZLES,
}

_GAME = Text("{board}, move {number}", "{board}, ход {number}")
_NO_GAME = Text("no game in play", "начатых нет")
_DONE = Text("done, day {day}", "всё, день {day}")
_BEGUN = Text("{done} of {total}, day {day}", "{done} из {total}, день {day}")
_TO_DO = Text("to do, day {day}", "впереди день {day}")
_FIRST_DAY = Text("ten minutes", "десять минут")
_LESSON = Text("lesson {number} of {total}", "урок {number} из {total}")
_START_HERE = Text("new? start here", "начните отсюда")
_DRILLS = Text("drills, records", "тренировки")
_UNFINISHED = Text("{count} unfinished", "начато: {count}")
_ALL_KINDS = Text("numbers, shapes", "числа и фигуры")


def draw_tiles(
    canvas: Canvas, box: Box, standing: Standing, chosen: str, press: Callable[[str], object]
) -> None:
    notes = _notes(standing)
    width = box.width // len(TILE_TITLES)
    for position, (key, title) in enumerate(TILE_TITLES.items()):
        tile = Box(box.column + position * width, box.row, width, 2)
        styles = classic_styles.VALUE, classic_styles.HEADING, classic_styles.REMARK
        if key == chosen:
            styles = (classic_styles.SELECTED,) * 3
            canvas.fill(tile, classic_styles.SELECTED)
        key_style, title_style, note_style = styles
        canvas.text(tile.column + 1, tile.row, key, key_style)
        canvas.text(tile.column + 3, tile.row, title, title_style)
        canvas.paragraphs(Box(tile.column + 3, tile.bottom, width - 3), [(notes[key], note_style)])
        canvas.on_click(tile, partial(press, key))


def _notes(standing: Standing) -> dict[str, Text]:
    game, count = standing.game, standing.unfinished_puzzles
    continued = _NO_GAME
    if game:
        size = f"{game.board.width}x{game.board.height}"
        continued = _GAME.format(board=size, number=len(game.path))
    return {
        "C": continued,
        "D": _about_today(standing),
        "S": _about_the_school(standing),
        "P": _UNFINISHED.format(count=count) if count else _ALL_KINDS,
    }


def _about_today(standing: Standing) -> Text:
    run, done = standing.days.length, standing.parts_done
    if done:
        return (_DONE if done == PART_COUNT else _BEGUN).format(
            done=done, total=PART_COUNT, day=run
        )
    return _TO_DO.format(day=run + 1) if run else _FIRST_DAY


def _about_the_school(standing: Standing) -> Text:
    if standing.is_new:
        return _START_HERE
    if standing.next_lesson:
        return _LESSON.format(number=standing.next_lesson, total=LESSON_COUNT)
    return _DRILLS
