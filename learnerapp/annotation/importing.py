"""Brings documents into a project, and lets a model label what is there."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from hashlib import blake2b
from itertools import groupby, islice
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from learnerapp.annotation.project import Ids, Project, transcript_text
from learnerapp.annotation.schema import ACCEPTED, PERSON
from learnerapp.classify.labelling import Model, labels_of
from learnerapp.errors import UserError
from learnerapp.formats.bilingual import sentence_entries
from learnerapp.formats.labels import Columns, id_in, label_origin, labels_in
from learnerapp.formats.records import Document
from learnerapp.formats.transcripts import one_for_each_talk, transcript_of
from learnerapp.messages import tr

# Told how many items are done.
Report = Callable[[int], object]
UNNAMED = "imported"


class Imported(NamedTuple):
    added: int
    known: int
    labelled: int
    # Labels outside the project's set, which stay among the user's own columns.
    other_labels: list[str]


class _Row(NamedTuple):
    name: str
    speaker: str | None
    text: str
    zh: str
    columns: Columns | None


def _digest(*parts: object) -> bytes:
    return blake2b(orjson.dumps(parts), digest_size=12).digest()


def _rows(documents: Iterable[Document], *, as_transcripts: bool) -> Iterator[_Row]:
    for document in one_for_each_talk(documents) if as_transcripts else documents:
        if as_transcripts:
            talk = transcript_of(document)
            name = Path(document.file).name if document.id is None else str(document.id)
            yield _Row(name, None, transcript_text(talk), "", talk.columns)
        else:
            for entry in sentence_entries(document.entries):
                yield _Row(id_in(entry.columns), entry.speaker, entry.text, entry.zh, entry.columns)


class _Importer:
    def __init__(self, project: Project, report: Report) -> None:
        self.project, self.report, self.model = project, report, project.model()
        self.labels, self.as_transcripts = set(project.labels), project.holds_transcripts
        self.seen = 0
        self.other_labels: set[str] = set()

    def add_file(self, name: str, documents: Iterable[Document]) -> None:
        """A file is known by its place, so that rows added to it come in, and by its content, in case it moved."""
        connection, place = self.project.connection, _digest(str(Path(name).resolve()))
        connection.execute("SAVEPOINT file")
        connection.execute(
            "INSERT INTO files (key, name) VALUES (?, ?) ON CONFLICT DO NOTHING", [place, Path(name).name]
        )
        file = self.project.one("SELECT id FROM files WHERE key = ?", place)
        content, times = blake2b(digest_size=12), Counter[bytes]()
        rows = _rows(documents, as_transcripts=self.as_transcripts)
        while batch := list(islice(rows, 100 if self.as_transcripts else 8192)):
            keys = []
            for row in batch:
                own = _digest(row.text, row.zh, "" if self.as_transcripts else row.name)
                content.update(own + _digest(row.columns))
                times[own] += 1
                keys.append(blake2b(b"%s%s%d" % (place, own, times[own]), digest_size=12).digest())
            self._add(file, keys, batch)
        if self.project.one("SELECT 1 FROM files WHERE digest = ?", content.digest()):
            connection.execute("ROLLBACK TO file")
        else:
            connection.execute("UPDATE files SET digest = ? WHERE id = ?", [content.digest(), file])
        connection.execute("RELEASE file")

    def _add(self, file: int, keys: list[bytes], rows: list[_Row]) -> None:
        connection, last = self.project.connection, self.project.one("SELECT coalesce(max(id), 0) FROM items")
        connection.executemany(
            "INSERT INTO items (key, file, name, speaker, text, zh, columns) VALUES (?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT DO NOTHING",
            [
                (key, file, *row[:4], orjson.dumps(row.columns).decode() if row.columns else None)
                for key, row in zip(keys, rows, strict=True)
            ],
        )
        new = self.project.all("SELECT id, text, zh FROM items WHERE id > ?", last)
        if self.model and new:
            self.project.guess(self.model, [at for at, *_ in new], [(text, zh) for _, text, zh in new])
        connection.executemany(
            "INSERT INTO marks (item, origin, who, label, at) SELECT id, ?, ?, ?, ? FROM items WHERE key = ? "
            "ON CONFLICT DO NOTHING",
            [
                (*mark, key)
                for key, row in zip(keys, rows, strict=True)
                if row.columns
                for mark in self._marks(row.columns)
            ],
        )
        self.seen += len(rows)
        self.report(self.seen)

    def _marks(self, columns: Columns) -> Iterator[tuple[Any, ...]]:
        for who, label in labels_in(columns):
            label = "both" if label == "neutral" and label not in self.labels and "both" in self.labels else label
            origin = label_origin(columns)
            if label not in self.labels:
                self.other_labels.add(label)
            elif origin != "model":
                yield ACCEPTED if origin == "accepted" else PERSON, who or UNNAMED, label, time.time()


def import_documents(project: Project, documents: Iterable[Document], report: Report = int) -> Imported:
    importer = _Importer(project, report)
    counts = "SELECT (SELECT count(*) FROM items), (SELECT count(DISTINCT item) FROM marks)"
    with project.history.step("import"):
        before = project.all(counts)[0]
        for name, of_file in groupby(documents, lambda document: document.file):
            importer.add_file(name, of_file)
        added, labelled = (now - then for now, then in zip(project.all(counts)[0], before, strict=True))
    return Imported(added, importer.seen - added, labelled, sorted(importer.other_labels))


def guess_again(project: Project, model: Model, ids: Ids, report: Report) -> None:
    done = 0
    for items in project.batches(ids):
        project.guess(model, [item.id for item in items], [(item.text, item.zh) for item in items])
        report(done := done + len(items))


def relabel(project: Project, model: Model, choice: str, report: Report = int) -> None:
    """Replaces the model's labels, and none of people's. An audit that was under way was about the old ones."""
    if project.fact("blind"):
        raise UserError(tr("A blind copy shows no model's labels."))
    if not set(labels_of(model)) <= set(project.labels):
        raise UserError(tr("This model's labels are not the project's."))
    with project.history.step("model"):
        project.set_facts(model=choice, audit=None)
        guess_again(project, model, project.ids("SELECT id FROM items ORDER BY id"), report)


def summary(imported: Imported) -> str:
    said = tr(
        "Added {added:,} items; {known:,} were there already; {labelled:,} came with a label.",
        added=imported.added,
        known=imported.known,
        labelled=imported.labelled,
    )
    if not imported.other_labels:
        return said
    others = ", ".join(imported.other_labels[:5])
    return tr(
        "{summary} These labels are not the project's, and stay in their column: {others}", summary=said, others=others
    )
