"""The clue puzzles in the memory: the unfinished ones, and the results of those solved."""

from __future__ import annotations

import contextlib

from horse.library.language import Text
from horse.library.model.task import Task
from horse.trainer.clue_puzzles.game import ROW_KEY, ClueGame, PuzzleOrigin
from horse.trainer.days.run_of_days import note_a_day_played
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.stored_forms import (
    UNREADABLE,
    as_text,
    read_count,
    read_seconds,
    task_key,
)
from horse.trainer.memory.tally import Tally
from horse.trainer.shell.session import Session

_SOLVED = Text("Solved as a puzzle", "Найден в задаче с числами")


def keep_puzzle(session: Session, game: ClueGame) -> None:
    """Store the puzzle after a change. Of a solved one, only the result is stored."""
    memory = session.memory
    if tour := game.tour:
        session.set_last_path(Task(game.board), tour, _SOLVED)
    if game.won and game.origin and game.origin.day:
        note_a_day_played(memory, game.origin.day)
    memory.keep_first_win(game)
    if game.tally.has_result:
        memory.drop_game(game)
    else:
        memory.keep_game(game)


def begun_or_new(memory: Memory, task: Task, origin: PuzzleOrigin | None = None) -> ClueGame:
    """Return the latest game that was begun on these clues, or else a new one."""
    query = "SELECT state FROM games WHERE puzzle = ? AND instr(state, ?) ORDER BY id DESC"
    states = [state for (state,) in memory.store.read(query, ROW_KEY, task_key(task))]
    for game in memory.replayed(ROW_KEY, states, ClueGame.from_json):
        if origin in (None, game.origin):
            return game
    return ClueGame(task, origin)


def unfinished_puzzle(memory: Memory, number: int, apart_from: Task) -> tuple[ClueGame | None, int]:
    """Return the puzzle with that number, counting round from the latest, and their count."""
    query = "SELECT state FROM games WHERE puzzle = ? AND NOT instr(state, ?) ORDER BY id DESC"
    states = [state for (state,) in memory.store.read(query, ROW_KEY, task_key(apart_from))]
    first = number % max(len(states), 1)
    games = memory.replayed(ROW_KEY, states[first:] + states[:first], ClueGame.from_json)
    return next(games, None), len(states)


def cost_of_solving(memory: Memory, origin: PuzzleOrigin) -> Tally | None:
    """Return the tally with which the player solved that puzzle, if they have."""
    query = (
        "SELECT seconds, undos, hints FROM results "
        "WHERE puzzle = ? AND aid IN ('none', 'hints') AND start = ?"
    )
    for seconds, undos, hints in memory.store.read(query, *origin.result_key):
        with contextlib.suppress(*UNREADABLE):
            counts = read_count(undos), read_count(hints)
            return Tally(read_seconds(seconds), *counts, has_result=True)
    return None


def count_solved(memory: Memory, level: str) -> int:
    """Count the solved puzzles of that level, apart from the daily ones."""
    [(count,)] = memory.store.read("SELECT count(*) FROM results WHERE puzzle = ?", as_text(level))
    return int(count)


def count_unfinished(memory: Memory) -> int:
    [(count,)] = memory.store.read("SELECT count(*) FROM games WHERE puzzle = ?", ROW_KEY)
    return int(count)
