"""What a problem can demand of the player. The demands that teach a method are in `methods`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.solving.reasons import blamed, in_brief, named
from horse.library.solving.routing import route
from horse.trainer.coach.advice import Loss
from horse.trainer.memory.made_path import Squares
from horse.trainer.play.coached_game import Play
from horse.trainer.shell import words
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Diagram

_TRY = Text("Try {squares}.", "Попробуйте {squares}.")
AT_THE_BEGINNING = Text("The task begins here.", "С этой позиции задание начинается.")
_LOSES = Text("{square} loses the tour. ", "Ход на {square} губит обход. ")
_LOST = Text(
    "Move {number} ({square}) lost the tour. Go back to before it.",
    "Ход {number} ({square}) погубил обход. Вернитесь назад и сыграйте иначе.",
)
_KEEP_FOR_LAST = Text("{square} must be the last square.", "Клетка {square} должна быть последней.")
_FOUND_ALREADY = Text("You have found {square} already.", "Клетку {square} вы уже нашли.")
_CHOOSE_A_MARKED = Text(
    "Choose among the squares marked ?.", "Выбирайте среди клеток с вопросительным знаком."
)
_ONLY_WATCH = Text("This time the computer moves: press F3.", "Сейчас ходит компьютер: нажмите F3.")
_OUT_OF_REACH = Text(
    "No marked square can be reached from here. Take a move back.",
    "Отсюда до отмеченных клеток не добраться. Отмените ход.",
)


class Highlight(NamedTuple):
    role: Role
    label: str


class Remark(NamedTuple):
    """A remark is the coach's words, and the squares that they point to."""

    text: Text
    highlights: Mapping[Square, Highlight] = {}
    loss: Loss | None = None
    """This is set if the "Why?" screen has a full argument behind the words."""


@dataclass(slots=True)
class PupilWork:
    """This is all that the player has done on one problem."""

    play: Play
    opening: Squares
    found: list[Square]
    """These are the squares picked so far, where the answer is not a move of the tour."""

    @property
    def path(self) -> Squares:
        return self.play.game.path

    def free_around(self, square: Square) -> list[Square]:
        return sorted(set(self.play.game.board.moves(square)) - set(self.path))


def squares(names: str) -> Squares:
    return tuple(map(Square.parse, names.split()))


def all_named(ways: list[Square]) -> Text:
    return named(sorted(ways), limit=len(ways))


def highlighted(role: Role, among: list[Square] | Squares) -> dict[Square, Highlight]:
    """Highlight those squares, each under its own name."""
    return {square: Highlight(role, str(square)) for square in among}


def suggest(answers: list[Square]) -> Remark:
    return Remark(_TRY.format(squares=named(answers, words.OR)), highlighted(Role.BEST, answers))


@dataclass(frozen=True, kw_only=True)
class Demand:
    """A plain demand asks for any legal moves to the end of the tour. Subclasses ask for more.

    A demand keeps no state: that is in the pupil's work.
    """

    moves: int | None = None
    """This says how many moves are asked for, if not the whole tour."""

    def check(self, work: PupilWork, square: Square) -> None:
        """Raise InputError if that square is no answer at all, such as an illegal move."""
        game = work.play.game
        game.check_move(square)
        if square == game.task.goal.end and len(game.path) + 1 < len(game.board):
            raise InputError(_KEEP_FOR_LAST.format(square=square))

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        """Return the reason why that answer is wrong, or None if it is right."""
        return None

    def take(self, work: PupilWork, square: Square) -> Remark | None:
        """Act on an answer that has met no objection, and return any remark on it."""
        work.play.pick(square)
        return None

    def can_go_back(self, work: PupilWork) -> bool:
        return len(work.path) > len(work.opening)

    def take_back(self, work: PupilWork) -> Remark | None:
        """Take a move back, or return the objection if going back is the wrong answer."""
        if not self.can_go_back(work):
            raise InputError(AT_THE_BEGINNING)
        work.play.undo()
        return None

    def take_all_back(self, work: PupilWork) -> None:
        if not self.can_go_back(work):
            raise InputError(AT_THE_BEGINNING)
        work.play.pick(work.opening[-1])

    def prepare(self, work: PupilWork) -> None:
        """Ready the game for the next answer."""

    def hint(self, work: PupilWork) -> Remark:
        advice = work.play.advice
        if loss := advice.loss:
            return Remark(_LOST.format(number=len(loss.path), square=loss.path[-1]), loss=loss)
        return suggest(advice.best_by_shapes or advice.best)

    def highlights(self, work: PupilWork) -> dict[Square, Highlight]:
        """Return the squares that the question itself marks."""
        return {}

    def diagram(self, work: PupilWork) -> Diagram | None:
        """Return the board, if the problem is not about a tour and so draws its own."""
        return None

    def in_reach(self, work: PupilWork) -> list[Square]:
        """Return the squares that the horse can jump to."""
        return list(work.play.advice.onward)

    def report(self, work: PupilWork) -> Text | None:
        """Return any words on how it is going, or on how it went."""
        return None

    def falls_short(self, work: PupilWork) -> bool:
        """Say whether work that is done is yet not good enough to win a round."""
        return False

    def progress(self, work: PupilWork) -> tuple[int, int]:
        """Return how much is done, and out of how much."""
        if self.moves:
            return len(work.path) - len(work.opening), self.moves
        return len(work.path), len(work.play.game.board)

    def is_done(self, work: PupilWork) -> bool:
        done, total = self.progress(work)
        return done >= total

    def is_at_a_dead_end(self, work: PupilWork) -> bool:
        """Say whether only taking moves back can help, and the player should be told so."""
        game = work.play.game
        is_early = len(game.path) + 1 < len(game.board)
        kept_for_last = game.task.goal.end if is_early else None
        return all(square == kept_for_last for square in work.play.advice.onward)


