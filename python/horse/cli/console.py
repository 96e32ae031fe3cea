"""Where a command's results, messages and progress go."""

from __future__ import annotations

import codecs
import contextlib
import enum
import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from horse.library.errors import InputError
from horse.library.language import PLAIN_PUNCTUATION, Language, Text
from horse.library.model.square import Square
from horse.library.saving.destinations import write_failure, write_file


class Status(enum.IntEnum):
    DONE = 0
    NO = 1
    UNUSABLE = 2
    UNDECIDED = 3
    CRASHED = 70
    INTERRUPTED = 130


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Replace a character that the code page lacks by plain punctuation, or else an escape."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    return PLAIN_PUNCTUATION.get(character) or ascii(character)[1:-1], error.start + 1


def is_closed_pipe(error: OSError) -> bool:
    """Say whether the reader of our output has gone. Windows reports that as EINVAL."""
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)


def discard(stream: TextIO) -> None:
    """Send a failed stream nowhere. Python would flush it at exit, and change the status."""
    with contextlib.suppress(OSError, ValueError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


class Console:
    """Results go to standard output; messages and progress to standard error."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.name_square: Callable[[Square], str] = str
        """The reason why there is no tour names its squares with this."""
        codecs.register_error("horse", _stand_in)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="horse")
                if not "Я".encode(stream.encoding, errors="ignore"):
                    self.language = "en"

    def words(self, text: Text | str) -> str:
        return text if isinstance(text, str) else text[self.language]

    def show(self, text: Text | str) -> None:
        """Print a line of the result, for a person to read."""
        print(self.words(text))

    def tell(self, text: Text | str) -> None:
        """Print a message about the result. If that fails, the exit status must not change."""
        with contextlib.suppress(OSError):  # the last flush meets the same error, and reports it
            sys.stdout.flush()
        if sys.stderr:
            try:
                print(self.words(text), file=sys.stderr, flush=True)
            except OSError:
                discard(sys.stderr)

    def table(self, rows: Sequence[Sequence[Text | str]], align: str) -> list[str]:
        """Lay out a table as lines; `align` has a `<` or a `>` for each column."""
        cells = [[self.words(cell) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        formats = [f"{side}{width}" for side, width in zip(align, widths, strict=True)]
        return ["  ".join(map(format, row, formats)).rstrip() for row in cells]

    def report(self, lines: Iterable[str], output: str | None) -> None:
        """Write a result for a person to read: on the screen, or in a file as UTF-8."""
        if output in (None, "-"):
            sys.stdout.writelines(f"{line}\n" for line in lines)
        else:
            self.write((f"{line}\n".encode() for line in lines), output)

    def write(self, pieces: Iterable[bytes], output: str | None = None) -> None:
        """Write a result in a file format, to the file `output` or to standard output."""
        if output is None or output == "-":
            sys.stdout.flush()
            on_terminal = sys.stdout.isatty()
            for piece in pieces:
                sys.stdout.buffer.write(piece)
                if on_terminal:
                    sys.stdout.buffer.flush()
            return
        try:
            write_file(output, pieces)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise InputError(write_failure(error)) from None

    @contextlib.contextmanager
    def even_if_unread(self) -> Iterator[None]:
        """Ignore a closed pipe while reporting, so that the exit status is still the verdict."""
        try:
            yield
        except OSError as error:
            if not is_closed_pipe(error):
                raise

    @contextlib.contextmanager
    def progress(self, title: Text) -> Iterator[Callable[[float], object] | None]:
        """Show a bar. This gives a function to call with the share done, or None off a terminal."""
        if not (sys.stderr and sys.stderr.isatty()):
            yield None
            return
        from tqdm import tqdm

        layout = "{desc} {percentage:3.0f}% |{bar}| {elapsed}<{remaining}"
        # Shares come in bursts, so the time left goes by the mean pace and not by the latest.
        with tqdm(
            total=1.0,
            desc=self.words(title),
            bar_format=layout,
            leave=False,
            delay=0.3,
            miniters=0,
            smoothing=0,
        ) as bar:
            is_first = True

            def show(done: float) -> None:
                nonlocal is_first
                if is_first:  # work that is resumed begins with a share that took no time
                    bar.initial, is_first = done, False
                bar.update(done - bar.n)

            yield show
