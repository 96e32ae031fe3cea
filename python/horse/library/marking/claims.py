"""What a program says in words: that there is no tour, or that it has found one.

A clause denies a tour only if all its words are ones that we know. So "Path not found" does, and
"The system cannot find the path" does not.
"""

from __future__ import annotations

import re

from horse.library.model.piece import PIECE_NAMES
from horse.library.model.task import Task

# An answer comes at the end, and a long log before it would be slow to search.
_LAST_CHARACTERS, _LAST_LINES = 10_000, 3
# Answers such as -1 or NO also turn up inside boards and sentences.
_LONGEST_SHORT_ANSWER = 3

_TOUR = r"(?:(?:tour|solution|path|route)s?\b|(?:обход|решени|пут|маршрут)\w*)"
_CANNOT = r"(?:\w*not|\w+n't|unable to|failed to)"
_DENIAL = re.compile(
    rf"(?:\bno|\b0|\b{_CANNOT} (?:find|complete|have))(?: [\w']+){{0,5}}? {_TOUR}"
    rf"|\b{_TOUR} (?:\w+ )?{_CANNOT} (?:be )?(?:exist|found|possible|completed)"
    rf"|\b{_CANNOT} (?:visit|cover)(?= all| every| the)"
    rf"|\b{_TOUR} (?:\w+ ){{0,5}}?(?:нет\b|не найден\w*|не существует|отсутствует)"
    rf"|\b(?:нет|не найден\w*|не существует|не имеет|не удалось найти) (?:\w+ )?{_TOUR}"
    r"|\b(?:не может|не удалось|нельзя) обойти|\bобойти (?:\w+ ){0,3}?нельзя"
    r"|\b(?:impossible|unsolvable|not possible|невозмож(?:ен|н[оа]))\b"
)
_FILLERS = "sorry there is are was were it a an the exists? found possible увы к сожалению"
_PIECES = rf"(?:{'|'.join(PIECE_NAMES)}|pawn|leaper|piece)'?s?"
_ENGLISH = (
    f"no any or valid closed open complete full such {_PIECES} hamiltonian tours?"
    " solutions? paths? routes? to from for on at in of with this that these given chosen "
    "specified selected initial start start(?:s|ing) position square squares cells? points? board "
    "chessboard size all every here problem puzzle make find visit cover could can did does do has "
    "have be been i we unfortunately seconds? ms steps tries attempts after"
    r" \w*not \w+n't unable failed completed impossible unsolvable"
)
_RUSSIAN = (
    r"нет не для из с со на при от в эт\w+ (?:за)?данн\w+ выбранн\w+ так\w+ начальн\w+ стартов\w+"
    r" кле\w+ пол[еяю]\w* позици\w+ точк\w+ доск\w+ размер\w* кон[ьяё]\w* задач\w+ полн\w+"
    r" вс[юея]\w* (?:не)?замкнут\w+ был\w* обойти найти построить здесь отсюда обход\w* решени\w+"
    r" пут\w+ маршрут\w* найден\w* существует отсутствует имеет удалось может нельзя"
    r" невозмож\w+ (?:корол|визир|верблюд|зебр|жираф|пятипрыгун|прыгун|пешк|фигур)\w*"
)
_FILLER = re.compile(_FILLERS.replace(" ", "|"))
_KNOWN_WORD = re.compile("|".join([*f"{_FILLERS} {_ENGLISH} {_RUSSIAN}".split(), r"\w|\w*\d\w*"]))
_CLAUSE_END = re.compile(r"[.,:;!?]+(?= |$)| [-—] |[()\[\]]")
_NONE_FOUND = re.compile(rf"{_TOUR}(?: found| exists| найдено)? ?[:=] ?(?:0|false|none|no|нет)$")
# With these anywhere on its line, a denial is about a file, a limit, a maybe or a mere figure.
_HEDGE = re.compile(
    r"\b(?:if|whether|usage|todo|timeout|timed out|invalid|file|если|файл\w*)\b|\w\.txt"
    r"|[?:=] ?(?:false|no)$|\): ?\d+$"
)
_FOUND = re.compile(
    rf"^\W*(?:(?:an? |the |closed |open |full |complete |{_PIECES} )*(?:tour|solution)"
    r" (?:is |was |has been )?(?:found|completed?|exists)"
    r"|found an? (?:\w+ )?(?:tour|solution)|success|solved|(?:yes|да)\W*$"
    r"|(?:обход|решение|маршрут) найден|найдено? (?:обход|решение|маршрут))"
)
_OF_CLOSED_TOURS = re.compile(r"closed|(?<!не)замкнут")
_OF_OPEN_TOURS = re.compile(r"open|незамкнут")
_OF_SYMMETRIC_TOURS = re.compile(r"\bsymmetric(?:al)?\b|\bсимметричн\w+")
_SIZE = re.compile(r"\b(\d{1,4}) ?[xх*] ?(\d{1,4})\b")
_PROMPT = r"(?:.*\b(?:enter|input|size|start|n|result|answer|введите|размер|ответ)\b.*[:?>=] ?)?"


