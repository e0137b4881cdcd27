"""SQLite files that hold the user's work: versioned, saved at each action, and with failures put into words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from filelock import FileLock, Timeout
from numpy.typing import NDArray

from learnerapp.errors import file_error, system_error
from learnerapp.messages import tr
from learnerapp.saving import replacing

_ROOM_TO_SORT = "PRAGMA cache_size = -64000"
_IN_USE = tr("it is open in another window or command; close it there first")
DAMAGED = tr("it is damaged, or not a file of this kind; it was left as it is")
_CAUSES = {
    sqlite3.SQLITE_BUSY: _IN_USE,
    sqlite3.SQLITE_FULL: tr("the disk is full; the last action was not saved, and all before it is safe"),
    sqlite3.SQLITE_IOERR: tr("the disk failed or is full; the last action was not saved, and all before it is safe"),
    sqlite3.SQLITE_READONLY: tr("it is read-only; copy it to a folder of your own"),
    sqlite3.SQLITE_CANTOPEN: tr("it cannot be opened; the file or its folder may be read-only"),
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


@dataclass(frozen=True)
class Schema:
    """Step n of `migrations` brings a file of version n to version n + 1. A released step is never changed."""

    application_id: int
    migrations: Sequence[str]


class Database:
    def __init__(self, path: Path, schema: Schema, *, create: bool = False, exclusive: bool = False) -> None:
        """Whoever writes opens it `exclusive`. Readers, and the writer's own jobs, do not."""
        self.path, self.schema = path.absolute(), schema
        if not (self.path.parent.is_dir() if create else path.is_file()):
            raise file_error(path, tr("no such file or folder"))
        real = path.resolve()
        self._lock = FileLock(real.with_name(f".{real.name}.lock"), blocking=False, thread_local=False)
        try:
            if exclusive:
                self._lock.acquire()
        except Timeout:
            raise file_error(path, _IN_USE) from None
        except OSError as error:
            raise system_error(path, error) from error
        self._connection: sqlite3.Connection | None = None
        try:
            with self.explained():
                self._open(create=create)
        except BaseException:
            self.close()
            raise

    @property
    def connection(self) -> sqlite3.Connection:
        assert self._connection, "the file is closed"
        return self._connection

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, isolation_level=None)
        connection.execute("PRAGMA trusted_schema = OFF")  # these files are sent around
        return connection

    def _open(self, *, create: bool) -> None:
        self._connection = self._connect()
        version, is_new = self.one("PRAGMA user_version"), create and not self.one("SELECT 1 FROM sqlite_schema")
        if not is_new and self.one("PRAGMA application_id") != self.schema.application_id:
            raise file_error(self.path, DAMAGED)
        if version > len(self.schema.migrations):
            raise file_error(self.path, tr("it was made by a newer version of learnerapp; please update"))
        # With a write-ahead log a long search holds up no label. Each commit is copied to the file itself at once,
        # so that the file can be sent while it is open.
        self.connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 1;"
            f"PRAGMA journal_size_limit = 1000000; {_ROOM_TO_SORT}"
        )
        for step, script in enumerate(self.schema.migrations[version:], version + 1):
            marks = f"PRAGMA user_version = {step}; PRAGMA application_id = {self.schema.application_id}"
            self.connection.executescript(f"BEGIN IMMEDIATE; {script}; {marks}; COMMIT")

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise file_error(self.path, cause) from error
            raise

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self.explained(), self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            yield self.connection

    def all(self, sql: str, *values: object) -> list[Any]:
        with self.explained():
            return self.connection.execute(sql, values).fetchall()

    def one(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        return next((row[0] for row in self.all(sql, *values)), None)

    def apart(self, sql: str, *values: object) -> list[Any]:
        """A slow query, on a connection of its own, so that any thread may ask it."""
        with self.explained(), closing(self._connect()) as connection:
            connection.execute(_ROOM_TO_SORT)
            return connection.execute(sql, values).fetchall()

    def ids(self, sql: str, *values: object) -> NDArray[np.intp]:
        """As `apart`, for a query that gives `id`. They come as one text, so that Python's lock is not needed."""
        listed = self.apart(f"SELECT group_concat(id) FROM ({sql})", *values)[0][0]
        return np.fromstring(listed or "", np.intp, sep=",")

    def check(self) -> None:
        if self.apart("PRAGMA quick_check(1)") != [("ok",)]:
            raise file_error(self.path, DAMAGED)

    def back_up(self, target: Path) -> None:
        with replacing(target) as draft, self.explained():
            self.connection.execute("VACUUM INTO ?", [str(draft)])

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def json_list(numbers: Sequence[int] | NDArray[np.intp]) -> str:
    """For `IN (SELECT value FROM json_each(?))`, which has no limit on the number of values."""
    return str(np.asarray(numbers, np.intp).tolist())
