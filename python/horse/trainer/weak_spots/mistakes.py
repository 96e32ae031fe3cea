"""The positions in which the player lost a tour, each with the day on which it is to come back.

The `fsrs` package chooses those days. A position is one mistake however it is turned or mirrored.
"""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time

from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.model.symmetry import MOTIONS, Motion
from horse.library.model.task import Task
from horse.trainer.memory import wall_clock
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import (
    UNREADABLE,
    as_text,
    read_squares,
    read_task,
    squares_form,
    task_form,
)
from horse.trainer.weak_spots.traps import Trap

# A mistake must fit the smallest window when it comes back.
_LONGEST_SIDE = 12
_MOST_ROWS_READ = 20


def keep_mistake(memory: Memory, position: Task, trap: Trap) -> None:
    """Have the position come back today. One that is known already keeps its card."""
    board = position.board
    if max(board.width, board.height) > _LONGEST_SIDE or position.goal.symmetric:
        return
    statement = (
        "INSERT INTO mistakes VALUES (?, ?, ?, ?, NULL) ON CONFLICT (position) "
        "DO UPDATE SET trap = excluded.trap, seen = excluded.seen, due = excluded.due"
    )
    today = str(wall_clock.today())
    memory.store.write(statement, _key_of(position), trap.value, today, today)


def due_mistakes(memory: Memory, trap: Trap) -> Iterator[Task]:
    """Yield the positions with that trap that are due: those being learnt, then from the newest.

    A position that was last seen after today was put off by a wrong clock, so it is due as well.
    """
    query = (
        "SELECT position FROM mistakes WHERE trap = ? AND (due <= ? OR seen > ?) "
        "ORDER BY card IS NULL, due DESC, rowid DESC LIMIT ?"
    )
    today = str(wall_clock.today())
    for (key,) in memory.store.read(query, trap.value, today, today, _MOST_ROWS_READ):
        with contextlib.suppress(*UNREADABLE):
            yield _read_position(key)


def reschedule(memory: Memory, position: Task, was_right: bool) -> date | None:
    """Set the day on which a mistake comes back next, and return it. Other positions have none."""
    key, today = _key_of(position), wall_clock.today()
    for (stored_card,) in memory.store.read("SELECT card FROM mistakes WHERE position = ?", key):
        try:
            card, due = _reviewed(stored_card, was_right, today)
        except (*UNREADABLE, ArithmeticError, AssertionError):  # fsrs asserts that a card is whole
            card, due = _reviewed(None, was_right, today)
        statement = "UPDATE mistakes SET seen = ?, due = ?, card = ? WHERE position = ?"
        memory.store.write(statement, str(today), str(due), card, key)
        return due
    return None


def moved(position: Task, motion: Motion) -> Task:
    """Return the position turned or mirrored, and with no title."""
    board, goal = position.board, position.goal

    def image(square: Square) -> Square:
        return Square(*motion.image(square.file, square.rank, board.width, board.height))

    width = motion.width_after(board.width, board.height)
    return Task(
        Board(width, board.area // width, map(image, board.holes)),
        tuple(map(image, position.opening)),
        replace(goal, end=goal.end and image(goal.end)),
    )


def _reviewed(stored_card: str | None, was_right: bool, day: date) -> tuple[str, date]:
    """Return the card after an answer on that day, and the day on which it is due."""
    import fsrs  # imported late, since it would slow the trainer's start

    # Practice is once a day, so there are no steps of minutes, and every answer counts as at noon.
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = fsrs.Card.from_json(stored_card) if stored_card else fsrs.Card(card_id=0)
    rating = fsrs.Rating.Good if was_right else fsrs.Rating.Again
    card, _ = scheduler.review_card(card, rating, datetime.combine(day, time(12), UTC))
    return card.to_json(), card.due.date()


def _key_of(position: Task) -> str:
    """Return the same text for all eight ways in which the position can lie."""
    images = (moved(position, motion) for motion in MOTIONS)
    return min(as_text([task_form(it.after(())), squares_form(it.opening)]) for it in images)


def _read_position(key: str) -> Task:
    form, opening = json.loads(key)
    task = read_task(form)
    position = task.after(read_squares(task.board, opening))
    if not position.opening or _key_of(position) != key:
        raise ValueError(key)
    return position
