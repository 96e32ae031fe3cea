"""The demands in which the coach holds the player to one method."""

from __future__ import annotations

import functools
from dataclasses import dataclass
from string import ascii_uppercase

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.solving.by_hand import SHAPES, repair
from horse.library.solving.reasons import named
from horse.library.solving.tracing import trace
from horse.trainer.memory.made_path import Squares
from horse.trainer.school.demands import (
    Demand,
    Highlight,
    KeepTheTour,
    PupilWork,
    Remark,
    all_named,
    highlighted,
    squares,
    suggest,
)
from horse.trainer.shell.styles import Role

_HAS_MORE = Text(
    "{square} has {n:onward move|onward moves}: {ways}. Another square has only {least}.",
    "С {square} есть {n:ход|хода|ходов}: {ways}. А есть клетка, где всего {least:ход|хода|ходов}.",
)
_RULE_FAILS = Text("The rule allows it, but ", "Правило не против, но так нельзя. ")

_FINISH_THE_SHAPE = Text(
    "Finish this shape first: it still has {squares}.",
    "Сначала закончите фигуру: в ней ещё есть {squares}.",
)
_FINISH_THE_SYSTEM = Text(
    "{square} is of another system. Finish this one first: the same shape in a new quarter.",
    "Клетка {square} из другой системы. Сначала закончите эту: та же фигура в новой четверти.",
)
_NO_WAY_ON = Text(
    "That way round ends on {end}, with no jump to this system's next shape.",
    "Так фигура закончится на {end}, а оттуда не попасть в следующую фигуру системы.",
)
_NO_WAY_OUT = Text(
    "That way round ends on {end}, with no jump to a new system.",
    "Так фигура закончится на {end}, а оттуда не попасть в новую систему.",
)
_NEARER = Text(
    "That will do, though ending on {end}, nearer the centre, is the safer habit.",
    "Можно и так, но надёжнее заканчивать ближе к центру, на {end}.",
)

_GO_BACK = Text(
    "Nothing is left to try from {head}: go back.", "С {head} пробовать больше нечего: вернитесь."
)
_TRIED = Text(
    "{square} was tried from here, and led nowhere.",
    "Ход отсюда на {square} уже пробовали, и он ни к чему не привёл.",
)
_OUT_OF_TURN = Text(
    "The computer keeps to its order, and {next} comes before {square}.",
    "Компьютер перебирает по порядку, а {next} идёт раньше, чем {square}.",
)
_UNTRIED = Text(
    "Not yet: {next} has not been tried from here.", "Рано: ход на {next} отсюда ещё не пробовали."
)

_NO_BETTER = Text(
    "That makes {end} the end, and no free square is a jump from it. Another turn does better.",
    "Концом станет {end}, а с него на свободные клетки не попасть. Есть разворот получше.",
)
_NEW_END = Text("The path now ends on {end}.", "Теперь путь кончается на {end}.")
_TURN_AT = Text("Turn at {pivot}.", "Сделайте разворот на {pivot}.")
_BEYOND_REPAIR = Text(
    "No turn helps any more: Del clears your moves.",
    "Развороты уже не помогут: Del уберёт ваши ходы.",
)

_LOOP_GOES_TO = Text("From {head} the loop goes to {next}.", "С {head} петля идёт на {next}.")


@dataclass(frozen=True)
class FewestOnward(KeepTheTour):
    """The player follows Warnsdorff's rule, among the moves that win."""

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        advice = work.play.advice
        ways, least = work.free_around(square), advice.onward[advice.best[0]]
        if len(ways) > least:
            text = _HAS_MORE.format(square=square, n=len(ways), ways=all_named(ways), least=least)
            return Remark(text, highlighted(Role.ABOUT, ways))
        loses = super().objection(work, square)
        return loses and loses._replace(text=_RULE_FAILS + loses.text)


@dataclass(frozen=True)
class ByShapes(Demand):
    """The player may make any move that keeps to Roget's diamonds and squares and still wins."""

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        kind, end = work.play.advice.by_shapes[square]
        own = SHAPES[work.path[-1]]
        system = [it for it in SHAPES if SHAPES[it].system == own.system and it not in work.path]
        shape = [it for it in system if SHAPES[it] == own]
        if kind == "leaves_shape":
            return Remark(
                _FINISH_THE_SHAPE.format(squares=named(shape)), highlighted(Role.ABOUT, shape)
            )
        if kind == "leaves_system":
            return Remark(_FINISH_THE_SYSTEM.format(square=square))
        if kind == "loses" and end:
            text = _NO_WAY_OUT if system == shape else _NO_WAY_ON
            return Remark(text.format(end=end), highlighted(Role.ABOUT, [end]))
        return None

    def take(self, work: PupilWork, square: Square) -> Remark | None:
        advice, head = work.play.advice, work.path[-1]
        super().take(work, square)
        chose_a_way_round = SHAPES[square] == SHAPES[head]
        if advice.by_shapes[square].kind == "best" or not chose_a_way_round:
            return None
        return Remark(_NEARER.format(end=advice.by_shapes[advice.best_by_shapes[0]].end))


