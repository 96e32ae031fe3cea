"""One reason as slides, each with a few words and a board that shows only what they are about."""

from __future__ import annotations

from typing import NamedTuple

from horse.library.language import Text, joined
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.library.solving.reasons import blamed, in_brief, in_full, named
from horse.trainer.coach.advice import Loss
from horse.trainer.coach.chain import ChainLink, WhyNoEnd, chain_links
from horse.trainer.coach.evidence import parts_that_matter, ways_that_matter
from horse.trainer.memory.made_path import Squares
from horse.trainer.shell import styles
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.diagram import Cell, Diagram, Stroke
from horse.trainer.widgets.panel import Paragraph
from horse.trainer.widgets.path_diagram import path_diagram

_BLAMED = Text("X marks the trouble.", "Крестиком отмечены клетки, о которых речь.")
_WAYS = Text("Green squares are the ways left.", "Зелёные клетки — оставшиеся ходы.")
_PARTS = Text("Each part has its letter.", "У каждой части своя буква.")
_PART_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWYZ"

_RULE = Text(
    "Each square needs two ways, one in and one out; being an end of the tour counts as one. "
    "A square with just two left must use both. The next pages follow that, link by link.",
    "Каждой клетке нужны два хода: вход и выход; конец обхода заменяет один из них. Если их "
    "осталось ровно два, оба вынужденные. Проследим цепочку звено за звеном.",
)
_NOR = Text(" or ", " и ")
_LINK = Text("Link {number} of {total}", "Звено {number} из {total}")
_FULL = Text(
    "It can't use {squares}: both moves there are taken.",
    "На {squares} пути нет: там оба хода уже заняты.",
)
_TOO_EARLY = Text(
    "A move to {squares} would close or finish the path too early.",
    "Ход на {squares} замкнул бы или закончил путь раньше времени.",
)
_NO_END: dict[WhyNoEnd, Text] = {
    "taken": Text(
        "It can't be an end of the tour: both ends are taken.",
        "Концом обхода ей не быть: оба конца уже заняты.",
    ),
    "colour": Text(
        "It has the wrong colour to be an end of the tour.",
        "Концом обхода ей не быть: не тот цвет.",
    ),
    "early": Text(
        "Ending here would leave squares out.",
        "Закончить на ней нельзя: останутся непройденные клетки.",
    ),
}
_JOINED = Text(
    "{square} has no way to spare, so it must be joined to {squares}.",
    "У клетки {square} нет лишних ходов, поэтому её придётся соединить с {squares}.",
)
_AN_END = Text(
    "{square} is a way short, so it must be an end of the tour.",
    "Клетке {square} не хватает хода, поэтому она станет концом обхода.",
)
_STARVED = Text(
    "Now {square} has fewer than two ways, so no tour can pass through it.",
    "Теперь у клетки {square} меньше двух ходов, и обход через неё не пройдёт.",
)


class Slide(NamedTuple):
    heading: Text
    paragraphs: list[Paragraph]
    diagram: Diagram


def slides_of(task: Task, loss: Loss, heading: Text) -> list[Slide]:
    """Return one slide for the whole reason, or for a chain one more for each link."""
    links = chain_links(task, loss)
    if not links:
        return [_whole_reason(task.board, loss, heading)]
    diagram = position(task.board, loss.path)
    diagram.cells |= _crosses(loss)
    rule = Slide(heading, [(in_brief(loss.reason), styles.BODY), (_RULE, styles.FAINT)], diagram)
    return [
        rule,
        *(
            Slide(heading, _about(link, number, len(links)), _link_diagram(task, loss.path, link))
            for number, link in enumerate(links, 1)
        ),
    ]


def position(board: Board, path: Squares) -> Diagram:
    """Return the path as numbers alone, so that any lines on the board are the argument's."""
    diagram = path_diagram(board, path, is_numbered=True)
    diagram.strokes.clear()
    return diagram


def _whole_reason(board: Board, loss: Loss, heading: Text) -> Slide:
    path, reason = loss
    ways, parts = ways_that_matter(board, loss), parts_that_matter(board, loss)
    crosses, diagram = _crosses(loss), position(board, path)
    diagram.cells |= {to: Cell(Role.GO, [[str(to)]]) for _, to in ways if to not in path}
    diagram.cells |= _lettered(parts) | crosses
    diagram.is_about_colours = "colour" in reason.kind or "four_wide" in reason.kind
    diagram.links = [Stroke(*way, styles.CHALK) for way in ways]

    has_free_ways = any(cell.role == Role.GO for cell in diagram.cells.values())
    keys = ((_BLAMED, crosses), (_WAYS, has_free_ways), (_PARTS, parts))
    legend = joined(text for text, is_shown in keys if is_shown)
    return Slide(heading, [(in_full(reason), styles.BODY), (legend, styles.FAINT)], diagram)


def _crosses(loss: Loss) -> dict[Square, Cell]:
    squares = () if loss.reason.kind == "parts" else blamed(loss.reason)
    return {
        it: Cell(Role.WRONG, [["X", str(it)], ["X"]]) for it in squares if it not in loss.path[-1:]
    }


def _lettered(parts: list[list[Square]]) -> dict[Square, Cell]:
    """Give each part a letter, and light up all but the largest."""
    cells: dict[Square, Cell] = {}
    for number, part in enumerate(parts):
        role = Role.FREE if part is max(parts, key=len) else Role.ABOUT
        cells |= dict.fromkeys(part, Cell(role, [[_PART_LETTERS[number % len(_PART_LETTERS)]]]))
    return cells


def _about(link: ChainLink, number: int, total: int) -> list[Paragraph]:
    causes = [
        text.format(squares=named(squares, _NOR, limit=len(squares)))
        for text, squares in ((_FULL, link.full), (_TOO_EARLY, link.too_early))
        if squares
    ]
    if link.why_no_end:
        causes.append(_NO_END[link.why_no_end])
    return [
        (_LINK.format(number=number, total=total), styles.ACCENT),
        (_conclusion(link), styles.BODY if link.forced else styles.WARNING),
        *((cause, styles.FAINT) for cause in causes),
    ]


def _conclusion(link: ChainLink) -> Text:
    square, others = link.square, [it for it in link.forced if it != link.square]
    if not link.forced:
        return _STARVED.format(square=square)
    sentences = [_AN_END.format(square=square)] if square in link.forced else []
    if others:
        sentences.append(_JOINED.format(square=square, squares=named(others)))
    return joined(sentences)


def _link_diagram(task: Task, path: Squares, link: ChainLink) -> Diagram:
    """Light up this link. Of the earlier ones, stress only those that shut its other ways."""
    diagram, square = position(task.board, path), link.square
    marks = {it: Cell(Role.WRONG, [["x", str(it)], ["x"]]) for it in link.shut}
    marks |= {it: Cell(Role.GO, [[str(it)]]) for it in link.forced}
    marks[square] = Cell(Role.ABOUT, [[str(square)]])
    diagram.cells |= {it: cell for it, cell in marks.items() if it not in path}

    for move in link.earlier:
        matters = square in move or not set(link.shut).isdisjoint(move)
        if move[0] != move[1]:
            (diagram.links if matters else diagram.strokes).append(Stroke(*move, styles.CHALK))
    gold = styles.path_colour(1)
    diagram.links += [Stroke(square, to, gold) for to in link.forced if to != square]
    return diagram
