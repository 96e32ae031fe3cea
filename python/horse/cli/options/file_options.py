"""The options that name files, and the format in which a result is written."""

from __future__ import annotations

import contextlib
import errno
import glob
import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from horse.cli.console import Console
from horse.cli.parser import Parser
from horse.cli.reports import records
from horse.library.errors import InputError
from horse.library.formats import tour_formats
from horse.library.language import Text, quoted
from horse.library.saving.destinations import write_failure

_BAD_DELIMITER = Text(
    '--delimiter is ",", ";" or tab, not {value}',
    '--delimiter — это ",", ";" или tab, а не {value}',
)
_DELIMITER_UNUSED = Text("--delimiter goes with csv", "--delimiter нужен только для csv")
_OVERWRITES_INPUT = Text(
    "{name} is one of the files to be read; write the result to another",
    "{name} — один из исходных файлов; запишите результат в другой",
)
_PNG_ON_TERMINAL = Text(
    "png is not text, and would garble the terminal; name a file, as in -o tour.png",
    "png — не текст, и в терминале выйдет мусор; укажите файл, например -o tour.png",
)
_OPTIONS_THAT_READ = ("file", "files", "board", "clues", "each", "command")
_REPORT_FORMATS = ("text", "csv", "json")


def add_output(parser: Parser, choices: Sequence[str] = tuple(tour_formats.FORMATS)) -> None:
    parser.option(
        "--format",
        choices=choices,
        help=Text("default: by the file's extension", "по умолчанию по расширению файла"),
    )
    parser.option(
        "-o",
        "--output",
        metavar="FILE",
        help=Text("write to this file", "записать в этот файл"),
    )


def add_text_or_json(parser: Parser) -> None:
    parser.option(
        "--format", choices=("text", "json"), help=Text("default: text", "по умолчанию text")
    )


def add_report(parser: Parser, choices: Sequence[str] = _REPORT_FORMATS) -> None:
    add_output(parser, choices)
    text = Text(
        'between the cells of csv: "," (the default), ";" or tab',
        'разделитель ячеек в csv: "," (по умолчанию), ";" или tab',
    )
    parser.option("--delimiter", metavar="SIGN", help=text)


def report_format(arguments: Namespace, choices: Sequence[str] = _REPORT_FORMATS) -> str:
    """Return the format that is asked for. A delimiter with no format asks for csv."""
    if arguments.delimiter not in (None, *records.DELIMITERS):
        raise InputError(_BAD_DELIMITER.format(value=quoted(arguments.delimiter)))
    usual = "text" if arguments.delimiter is None else "csv"
    format: str = arguments.format or tour_formats.for_file(arguments.output or "", choices, usual)
    if arguments.delimiter is not None and format != "csv":
        raise InputError(_DELIMITER_UNUSED)
    return format


def write_rows(
    rows: Iterable[Any], row_class: type, format: str, arguments: Namespace, console: Console
) -> None:
    """Write the library's rows as JSON or CSV, where the options of `add_report` say."""
    columns = records.columns_of(row_class)
    pieces = records.encode(map(records.record_of, rows), format, columns, arguments.delimiter)
    console.write(pieces, arguments.output)


def check_output(arguments: Namespace) -> None:
    """Refuse, ahead of a command's work, an output that is unwritable or is one of its inputs."""
    output = arguments.output
    if not os.path.isdir(Path(output).parent):  # noqa: PTH112 (Path raises on some names)
        raise InputError(write_failure(OSError(errno.ENOENT, "", output)))
    for name in _files_read(arguments):
        if _is_same_file(name, output):
            raise InputError(_OVERWRITES_INPUT.format(name=quoted(output)))


def _is_same_file(name: str, output: str) -> bool:
    """Standard input may be a file too."""
    with contextlib.suppress(OSError, ValueError):
        read = os.fstat(0) if name == "-" else Path(name).stat()
        return stat.S_ISREG(read.st_mode) and os.path.samestat(read, Path(output).stat())
    return False


def _files_read(arguments: Namespace) -> list[str]:
    """Return the names that the command may read. Some are no files, such as a list of clues."""
    given = [getattr(arguments, option, None) or [] for option in _OPTIONS_THAT_READ]
    return expanded(name for it in given for name in ([it] if isinstance(it, str) else it))


def expanded(names: Iterable[str]) -> list[str]:
    """Expand patterns such as `*.txt`, which the shells of Windows leave to the program."""

    def matches(name: str) -> list[str]:
        is_pattern = os.name == "nt" and ("*" in name or "?" in name)
        return sorted(glob.glob(name)) if is_pattern else []  # noqa: PTH207 (may be absolute)

    return [match for name in names for match in matches(name) or [name]]


def tour_format(arguments: Namespace, on_screen: str = "grid") -> str:
    usual = on_screen if arguments.output in (None, "-") else None
    format: str = arguments.format or usual or tour_formats.for_file(arguments.output)
    if format == "png" and _is_terminal(arguments.output):
        raise InputError(_PNG_ON_TERMINAL)
    return format


def _is_terminal(output: str | None) -> bool:
    """Say whether the output goes to a terminal, which may have a name such as /dev/tty."""
    if output is None or output == "-":
        return sys.stdout.isatty()
    with contextlib.suppress(OSError, ValueError):
        if sys.platform != "win32" and Path(output).is_char_device():
            with os.fdopen(os.open(output, os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK), "wb") as it:
                return it.isatty()
    return False