@dataclass(frozen=True)
class BeTheComputer(Demand):
    """The player makes every move and every step back that the plain search makes."""

    shows_tried: bool

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        past, following = self._search_so_far(work)
        if following == (*work.path, square):
            return None
        if (*work.path, square) in past:
            return Remark(_TRIED.format(square=square))
        return Remark(_OUT_OF_TURN.format(next=following[-1], square=square))

    def can_go_back(self, work: PupilWork) -> bool:
        return len(work.path) > 1

    def take_back(self, work: PupilWork) -> Remark | None:
        _, following = self._search_so_far(work)
        if len(following) > len(work.path):
            return Remark(_UNTRIED.format(next=following[-1]))
        return super().take_back(work)

    def hint(self, work: PupilWork) -> Remark:
        _, following = self._search_so_far(work)
        if len(following) > len(work.path):
            return suggest([following[-1]])
        return Remark(_GO_BACK.format(head=work.path[-1]))

    def highlights(self, work: PupilWork) -> dict[Square, Highlight]:
        past, _ = self._search_so_far(work)
        free = [it for it in work.play.game.board.moves(work.path[-1]) if it not in work.path]
        return {
            square: Highlight(Role.WRONG, f"{letter} x")
            if self.shows_tried and (*work.path, square) in past
            else Highlight(Role.GO, letter)
            for letter, square in zip(ascii_uppercase, free, strict=False)
        }

    def _search_so_far(self, work: PupilWork) -> tuple[list[Squares], Squares]:
        """Return the paths that the search has been through, and its next."""
        game = work.play.game
        paths = _plain_search(game.board, game.path[0])
        # Each move that was taken back was two steps of the search.
        made = len(game.path) + 2 * game.tally.undos
        return paths[:made], paths[made]


@functools.cache
def _plain_search(board: Board, start: Square) -> list[Squares]:
    """Return the path after each move and each step back of the plain search."""
    paths: list[Squares] = [()]
    for event in trace(board, start, "plain"):
        if event.kind in ("move", "back"):
            paths.append((*paths[-1], event.square) if event.kind == "move" else paths[-1][:-1])
    return paths[1:]


@dataclass(frozen=True)
class TurnTheTail(Demand):
    """In Euler's repair the player moves while that can be done, and turns when it can't."""

    def prepare(self, work: PupilWork) -> None:
        work.play.is_turning = work.play.is_stuck

    def check(self, work: PupilWork, square: Square) -> None:
        game = work.play.game
        (game.check_turn if work.play.is_stuck else game.check_move)(square)

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        ends = work.play.game.pivots if work.play.is_stuck else {}
        if any(map(work.free_around, ends.values())) and not work.free_around(ends[square]):
            return Remark(
                _NO_BETTER.format(end=ends[square]), highlighted(Role.ABOUT, [ends[square]])
            )
        return None

    def take(self, work: PupilWork, square: Square) -> Remark | None:
        is_a_turn = work.play.is_stuck
        super().take(work, square)
        return Remark(_NEW_END.format(end=work.path[-1])) if is_a_turn else None

    def can_go_back(self, work: PupilWork) -> bool:
        return super().can_go_back(work) or bool(work.play.game.turned)

    def hint(self, work: PupilWork) -> Remark:
        play = work.play
        if not play.is_stuck:
            return suggest([min(play.advice.onward, key=play.advice.onward.__getitem__)])
        if not (pivots := repair(play.game.board, work.path)):
            return Remark(_BEYOND_REPAIR)
        return Remark(_TURN_AT.format(pivot=pivots[0]), highlighted(Role.BEST, pivots[:1]))

    def is_at_a_dead_end(self, work: PupilWork) -> bool:
        return False


@dataclass(frozen=True)
class ByHeart(Demand):
    """The player follows a closed tour, whose squares `loop` names."""

    loop: str
    shown: int = 0
    """This says how many of the coming moves have their numbers on the board."""
    goes_both_ways: bool = False

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        following = [way[0] for way in self._ways_on(work)]
        if square in following:
            return None
        text = _LOOP_GOES_TO.format(head=work.path[-1], next=following[0])
        return Remark(text, highlighted(Role.BEST, following[:1]))

    def hint(self, work: PupilWork) -> Remark:
        return suggest([self._ways_on(work)[0][0]])

    def highlights(self, work: PupilWork) -> dict[Square, Highlight]:
        done, total = self.progress(work)
        coming = self._ways_on(work)[0][: min(self.shown, total - done)]
        return {
            it: Highlight(Role.ABOUT, str(n)) for n, it in enumerate(coming, len(work.path) + 1)
        }

    def _ways_on(self, work: PupilWork) -> list[Squares]:
        """Return the rest of the loop, in each direction that agrees with the path so far."""
        loop, path = squares(self.loop), work.path
        directions = [loop, loop[::-1]] if self.goes_both_ways else [loop]
        tours = [way[way.index(path[0]) :] + way[: way.index(path[0])] for way in directions]
        return [tour[len(path) :] for tour in tours if tour[: len(path)] == path]