@dataclass(frozen=True)
class KeepTheTour(Demand):
    """The coach refuses a move that loses."""

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        if not (reason := work.play.advice.reasons.get(square)):
            return None
        highlights = highlighted(Role.WRONG, [it for it in blamed(reason) if it not in work.path])
        text = _LOSES.format(square=square) + in_brief(reason)
        return Remark(text, highlights, Loss((*work.path, square), reason))

    def hint(self, work: PupilWork) -> Remark:
        return suggest(work.play.advice.best)


@dataclass(frozen=True)
class Reach(Demand):
    """The player visits the marked squares, by any way."""

    targets: str

    def highlights(self, work: PupilWork) -> dict[Square, Highlight]:
        return dict.fromkeys(self._left(work), Highlight(Role.ABOUT, "*"))

    def hint(self, work: PupilWork) -> Remark:
        board, head = work.play.game.board, work.path[-1]
        rest = Board(board.width, board.height, work.path[:-1])
        ways = filter(None, (route(rest, head, target) for target in self._left(work)))
        way = min(ways, key=len, default=None)
        return suggest([way[1]]) if way else Remark(_OUT_OF_REACH)

    def progress(self, work: PupilWork) -> tuple[int, int]:
        total = len(squares(self.targets))
        return total - len(self._left(work)), total

    def _left(self, work: PupilWork) -> list[Square]:
        return [square for square in squares(self.targets) if square not in work.path]


@dataclass(frozen=True)
class PointOut(Demand):
    """The player finds every square that is an answer. The horse stays where it is."""

    answers: str
    why_not: Callable[[PupilWork, Square], Text]
    """This says what is wrong with a square that is no answer."""
    among: str = ""
    """These are the squares to choose from, if not all are."""
    about: str = ""
    """The question names this square, so it is highlighted."""

    def check(self, work: PupilWork, square: Square) -> None:
        work.play.game.board.index(square)
        if square in work.found:
            raise InputError(_FOUND_ALREADY.format(square=square))
        if self.among and square not in squares(self.among):
            raise InputError(_CHOOSE_A_MARKED)

    def objection(self, work: PupilWork, square: Square) -> Remark | None:
        return None if square in squares(self.answers) else Remark(self.why_not(work, square))

    def take(self, work: PupilWork, square: Square) -> Remark | None:
        work.found.append(square)
        return None

    def hint(self, work: PupilWork) -> Remark:
        return suggest([it for it in squares(self.answers) if it not in work.found][:1])

    def highlights(self, work: PupilWork) -> dict[Square, Highlight]:
        choices = dict.fromkeys(squares(self.among), Highlight(Role.ABOUT, "?"))
        return (
            choices
            | highlighted(Role.ABOUT, squares(self.about))
            | highlighted(Role.GO, work.found)
        )

    def progress(self, work: PupilWork) -> tuple[int, int]:
        return len(work.found), len(squares(self.answers))

    def is_at_a_dead_end(self, work: PupilWork) -> bool:
        return False


@dataclass(frozen=True)
class Watch(Demand):
    """The player sees the plain search from the horse's square in F3, which finds that square."""

    def check(self, work: PupilWork, square: Square) -> None:
        raise InputError(_ONLY_WATCH)

    def hint(self, work: PupilWork) -> Remark:
        raise InputError(_ONLY_WATCH)

    def progress(self, work: PupilWork) -> tuple[int, int]:
        return len(work.found), 1
