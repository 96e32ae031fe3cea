"""Starting the trainer from a command."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable, Iterator

from horse.cli.console import Console
from horse.library.language import Text, system_language
from horse.trainer.launch import launch
from horse.trainer.memory.memory import Memory
from horse.trainer.memory.store import Store
from horse.trainer.screen_table import build_screen
from horse.trainer.shell.app import App
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.navigation import Navigator
from horse.trainer.shell.session import Session

_LAST_PATH = Text("The last path was: {squares}", "Последний путь: {squares}")


def run_trainer(
    store: Store, first: Destination, prepare: Callable[[Navigator], None], console: Console
) -> None:
    """Run it until the user quits. `prepare` is called only once the terminal has opened."""
    session = Session(Memory(store), system_language())
    app = App(Navigator(session, build_screen, first))
    app.before_first_frame = lambda: prepare(app.go)
    with _losing_nothing_silently(session, console):
        launch(app)
    if session.copied:
        console.show(session.copied)


@contextlib.contextmanager
def _losing_nothing_silently(session: Session, console: Console) -> Iterator[None]:
    """Close the store and say what it could not save. After a crash, also give the last path."""
    store = session.memory.store
    try:
        yield
    except Exception as error:
        if path := session.last_path:
            squares = " ".join(map(str, path.squares))
            error.add_note(console.words(_LAST_PATH.format(squares=squares)))
        raise
    finally:
        store.close()
        if loss := store.loss:
            console.tell(loss[session.language])


def reattach_keyboard() -> None:
    """Read keys from the terminal, after standard input was a pipe that held the board or tour."""
    with contextlib.suppress(OSError):
        os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)
