"""Undo and redo that last: triggers keep each row as it was before a step, in the project file itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection

from learnerapp.storage import Database

MOST_STEPS = 2000
# Each of these has a table `past_` + its name, with `step` and `present` before the same columns.
TABLES = {
    "facts": "id, name, value",
    "files": "id, key, digest, name",
    "items": "id, key, file, name, speaker, text, zh, columns, edited, assignee",
    "guesses": "id, label, confidence, model",
    "marks": "id, item, origin, who, label, flagged, note, at, model",
}


class History:
    """Undoing a step is itself recorded, under the step's number negated; that record is what redo plays."""

    def __init__(self, database: Database) -> None:
        self._database = database
        script = ["CREATE TEMP TABLE recording (step INTEGER)"]
        for table, columns in TABLES.items():
            old = ", ".join(f"old.{column}" for column in columns.split(", "))
            was = f"(step, present, {columns}) SELECT step, 1, {old}"
            for event, row in (
                ("INSERT", "(step, present, id) SELECT step, 0, new.id"),
                ("UPDATE", was),
                ("DELETE", was),
            ):
                keep = f"INSERT INTO past_{table} {row} FROM recording WHERE true ON CONFLICT DO NOTHING"
                script.append(f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON main.{table} BEGIN {keep}; END")
        with database.explained():
            database.connection.executescript(";".join(script))

    @contextmanager
    def _recording(self, step: int) -> Iterator[None]:
        self._database.connection.execute("INSERT INTO recording VALUES (?)", [step])
        yield
        self._database.connection.execute("DELETE FROM recording")

    def _forget(self, low: int, high: int) -> None:
        for table in TABLES:
            self._database.connection.execute(f"DELETE FROM past_{table} WHERE step BETWEEN ? AND ?", [low, high])

    @contextmanager
    def step(self, name: str, item: int | None = None) -> Iterator[Connection]:
        """One user action: one transaction, and one step to undo. `item` is where the user then was."""
        with self._database.transaction() as connection:
            number = connection.execute("INSERT INTO steps (name, item) VALUES (?, ?)", [name, item]).lastrowid or 0
            with self._recording(number):
                yield connection
            if not any(self._database.one(f"SELECT 1 FROM past_{t} WHERE step = ? LIMIT 1", number) for t in TABLES):
                connection.execute("DELETE FROM steps WHERE id = ?", [number])
                return
            connection.execute("DELETE FROM steps WHERE undone OR id <= ?", [number - MOST_STEPS])
            self._forget(-number, max(0, number - MOST_STEPS))

    def next_step(self, *, redo: bool) -> tuple[int, str, int | None] | None:
        """The number, name and item of the step that would be undone or redone."""
        found = f"SELECT id, name, item FROM steps WHERE undone = ? ORDER BY id {'' if redo else 'DESC'} LIMIT 1"
        return next(iter(self._database.all(found, redo)), None)

    def play(self, *, redo: bool) -> bool:
        with self._database.transaction() as connection:
            if not (step := self.next_step(redo=redo)):
                return False
            record = -step[0] if redo else step[0]
            with self._recording(-record):
                for table, columns in TABLES.items():
                    past = f"FROM past_{table} WHERE step = ?"
                    connection.execute(f"DELETE FROM {table} WHERE id IN (SELECT id {past})", [record])
                    connection.execute(f"INSERT INTO {table} ({columns}) SELECT {columns} {past} AND present", [record])
            self._forget(record, record)
            connection.execute("UPDATE steps SET undone = ? WHERE id = ?", [not redo, step[0]])
        return True

    def is_large(self, record: int) -> bool:
        """Whether playing it would hold up a window."""
        return any(
            self._database.one(f"SELECT 1 FROM past_{t} WHERE step = ? LIMIT 1 OFFSET 2000", record) for t in TABLES
        )
