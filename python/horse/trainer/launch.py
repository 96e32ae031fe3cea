"""Starting the trainer on this system's terminal."""

from __future__ import annotations

import importlib.util
import sys
from typing import TextIO

from horse.library.errors import InputError
from horse.library.language import Text
from horse.trainer.app import App

_NO_TERMINAL = Text(
    "the trainer needs a terminal; for commands that don't, see horse --help",
    "тренажёру нужен терминал; команды, которым он не нужен, покажет horse --help",
)
_NO_CURSES = Text(
    "the trainer needs curses: {remedy}. The commands in horse --help work without it",
    "тренажёру нужен curses: {remedy}. Команды из horse --help работают и без него",
)
_INSTALL_ON_WINDOWS = Text(
    'run "python -m pip install windows-curses" (it needs an x64 Python up to 3.14)',
    'выполните "python -m pip install windows-curses" (нужен Python x64 не новее 3.14)',
)
_INSTALL_ON_UNIX = Text(
    "install your system's curses module for Python, or a Python built with ncurses",
    "установите системный модуль curses для Python или Python, собранный с ncurses",
)


def _is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # There, NUL passes for a terminal too.
        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def launch(app: App) -> None:
    # Checked first: PDCurses would end the process, with no exception to catch.
    if not all(map(_is_terminal, (sys.stdin, sys.stdout))):
        raise InputError(_NO_TERMINAL)
    if not importlib.util.find_spec("_curses"):
        remedy = _INSTALL_ON_WINDOWS if sys.platform == "win32" else _INSTALL_ON_UNIX
        raise InputError(_NO_CURSES.format(remedy=remedy))
    if sys.platform == "win32":
        from horse.trainer.terminal.windows import open_terminal
    else:
        from horse.trainer.terminal.unix import open_terminal
    with open_terminal() as terminal:
        if not terminal.can_show_russian:
            app.session.can_show_russian, app.session.language = False, "en"
        app.run(terminal)
