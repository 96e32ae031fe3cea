"""The demand of both vision drills: reach some squares in order, in as few moves as can be."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from typing import NamedTuple

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.solving.by_hand import CHESSBOARD
from horse.library.solving.routing import route
from horse.trainer.memory.made_path import Squares
from horse.trainer.memory.stored_forms import squares_form
from horse.trainer.play.game import NOT_A_MOVE
from horse.trainer.school.demands import AT_THE_BEGINNING, Demand, PupilWork, Remark, suggest
from horse.trainer.school.vision.guards import Guard, safe_board, unsafe_squares
from horse.trainer.shell import styles
from horse.trainer.shell.colours import RED
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell, Diagram, Stroke
from horse.trainer.widgets.figures import clock

_ATTACKED = Text(
    "The {guard} on {place} attacks {square}.", "Клетку {square} бьёт {guard} с {place}."
)
_TAKEN = Text("The {guard} stands on {square}.", "На {square} стоит {guard}.")
_SLOW_LEG = Text(
    "{square} took {n:move|moves}, where {best} would do.",
    "До {square} вы шли {n:ход|хода|ходов}, а хватило бы {best}.",
)
_MOVES = Text("Moves: {n}.", "Ходов: {n}.")
_NEXT = Text("Next: {square}. ", "Дальше: {square}. ")
_PERFECT = Text(
    "{n:move|moves} in {time}, and no way is shorter.",
    "{n:ход|хода|ходов} за {time}: короче нельзя.",
)
_LONGER = Text(
    "{n:move|moves} in {time}; the best is {best}. ",
    "{n:ход|хода|ходов} за {time}, а можно за {best}. ",
)
_BEST_WAY = Text("In green: {way}.", "Зелёным показан путь {way}.")
_WORST_LEG = Text(
    "In green, the way that would have saved most: {way}.",
    "Больше всего сберёг бы зелёный путь {way}.",
)
_TRAIL = 4


class Leg(NamedTuple):
    """A leg is the way from one target to the next, with both its ends."""

    made: Squares
    best: Squares

    @property
    def is_over(self) -> bool:
        return self.made[-1] == self.best[-1]

    @property
    def moves_wasted(self) -> int:
        return len(self.made) - len(self.best)


def best_ways(board: Board, stops: Squares) -> tuple[Squares, ...] | None:
    """Return a shortest way from each stop to the next, or None if some stop can't be reached."""
    ways = [route(board, *ends) for ends in itertools.pairwise(stops)]
    return tuple(tuple(way) for way in ways if way) if all(ways) else None