def _plain(line: str) -> str:
    return " ".join(line.lower().replace("_", " ").split())


def _words(clause: str) -> list[str]:
    return re.findall(r"\w[\w']*", clause)


class Claims:
    """These are the claims near the end of one output, about its task if that is known."""

    def __init__(self, text: str, asked: Task | None, own_words: str | None = None) -> None:
        """`own_words` are the assignment's words for "no tour", which count as well as ours."""
        self._asked, self._own_words = asked, _plain(own_words or "")
        start = max(len(text) - _LAST_CHARACTERS, 0)
        numbered = enumerate(text[start:].split("\n"), text.count("\n", 0, start) + 1)
        self._lines = {number: _plain(line) for number, line in numbered if line.strip()}
        self._denials = [number for number, line in self._lines.items() if self._denies(line)]

    @property
    def denial(self) -> int | None:
        """This is the number of the line that says that there is no tour, if one does."""
        return next(iter(self._denials), None)

    @property
    def says_found(self) -> bool:
        others = (line for number, line in self._lines.items() if number not in self._denials)
        return any(map(_FOUND.search, others))

    @property
    def is_silent(self) -> bool:
        """An output is silent if it holds nothing but prompts."""
        return all(line.endswith((":", "?", ">")) for line in self._lines.values())

    @property
    def ends_in_a_denial(self) -> bool:
        return any(it in self._denials for it in sorted(self._lines)[-_LAST_LINES:])

    @property
    def ends_in_a_bare_denial(self) -> bool:
        return self._is_bare_denial(max(self._lines, default=0))

    def denial_in_spite_of(self, tour_line: int) -> int | None:
        """Return the line that contradicts the tour that begins on `tour_line`.

        A denial before the tour may be about an earlier try, so it counts only if it stands right
        above the tour and says nothing else.
        """
        above = max((number for number in self._lines if number < tour_line), default=0)
        if self._is_bare_denial(above):
            return above
        return next((number for number in self._denials if number >= tour_line), None)

    def _denies(self, line: str) -> bool:
        if self._has_own_words(line):
            return True
        line = _NONE_FOUND.sub("no tour", line)
        if _HEDGE.search(line) or self._is_of_another_board(line):
            return False
        return any(map(self._clause_denies, _CLAUSE_END.split(line)))

    def _clause_denies(self, clause: str) -> bool:
        if not _DENIAL.search(clause):
            return False
        goal = self._asked.goal if self._asked else None
        is_of_closed_tours = _OF_CLOSED_TOURS.search(clause) and not _OF_OPEN_TOURS.search(clause)
        if is_of_closed_tours and goal and not goal.closed:
            return False
        if goal and goal.symmetric:
            clause = _OF_SYMMETRIC_TOURS.sub("", clause)
        return all(map(_KNOWN_WORD.fullmatch, _words(clause)))

    def _is_of_another_board(self, line: str) -> bool:
        sizes = [{int(one), int(other)} for one, other in _SIZE.findall(line)]
        board = self._asked and self._asked.board
        return bool(board and sizes and {board.width, board.height} not in sizes)

    def _has_own_words(self, line: str) -> bool:
        words = re.escape(self._own_words)
        if len(self._own_words) > _LONGEST_SHORT_ANSWER:
            return bool(re.search(rf"(?<!\w){words}(?!\w)", line))
        return bool(words and re.fullmatch(rf"{_PROMPT}{words}[.!]?", line))

    def _is_bare_denial(self, number: int) -> bool:
        """Say whether that line denies a tour, and says nothing else."""
        if number not in self._denials:
            return False
        rest = _DENIAL.sub("", self._lines[number].replace(self._own_words, ""))
        return all(map(_FILLER.fullmatch, _words(rest)))
