"""An annotation project: its items, the model's labels, and people's decisions."""

import getpass
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray

from learnerapp.annotation.history import History
from learnerapp.annotation.schema import PERSON, PROJECT, RESULTS, SETTLED
from learnerapp.classify.labelling import SENTENCE_LABELS, Model, Unit, guesses, labels_of, load_model
from learnerapp.classify.settings import SETTINGS
from learnerapp.errors import UserError, file_error
from learnerapp.formats.labels import label_key
from learnerapp.messages import tr
from learnerapp.storage import Database, json_list
from learnerapp.text.talk import Transcript

Ids = Sequence[int] | NDArray[np.intp]
SUFFIX = ".learnerapp"
CHOSEN = "(SELECT value FROM json_each(?))"
STANDARD_LABELS = {"sentences": SENTENCE_LABELS, "transcripts": list(SETTINGS)}
_UPSERT_MARK = (
    "INSERT INTO marks (item, origin, who, {0}, at, model) {1} ON CONFLICT (item, origin, who) DO UPDATE SET "
)


class Item(NamedTuple):
    id: int
    file: str
    name: str
    speaker: str | None
    text: str
    zh: str
    columns: str | None
    guess: str | None
    confidence: float | None
    model: str | None
    label: str | None
    origin: str
    flagged: bool


class Mark(NamedTuple):
    item: int
    origin: int
    who: str
    label: str | None
    flagged: bool
    note: str
    at: float


def transcript_text(transcript: Transcript) -> str:
    turns = zip(transcript.speakers, transcript.texts, strict=True)
    return "\n".join(f"{' '.join(who.split())}\t{text}" if who else text for who, text in turns)


def transcript_in(text: str, name: str = "") -> Transcript:
    turns = [line.rpartition("\t") for line in text.split("\n") if line.strip()]
    return Transcript([words for _, _, words in turns], [who.strip() or None for who, _, _ in turns], name)


