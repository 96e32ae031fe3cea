"""Writing a file so that a failure leaves the old one, or none."""

import contextlib
import errno
import os
import re
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

from horse.library.errors import InputError, os_error_cause
from horse.library.language import Text, quoted

_NO_NAME = Text("the file name is empty", "не указано имя файла")
_CANNOT_WRITE = Text("can't write {name}: {cause}", "не удалось записать {name}: {cause}")

_FORBIDDEN_ON_WINDOWS = re.compile(
    r'^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9¹²³]) *(\.|$)|[<>:"|?*\x00-\x1f]|[. ]$',
    re.IGNORECASE,
)


def write_file(path: str | os.PathLike[str], pieces: Iterable[bytes]) -> None:
    """Write beside the file, then swap the two. Raises OSError."""
    name = os.fspath(path)
    if not name.strip():
        raise InputError(_NO_NAME)
    try:
        if _is_forbidden(name):
            raise _os_error(errno.EINVAL)
        if name.endswith(("/", os.sep)):
            raise _os_error(errno.EISDIR)
        _write(Path(name), pieces)
    except OSError as error:
        # The temporary file's name would only puzzle the reader.
        raise OSError(error.errno, error.strerror, name) from None


def write_failure(error: OSError) -> Text:
    return _CANNOT_WRITE.format(name=quoted(error.filename), cause=os_error_cause(error))


def _write(path: Path, pieces: Iterable[bytes]) -> None:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = None
    if mode is None or stat.S_ISREG(mode):
        # Resolved, so that a link stays a link.
        _replace(path.resolve(), pieces, mode)
    elif stat.S_ISDIR(mode):
        raise _os_error(errno.EISDIR)
    else:
        _write_to_device(path, pieces)


def _replace(path: Path, pieces: Iterable[bytes], old_mode: int | None) -> None:
    if old_mode is not None and not os.access(path, os.W_OK):
        raise _os_error(errno.EACCES)
    temporary = path.with_name(f".horse-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        if old_mode is not None:
            temporary.chmod(stat.S_IMODE(old_mode))
        _swap(temporary, path)
    except BaseException:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise


def _swap(temporary: Path, path: Path) -> None:
    try:
        temporary.replace(path)
    except PermissionError:
        # Both the folder and the file are writable, so on Windows this means that it is open.
        if sys.platform == "win32":
            raise _os_error(errno.EBUSY) from None
        raise


def _write_to_device(path: Path, pieces: Iterable[bytes]) -> None:
    if sys.platform == "win32":
        raise _os_error(errno.EINVAL)
    # Without O_NONBLOCK, opening a pipe that nobody reads would hang.
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_NONBLOCK), "wb") as device:
        os.set_blocking(device.fileno(), True)
        device.writelines(pieces)


def _is_forbidden(name: str) -> bool:
    """Windows would take such a name for a device or a hidden stream, or quietly shorten it."""
    if sys.platform == "win32":
        return bool(_FORBIDDEN_ON_WINDOWS.search(Path(name).name)) or "\0" in name
    return "\0" in name


def _os_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))
