"""The reasons to doubt that a list was read as it was meant."""

from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.reading.candidates import SquareList
from horse.library.reading.choices import Choices
from horse.library.reading.doubts import NOT_UNDERSTOOD, TOUR_INSIDE, UNLIKE_A_TOUR, has_only_slips
from horse.library.reading.evidence import CLEAR, is_scattered, move_share
from horse.library.reading.geometry import (
    FEWEST_HOLES,
    SMALLEST_TOUR,
    Point,
    area,
    fills_a_board,
    is_symmetric,
)
from horse.library.verdicts.findings import Fault, Finding

_START_LEFT_OUT = Text(
    "it is a whole tour if its start goes without saying; have the program print that too",
    "вместе с начальной клеткой обход полный; пусть программа выводит и её",
)
_MAY_RUN_BACKWARDS = Text(
    "it starts as asked if it is read from the other end",
    "если читать с другого конца, начало верное",
)
_MAY_HAVE_HOLES = Text(
    "the squares that it leaves look like holes; give the board with {option}",
    "пропущенные клетки похожи на вырезанные; укажите доску: {option}",
)
_TOO_FEW_NUMBERS = Text(
    "so few numbers often make a {piece.genitive} moves by chance",
    "чисел так мало, что ходы {piece.genitive} могли получиться случайно",
)

_FORMS_OF_OUR_OWN = ("track", "json", "table")


def doubt_about_list(finding: Finding, found: SquareList, choices: Choices) -> Text | None:
    """Say in a clause why our reading may be to blame for a bad mark; None means it is sure."""
    if found.form in _FORMS_OF_OUR_OWN:
        return None
    if finding.is_a_tour:
        return _doubt_about_direction(finding, found, choices.start)
    if finding.fault:
        return _doubt_about_fault(finding, finding.fault, found, choices)
    return _doubt_about_unfinished(finding, choices)


def _doubt_about_direction(
    finding: Finding, found: SquareList, start: Square | None
) -> Text | None:
    """Return a doubt if a tour with the wrong start may be printed from its end: `c5 <- b3`."""
    if found.may_run_backwards and finding.last == start and finding.first != start:
        return _MAY_RUN_BACKWARDS
    return None


def _doubt_about_fault(
    finding: Finding, fault: Fault, found: SquareList, choices: Choices
) -> Text | None:
    bad_move = fault.move or len(found.points)
    if any(abs(move - bad_move) <= 1 for move in found.odd_moves):
        return NOT_UNDERSTOOD
    if fault is found.fault and found.is_whole_but_for_its_fault:
        return TOUR_INSIDE
    is_bare = not (found.is_marked or choices.numbers)
    if choices.piece.can_step and is_bare and len(set(found.points)) < SMALLEST_TOUR:
        return _TOO_FEW_NUMBERS.format(piece=choices.piece)
    is_like_a_path = move_share(found.points, choices.piece) >= CLEAR or has_only_slips(finding)
    if is_like_a_path or choices.numbers or _is_a_shuffled_board(found):
        return None
    return UNLIKE_A_TOUR.format(piece=choices.piece)


def _is_a_shuffled_board(found: SquareList) -> bool:
    """Say whether it has every square once, and so is meant as a tour though it makes no moves.

    Any bare numbers can be taken for pairs or for squares, so of them only moves are evidence.
    """
    return found.is_marked and fills_a_board(found.points) and is_scattered(found.points)


def _doubt_about_unfinished(finding: Finding, choices: Choices) -> Text | None:
    points = list(finding.points or ())
    if choices.start and _lacks_only_the_start(finding, points, choices.start):
        return _START_LEFT_OUT
    if not choices.known_board and _leaves_the_shape_of_holes(points):
        return _MAY_HAVE_HOLES.format(option=choices.caller.board_option("board"))
    return None


def _lacks_only_the_start(finding: Finding, points: list[Point], start: Square) -> bool:
    board, left_out = finding.board, (start.file, start.rank)
    if len(points) != len(board) - 1 or start not in board:
        return False
    return left_out not in points and board.piece.is_move(left_out, points[0])


def _leaves_the_shape_of_holes(points: list[Point]) -> bool:
    """Say whether the unvisited squares are symmetric, which a stuck search's seldom are."""
    if len(points) < SMALLEST_TOUR:
        return False
    return area(points) - len(points) >= FEWEST_HOLES and is_symmetric(points)
