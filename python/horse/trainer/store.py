"""The SQLite file in which the trainer keeps its memory. Trouble with it never stops play."""

from __future__ import annotations

import contextlib
import os
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from horse.library.errors import os_error_cause
from horse.library.language import Text, verbatim

VERSION = 1
"""Of the tables and of the JSON in them. docs/memory.md describes both; they are a promise."""

_TABLES = {
    "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
    "games": "id INTEGER PRIMARY KEY AUTOINCREMENT, puzzle TEXT NOT NULL, state TEXT NOT NULL",
    "results": """puzzle TEXT NOT NULL, start TEXT NOT NULL, aid TEXT NOT NULL,
        seconds REAL NOT NULL, day TEXT NOT NULL, undos INTEGER NOT NULL, hints INTEGER NOT NULL""",
}
_INDEXES = {"games": "puzzle", "results": "puzzle, aid, start, seconds"}
# Another trainer holds the lock for a fraction of a millisecond.
_LOCK_SECONDS = 1.0
# The file, a new one in its place, a copy in memory, and an empty one.
_MOST_RECOVERIES = 3

_NOT_KEPT = Text(
    "This session will not be remembered: {cause}. You can still play, and save with F6.",
    "Этот сеанс не будет запомнен: {cause}. Играть можно, путь записывается по F6.",
)
_SET_ASIDE = Text(
    "The trainer's memory was damaged, and starts anew. The old file is kept as {name}.",
    "Память тренажёра повреждена и начата заново. Прежний файл сохранён как {name}.",
)
_NEWER = Text("a newer version wrote the memory", "память записана более новой версией")
_CAUSES = {
    sqlite3.SQLITE_FULL: Text("the disk is full", "на диске нет места"),
    sqlite3.SQLITE_BUSY: Text("another program holds its file", "файл занят другой программой"),
}
_UNWRITABLE = Text("its file can't be written", "файл памяти не удаётся записать")

Answer = TypeVar("Answer")


class _NewerStore(Exception):
    pass


class _ForeignStore(Exception):
    """It is sound as a database, but has not the tables of its version."""


_TROUBLE = (sqlite3.Error, OSError, _NewerStore, _ForeignStore)


def default_path() -> Path:
    if not (folder := os.environ.get("HORSE_HOME")):
        import platformdirs

        folder = platformdirs.user_data_dir("move-the-horse", appauthor=False)
    return Path(os.path.expanduser(folder), "memory.sqlite3").absolute()  # noqa: PTH111


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_disk = True
        """If not, it has gone over to a copy in memory."""
        self.notice: Text | None = None
        """What the user has yet to be told."""
        self._connection: sqlite3.Connection | None = None

    def read(self, query: str, *values: object) -> list[Any]:
        return self.transact(lambda database: database.execute(query, values).fetchall())

    def write(self, statement: str, *values: object) -> None:
        self.read(statement, *values)

    def transact(self, work: Callable[[sqlite3.Connection], Answer]) -> Answer:
        for _ in range(_MOST_RECOVERIES):
            try:
                return self._commit(work)
            except _TROUBLE as trouble:
                self._recover(trouble)
        return self._commit(work)

    def start_afresh(self) -> None:
        """Empties it in place, since another trainer may have it open, and keeps a copy."""

        def empty(database: sqlite3.Connection) -> None:
            if self.on_disk:
                with contextlib.closing(sqlite3.connect(self._unused_name("old"))) as copy:
                    database.backup(copy)
            for table in _TABLES:
                database.execute(f"DELETE FROM {table}")

        self.transact(empty)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _commit(self, work: Callable[[sqlite3.Connection], Answer]) -> Answer:
        if not self._connection:
            self._connection = self._connect()
            _prepare(self._connection)
        with self._connection:
            return work(self._connection)

    def _connect(self) -> sqlite3.Connection:
        if not self.on_disk:
            return sqlite3.connect(":memory:")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return sqlite3.connect(self.path, timeout=_LOCK_SECONDS)

    def _recover(self, trouble: Exception) -> None:
        code = getattr(trouble, "sqlite_errorcode", 0) & 0xFF
        is_damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        self.close()
        if not self.on_disk:
            return
        if is_damaged or isinstance(trouble, _ForeignStore):
            with contextlib.suppress(OSError):
                self.notice = _SET_ASIDE.format(name=verbatim(self._set_aside().name))
                return
        cause = _NEWER if isinstance(trouble, _NewerStore) else _CAUSES.get(code, _UNWRITABLE)
        cause = os_error_cause(trouble) if isinstance(trouble, OSError) else cause
        self.on_disk, self.notice = False, _NOT_KEPT.format(cause=cause)
        self._connection = _copy_in_memory(self.path)

    def _set_aside(self) -> Path:
        aside = self.path.rename(self._unused_name("damaged"))
        for suffix in ("-wal", "-shm"):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        return aside

    def _unused_name(self, kind: str) -> Path:
        stem = f"{self.path.stem}-{kind}-{time.strftime('%Y-%m-%d')}"
        path, number = self.path.with_stem(stem), 1
        while path.exists():
            number += 1
            path = self.path.with_stem(f"{stem}-{number}")
        return path


def _prepare(database: sqlite3.Connection) -> None:
    """Writes nothing to a file that is not ours."""
    database.text_factory = lambda text: text.decode(errors="replace")
    if _version(database) == 0:
        with database:
            database.execute("BEGIN IMMEDIATE")
            if _version(database) == 0:  # unless another trainer was quicker
                _create(database)
    try:
        for table, columns in _TABLES.items():
            names = ", ".join(column.split()[0] for column in columns.split(","))
            database.execute(f"SELECT {names} FROM {table} LIMIT 0")
    except sqlite3.OperationalError as error:
        raise _ForeignStore if error.sqlite_errorcode == sqlite3.SQLITE_ERROR else error from None
    # With these a move waits for no disk, yet outlives a crash of the trainer.
    with contextlib.suppress(sqlite3.OperationalError):  # another trainer is doing just this
        database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")


def _version(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise _NewerStore
    return version


def _create(database: sqlite3.Connection) -> None:
    if database.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise _ForeignStore
    for table, columns in _TABLES.items():
        database.execute(f"CREATE TABLE {table} ({columns})")
    for table, columns in _INDEXES.items():
        database.execute(f"CREATE INDEX {table}_index ON {table} ({columns})")
    database.execute(f"PRAGMA user_version = {VERSION}")


def _copy_in_memory(path: Path) -> sqlite3.Connection | None:
    """What can still be read. In a read-only folder that takes `immutable`, which skips the log."""
    for mode in ("mode=ro", "immutable=1"):
        copy = sqlite3.connect(":memory:")
        try:
            uri = f"{path.as_uri()}?{mode}"
            with contextlib.closing(sqlite3.connect(uri, timeout=0, uri=True)) as file:
                # `backup` would wait for ever for a lock; a read fails at once, or holds it.
                file.executescript("BEGIN; SELECT 1 FROM sqlite_master")
                file.backup(copy)
            _prepare(copy)
            return copy
        except _TROUBLE:
            copy.close()
    return None
