"""What opening a file does, whether from F8 or from the command line."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from horse.library.clue_puzzles.making import check_puzzle_size
from horse.library.language import Text, quoted
from horse.library.model.board import Board
from horse.library.model.goal import Goal
from horse.library.model.piece import Piece
from horse.library.model.task import Task
from horse.library.tour import Tour
from horse.trainer.clue_puzzles.screen import CluePuzzleScreen
from horse.trainer.clue_puzzles.stored import begun_or_new
from horse.trainer.memory.board_limit import MAX_SIDE
from horse.trainer.memory.tally import Tally
from horse.trainer.play.game import TourGame
from horse.trainer.play.session_games import current_play
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.navigation import Navigator
from horse.trainer.shell.session import Session

_OPENED = Text("From the file {name}", "Из файла {name}")

_READ_AS = Text("Read as: {how}", "Прочитано как: {how}")

Opener = Callable[[Navigator], None]
"""Calling an opener shows what was read. Until then nothing has changed."""


def read_to_open(
    path: str | Path, board: Board | None = None, piece: Piece | None = None
) -> Opener:
    """Read the file, or raise InputError.

    A finished tour is to be shown in F5, an unfinished one played on in F2, and a puzzle solved.
    The log of a search is played as a student's program is.
    """
    # Imported late: the reader is large, and the first screen should not wait for it.
    from horse.library.clue_puzzles.clue_files import puzzle_in
    from horse.library.reading import open_small
    from horse.library.reading.choices import Choices
    from horse.library.watching.printed.log_files import holds_a_search_log

    choices = Choices(board, asked_piece=piece)
    if holds_a_search_log(str(path), choices.piece):
        return _log_to_open(str(path), board, piece)
    if puzzle := puzzle_in(str(path), piece):
        return puzzle_to_open(Task(puzzle.board, goal=Goal(clues=puzzle.clues)))
    opened = open_small(path, choices, MAX_SIDE)

    def open_tour(go: Navigator) -> None:
        origin = _OPENED.format(name=quoted(Path(path).name, 30))
        _take_up(go.session, opened.tour, opened.goal, origin)
        go.open(Destination.MENU)
        go.open(Destination.PATH if opened.tour.complete else Destination.PLAY)
        go.session.notice = _READ_AS.format(how=opened.how)

    return open_tour


def puzzle_to_open(task: Task) -> Opener:
    """Return an opener for the puzzle on that task's clues. Raises InputError if too large."""
    check_puzzle_size(task.board)

    def open_puzzle(go: Navigator) -> None:
        go.open(Destination.MENU)
        go.push(CluePuzzleScreen(go, begun_or_new(go.session.memory, task)))

    return open_puzzle


def _log_to_open(name: str, board: Board | None, piece: Piece | None) -> Opener:
    from horse.library.watching.watcher import WatchRequest
    from horse.trainer.own_program.screen import ProgramScreen

    def open_log(go: Navigator) -> None:
        go.open(Destination.MENU)
        request = WatchRequest([name], board=board, is_any_file_a_log=True, asked_piece=piece)
        go.push(ProgramScreen(go, request))

    return open_log


def _take_up(session: Session, tour: Tour, goal: Goal | None, origin: Text) -> None:
    """Go over to the file's board and goal. An unfinished tour becomes the game in play."""
    if tour.board != session.task.board or goal not in (None, session.task.goal):
        session.task = Task(tour.board, goal=replace(goal or Goal(), clues=()))
    if not tour.complete:
        tally = Tally(moves_from_file=len(tour) - 1)
        current_play(session).begin(TourGame(session.task, tour, tally))
    session.set_last_path(session.task, tuple(tour), origin)
