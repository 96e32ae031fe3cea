"""The games of F2 in a session, and what becomes of them when the board or the goal changes."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.memory.tally import Tally
from horse.trainer.play.coached_game import Play
from horse.trainer.play.game import TourGame
from horse.trainer.play.shelf import Shelf
from horse.trainer.shell.session import Session
from horse.trainer.weak_spots.noting import note_move

_PLAYED = Text("Played in F2", "Пройден в режиме F2")


class _Plays(dict[Task, Play]):
    """Each task keeps its games, so that trying another board loses nothing."""


def current_play(session: Session) -> Play:
    """Return F2's game, which is the one on the session's task."""
    return play_of(session, session.task)


def play_of(session: Session, task: Task) -> Play:
    """Return the game in play on that task, with its coach."""
    plays = session.part(_Plays)
    if task not in plays:
        shelf = Shelf(task, session.memory)
        on_change = partial(make_last_path, session)
        plays[task] = Play(shelf, session.settings, on_change, partial(note_move, session.memory))
    return plays[task]


def game_to_continue(session: Session) -> TourGame | None:
    """Return the tour that was played last if it is unfinished, or else F2's if that is."""
    for task in (session.memory.task_of_latest_tour() or session.task, session.task):
        game = play_of(session, task).game
        if game.has_moved and game.path and not game.won:
            return game
    return None


def make_last_path(session: Session, game: TourGame) -> None:
    """Make the game's path the one that F5 shows and F6 saves."""
    session.set_last_path(game.task, game.path, _PLAYED)


def change_task(session: Session, task: Task) -> None:
    """Change the task. An unfinished game follows a change of goal, unless that goal has one."""
    old = current_play(session).game if task.board == session.task.board else None
    session.task = task
    is_unfinished = old and old.path and not old.complete
    if old and is_unfinished and not current_play(session).game.path:
        tally = replace(old.tally, mistakes={}, carried_warnings=old.tally.warnings)
        current_play(session).begin(TourGame(task, old.path, tally))


def begin_from(play: Play, start: Square, for_a_record: bool) -> None:
    """Begin a new game from that square, with AUTO off."""
    play.auto = False
    play.begin(TourGame(play.game.task, [start], Tally(for_a_record=for_a_record)))
