"""A clue puzzle's board: its numbers, the player's notes, and what a hint or a tool points to."""

from __future__ import annotations

import textwrap

from horse.library.clue_puzzles.deductions import Deduction
from horse.library.model.square import Square
from horse.trainer.clue_puzzles.game import ClueGame
from horse.trainer.clue_puzzles.sheet import Sheet
from horse.trainer.clue_puzzles.tools import Tool, Toolbox
from horse.trainer.shell import styles
from horse.trainer.shell.canvas import Size
from horse.trainer.shell.styles import Role
from horse.trainer.widgets.board_view import BoardView
from horse.trainer.widgets.diagram import Cell, Diagram, Stroke
from horse.trainer.widgets.path_diagram import path_diagram


def numbers_diagram(game: ClueGame, has_lines: bool = False) -> Diagram:
    """Return the puzzle's numbers. Given ones and the player's own differ by their ink."""
    if tour := game.tour:
        return path_diagram(game.board, tour, is_numbered=has_lines)
    diagram, placed, on_trial = Diagram(), game.placed, game.sheet.on_trial
    for number, square in placed.items():
        role = Role.GIVEN if number in game.clues else Role.PLACED
        diagram.cells[square] = Cell(Role.ABOUT if number in on_trial else role, [[str(number)]])
        if has_lines and number + 1 in placed:
            diagram.strokes.append(Stroke(square, placed[number + 1], styles.path_colour(0)))
    return diagram


def puzzle_diagram(tools: Toolbox, view: BoardView, has_pictures: bool) -> Diagram:
    """Return the board of a puzzle in play. Where no picture draws the links, they are named."""
    play, game, sheet = tools.play, tools.play.game, tools.play.game.sheet
    diagram = numbers_diagram(game, has_lines=view.has_large_squares)
    if game.won:
        return diagram
    cells = diagram.cells
    for square, role in roles_for_the_tool(tools).items():
        cells[square] = Cell(role, cells[square].texts if square in cells else [["*"]])
    for square in game.board:
        partners = [] if has_pictures else sheet.linked_to(square)
        if lines := _with_notes(sheet, square, partners, view.cell):
            cell = cells.get(square, Cell(Role.FREE, ink=styles.PENCIL))
            cells[square] = cell._replace(texts=[lines])
    diagram.links = [Stroke(*link, styles.PEN) for link in sorted(sheet.links)]

    if hint := play.hint:
        cells |= evidence_cells(sheet, hint)
    for number in play.shown_as_wrong:
        cells[game.placed[number]] = Cell(Role.WRONG, [[str(number), "X"], [f"{number}X"], ["X"]])
    return diagram


def roles_for_the_tool(tools: Toolbox) -> dict[Square, Role]:
    """Mark where the tool works from, and where it may go. A hint or a mistake comes first."""
    play, game = tools.play, tools.play.game
    if play.hint or play.shown_as_wrong:
        return {}
    if tools.tool == Tool.LINK:
        start = tools.link_start
        return {start: Role.FROM} | dict.fromkeys(game.ways_from(start), Role.GO) if start else {}
    is_led_on = tools.tool == Tool.PEN or tools.pencil_number == play.next_number
    if not (play.pen and is_led_on):
        return {}
    start, taken = game.placed[play.pen], set(game.placed.values())
    free = [it for it in game.board.moves(start) if it not in taken]
    return {start: Role.FROM} | dict.fromkeys(free, Role.GO)


def evidence_cells(sheet: Sheet, hint: Deduction) -> dict[Square, Cell]:
    """Mark the squares that a deduction rests on, and the one that it settles."""
    cells = {it: Cell(Role.ABOUT, [[str(sheet.number_on(it) or it)]]) for it in hint.squares}
    anchors = (number for number in hint.anchors + hint.blocked if number in sheet.placed)
    cells |= {sheet.placed[it]: Cell(Role.FROM, [[str(it)]]) for it in anchors}
    cells |= {it: Cell(Role.WRONG, [[f"{number}?"], ["?"]]) for number, it in hint.supposed}
    return cells | {hint.square: Cell(Role.BEST, [[f"{hint.number}!"], ["!"]])}


def _with_notes(sheet: Sheet, square: Square, partners: list[Square], size: Size) -> list[str]:
    """Return the square's rows if it has notes: its number or marks, over the squares linked."""
    number, pencilled = sheet.number_on(square), sheet.pencilled_on(square)
    if not (pencilled or partners):
        return []
    has_one_row = size.height == 1
    links = [_links_in_a_row(partners, size.width)] if partners else []
    if number:
        return [str(number)] if has_one_row else [str(number), *links]
    if not pencilled:
        return links if has_one_row else ["", *links]
    if has_one_row:
        return _marks_in_rows(pencilled, size)
    return [*_marks_in_rows(pencilled, size._replace(height=size.height - len(links))), *links]


def _links_in_a_row(partners: list[Square], width: int) -> str:
    names = ",".join(map(str, partners))
    return next(it for it in (f"-{names}", names, "--") if len(it) <= width)


def _marks_in_rows(numbers: list[int], size: Size) -> list[str]:
    """Write `17?` for one mark and `17,19` for more. What has no room becomes `+`."""
    if len(numbers) == 1:
        return [f"{numbers[0]}?"[-size.width :]]
    lines = textwrap.wrap(" ".join(map(str, numbers)), size.width)
    if len(lines) > size.height:
        lines[size.height - 1 :] = [f"{lines[size.height - 1].split()[0]}+"[-size.width :]]
    return [line.replace(" ", ",") for line in lines]
