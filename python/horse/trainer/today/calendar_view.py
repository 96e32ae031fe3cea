"""A month of days, drawn as a board, with the parts that are done on each."""

from __future__ import annotations

import calendar
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from horse.library.language import Text
from horse.trainer.days.parts import PART_COUNT
from horse.trainer.shell import styles
from horse.trainer.shell.canvas import Box, Canvas, Size
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.square_text import laid_out

_MONTHS = Text(
    "January February March April May June July August September October November December",
    "Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь",
)
_MONTHS_IN_A_DATE = Text(
    _MONTHS.en,
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
)
_WEEKDAYS = Text("Mon Tue Wed Thu Fri Sat Sun", "пн вт ср чт пт сб вс")
_DAY = Text("{day} {month} {year}", "{day} {month} {year}")
_MONTH = Text("{month} {year}", "{month} {year}")
_WEEK, _MOST_WEEKS, _HEADING_ROWS = 7, 6, 3


def named_day(day: date) -> Text:
    return _DAY.format(day=day.day, month=_word(_MONTHS_IN_A_DATE, day.month - 1), year=day.year)


def month_of(day: date) -> tuple[date, date]:
    """Return the month's first day and its last."""
    return day.replace(day=1), day.replace(day=calendar.monthrange(day.year, day.month)[1])


def draw_calendar(
    canvas: Canvas,
    area: Box,
    days: tuple[date, date],
    parts_done: Mapping[date, int],
    choose: Callable[[int], object],
) -> None:
    """Draw the chosen day's month. `days` are that and today; `choose` takes a day's ordinal."""
    chosen, today = days
    (first, last), weeks = month_of(chosen), area.height - _HEADING_ROWS
    cell = Size((area.width - 1) // _WEEK, weeks // _MOST_WEEKS)
    top = Box(area.column + 1, area.row, _WEEK * cell.width)

    month = _MONTH.format(month=_word(_MONTHS, chosen.month - 1), year=chosen.year)
    canvas.centred(top, month, styles.TITLE)
    earlier = canvas.text(top.column, top.row, " < ", styles.BAR)
    canvas.on_click(earlier, partial(choose, first.toordinal() - 1))
    if last < today:
        later = canvas.right(top.right, top.row, " > ", styles.BAR)
        canvas.on_click(later, partial(choose, last.toordinal() + 1))
    for weekday in range(_WEEK):
        place = Box(top.column + weekday * cell.width, top.row + _HEADING_ROWS - 1, cell.width)
        canvas.centred(place, _word(_WEEKDAYS, weekday), styles.FAINT)

    for number in range(1, last.day + 1):
        day, (week, weekday) = (
            first.replace(day=number),
            divmod(first.weekday() + number - 1, _WEEK),
        )
        corner = top.column + weekday * cell.width, top.row + _HEADING_ROWS + week * cell.height
        done = parts_done.get(day, 0)
        label = f"[{number}]" if day == chosen else str(number)
        parts = "■" * done + "□" * (PART_COUNT - done) if done else ""
        style = styles.SQUARES[_role_of(day, chosen, done)][(week + weekday) % 2]
        rows, _ = laid_out((label, parts), cell, in_corner=False)
        canvas.block(*corner, rows, styles.FAINT if day > today and not done else style)
        canvas.on_click(Box(*corner, *cell), partial(choose, day.toordinal()))


def _role_of(day: date, chosen: date, parts_done: int) -> Role:
    if day == chosen:
        return Role.FROM
    return Role.VISITED if parts_done else Role.FREE


def _word(words: Text, position: int) -> Text:
    return Text(words.en.split()[position], words.ru.split()[position])
