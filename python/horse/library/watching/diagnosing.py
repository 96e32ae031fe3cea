"""Decides what to say of a run: a fault if one is plain, and otherwise only what was seen."""

from __future__ import annotations

import contextlib
import math
from dataclasses import replace

from horse.library.errors import InputError
from horse.library.language import Text, printable, quoted
from horse.library.marking.claims import Claims
from horse.library.marking.programs.run_marking import TOUR_IS_RIGHT
from horse.library.model.board import Board, describe
from horse.library.model.piece import Piece
from horse.library.model.task import Task
from horse.library.reading.choices import Choices
from horse.library.reading.geometry import SMALLEST_TOUR
from horse.library.reading.reader import read_text
from horse.library.verdicts.findings import Finding
from horse.library.watching import dead_ends
from horse.library.watching.conclusion import Conclusion, SearchEnding, WatchedRun, line_name
from horse.library.watching.omissions import of_jump_missed_in_spite_of_a_tour, of_omissions
from horse.library.watching.python.variables import MOST_CELLS
from horse.library.watching.recording import RaisedError, Recording
from horse.library.watching.search import SeenSearch
from horse.library.watching.wrong_steps import of_wrong_step

_MOST_PATHS_READ = 2000

_TOUR = Text(
    "Your search is right: it made a tour of {board}, in {moves:move|moves} with {backs:,} taken "
    "back.",
    "Поиск верен: он обошёл доску {board}, сделав {moves:ход|хода|ходов} и отменив {backs:,}.",
)
_WENT_ON = Text(
    "Its move {moves:,} completed a tour of {board}, and it searched on. Unless it wants a closed "
    "tour or all of them, check the test for the last square, and that each call passes the "
    "success on.",
    "Ход {moves:,} завершил обход доски {board}, но поиск пошёл дальше. Если не нужен замкнутый "
    "обход или все сразу, проверьте условие остановки и то, что каждый вызов сообщает об успехе.",
)
_STILL_RUNNING = Text(
    "It was still running at the time limit.", "Время вышло, а программа ещё работала."
)
_DENIES_ITS_TOUR = Text(
    "Its move {moves:,} completed a tour of {board}, yet it says that there is none. Unless it "
    "wants a closed tour, check when the search stops, and that each call passes the success on.",
    "Ход {moves:,} завершил обход доски {board}, но программа отвечает, что обхода нет. Если "
    "замкнутость не требуется, проверьте условие остановки и то, что каждый вызов сообщает об "
    "успехе.",
)
_PRINTS_ANOTHER = Text(
    "The search made a right tour, but what it prints doesn't read as one. Check that a step back "
    "also takes the square off the list that is printed.",
    "Поиск построил верный обход, но выведенное на обход не похоже. Проверьте, что при шаге назад "
    "клетка убирается и из того списка, который выводится.",
)
_RIGHT_UNSEEN = Text(
    "It prints a right tour, though its search was followed only in part.",
    "Программа выводит верный обход, хотя проследить её поиск удалось лишь отчасти.",
)
_ENDED_UNSEEN = Text(
    "No wrong step was seen, and it ended in time, but too late to be followed to its end. A "
    "longer --time-limit will show that.",
    "Неверных шагов не замечено, и программа успела завершиться, но конец поиска проследить не "
    "удалось. Чтобы увидеть его, увеличьте --time-limit.",
)
_LOST_TRACK = Text(
    "Its steps could not be followed for sure, so no fault is named.",
    "Надёжно проследить шаги не удалось, поэтому ошибка не названа.",
)
_NAME_THE_VARIABLE = Text(
    "If another variable holds the path, name it with --variable.",
    "Если путь хранится в другой переменной, назовите её: --variable.",
)
_NUMBER_THE_MOVES = Text(
    "Print the number of each move beside its square.",
    "Выводите рядом с каждой клеткой номер хода.",
)
_RAISED = Text("{line} raised {error}.", "{line} вызывает ошибку {error}.")
_FAILED = Text("It crashed: {error}.", "Программа упала: {error}.")
_WANTS_INPUT = Text(
    'It asks for more input than it was given. Give it with --input, as in --input "8\\n0 0".',
    'Программа ждёт ввода. Передайте его через --input, например --input "8\\n0 0".',
)
_ADVICE = {
    "IndexError": Text(
        "If the index is a square's, test both edges of the board before you look at the square.",
        "Если это индекс клетки, проверяйте оба края доски прежде, чем к ней обращаться.",
    ),
    "RecursionError": Text(
        "Check that the search marks each square that it enters, and tests that mark.",
        "Проверьте, что поиск отмечает каждую клетку, на которую встал, и учитывает эту отметку.",
    ),
    "ModuleNotFoundError": Text(
        "It is run by the Python that horse is installed in, so install the package there.",
        "Её запускает тот Python, в котором установлен horse; установите пакет туда же.",
    ),
}
_SHARED_ROWS = Text(
    "{line} gives {name} the same list for every row, so one mark fills a whole column. Make the "
    "rows with [[0] * n for _ in range(n)].",
    "{line} делает все ряды {name} одним и тем же списком, и одна отметка занимает весь столбец. "
    "Создавайте ряды так: [[0] * n for _ in range(n)].",
)
_NO_VARIABLE = Text(
    "No variable of up to {cells:,} cells was seen to hold a {piece.genitive} path. If one does, "
    "name it with --variable. Or print each square as the search enters it, and run horse watch -- "
    "python PROGRAM.py.",
    "Не нашлось переменной (до {cells:,} ячеек), в которой рос бы путь {piece.genitive}. Если она "
    "есть, назовите её: --variable. Или выводите каждую клетку, на которую встаёт поиск, и "
    "запустите horse watch -- python ПРОГРАММА.py.",
)
_NOT_THAT_VARIABLE = Text(
    "No variable called {name} was seen to hold a {piece.genitive} path. Give --variable the name "
    "of the grid that the search marks, or of its list or set of squares.",
    "В переменной {name} путь {piece.genitive} не обнаружен. Укажите в --variable доску, на "
    "которой поиск ставит отметки, либо список или множество клеток.",
)
_NAME_THE_PIECE = Text(
    "If its piece is not a knight, name that with --piece.",
    "Если в программе ходит не конь, укажите фигуру: --piece.",
)
_NO_PRINTED_SEARCH = Text(
    "No search was found in the output. Where the program marks a square, print a line with the "
    'move\'s number and the square to standard error: in C, fprintf(stderr, "%d: %d %d\\n", move, '
    'row, col); in Java, System.err.println(move + ": " + row + " " + col). The whole board will '
    "do too.",
    "В выводе не нашлось поиска. Там, где программа отмечает клетку, выводите в поток ошибок номер "
    'хода и клетку: в C — fprintf(stderr, "%d: %d %d\\n", move, row, col); в Java — '
    'System.err.println(move + ": " + row + " " + col). Можно выводить и всю доску.',
)


