"""The learner's one file: the example bank and the progress in practice."""

import sqlite3
from contextlib import closing
from pathlib import Path

from learnerapp.errors import UserError, file_error
from learnerapp.messages import tr
from learnerapp.saving import unused_name
from learnerapp.storage import DAMAGED, Database, Schema

FILE_NAME = "study.sqlite"
_VERSION_1 = """
-- A collection is hidden until its import is complete.
CREATE TABLE collections (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, digest BLOB, size INTEGER);
-- `facets` are words that stand for the register, the bands of length and F-K, and the collection.
CREATE TABLE examples (
    id INTEGER PRIMARY KEY, collection INTEGER NOT NULL, en TEXT NOT NULL, zh TEXT NOT NULL, register TEXT,
    score REAL, sl INTEGER, fk REAL, facets TEXT NOT NULL
);
CREATE INDEX examples_by_collection ON examples (collection);
CREATE VIRTUAL TABLE search USING fts5 (en, zh, facets, content = '', columnsize = 0);
-- `schedule` is an FSRS card as JSON, for a question that has been answered wrongly.
CREATE TABLE mistakes (key TEXT PRIMARY KEY, question TEXT NOT NULL, schedule TEXT NOT NULL, due REAL NOT NULL);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL, topic TEXT NOT NULL, correct INTEGER NOT NULL, at REAL NOT NULL
)
"""
STUDY = Schema(int.from_bytes(b"LAst"), [_VERSION_1])


class Store(Database):
    """Several windows may have it open: each write is one short transaction."""

    def __init__(self, path: Path, *, create: bool = True) -> None:
        super().__init__(path, STUDY, create=create)

    def restore(self, backup: Path) -> Path:
        """What was here is kept beside the file. Gives the name of that copy."""
        with Store(backup, create=False) as source:
            source.check()
            if source.path.samefile(self.path):
                raise file_error(backup, tr("it is the file that is in use, not a backup"))
            kept = unused_name(self.path.with_stem(f"{self.path.stem}-before-restore"))
            self.back_up(kept)
            with self.explained(), closing(sqlite3.connect(self.path)) as target:
                source.connection.backup(target)
        return kept


def open_or_set_aside(path: Path) -> tuple[Store, Path | None]:
    """A damaged file is renamed, so that it can still be rescued while the learner goes on or restores a backup."""
    try:
        return Store(path), None
    except UserError as error:
        if getattr(error.message, "values", {}).get("cause") != DAMAGED:
            raise
    kept = path.rename(unused_name(path.with_stem(f"{path.stem}-damaged")))
    return Store(path), kept
