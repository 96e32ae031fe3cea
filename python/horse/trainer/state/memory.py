"""What the trainer remembers from one start to the next: choices, games and results."""

from __future__ import annotations

import contextlib
import json
import sqlite3
import time
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import Any, TypeVar

from horse.library.model.puzzles import Puzzle
from horse.library.model.square import Square
from horse.trainer.state import stored_forms
from horse.trainer.state.clue_game import ClueGame, Origin
from horse.trainer.state.game import Game
from horse.trainer.state.stored_forms import UNREADABLE, as_text
from horse.trainer.store import Store

GAMES_AT_HAND = 20
_CLUE_GAMES = as_text("clues")

Value = TypeVar("Value")
AnyGame = TypeVar("AnyGame", Game, ClueGame)


class Memory:
    """It writes only what this trainer has changed, so two at once lose nothing."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._rows: dict[Game | ClueGame, tuple[int | None, str]] = {}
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
        return self._games(_key(puzzle), partial(stored_forms.read_game, puzzle))

    def clue_games(self) -> Iterator[ClueGame]:
        return self._games(_CLUE_GAMES, stored_forms.read_clue_game)

    def keep_game(self, game: Game | ClueGame) -> None:
        """As the latest. If another trainer has played on from its row, both games are kept."""
        if isinstance(game, Game):
            key, state = _key(game.puzzle), as_text(stored_forms.game_form(game))
        else:
            key, state = _CLUE_GAMES, as_text(stored_forms.clue_game_form(game))

        def replace(database: sqlite3.Connection) -> int | None:
            self._delete(database, game)
            insert = "INSERT INTO games (puzzle, state) VALUES (?, ?)"
            return database.execute(insert, (key, state)).lastrowid

        self._rows[game] = self.store.transact(replace), state

    def drop_game(self, game: Game | ClueGame) -> None:
        self.store.transact(lambda database: self._delete(database, game))

    def keep_result(self, game: Game | ClueGame) -> None:
        tally, day = game.tally, time.strftime("%Y-%m-%d")
        if isinstance(game, Game):
            name = _key(game.puzzle), "".join(map(str, game.path[:1]))
        else:
            name = _result_name(game.origin)
        self.store.write(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(*name, tally.aid, round(tally.seconds, 1), day, tally.undos, tally.hints),
        )

    def has_solved_daily(self, game: ClueGame) -> bool:
        query = "SELECT 1 FROM results WHERE puzzle = ? AND aid IN ('none', 'hints') AND start = ?"
        return bool(self.store.read(query, *_result_name(game.origin)))

    def days_solved(self) -> set[date]:
        """Those whose daily puzzle is solved, by the day of the puzzle."""
        query = "SELECT start FROM results WHERE puzzle = ? AND aid IN ('none', 'hints')"
        days = set()
        for (seed,) in self.store.read(query, as_text("daily")):
            with contextlib.suppress(*UNREADABLE):
                days.add(date.fromisoformat(seed))
        return days

    @property
    def is_new(self) -> bool:
        """Whether nothing has been solved yet, and no lesson or drill begun."""
        query = (
            "SELECT 1 FROM results UNION ALL SELECT 1 FROM settings WHERE name LIKE '%:%' LIMIT 1"
        )
        return not self.store.read(query)

    def count_solved(self, level: str) -> int:
        """Clue puzzles, other than the daily ones."""
        key, _ = _result_name(Origin(level, 0))
        return int(self.store.read("SELECT count(*) FROM results WHERE puzzle = ?", key)[0][0])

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

    def _games(self, key: str, read: Callable[[Any], AnyGame]) -> Iterator[AnyGame]:
        query = "SELECT id, state FROM games WHERE puzzle = ? ORDER BY id DESC LIMIT ?"
        for row, state in self.store.read(query, key, GAMES_AT_HAND):
            try:
                game = read(json.loads(state))
            except UNREADABLE:
                continue
            self._rows[game] = row, state
            yield game

    def _delete(self, database: sqlite3.Connection, game: Game | ClueGame) -> None:
        # The state too, since the ids begin again in a store that replaces a damaged one.
        if game in self._rows:
            database.execute("DELETE FROM games WHERE id = ? AND state = ?", self._rows[game])


def _key(puzzle: Puzzle) -> str:
    return as_text(stored_forms.puzzle_form(puzzle))


def _result_name(origin: Origin | None) -> tuple[str, str]:
    """A clue puzzle's kind, and its seed in place of a start."""
    kind = "daily" if origin and origin.is_daily else origin.level if origin else "clues"
    return as_text(kind), str(origin.seed if origin else "")
