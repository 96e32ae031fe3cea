"""The file in which a count keeps its finished passes; `docs/formats.md` describes it."""

from __future__ import annotations

import errno
import json
import zlib
from pathlib import Path
from typing import Any

from horse.library.errors import InputError, os_error, os_error_cause
from horse.library.language import Text, quoted
from horse.library.model.board import board_as_json
from horse.library.model.task import Task
from horse.library.saving.destinations import write_failure, write_file

FinishedPass = tuple[int, list[tuple[int, int]], float, int]
"""This is the number of a remainder, the moves fixed in its seam, a share and a count of cycles."""

_FORMAT = "horse count"
_VERSION = 1
_MAX_BYTES = 128 << 20

_REFUSED = Text(
    "can't go on from {name}: {cause}", "нельзя продолжить подсчёт по файлу {name}: {cause}"
)
_FOREIGN = Text(
    "it was not written by horse count, or is cut off. Name a new file",
    "он записан не командой horse count или оборван. Укажите новый файл",
)
_LATER = Text("it is from a later version of horse", "он записан более новой версией horse")
_CHANGED = Text(
    "it was changed after it was written. Name a new file",
    "после записи он был изменён. Укажите новый файл",
)
_OTHER_COUNT = Text(
    "it holds another count, with {terms}. Name a new file",
    "в нём другой подсчёт, где {terms}. Укажите новый файл",
)


class ResumeFile:
    """It is read, and then written, as soon as it is made. So a bad name costs no work."""

    def __init__(self, name: str, task: Task, *, per_square: bool) -> None:
        board, goal = task.board, task.goal
        self._name = name
        self._count = {
            **board_as_json(board),
            "after": [str(square) for square in task.opening],
            "closed": goal.closed,
            "end": None if goal.end is None else str(goal.end),
            "symmetric": goal.symmetric,
            "per_square": per_square,
        }
        self.passes = self._read()
        self.keep(self.passes)

    def keep(self, passes: list[FinishedPass]) -> None:
        # Hexadecimal, since Python refuses to convert a number of many decimal digits.
        records = [
            {"remainder": remainder, "fixed": fixed, "share": share, "cycles": hex(cycles)}
            for remainder, fixed, share, cycles in passes
        ]
        contents = {"format": _FORMAT, "version": _VERSION, "count": self._count, "passes": records}
        line = json.dumps({**contents, "checksum": _checksum(contents)}) + "\n"
        try:
            write_file(self._name, [line.encode()])
        except OSError as error:
            raise InputError(write_failure(error)) from None

    def _read(self) -> list[FinishedPass]:
        contents = self._contents()
        if contents is None:
            return []
        if contents.get("version") != _VERSION:
            raise self._refusal(_LATER)
        # One wrong digit would give a wrong count, which nothing else could show.
        if contents.pop("checksum", None) != _checksum(contents):
            raise self._refusal(_CHANGED)
        theirs, ours = ({"piece": "knight"} | it for it in (contents["count"], self._count))
        differing = [
            f"{key} = {json.dumps(value):.60}"
            for key, value in theirs.items()
            if value != ours.get(key)
        ]
        if differing:
            raise self._refusal(_OTHER_COUNT.format(terms=", ".join(differing)))
        return [
            (it["remainder"], list(map(tuple, it["fixed"])), it["share"], int(it["cycles"], 16))
            for it in contents["passes"]
        ]

    def _contents(self) -> dict[str, Any] | None:
        """Return None if there is no file yet, or an empty one."""
        path = Path(self._name)
        try:
            if not self._name or not path.exists():
                return None
            if path.is_dir():
                raise os_error(errno.EISDIR)
            if not path.is_file() or path.stat().st_size > _MAX_BYTES:
                raise self._refusal(_FOREIGN)
            data = path.read_bytes()
        except OSError as error:
            raise self._refusal(os_error_cause(error)) from None
        if not data:
            return None
        try:
            contents = json.loads(data)
        except (ValueError, RecursionError):
            raise self._refusal(_FOREIGN) from None
        if not isinstance(contents, dict) or contents.get("format") != _FORMAT:
            raise self._refusal(_FOREIGN)
        return contents

    def _refusal(self, cause: Text) -> InputError:
        return InputError(_REFUSED.format(name=quoted(self._name), cause=cause))


def _checksum(contents: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(contents, sort_keys=True).encode())
