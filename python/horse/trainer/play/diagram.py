"""F2's board: the path, and as much of the coach's advice as the hints allow."""

from __future__ import annotations

import itertools

from horse.library.language import Text
from horse.library.model.built_in_boards import built_in_number
from horse.library.model.square import Square
from horse.library.model.symmetry import images
from horse.library.model.task import Task
from horse.library.solving.reasons import blamed
from horse.trainer.memory.settings import Hints
from horse.trainer.play.coached_game import Play
from horse.trainer.play.game import TourGame
from horse.trainer.play.shapes import shape_cells
from horse.trainer.shell import styles
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell, Diagram, Stroke
from horse.trainer.widgets.figures import short_numbers
from horse.trainer.widgets.path_diagram import classic_diagram, path_diagram

_CLICK, _HERE = Text("CLICK", "ЖМИ"), Text("HERE!", "СЮДА!")
_BEST = Text("best", "сюда")
_WINS, _LOSES = Text("wins", "да"), Text("loses", "нет")
_HOME, _LAST = Text("home", "дом"), Text("last", "финиш")

Rows = list[Text | str]


def play_diagram(play: Play, is_classic: bool = False, is_numbered: bool = False) -> Diagram:
    """Return F2's diagram in layers: the path, the shapes, the goal's marks, and the advice."""
    game, path = play.game, play.game.path
    if is_classic:
        diagram = classic_diagram(game.board, path)
    else:
        diagram = path_diagram(game.board, path, is_numbered or play.is_turning)
    if game.won:
        return diagram

    diagram.is_quartered = bool(play.colouring)
    diagram.cells |= shape_cells(play.colouring, path)
    _add_images(diagram, game)
    if not diagram.is_classic:
        diagram.cells |= goal_cells(game)
    if play.is_turning:
        diagram.cells |= _pivot_cells(game)
    else:
        diagram.cells |= _hint_cells(play, diagram)
        _cross_out_the_blamed(play, diagram.cells)
    return diagram


def goal_cells(game: TourGame) -> dict[Square, Cell]:
    """Mark the square that a closed tour must come home to, and any that must be last."""
    goal, cells = game.task.goal, {}
    if goal.closed and len(game.path) > 1:
        cells[game.path[0]] = Cell(Role.ABOUT, [["1", _HOME], [_HOME], ["H"]])
    if goal.end:
        cells[goal.end] = Cell(Role.ABOUT, [[_LAST], [str(len(game.board))]])
    return cells


def may_have_no_tour(task: Task) -> bool:
    """One of the built-in boards has no tour, and the player is not told which."""
    return built_in_number(task) > 0


def is_riddle(play: Play) -> bool:
    """Say whether this is a built-in board with no tour, whose reason the player is to find."""
    return play.advice.losing_move == 0 and play.game.task.title is not None


def _hint_cells(play: Play, diagram: Diagram) -> dict[Square, Cell]:
    """Mark the legal moves. Before the first move, full hints mark the starts that lose."""
    if play.hints == Hints.FULL and not play.game.path:
        losing = Cell(Role.WRONG, [[_LOSES], ["-"]])
        return {square: losing for square, wins in play.advice.wins.items() if not wins}
    if play.hints == Hints.OFF:
        return {}
    if play.hints == Hints.LEGAL:
        # A square keeps its sign of Roget's system, or its number in a symmetric tour.
        marked = {square: cell.texts for square, cell in diagram.cells.items()}
        return {it: Cell(Role.GO, marked.get(it, [["*"]])) for it in play.advice.onward}
    return {
        square: _counted_move(play, square, diagram.is_classic) for square in play.advice.onward
    }


def _counted_move(play: Play, square: Square, is_classic: bool) -> Cell:
    """Return the cell of a legal move, with its count and as much more as the hints allow."""
    advice, hints, onward = play.advice, play.hints, play.advice.onward[square]
    count, tours = f"({onward})", _tours_left(play, square)
    if hints >= Hints.BEST and square in play.best:
        heads: list[Rows] = [[_CLICK, _HERE, count], [_CLICK, _HERE]]
        heads = [*(heads if is_classic else [[count, _BEST]]), [f">{onward}<"]]
        return Cell(Role.BEST, [*([*head, figure] for head in heads for figure in tours), *heads])
    if hints != Hints.FULL or square not in advice.wins:
        return Cell(Role.GO, [[count]])
    if advice.wins[square]:
        with_tours = [[count, figure] for figure in tours]
        return Cell(Role.GO, [*with_tours, [count, _WINS], [f"+{onward}"]])
    return Cell(Role.WRONG, [[count, _LOSES], [f"-{onward}"]])


def _tours_left(play: Play, square: Square) -> list[str]:
    """Return the ways to write how many tours that move leaves, if that is known and on show."""
    number = play.advice.tours.get(square) if play.hints == Hints.FULL else None
    return [f"={figure}" for figure in short_numbers(number)] if number else []


def _cross_out_the_blamed(play: Play, cells: dict[Square, Cell]) -> None:
    """Put an X on the squares that the coach's reason names, under their first line of text."""
    reason = play.advice.reason
    if not (reason and play.shows_verdict) or is_riddle(play):
        return
    for square in set(blamed(reason)) - set(play.game.path[-1:]):
        texts = cells[square].texts if square in cells else ()
        with_text = [[texts[0][0], "X"]] if texts else []
        cells[square] = Cell(Role.WRONG, [*with_text, ["X"]])


def _add_images(diagram: Diagram, game: TourGame) -> None:
    """Mark the free squares and the moves that the goal's symmetry has already spoken for."""
    if not (symmetry := game.task.goal.symmetric):
        return
    free = set(game.board) - set(game.path)
    for turned in zip(*(images(game.board, symmetry, it) for it in game.path), strict=True):
        for number, square in enumerate(turned, 1):
            if square in free:
                diagram.cells[square] = Cell(Role.ABOUT, [[f"~{number}"], ["~"]])
        moves = [move for move in itertools.pairwise(turned) if not free.isdisjoint(move)]
        diagram.strokes[:0] = [Stroke(*move, styles.CHALK) for move in moves]


def _pivot_cells(game: TourGame) -> dict[Square, Cell]:
    """Mark each pivot with the end that Euler's turn there would give the path."""
    numbers = {pivot: str(game.path.index(pivot) + 1) for pivot in game.pivots}
    return {
        pivot: Cell(Role.GO, [[numbers[pivot], f"→{end}"], [f"→{end}"], [str(end)]])
        for pivot, end in game.pivots.items()
    }
