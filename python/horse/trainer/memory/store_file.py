"""The SQLite file of the trainer's memory: its tables, opening it, and copying what is in it."""

from __future__ import annotations

import contextlib
import sqlite3
from pathlib import Path
from typing import Any, NamedTuple

VERSION = 2
"""The version covers the tables and the JSON in them. docs/memory.md describes both."""


class _Table(NamedTuple):
    since_version: int
    columns: str
    indexed: str = ""
    has_unique_index: bool = False


_TABLES = {
    "settings": _Table(1, "name TEXT PRIMARY KEY, value TEXT NOT NULL"),
    "games": _Table(
        1,
        "id INTEGER PRIMARY KEY AUTOINCREMENT, puzzle TEXT NOT NULL, state TEXT NOT NULL",
        indexed="puzzle",
    ),
    "results": _Table(
        1,
        """puzzle TEXT NOT NULL, start TEXT NOT NULL, aid TEXT NOT NULL,
        seconds REAL NOT NULL, day TEXT NOT NULL, undos INTEGER NOT NULL, hints INTEGER NOT NULL""",
        indexed="puzzle, aid, start, seconds",
    ),
    "mistakes": _Table(
        2,
        """digest TEXT PRIMARY KEY, position TEXT NOT NULL, trap TEXT NOT NULL,
        seen TEXT NOT NULL, due TEXT NOT NULL, card TEXT""",
        indexed="trap, due, seen",
    ),
    "traps": _Table(
        2,
        "day TEXT NOT NULL, trap TEXT NOT NULL, met INTEGER NOT NULL, missed INTEGER NOT NULL",
        indexed="day, trap",
        has_unique_index=True,
    ),
    "quizzes": _Table(
        2,
        """name TEXT NOT NULL, day TEXT NOT NULL, marks TEXT NOT NULL, seconds REAL NOT NULL,
        is_over INTEGER NOT NULL""",
        indexed="name, day",
        has_unique_index=True,
    ),
}
# How the write-ahead log fails where it can't have shared memory, as on many network drives.
_LOG_FAILURES = (
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_PROTOCOL,
)

Contents = dict[str, list[Any]]
"""The contents are the rows of each table, by the table's name."""


class NewerStore(Exception):
    """A later release wrote the file, so this one must leave it alone."""


class ForeignStore(Exception):
    """The file is a sound database, but lacks the tables of its version."""


TROUBLE = (sqlite3.Error, OSError, NewerStore, ForeignStore)


def error_code(trouble: Exception) -> int:
    """Return SQLite's primary result code for the error, or 0 if the error is not SQLite's."""
    return getattr(trouble, "sqlite_errorcode", 0) & 0xFF


def is_damage(trouble: Exception) -> bool:
    is_corrupt = error_code(trouble) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return is_corrupt or isinstance(trouble, ForeignStore)


def connect(path: Path, lock_seconds: float) -> sqlite3.Connection:
    """Open the file, and make it if it is not there. Raises one of `TROUBLE`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        return _connect(path, lock_seconds, with_log=True)
    except sqlite3.OperationalError as error:
        if error_code(error) not in _LOG_FAILURES:
            raise
    return _connect(path, lock_seconds, with_log=False)


def in_memory(contents: Contents) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:")
    with database:
        _add_tables(database)
        fill(database, contents)
    return database


def read_contents(path: Path) -> Contents:
    """Read every row without changing the file. Raises one of `TROUBLE`."""
    try:
        return _read_only(path, "mode=ro")
    except sqlite3.OperationalError:
        # This needs no lock and no right to write, but it skips the log.
        return _read_only(path, "immutable=1&mode=ro")


def write_contents(path: Path, contents: Contents) -> None:
    """Write a new file, which is whole by itself and has no log."""
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        _add_tables(database)
        fill(database, contents)


def contents_of(database: sqlite3.Connection) -> Contents:
    return {table: database.execute(_all_rows(table)).fetchall() for table in _tables_of(database)}


def fill(database: sqlite3.Connection, contents: Contents) -> None:
    """Put the contents in place of all that the database holds."""
    for table in _TABLES:
        database.execute(f"DELETE FROM {table}")
        places = ", ".join("?" * len(_columns(table)))
        database.executemany(f"INSERT INTO {table} VALUES ({places})", contents.get(table, ()))


def _connect(path: Path, lock_seconds: float, with_log: bool) -> sqlite3.Connection:
    with contextlib.ExitStack() as on_failure:
        database = sqlite3.connect(path, timeout=lock_seconds)
        on_failure.callback(database.close)
        if with_log:
            _prepare(database)
            # With the log a move waits for no disk, yet outlives a crash of the trainer.
            with contextlib.suppress(sqlite3.OperationalError):  # another trainer is doing this
                database.execute("PRAGMA journal_mode = WAL")
        else:
            # A file that has a log can be opened without shared memory only by its sole user.
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            _prepare(database)
            database.execute("PRAGMA journal_mode = DELETE")
            database.execute("PRAGMA locking_mode = NORMAL")
        database.execute("PRAGMA synchronous = NORMAL")
        # The log's failure may show only at the first write.
        database.executescript("BEGIN IMMEDIATE; COMMIT")
        on_failure.pop_all()
    return database


def _read_only(path: Path, mode: str) -> Contents:
    uri = f"{path.absolute().as_uri()}?{mode}"
    with contextlib.closing(sqlite3.connect(uri, timeout=0, uri=True)) as database:
        database.execute("BEGIN")
        _check(database)
        return contents_of(database)


def _prepare(database: sqlite3.Connection) -> None:
    """Give an empty or older file its tables. Write nothing to one that is not ours."""
    if _version(database) < VERSION:
        with database:
            database.execute("BEGIN IMMEDIATE")
            _add_tables(database)
    _check(database)


def _check(database: sqlite3.Connection) -> None:
    """Raise ForeignStore or NewerStore unless the file has the tables of its version."""
    database.text_factory = lambda text: text.decode(errors="replace")
    if _version(database) == 0:
        raise ForeignStore
    try:
        for table in _tables_of(database):
            database.execute(f"{_all_rows(table)} LIMIT 0")
    except sqlite3.OperationalError as error:
        raise ForeignStore if error.sqlite_errorcode == sqlite3.SQLITE_ERROR else error from None


def _version(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerStore
    return version


def _add_tables(database: sqlite3.Connection) -> None:
    """Bring the file up to this version. No version has changed a table, so adding is enough."""
    if database.execute("SELECT 1 FROM sqlite_master").fetchall():
        _check(database)
    present = _tables_of(database)
    for name, table in _TABLES.items():
        if name in present:
            continue
        database.execute(f"CREATE TABLE {name} ({table.columns})")
        if table.indexed:
            kind = "UNIQUE INDEX" if table.has_unique_index else "INDEX"
            database.execute(f"CREATE {kind} {name}_index ON {name} ({table.indexed})")
    database.execute(f"PRAGMA user_version = {VERSION}")


def _tables_of(database: sqlite3.Connection) -> list[str]:
    version = _version(database)
    return [name for name, table in _TABLES.items() if table.since_version <= version]


def _all_rows(table: str) -> str:
    return f"SELECT {', '.join(_columns(table))} FROM {table}"


def _columns(table: str) -> list[str]:
    return [column.split()[0] for column in _TABLES[table].columns.split(",")]
