"""A month of days, drawn as a board, with the parts that are done on each."""

from __future__ import annotations

import calendar
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from horse.library.language import Text, verbatim
from horse.trainer.days.parts import PART_COUNT
from horse.trainer.memory import wall_clock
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
_DAY = verbatim("{day} {month} {year}")
_WEEK, _MOST_WEEKS, _HEADING_ROWS = 7, 6, 3


def named_day(day: date) -> Text:
    return _DAY.format(day=day.day, month=_word(_MONTHS_IN_A_DATE, day.month - 1), year=day.year)


def month_of(day: date) -> tuple[date, date]:
    """Return the month's first day and its last."""
    return day.replace(day=1), day.replace(day=calendar.monthrange(day.year, day.month)[1])


def draw_calendar(
    canvas: Canvas,
    area: Box,
    chosen: date,
    parts_done: Mapping[date, int],
    choose: Callable[[int], object],
) -> None:
    """Draw the chosen day's month. A click gives `choose` the ordinal of a day."""
    rows_for_weeks = area.height - _HEADING_ROWS
    cell = Size((area.width - 1) // _WEEK, rows_for_weeks // _MOST_WEEKS)
    heading = Box(area.column + 1, area.row, _WEEK * cell.width)
    _draw_heading(canvas, heading, chosen, choose)

    today = wall_clock.today()
    for week, numbers in enumerate(
        calendar.Calendar().monthdayscalendar(chosen.year, chosen.month)
    ):
        row = heading.row + _HEADING_ROWS + week * cell.height
        for weekday, number in enumerate(numbers):
            if number == 0:  # a day of another month
                continue
            day, column = chosen.replace(day=number), heading.column + weekday * cell.width
            done = parts_done.get(day, 0)
            label = f"[{number}]" if day == chosen else str(number)
            parts = "■" * done + "□" * (PART_COUNT - done) if done else ""
            style = styles.SQUARES[_role_of(day, chosen, done)][(week + weekday) % 2]
            is_to_come = day > today and not done
            rows, _ = laid_out((label, parts), cell, in_corner=False)
            canvas.block(column, row, rows, styles.FAINT if is_to_come else style)
            canvas.on_click(Box(column, row, *cell), partial(choose, day.toordinal()))


def _draw_heading(canvas: Canvas, row: Box, chosen: date, choose: Callable[[int], object]) -> None:
    """Draw the month's name between the ways to other months, and under it the weekdays."""
    first, last = month_of(chosen)
    canvas.centred(row, _word(_MONTHS, chosen.month - 1) + f" {chosen.year}", styles.TITLE)
    earlier = canvas.text(row.column, row.row, " < ", styles.BAR)
    canvas.on_click(earlier, partial(choose, first.toordinal() - 1))
    if last < wall_clock.today():
        later = canvas.right(row.right, row.row, " > ", styles.BAR)
        canvas.on_click(later, partial(choose, last.toordinal() + 1))
    width = row.width // _WEEK
    for weekday in range(_WEEK):
        place = Box(row.column + weekday * width, row.row + _HEADING_ROWS - 1, width)
        canvas.centred(place, _word(_WEEKDAYS, weekday), styles.FAINT)


def _role_of(day: date, chosen: date, parts_done: int) -> Role:
    if day == chosen:
        return Role.FROM
    return Role.VISITED if parts_done else Role.FREE


def _word(words: Text, position: int) -> Text:
    return Text(words.en.split()[position], words.ru.split()[position])
