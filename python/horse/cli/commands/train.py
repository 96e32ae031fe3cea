"""`horse` with no command: the trainer."""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING

from horse.cli.console import Console, Status
from horse.cli.options import task_options
from horse.cli.parser import Parser
from horse.library import VERSION
from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.task import Task
from horse.trainer.memory.board_limit import check_size
from horse.trainer.memory.settings import SPEEDS

if TYPE_CHECKING:
    from horse.trainer.files.opening import Opener
    from horse.trainer.memory.store_file import Contents
    from horse.trainer.shell.navigation import Navigator
    from horse.trainer.shell.session import Session

EXAMPLES = [
    "horse",
    "horse --size 6 --lang ru",
    "horse --size 10 --piece zebra",
    "horse --open game.json",
    "horse solve --start e4 --closed",
    "horse check homework/*.txt",
]

_CLUES_OR_FILE = Text("give --open or --clues, not both", "укажите либо --open, либо --clues")
_AFRESH_OR_COPY = Text(
    "give --afresh or --restore, not both", "укажите либо --afresh, либо --restore"
)


def configure(parser: Parser) -> None:
    task_options.add_board(parser, Text("the last one used", "как в прошлый раз"))
    task_options.add_clues(parser)
    parser.option(
        "--open", metavar="FILE", help=Text("open a tour or a game", "открыть обход или партию")
    )
    parser.option(
        "--speed",
        metavar="1-9",
        type=int,
        choices=SPEEDS,
        help=Text("speed of the animations", "темп показа"),
    )
    parser.option(
        "--no-splash", action="store_true", help=Text("start at the menu", "начать сразу с меню")
    )
    parser.option(
        "--afresh",
        action="store_true",
        help=Text(
            "forget all games, records and choices, but keep a copy of them",
            "забыть партии, рекорды и настройки, оставив их копию",
        ),
    )
    parser.option(
        "--restore",
        metavar="FILE",
        help=Text(
            "go back to a copy of the games, records and choices",
            "вернуться к копии партий, рекордов и настроек",
        ),
    )
    parser.option(
        "-V",
        "--version",
        action="version",
        version=f"horse {VERSION}",
        help=Text("show the version", "показать версию"),
    )


def run(arguments: Namespace, console: Console) -> Status:
    # Imported late: every command's parser has the options above, and needs no screens.
    from horse.cli.trainer_start import reattach_keyboard, run_trainer
    from horse.trainer.memory.store import Store, default_path
    from horse.trainer.shell.destinations import Destination

    # All that can be refused is read first, so that a refused command changes nothing.
    given = _checked_task(arguments)
    show, store = _to_show_first(arguments, given), Store(default_path())
    backup = None if arguments.restore is None else store.read_backup(arguments.restore)
    first = Destination.MENU if show or arguments.no_splash else Destination.SPLASH

    def prepare(go: Navigator) -> None:
        _obey_options(arguments, go.session, given, backup)
        if show:
            show(go)

    if "-" in (arguments.board, arguments.open, arguments.clues):
        reattach_keyboard()
    run_trainer(store, first, prepare, console)
    return Status.DONE


def _checked_task(arguments: Namespace) -> Task | None:
    """Return the task that the options give, if any. Raises InputError if they can't be obeyed."""
    if given := task_options.given_task(arguments):
        check_size(given.board)
    if arguments.afresh and arguments.restore is not None:
        raise InputError(_AFRESH_OR_COPY)
    return given


def _obey_options(
    arguments: Namespace, session: Session, given: Task | None, backup: Contents | None
) -> None:
    """Apply the command line's options, which win over what is remembered."""
    if arguments.afresh or backup is not None:
        session.replace_memory(backup or {})
    if given and arguments.clues is None:
        session.task = given
    elif not given and (piece := task_options.asked_piece(arguments)):
        session.task = session.task.for_piece(piece)
    session.settings.language = arguments.lang or session.settings.language
    session.settings.speed = arguments.speed or session.settings.speed


def _to_show_first(arguments: Namespace, given: Task | None) -> Opener | None:
    """Read what `--open` or `--clues` asks for, if either is given."""
    if arguments.open is None and arguments.clues is None:
        return None
    if arguments.open is not None and arguments.clues is not None:
        raise InputError(_CLUES_OR_FILE)
    from horse.trainer.files.opening import puzzle_to_open, read_to_open

    if given and arguments.clues is not None:
        return puzzle_to_open(given)
    board = given.board if given else None
    return read_to_open(arguments.open, board, task_options.asked_piece(arguments))