def diagnosed(
    recording: Recording, given: Board | None, piece: Piece, variable: str | None
) -> WatchedRun:
    """Raises InputError if the program plainly searches another board than the given one."""
    if not recording.followed:
        return WatchedRun(
            recording, _ending(recording), _without_a_search(recording, piece, variable)
        )
    search = SeenSearch(recording, recording.followed, given)
    conclusion, ending = of_wrong_step(search), _ending(recording)
    printed = _printed_paths(recording, piece)
    prints_a_tour = _prints_a_tour_to_be_believed(search, printed)
    if conclusion and not prints_a_tour:
        ending = "stopped"  # whatever came after the wrong step is not shown
    elif search.tour or prints_a_tour:
        unseen = Conclusion("right", (_RIGHT_UNSEEN,), moment=search.longest)
        conclusion = of_jump_missed_in_spite_of_a_tour(search)
        conclusion = conclusion or (_of_tour(search, printed) if search.tour else unseen)
        ending = "crashed" if ending == "crashed" else "tour"
    else:
        conclusion = _without_a_tour(search)
    return WatchedRun(recording, ending, conclusion, search.board, search.unseen_start)


def _ending(recording: Recording) -> SearchEnding:
    if recording.error and not _waited_for_a_key(recording):
        return "crashed"
    return "limit" if recording.end == "limit" else "stopped"


def _waited_for_a_key(recording: Recording) -> bool:
    return bool(recording.error and recording.error.name == "EOFError")


def _prints_a_tour_to_be_believed(search: SeenSearch, printed: list[Finding]) -> bool:
    """A program that prints a right tour is believed, unless its own numbered grid denies it."""
    recording = search.recording
    has_the_last_word = search.reading.counts and not recording.was_let_go
    if recording.end == "halted" or (has_the_last_word and search.follower.wrong_steps):
        return False
    # One short, a grid has a 0 left in it, and may read as a tour that is numbered from 0.
    most_squares = (
        len(search.longest.path) if has_the_last_word and search.squares_short == 1 else math.inf
    )
    return any(it.is_a_tour and len(it.board) <= most_squares for it in printed)


def _printed_paths(recording: Recording, piece: Piece) -> list[Finding]:
    with contextlib.suppress(InputError):
        entries = read_text(recording.output, Choices(asked_piece=piece), _MOST_PATHS_READ).entries
        return [it for it in entries if isinstance(it, Finding) and len(it.board) >= SMALLEST_TOUR]
    return []


