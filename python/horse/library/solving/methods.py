"""The methods that a student can choose in place of the exact solver."""

from __future__ import annotations

from dataclasses import dataclass

from horse import _core
from horse.library.errors import InputError, Undecided, out_of_time
from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.goal import CLOSED_TOUR
from horse.library.model.task import Task
from horse.library.solving.arguments import PATH_METHODS, Rule
from horse.library.solving.exact import obvious_reason
from horse.library.solving.finishing import Naming, hindsight, why_it_hangs
from horse.library.solving.reasons import NoTour, Reason, in_full
from horse.library.tour import Tour, tour_from_core

METHODS = ("auto", *PATH_METHODS, "neural")

# How a search that found no tour is reported, by how it ended.
FAILURES = {"exhausted": "no_tour", "gave_up": "gave_up", None: "limit"}

NETWORK_RUNS = 10_000
MAX_NETWORK_SQUARES = 10_000

_NETWORK_TASK = Text(
    "the method neural takes a start or an end, but not both, and no opening, clues or symmetry",
    "методу neural можно задать либо начало, либо конец, но не начальные ходы, условия и симметрию",
)
_NETWORK_SIZE = Text(
    "the method neural takes boards of up to {limit:,} squares",
    "метод neural работает на досках не больше {limit:,} клеток",
)
_GAVE_UP = {
    "greedy": Text(
        "Undecided: greedy search met a dead end on {end} at move {length:,}, "
        "and never steps back.",
        "Ответа нет: жадный поиск зашёл в тупик на {end} на {length}-м ходу, а назад он не ходит.",
    ),
    "walk": Text(
        "Undecided: the random walk met a dead end on {end} at move {length:,}.",
        "Ответа нет: случайное блуждание зашло в тупик на {end} на {length}-м ходу.",
    ),
}
_NO_CLOSED_TOUR = Text(
    "Undecided: the network finds closed tours only, and this board has none. {reason}",
    "Ответа нет: сеть находит только замкнутые обходы, а на этой доске их нет. {reason}",
)
_NETWORK_GAVE_UP = Text(
    "Undecided: the network gave up; in {runs:,} runs it did not settle on one closed tour.",
    "Ответа нет: сеть сдалась, за {runs:,} запусков она не сошлась к замкнутому обходу.",
)


@dataclass(frozen=True, slots=True)
class Attempt:
    """An attempt says how far a method got, and what that cost."""

    outcome: str | None
    """This is `finished`, `exhausted`, `gave_up`, or None if it has not come to an end."""
    path: Tour | None
    moves: int
    dead_ends: int
    restarts: int

    @classmethod
    def from_core(
        cls, board: Board, data: tuple[str | None, _core.Numbers, int, int, int]
    ) -> Attempt:
        outcome, path, moves, dead_ends, restarts = data
        return cls(outcome, tour_from_core(board, path) or None, moves, dead_ends, restarts)


def attempt(task: Task, rule: Rule, time_limit: float | None) -> Attempt:
    """Run a method as it is, with no help from the solver's reasons."""
    board, native = task.board, task.for_core()
    if rule.method != "neural":
        return Attempt.from_core(board, _core.attempt_search(native, rule, time_limit))
    if board.area > MAX_NETWORK_SQUARES:
        raise InputError(_NETWORK_SIZE.format(limit=MAX_NETWORK_SQUARES))
    data = _core.attempt_network(native, rule.seed, NETWORK_RUNS, time_limit)
    return Attempt.from_core(board, data)


def suits_the_network(task: Task) -> bool:
    """The network makes a closed tour of its own choosing, so it can honour only one square."""
    goal = task.goal
    fixed_squares = len(task.opening) + (goal.end is not None)
    return fixed_squares <= 1 and not goal.clues and not goal.symmetric


def solve_by(task: Task, rule: Rule, time_limit: float | None, name: Naming) -> Tour:
    """Return the tour that the method finds. Raises NoTour or Undecided."""
    obvious = obvious_reason(task)
    if rule.method == "neural" and not suits_the_network(task):
        raise InputError(_NETWORK_TASK)
    if obvious:
        raise NoTour(obvious)
    if rule.method == "neural" and (reason := obvious_reason(Task(task.board, goal=CLOSED_TOUR))):
        raise Undecided(_NO_CLOSED_TOUR.format(reason=in_full(reason)))
    result = attempt(task, rule, time_limit)
    match result.outcome, result.path:
        case "finished", Tour() as tour:
            return tour
        case "exhausted", _:
            raise NoTour(Reason("exhausted", piece=str(task.board.piece)))
        case "gave_up", Tour() as path:
            raise Undecided(_GAVE_UP[rule.method].format(end=name(path[-1]), length=len(path)))
        case "gave_up", None:
            raise Undecided(_NETWORK_GAVE_UP.format(runs=NETWORK_RUNS))
        case None, Tour() as path if result.dead_ends:
            why = why_it_hangs(hindsight(path, task.goal), name)
            raise Undecided(out_of_time(time_limit).text + " " + why)
    raise out_of_time(time_limit)