@dataclass(frozen=True)
class Journey(Demand):
    """The horse may land on a square again, so its way is kept in `found` and is no tour's path."""

    ways: tuple[Squares, ...]
    """This has a shortest way for each leg."""
    guards: tuple[Guard, ...]
    shows_attacks: bool
    spare_moves: int | None
    """A round is won with at most so many moves more than the best, or with None any number."""

    def in_reach(self, work: PupilWork) -> list[Square]:
        return CHESSBOARD.moves(_horse(work))

    def check(self, work: PupilWork, square: Square) -> None:
        CHESSBOARD.index(square)
        if square not in self.in_reach(work):
            raise InputError(
                NOT_A_MOVE.format(piece=CHESSBOARD.piece, square=square, head=_horse(work))
            )

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        if not (guard := unsafe_squares(self.guards).get(square)):
            return None
        text = _TAKEN if square == guard.square else _ATTACKED
        return Remark(text.format(guard=guard.kind.name, place=guard.square, square=square))

    def take(self, work: PupilWork, square: Square) -> Remark | None:
        work.play.count_the_time()
        leg = self._legs(work)[-1]
        work.found.append(square)
        moves, best = len(leg.made), len(leg.best) - 1
        is_slow = square == leg.best[-1] and moves > best
        return Remark(_SLOW_LEG.format(square=square, n=moves, best=best)) if is_slow else None

    def can_go_back(self, work: PupilWork) -> bool:
        return bool(work.found)

    def take_back(self, work: PupilWork) -> Remark | None:
        if not work.found:
            raise InputError(AT_THE_BEGINNING)
        work.found.pop()
        return None

    def take_all_back(self, work: PupilWork) -> None:
        self.take_back(work)
        work.found.clear()

    def prepare(self, work: PupilWork) -> None:
        """Refuse a stored way that is damaged."""
        board, way = safe_board(self.guards), (*work.opening, *work.found)
        if not all(to in board.moves(square) for square, to in itertools.pairwise(way)):
            raise ValueError(way)

    def hint(self, work: PupilWork) -> Remark:
        way = route(safe_board(self.guards), _horse(work), self._legs(work)[-1].best[-1])
        assert way, "the horse came from the last target, and can go back there"
        return suggest([way[1]])

    def progress(self, work: PupilWork) -> tuple[int, int]:
        return sum(leg.is_over for leg in self._legs(work)), len(self.ways)

    def is_at_a_dead_end(self, work: PupilWork) -> bool:
        return False

    def falls_short(self, work: PupilWork) -> bool:
        wasted = sum(leg.moves_wasted for leg in self._legs(work))
        return self.spare_moves is not None and wasted > self.spare_moves

    def report(self, work: PupilWork) -> Text | None:
        legs, moves, has_many_legs = self._legs(work), len(work.found), len(self.ways) > 1
        if not self.is_done(work):
            so_far = _MOVES.format(n=moves)
            return _NEXT.format(square=legs[-1].best[-1]) + so_far if has_many_legs else so_far
        time, worst = clock(work.play.game.tally.seconds), _worst_of(legs)
        if not worst.moves_wasted:
            return _PERFECT.format(n=moves, time=time)
        text = _LONGER + (_WORST_LEG if has_many_legs else _BEST_WAY)
        best = sum(len(way) - 1 for way in self.ways)
        return text.format(n=moves, time=time, best=best, way=squares_form(worst.best))

    def diagram(self, work: PupilWork) -> Diagram:
        legs, diagram = self._legs(work), Diagram(self._guard_cells())
        worst = _worst_of(legs)
        if self.is_done(work) and (worst.moves_wasted or len(legs) == 1):
            _show_the_best(diagram, worst)
            return diagram
        diagram.horse = _horse(work)
        diagram.cells |= {leg.best[0]: Cell(Role.VISITED) for leg in legs}
        diagram.cells[legs[-1].best[-1]] = Cell(Role.ABOUT, [["*"]])
        diagram.cells[diagram.horse] = Cell(Role.FROM, [["♞"]])
        trail = itertools.pairwise(legs[-1].made[-_TRAIL:])
        diagram.strokes = [Stroke(*move, styles.PEN) for move in trail]
        return diagram

    def _guard_cells(self) -> dict[Square, Cell]:
        marked = unsafe_squares(self.guards) if self.shows_attacks else ()
        cells = dict.fromkeys(marked, Cell(Role.FREE, [["x"]], ink=RED))
        return cells | {it.square: Cell(Role.WRONG, [[it.kind.letter]]) for it in self.guards}

    def _legs(self, work: PupilWork) -> list[Leg]:
        """Return the legs that are over, and the one under way if the journey is not."""
        legs, rest = [], list(work.found)
        for best in self.ways:
            length = rest.index(best[-1]) + 1 if best[-1] in rest else len(rest)
            legs.append(Leg((best[0], *rest[:length]), best))
            del rest[:length]
            if not legs[-1].is_over:
                break
        return legs


def _horse(work: PupilWork) -> Square:
    return (*work.opening, *work.found)[-1]


def _worst_of(legs: list[Leg]) -> Leg:
    return max(legs, key=lambda leg: leg.moves_wasted)


def _show_the_best(diagram: Diagram, leg: Leg) -> None:
    """Number the player's own way if none is shorter, and otherwise a shortest one."""
    way = leg.best if leg.moves_wasted else leg.made
    diagram.cells[way[0]] = Cell(Role.FROM, [[str(way[0])]])
    diagram.cells |= {it: Cell(Role.GO, [[str(number)]]) for number, it in enumerate(way[1:], 1)}
    diagram.links = [Stroke(*move, styles.PEN) for move in itertools.pairwise(way)]