def _without_a_search(recording: Recording, piece: Piece, variable: str | None) -> Conclusion:
    error = recording.error
    if recording.shared_rows or error:
        causes = (*_of_shared_rows(recording), *(_of_error(error, recording) if error else ()))
        line = recording.shared_rows[1] if recording.shared_rows else error and error.line
        return Conclusion("not_followed", causes, line=line)
    advice = _NOT_THAT_VARIABLE if variable else _NO_VARIABLE
    advice = advice.format(name=quoted(variable), cells=MOST_CELLS, piece=piece)
    sentences = [advice if recording.is_of_python else _NO_PRINTED_SEARCH]
    has_ended = recording.end != "limit"
    if has_ended and any(it.is_a_tour for it in _printed_paths(recording, piece)):
        sentences.append(TOUR_IS_RIGHT)
    elif piece.is_knight:
        sentences.append(_NAME_THE_PIECE)
    if not has_ended:
        sentences.append(_STILL_RUNNING)
    return Conclusion("not_followed", tuple(sentences))


def _of_shared_rows(recording: Recording) -> tuple[Text, ...]:
    if not recording.shared_rows:
        return ()
    name, line = recording.shared_rows
    return (_SHARED_ROWS.format(line=line_name(line, recording), name=printable(name)),)


def _of_error(error: RaisedError, recording: Recording) -> tuple[Text, ...]:
    if error.name == "EOFError":
        return (_WANTS_INPUT,)
    said = error.message
    if isinstance(said, str):
        said = printable(f"{error.name}: {said}".rstrip(" .:"))
    if not error.line:
        return (_FAILED.format(error=said),)
    raised = _RAISED.format(line=line_name(error.line, recording), error=said)
    return (raised, _ADVICE[error.name]) if error.name in _ADVICE else (raised,)


def _of_tour(search: SeenSearch, printed: list[Finding]) -> Conclusion:
    recording, tour, error = search.recording, search.longest, search.recording.error
    figures = {"board": describe(search.board.board), "moves": tour.moves, "backs": tour.backs}
    right = Conclusion("right", (_TOUR.format(**figures),), moment=tour)
    if error and not _waited_for_a_key(recording):
        sentences = (*right.sentences, *_of_error(error, recording))
        return replace(right, outcome="wrong", sentences=sentences, line=error.line)
    has_ended = recording.end == "ended"
    if any(it.is_a_tour for it in printed):
        return right
    if search.follower.moves > tour.moves:
        denies = Claims(recording.output, Task(search.board.board)).ends_in_a_denial
        doubt = _DENIES_ITS_TOUR if has_ended else _WENT_ON
        unsure = replace(right, outcome="undecided", sentences=(doubt.format(**figures),))
        return unsure if denies or not has_ended else right
    if recording.is_of_python and printed and printed[-1].fault:
        return replace(right, outcome="undecided", sentences=(_PRINTS_ANOTHER,))
    return right if has_ended else replace(right, sentences=(*right.sentences, _STILL_RUNNING))


def _without_a_tour(search: SeenSearch) -> Conclusion:
    recording, follower = search.recording, search.follower
    if error := recording.error:
        sentences = (*_of_shared_rows(recording), *_of_error(error, recording))
        crashed = Conclusion("wrong", sentences, line=error.line, moment=follower.moment)
        return replace(crashed, outcome="undecided") if _waited_for_a_key(recording) else crashed
    if first := follower.first_wrong:
        advice = _NAME_THE_VARIABLE if recording.is_of_python else _NUMBER_THE_MOVES
        moment = search.moment_after(first.moment.steps - 1)
        return Conclusion("undecided", (_LOST_TRACK, advice), moment=moment)
    if recording.shared_rows and search.omissions:
        line = recording.shared_rows[1]
        return Conclusion("wrong", _of_shared_rows(recording), line=line, moment=search.longest)
    return _of_sound_steps(search)


def _of_sound_steps(search: SeenSearch) -> Conclusion:
    claims, outlook = Claims(search.recording.output, None), dead_ends.outlook(search)
    has_ended, has_no_tour = search.recording.end == "ended", outlook.lost_at == 1
    denies = bool(claims.denial)
    is_rightly_over = has_ended and has_no_tour and denies
    has_failed = not claims.says_found and (has_no_tour or denies)
    if not is_rightly_over and (fault := of_omissions(search, has_failed)):
        return fault
    if has_ended and search.reading.has_guessed and not has_no_tour:
        return Conclusion("undecided", (_LOST_TRACK, _NUMBER_THE_MOVES), moment=search.longest)
    if has_ended and search.recording.was_let_go and not has_no_tour:
        return Conclusion("undecided", (_ENDED_UNSEEN,), moment=search.follower.moment)
    return dead_ends.of_dead_end(search, outlook, claims.says_found)
