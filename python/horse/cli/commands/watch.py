"""`horse watch` follows a student's own search, and says what is wrong with it."""

from __future__ import annotations

from argparse import Namespace

from horse.cli.console import Console, Status
from horse.cli.options import search_options, task_options
from horse.cli.parser import Parser
from horse.cli.reports import records, watch_text
from horse.cli.signals import ending_like_ctrl_c
from horse.library.language import Text
from horse.library.watching.conclusion import WatchedRun
from horse.library.watching.diagnoses import diagnosis_of
from horse.library.watching.watcher import DEFAULT_TIME_LIMIT, WatchRequest, watched
from horse.trainer.launch import has_a_terminal

EXAMPLES = [
    "horse watch mine.py",
    'horse watch --input "8\\n0 0" --format text mine.py',
    "horse watch --variable visited mine.py 6",
    "horse watch --size 8 -- ./tour 0 0",
    "horse watch search.log",
]

_STATUSES = {
    "right": Status.DONE,
    "wrong": Status.NO,
    "not_followed": Status.UNUSABLE,
    "undecided": Status.UNDECIDED,
}
_COMMAND = Text(
    "a Python program and its arguments; or, after --, any command that prints a square or a "
    "board at each step; or a .log or .txt file of such lines. It runs with your rights: this is "
    "no sandbox",
    "программа на Python и её аргументы; или, после --, любая команда, которая на каждом шаге "
    "выводит клетку или доску; или файл .log либо .txt с такими строками. Программа получает ваши "
    "права: это не песочница",
)
_INPUT = Text(r"its standard input; \n is a line end", r"её стандартный ввод; \n — конец строки")
_VARIABLE = Text(
    "the variable that holds its path (default: the likeliest)",
    "переменная, в которой хранится путь (по умолчанию самая вероятная)",
)
_WAIT = Text("Following the search...", "Слежу за поиском...")
_FORMAT = Text(
    "print the diagnosis (default: show the search in the trainer)",
    "вывести разбор (по умолчанию поиск показывается в тренажёре)",
)


def configure(parser: Parser) -> None:
    parser.option("command", metavar="PROGRAM", nargs="+", help=_COMMAND)
    parser.passes_unknown_options_to = "command"
    task_options.add_board(parser, Text("the program's own", "та, что в программе"))
    parser.option("--input", metavar="TEXT", default="", help=_INPUT)
    parser.option("--variable", metavar="NAME", help=_VARIABLE)
    search_options.add_time_limit(parser, Text("5", "по умолчанию 5"))
    parser.set_defaults(time_limit=DEFAULT_TIME_LIMIT)
    parser.option("--format", choices=("text", "json"), help=_FORMAT)


def run(arguments: Namespace, console: Console) -> Status:
    given = task_options.given_board(arguments)
    request = WatchRequest(
        arguments.command,
        arguments.input,
        given.board if given else None,
        arguments.variable,
        arguments.time_limit,
        asked_piece=task_options.asked_piece(arguments),
    )
    is_shown = arguments.format is None and has_a_terminal()
    if is_shown:
        console.tell(_WAIT)
    with ending_like_ctrl_c():
        run = watched(request)
    if is_shown:
        run = _shown_in_the_trainer(request, run, arguments, console)
    with console.even_if_unread():
        if arguments.format == "json":
            console.show(records.as_json(records.record_of(diagnosis_of(run, console.language))))
        else:
            console.report(watch_text.lines(run, console), None)
    return _STATUSES[run.conclusion.outcome]


def _shown_in_the_trainer(
    request: WatchRequest, run: WatchedRun, arguments: Namespace, console: Console
) -> WatchedRun:
    """Show the run if it has a search to play. Return the last run, as the user may make more."""
    # Imported late: a report needs no screens.
    from horse.cli.trainer_start import run_trainer
    from horse.trainer.memory.store import Store, default_path
    from horse.trainer.own_program.screen import ProgramScreen, can_be_played
    from horse.trainer.shell.destinations import Destination
    from horse.trainer.shell.navigation import Navigator

    screens: list[ProgramScreen] = []

    def prepare(go: Navigator) -> None:
        go.session.settings.language = arguments.lang or go.session.settings.language
        screens.append(ProgramScreen(go, request, run, is_the_whole_visit=True))
        go.push(screens[0])

    if can_be_played(run):
        run_trainer(Store(default_path()), Destination.MENU, prepare, console)
    return (screens[0].run if screens else None) or run
