"""Clue puzzles as text, JSON, a picture, and a worksheet to print."""

from __future__ import annotations

import html
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from horse.library.clue_puzzles.levels import LEVELS
from horse.library.formats import svg
from horse.library.formats.grid import blank_sign, grid_lines, piece_note
from horse.library.language import Language, Text
from horse.library.model.board import Board, board_as_json, describe
from horse.library.model.clues import clue_names
from horse.library.model.path import LegalPath
from horse.library.model.piece import Piece
from horse.library.model.square import Square

FORMATS = ("text", "json", "svg", "html")
_PUZZLES_PER_PAGE = 6
_LARGEST_SIDE_FOR_SIX = 8

_CAPTION = Text("{board}, {level}, seed {seed}", "{board}, уровень «{level}», вариант {seed}")
_TITLE = Text("Knight's tour puzzles", "Головоломки: ход конём")
_RULES = Text(
    "Fill in the missing numbers, one to a square, so that each is a knight's move from the one "
    "before: two squares one way and one to the side. Each puzzle has one solution, and needs no "
    "guessing.",
    "Впишите недостающие числа, по одному в клетку, так, чтобы от каждого к следующему вёл ход "
    "коня: две клетки прямо и одна вбок. Решение всегда одно, и найти его можно без угадывания.",
)
_OTHER_TITLE = Text("Puzzles with the {piece.genitive} move", "Головоломки: ход {piece.genitive}")
_OTHER_RULES = Text(
    "Fill in the missing numbers, one to a square, so that each is a {piece.genitive} move from "
    "the one before: {jumps}, in any direction. Each puzzle has one solution, and needs no "
    "guessing.",
    "Впишите недостающие числа, по одному в клетку, так, чтобы от каждого к следующему вёл ход "
    "{piece.genitive}: {jumps}, в любую сторону. Решение всегда одно, и найти его можно без "
    "угадывания.",
)
_NAME, _ANSWERS = Text("Name", "Имя"), Text("Answers", "Ответы")

# In millimetres, so that a page fits both A4 and US Letter.
_STYLE = """\
@page { margin: 12mm }
body { font: 10.5pt Helvetica, Arial, sans-serif; color: #000; margin: 0 auto; max-width: 186mm }
section { break-after: page; padding-top: 2mm }
section:last-child { break-after: auto }
header { display: flex; justify-content: space-between; align-items: baseline }
h1 { font-size: 16pt; margin: 0 }
header span::after { content: ""; display: inline-block; width: 60mm; border-bottom: .2mm solid }
p { margin: 2mm 0 3mm }
div { display: flex; flex-wrap: wrap; justify-content: space-around }
figure { margin: 0; text-align: center; break-inside: avoid; flex: 0 0 50% }
figcaption { font-size: 9pt; position: relative; top: 3mm }
svg { display: block; margin: auto; width: var(--side); height: var(--side) }
"""


class Printable(Protocol):
    @property
    def board(self) -> Board: ...
    @property
    def level(self) -> str: ...
    @property
    def seed(self) -> int: ...
    @property
    def clues(self) -> dict[int, Square]: ...
    @property
    def solution(self) -> LegalPath: ...


def encode(puzzles: Iterable[Printable], format: str, language: Language) -> Iterator[bytes]:
    if format == "html":
        yield _as_worksheet(list(puzzles), language).encode()
        return
    write = {"text": as_text, "json": _as_json, "svg": as_svg}[format]
    for number, puzzle in enumerate(puzzles):
        yield ("\n" * (number > 0 and format == "text") + write(puzzle, language)).encode()


def as_text(puzzle: Printable, language: Language) -> str:
    """Write its caption, over a grid like that of a tour."""
    board, numbers = puzzle.board, {square: str(number) for number, square in puzzle.clues.items()}

    def cell(square: Square) -> str:
        return numbers.get(square) or blank_sign(board, square)

    grid = grid_lines(board, cell, 1 + len(str(len(board))))
    lines = [_caption(puzzle)[language], *grid]
    return "".join(f"{line}\n" for line in lines) + piece_note(board)


def as_svg(puzzle: Printable, language: Language) -> str:
    return svg.puzzle_picture(puzzle.board, puzzle.clues, _caption(puzzle)[language])


def _as_json(puzzle: Printable, _: Language) -> str:
    record = board_as_json(puzzle.board)
    record |= {"level": puzzle.level, "clues": clue_names(tuple(puzzle.clues.items()))}
    return (
        json.dumps(record | {"solution": [*map(str, puzzle.solution)], "seed": puzzle.seed}) + "\n"
    )


def _caption(puzzle: Printable) -> Text:
    board, level = describe(puzzle.board), LEVELS[puzzle.level]
    return _CAPTION.format(board=board, level=level, seed=puzzle.seed)


def _as_worksheet(puzzles: Sequence[Printable], language: Language) -> str:
    """Squares are never smaller than a pencil needs. The answers begin a page of their own."""
    is_large = max(puzzles[0].board.width, puzzles[0].board.height) > _LARGEST_SIDE_FOR_SIX
    per_page = 4 if is_large or len(puzzles) <= 4 else _PUZZLES_PER_PAGE
    side = 170 if len(puzzles) == 1 else 90 if per_page == 4 else 72
    title, rules, name, answers = (
        html.escape(it[language])
        for it in (*_title_and_rules(puzzles[0].board.piece), _NAME, _ANSWERS)
    )
    parts = [
        (f"<header><h1>{title}</h1><span>{name} </span></header><p>{rules}</p>", False),
        (f"<header><h1>{answers}</h1></header>", True),
    ]
    lines = [f'<!DOCTYPE html>\n<html lang="{language}">\n<meta charset="utf-8">']
    lines += [
        f"<title>{title}</title>\n<style>\n{_STYLE}</style>",
        f'<body style="--side: {side}mm">',
    ]
    for heading, is_answer in parts:
        for first in range(0, len(puzzles), per_page):
            page = enumerate(puzzles[first : first + per_page], first + 1)
            figures = (_figure(number, puzzle, is_answer, language) for number, puzzle in page)
            lines += [f"<section>{heading}<div>", *figures, "</div></section>"]
    return "\n".join([*lines, "</body>\n</html>\n"])


def _title_and_rules(piece: Piece) -> tuple[Text, Text]:
    if piece.is_knight:
        return _TITLE, _RULES
    rules = _OTHER_RULES.format(piece=piece, jumps=piece.jumps_in_words())
    return _OTHER_TITLE.format(piece=piece), rules


def _figure(number: int, puzzle: Printable, is_answer: bool, language: Language) -> str:
    caption = _caption(puzzle)[language]
    picture = svg.puzzle_picture(
        puzzle.board, puzzle.clues, caption, puzzle.solution if is_answer else ()
    )
    return f"<figure><figcaption><b>{number}.</b> {caption}</figcaption>\n{picture}</figure>"
