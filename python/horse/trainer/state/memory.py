"""What the trainer remembers from one start to the next: choices, games and results."""

from __future__ import annotations

import contextlib
import json
import sqlite3
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from horse.library.model.puzzles import Puzzle
from horse.library.model.square import Square
from horse.trainer.state.game import Game
from horse.trainer.state.stored_forms import UNREADABLE, as_text, game_form, puzzle_form, read_game
from horse.trainer.store import Store

GAMES_AT_HAND = 20

Value = TypeVar("Value")


class Memory:
    """It writes only what this trainer has changed, so two at once lose nothing."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._rows: dict[Game, tuple[int | None, str]] = {}
        """Each game's row and state, as this trainer last saw them."""

    def recall(self, name: str, read: Callable[[Any], Value]) -> Value | None:
        for (text,) in self.store.read("SELECT value FROM settings WHERE name = ?", name):
            with contextlib.suppress(*UNREADABLE):
                return read(json.loads(text))
        return None

    def keep(self, name: str, form: object) -> None:
        self.store.write("REPLACE INTO settings VALUES (?, ?)", name, as_text(form))

    def games(self, puzzle: Puzzle) -> Iterator[Game]:
        """The latest first. Each is replayed only when it is asked for."""
        query = "SELECT id, state FROM games WHERE puzzle = ? ORDER BY id DESC LIMIT ?"
        for row, state in self.store.read(query, _key(puzzle), GAMES_AT_HAND):
            try:
                game = read_game(puzzle, json.loads(state))
            except UNREADABLE:
                continue
            self._rows[game] = row, state
            yield game

    def keep_game(self, game: Game) -> None:
        """As the latest. If another trainer has played on from its row, both games are kept."""
        state = as_text(game_form(game))

        def replace(database: sqlite3.Connection) -> int | None:
            self._delete(database, game)
            insert = "INSERT INTO games (puzzle, state) VALUES (?, ?)"
            return database.execute(insert, (_key(game.puzzle), state)).lastrowid

        self._rows[game] = self.store.transact(replace), state

    def drop_game(self, game: Game) -> None:
        self.store.transact(lambda database: self._delete(database, game))

    def keep_result(self, game: Game) -> None:
        tally, day = game.tally, time.strftime("%Y-%m-%d")
        self.store.write(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(_key(game.puzzle), str(game.path[0]), tally.aid),
            *(round(tally.seconds, 1), day, tally.undos, tally.hints),
        )

    def best_times(self, puzzle: Puzzle) -> dict[Square, float]:
        """For each start that has been toured unaided."""
        query = (
            "SELECT start, min(seconds) FROM results WHERE puzzle = ? AND aid = 'none' GROUP BY 1"
        )
        times = dict(self.store.read(query, _key(puzzle)))
        return {it: times[str(it)] for it in puzzle.board if isinstance(times.get(str(it)), float)}

    def is_solved(self, puzzle: Puzzle) -> bool:
        """By the player, with hints or without."""
        query = "SELECT 1 FROM results WHERE puzzle = ? AND aid IN ('none', 'hints') LIMIT 1"
        return bool(self.store.read(query, _key(puzzle)))

    def _delete(self, database: sqlite3.Connection, game: Game) -> None:
        # The state too, since the ids begin again in a store that replaces a damaged one.
        if game in self._rows:
            database.execute("DELETE FROM games WHERE id = ? AND state = ?", self._rows[game])


def _key(puzzle: Puzzle) -> str:
    return as_text(puzzle_form(puzzle))
