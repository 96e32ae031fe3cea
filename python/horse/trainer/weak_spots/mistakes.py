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
        "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, NULL) ON CONFLICT (digest) DO UPDATE "
        "SET (position, trap, seen, due) = "
        "(excluded.position, excluded.trap, excluded.seen, excluded.due)"
    )
    today = str(wall_clock.today())
    memory.store.write(statement, _digest(position), _text_of(position), trap.value, today, today)


def due_mistakes(memory: Memory, trap: Trap) -> Iterator[Task]:
    """Yield the positions with that trap that are due, each as it lay when it was last seen.

    Those that have come back before are first, from the least well known. New ones follow from the
    latest day, in the order in which they were made, since a sprint begins with its easiest.
    A position that was last seen after today was put off by a wrong clock, so it is due as well.
    """
    query = (
        "SELECT digest, position FROM mistakes WHERE trap = ? AND (due <= ? OR seen > ?) "
        "ORDER BY card IS NULL, julianday(due) - julianday(seen), due DESC, rowid LIMIT ?"
    )
    today = str(wall_clock.today())
    for digest, text in memory.store.read(query, trap.value, today, today, _MOST_ROWS_READ):
        with contextlib.suppress(*UNREADABLE):
            if _digest(position := _read_position(text)) == digest:
                yield position


def reschedule(memory: Memory, position: Task, was_right: bool) -> date | None:
    """Set the day on which a mistake comes back next, and return it. Other positions have none."""
    digest, today = _digest(position), wall_clock.today()
    for (stored_card,) in memory.store.read("SELECT card FROM mistakes WHERE digest = ?", digest):
        try:
            card, due = _reviewed(stored_card, was_right, today)
        except (*UNREADABLE, ArithmeticError, AssertionError):  # fsrs asserts that a card is whole
            card, due = _reviewed(None, was_right, today)
        statement = "UPDATE mistakes SET position = ?, seen = ?, due = ?, card = ? WHERE digest = ?"
        memory.store.write(statement, _text_of(position), str(today), str(due), card, digest)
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


def _digest(position: Task) -> str:
    """Return one short name for all eight ways in which the position can lie."""
    import hashlib  # imported late, as `fsrs` is

    least = min(_text_of(moved(position, motion)) for motion in MOTIONS)
    return hashlib.blake2b(least.encode(), digest_size=8).hexdigest()


def _text_of(position: Task) -> str:
    return as_text([task_form(position.after(())), squares_form(position.opening)])


def _read_position(text: str) -> Task:
    form, opening = json.loads(text)
    task = read_task(form)
    return task.after(read_squares(task.board, opening))
