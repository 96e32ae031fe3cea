"""The two drills of knight vision, and how their rounds are drawn."""

from __future__ import annotations

import random
from dataclasses import dataclass

from horse.library.language import Text, joined, verbatim
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.solving.by_hand import CHESSBOARD
from horse.trainer.memory.made_path import Squares
from horse.trainer.memory.settings import Hints
from horse.trainer.school.demands import Demand, squares
from horse.trainer.school.drill import Drill
from horse.trainer.school.exercise import Problem
from horse.trainer.school.levels import Setting
from horse.trainer.school.vision.guards import read_guards, safe_board
from horse.trainer.school.vision.journey import Journey, best_ways

_GUARD = verbatim("{guard} {square}")
_GUARDED = Text(
    " Never land on a piece, or where one attacks: {guards}.",
    " Нельзя вставать на фигуры и под их удар: {guards}.",
)
_WITHIN = Text(" Waste {n:move|moves} at most.", " Лишних ходов — не больше {n}.")


@dataclass(frozen=True, kw_only=True)
class VisionLevel:
    board: Board = CHESSBOARD
    seconds: int | None = None
    shows_attacks: bool = False
    spare_moves: int | None = 0

    def journey(self, pieces: str, stops: Squares) -> Journey:
        guards = read_guards(pieces)
        if not (ways := best_ways(safe_board(guards), stops)):
            raise ValueError("every stop of a journey can be reached")
        return Journey(ways, guards, self.shows_attacks, self.spare_moves)


@dataclass(frozen=True)
class RouteLevel(VisionLevel):
    moves: range
    """The shortest route takes so many moves."""
    guards: str = ""
    """These are the letters of the pieces. They always make the route longer."""

    def draw(self, seed: int) -> Setting:
        lot = random.Random(seed)
        while True:
            start, end, *places = lot.sample(list(self.board), 2 + len(self.guards))
            pieces = " ".join(f"{kind}{it}" for kind, it in zip(self.guards, places, strict=True))
            moves = _distance(safe_board(read_guards(pieces)), start, end)
            is_a_detour = moves > _distance(self.board, start, end)
            if moves in self.moves and (is_a_detour or not pieces):
                return Setting(str(start), str(end), pieces)

    def set_up(self, problem: Problem, setting: Setting) -> Problem:
        journey = self.journey(setting.pieces, squares(f"{setting.opening} {setting.end}"))
        named = [_GUARD.format(guard=it.kind.name, square=it.square) for it in journey.guards]
        return problem._replace(
            says=problem.says + (_GUARDED.format(guards=joined(named, ", ")) if named else ""),
            asks=problem.asks.format(end=setting.end),
            demand=journey,
            opening=setting.opening,
        )


@dataclass(frozen=True)
class QueenLevel(VisionLevel):
    queen: str | None
    """With None, her square is drawn by lot."""
    ranks: int = CHESSBOARD.height
    """The safe squares of so many ranks are to be visited, from the top."""

    def draw(self, seed: int) -> Setting:
        lot = random.Random(seed)
        elsewhere = [str(it) for it in self.board if str(it) != _CLASSIC_QUEEN]
        while True:
            pieces = f"Q{self.queen or lot.choice(elsewhere)}"
            stops = self._stops(pieces)
            if best_ways(safe_board(read_guards(pieces)), stops):
                return Setting(str(stops[0]), None, pieces)

    def set_up(self, problem: Problem, setting: Setting) -> Problem:
        stops = self._stops(setting.pieces)
        limit = "" if self.spare_moves is None else _WITHIN.format(n=self.spare_moves)
        return problem._replace(
            asks=problem.asks.format(last=stops[-1]) + limit,
            demand=self.journey(setting.pieces, stops),
            opening=str(stops[0]),
        )

    def _stops(self, pieces: str) -> Squares:
        """Return the safe squares, rank by rank from the top, and each rank from the right."""
        lowest = self.board.height - self.ranks
        safe = (it for it in safe_board(read_guards(pieces)) if it.rank >= lowest)
        return tuple(sorted(safe, key=lambda it: (it.rank, it.file), reverse=True))


def _distance(board: Board, start: Square, end: Square) -> int:
    """Count the moves of a shortest route, or return 0 if there is none."""
    ways = best_ways(board, (start, end)) if start in board and end in board else None
    return len(ways[0]) - 1 if ways else 0


_CLASSIC_QUEEN = "d5"

VISION_DRILLS = [
    Drill(
        "route",
        Text("Shortest route", "Кратчайший путь"),
        Text(
            "Reach the marked square in the fewest moves; later, round the squares that other "
            "pieces attack.",
            "Дойдите до отмеченной клетки за наименьшее число ходов, позже — в обход фигур.",
        ),
        Problem(
            Text("See the whole way before you jump.", "Продумайте весь путь, прежде чем ходить."),
            Text("Reach {end} in the fewest moves.", "Дойдите до {end} за наименьшее число ходов."),
            Demand(),
            Text("You are there.", "Конь у цели."),
            hints=Hints.OFF,
        ),
        [
            RouteLevel(range(2, 3)),
            RouteLevel(range(3, 4)),
            RouteLevel(range(4, 7)),
            RouteLevel(range(4, 6), "RB", shows_attacks=True),
            RouteLevel(range(4, 7), "Q"),
            RouteLevel(range(6, 12), "RRB"),
        ],
        streak_needed=3,
    ),
    Drill(
        "queen",
        Text("Knight and queen", "Конь и ферзь"),
        Text(
            "Visit, in order, every square that the queen does not attack, and never land on one "
            "that she does.",
            "По порядку посетите все клетки, которые не бьёт ферзь, не вставая под удар.",
        ),
        Problem(
            Text(
                "Never land on the queen, or where she attacks. Any other square may be used "
                "again.",
                "Нельзя вставать на ферзя и под его удар. На другие клетки можно возвращаться.",
            ),
            Text(
                "Jump to the star. It moves along each rank, and ends on {last}.",
                "Идите за звёздочкой, ряд за рядом, до {last}.",
            ),
            Demand(),
            Text("All the squares are visited.", "Все клетки пройдены."),
            hints=Hints.OFF,
        ),
        [
            QueenLevel(_CLASSIC_QUEEN, ranks=2, shows_attacks=True, spare_moves=None),
            QueenLevel(_CLASSIC_QUEEN, shows_attacks=True, spare_moves=None),
            QueenLevel(_CLASSIC_QUEEN, spare_moves=None),
            QueenLevel(None, shows_attacks=True, spare_moves=None),
            QueenLevel(None, spare_moves=None),
            QueenLevel(None, spare_moves=20),
        ],
    ),
]