def is_project(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


class Project(Database):
    def __init__(self, path: Path, *, create: bool = False, exclusive: bool = True) -> None:
        super().__init__(path, PROJECT, create=create, exclusive=exclusive)
        try:
            self.history = History(self)
        except BaseException:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path, kind: str, labels: Iterable[str] = (), annotator: str = "") -> "Project":
        """`kind` is `sentences` or `transcripts`. Without `labels`, the standard ones for it are used."""
        keys = list(dict.fromkeys(filter(None, map(label_key, labels)))) or STANDARD_LABELS[kind]
        if len(keys) < 2:
            raise UserError(tr("a project needs at least two labels"))
        if path.exists():
            raise file_error(path, tr("it exists already, and a project never replaces a file; choose another name"))
        project = cls(path, create=True)
        with project.transaction():
            project.set_facts(kind=kind, labels=keys, annotator=annotator.strip() or getpass.getuser())
        return project

    def fact(self, name: str) -> Any:
        return orjson.loads(self.one("SELECT value FROM facts WHERE name = ?", name) or "null")

    def set_facts(self, **facts: object) -> None:
        """To be called within a step."""
        rows = [(name, orjson.dumps(value).decode()) for name, value in facts.items()]
        upsert = "INSERT INTO facts (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        self.connection.executemany(upsert, rows)

    @property
    def labels(self) -> list[str]:
        return list(self.fact("labels") or ())

    @property
    def holds_transcripts(self) -> bool:
        return bool(self.fact("kind") == "transcripts")

    @property
    def model_kind(self) -> str:
        return "settings" if self.holds_transcripts else "sentences"

    @property
    def size(self) -> int:
        return int(self.one("SELECT count(*) FROM items"))

    def model(self) -> Model | None:
        """None in a blind copy, and for one's own labels until a model has been trained on them."""
        if self.fact("blind"):
            return None
        choice, model = self.fact("model") or "default", load_model("default", self.model_kind)
        # On a colleague's machine the chosen file is missing. A project that was sent must not reach into a network.
        if not choice.replace("\\", "/").startswith("//"):
            with suppress(UserError):
                model = load_model(choice, self.model_kind)
        return model if set(labels_of(model)) <= set(self.labels) else None

    def items(self, ids: Ids) -> list[Item]:
        """In the order asked for. An id that is not there is passed over."""
        found = self.all(
            "SELECT id, (SELECT name FROM files WHERE id = file), name, speaker, text, zh, columns, guess, confidence, "
            "model, label, origin, EXISTS (SELECT 1 FROM marks WHERE item = items.id AND flagged) "
            f"FROM {RESULTS} WHERE id IN {CHOSEN}",
            json_list(ids),
        )
        by_id = {row[0]: Item(*row) for row in found}
        return [by_id[at] for at in np.asarray(ids).tolist() if at in by_id]

    def batches(self, ids: Ids) -> Iterator[list[Item]]:
        size = 100 if self.holds_transcripts else 8192
        return (self.items(ids[start : start + size]) for start in range(0, len(ids), size))

    def neighbours(self, item: Item, reach: int = 2) -> list[Item]:
        return [near for near in self.items(range(item.id - reach, item.id + reach + 1)) if near.file == item.file]

    def marks(self, ids: Ids) -> list[Mark]:
        found = f"SELECT {', '.join(Mark._fields)} FROM marks WHERE item IN {CHOSEN} ORDER BY at"
        return [Mark(*row) for row in self.all(found, json_list(ids))]

    def units(self, texts: Iterable[tuple[str, str]]) -> list[Unit]:
        """Stored texts, each with its Chinese, as a model takes them."""
        return [transcript_in(text) for text, _ in texts] if self.holds_transcripts else list(texts)

    def guess(self, model: Model, ids: Ids, texts: Iterable[tuple[str, str]]) -> None:
        """To be called within a step."""
        found = zip(np.asarray(ids).tolist(), guesses(model, self.units(texts)), strict=True)
        self.connection.executemany(
            "INSERT INTO guesses VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
            "label = excluded.label, confidence = excluded.confidence, model = excluded.model",
            [(at, label, confidence, model.card["name"]) for at, (label, confidence) in found],
        )

    def _mark(self, ids: Ids, origin: int, column: str, value: object) -> None:
        rows = "SELECT value, ?, ?, ?, ?, (SELECT model FROM guesses WHERE id = value) FROM json_each(?) WHERE true"
        changes = f"{column} = excluded.{column}, at = excluded.at"
        changes += ", model = excluded.model" * (column == "label")
        values = origin, self.fact("annotator"), value, time.time(), json_list(ids)
        self.connection.execute(_UPSERT_MARK.format(column, rows) + changes, values)

    def label(self, ids: Ids, label: str | None, *, settle: bool = False) -> None:
        """None takes one's own label back. Settling leaves each person's label as it was, for the agreement figures."""
        if label is not None and label not in self.labels:
            raise UserError(tr('"{label}" is not one of this project\'s labels', label=label))
        with self.history.step("settle" if settle else "label", int(ids[0])) as connection:
            settled = f"FROM marks WHERE origin = {SETTLED} AND item IN {CHOSEN}"
            again = [item for (item,) in self.all(f"SELECT item {settled}", json_list(ids))]
            connection.execute(f"DELETE {settled}", [json_list(ids)])
            self._mark(ids if settle else again, SETTLED, "label", label)
            if not settle:
                self._mark(ids, PERSON, "label", label)

    def flag(self, ids: Ids, flagged: bool) -> None:
        with self.history.step("flag", int(ids[0])) as connection:
            if flagged:
                self._mark(ids, PERSON, "flagged", True)
            else:
                connection.execute(f"UPDATE marks SET flagged = 0 WHERE flagged AND item IN {CHOSEN}", [json_list(ids)])

    def note(self, item: int, note: str) -> None:
        with self.history.step("note", item):
            self._mark([item], PERSON, "note", note)

    def correct(self, item: int, text: str, zh: str, speaker: str | None) -> None:
        model = self.model()
        with self.history.step("correct", item) as connection:
            change = "UPDATE items SET text = ?, zh = ?, speaker = ?, edited = ? WHERE id = ?"
            connection.execute(change, [text, zh, speaker, time.time(), item])
            if model:
                self.guess(model, [item], [(text, zh)])

    def work_as(self, annotator: str) -> None:
        with self.history.step("annotator"):
            self.set_facts(annotator=annotator.strip())
