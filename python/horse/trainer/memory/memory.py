"""What the trainer remembers from one start to the next: choices, games and results."""

from __future__ import annotations

import contextlib
import json
import math
import sqlite3
import weakref
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.memory import wall_clock
from horse.trainer.memory.game import AnyGame
from horse.trainer.memory.store import Store
from horse.trainer.memory.stored_forms import MOST_SECONDS, UNREADABLE, as_text, read_task, task_key

_RECALL = "SELECT value FROM settings WHERE name = ?"
_KEEP = "REPLACE INTO settings VALUES (?, ?)"
_DELETE_GAME = (
    "DELETE FROM games WHERE id = "
    "(SELECT id FROM games WHERE puzzle = ? AND state = ? ORDER BY id DESC LIMIT 1)"
)

Value = TypeVar("Value")
OneGame = TypeVar("OneGame", bound=AnyGame)


class Memory:
    """The memory writes only what this trainer has changed, so two trainers at once lose nothing.

    A "form" is a value as JSON holds it. A `read` function turns a form back into the value, and
    raises one of `UNREADABLE` if it is damaged; the value is then passed over.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._stored_as = weakref.WeakKeyDictionary[AnyGame, tuple[str, str]]()
        """These are each game's key and state, as this trainer last saw them in the store."""

    def recall(self, name: str, read: Callable[[Any], Value]) -> Value | None:
        """Return the value that was kept under that name, if there is one and it makes sense."""
        for (text,) in self.store.read(_RECALL, name):
            with contextlib.suppress(*UNREADABLE):
                return read(json.loads(text))
        return None

    def keep(self, name: str, form: object) -> None:
        self.store.write(_KEEP, name, as_text(form))

    def keep_merged(self, name: str, form: object, merge: Callable[[Any], object]) -> None:
        """Keep what `merge` makes of the stored form, which another trainer may have written.

        If nothing readable is stored, it keeps `form`.
        """

        def update(database: sqlite3.Connection) -> None:
            merged = form
            for (text,) in database.execute(_RECALL, (name,)):
                with contextlib.suppress(*UNREADABLE):
                    merged = merge(json.loads(text))
            database.execute(_KEEP, (name, as_text(merged)))

        self.store.change(update)

    def games(self, key: str, read: Callable[[Any], OneGame]) -> Iterator[OneGame]:
        """Yield the games under that key, the latest first, fetching each only when asked."""
        before = math.inf
        query = "SELECT id, state FROM games WHERE puzzle = ? AND id < ? ORDER BY id DESC LIMIT 1"
        while rows := self.store.read(query, key, before):
            [(before, state)] = rows
            yield from self.replayed(key, [state], read)

    def task_of_latest_tour(self) -> Task | None:
        """Return the task of the tour game that was stored last, if there is a readable one."""
        # A tour game's key is its task, as a JSON object. Other games' keys are JSON strings.
        query = "SELECT puzzle FROM games WHERE puzzle LIKE '{%' ORDER BY id DESC LIMIT 1"
        for (key,) in self.store.read(query):
            with contextlib.suppress(*UNREADABLE):
                return read_task(json.loads(key))
        return None

    def replayed(
        self, key: str, states: list[str], read: Callable[[Any], OneGame]
    ) -> Iterator[OneGame]:
        """Yield the games in those rows of the store. Keeping one later replaces its row."""
        for state in states:
            try:
                game = read(json.loads(state))
            except UNREADABLE:
                continue
            self._stored_as[game] = key, state
            yield game

    def keep_game(self, game: AnyGame) -> None:
        """Store the game as the latest. If another trainer has played on from it, both are kept."""
        row = game.row_key, as_text(game.as_json())
        old_row, self._stored_as[game] = self._stored_as.get(game), row

        def replace(database: sqlite3.Connection) -> None:
            if old_row:
                database.execute(_DELETE_GAME, old_row)
            database.execute("INSERT INTO games (puzzle, state) VALUES (?, ?)", row)

        self.store.change(replace)

    def drop_game(self, game: AnyGame) -> None:
        if row := self._stored_as.pop(game, None):
            self.store.write(_DELETE_GAME, *row)

    def keep_first_win(self, game: AnyGame) -> None:
        """Store the result of a won game, but not again if it is undone and won once more."""
        if game.won and not game.tally.has_result:
            game.tally.has_result = True
            self.keep_result(game)

    def keep_result(self, game: AnyGame) -> None:
        tally, day = game.tally, str(wall_clock.today())
        row = (*game.result_key, tally.aid, round(tally.seconds, 1), day, tally.undos, tally.hints)
        self.store.write("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", *row)

    @property
    def is_new(self) -> bool:
        """This says whether nothing has been solved yet, and no lesson or drill begun."""
        # Only the names of lessons and drills have a colon.
        query = (
            "SELECT 1 FROM results UNION ALL SELECT 1 FROM settings WHERE name LIKE '%:%' LIMIT 1"
        )
        return not self.store.read(query)

    def best_times(self, task: Task) -> dict[Square, float]:
        """Return the least time, in seconds, from each start that has been toured unaided."""
        query = (
            "SELECT start, min(seconds) FROM results "
            "WHERE puzzle = ? AND aid = 'none' AND seconds BETWEEN 0 AND ? GROUP BY 1"
        )
        times = dict(self.store.read(query, task_key(task), MOST_SECONDS))
        return {start: times[str(start)] for start in task.board if str(start) in times}

    def is_solved(self, task: Task) -> bool:
        """Say whether the player has solved the task, with hints or without. AUTO doesn't count."""
        query = "SELECT 1 FROM results WHERE puzzle = ? AND aid IN ('none', 'hints') LIMIT 1"
        return bool(self.store.read(query, task_key(task)))
