"""The example bank: collections of labelled sentences, searched in English and Chinese."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

import numpy as np

from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.errors import UserError
from learnerapp.messages import tr
from learnerapp.study.pairs import starter_pairs
from learnerapp.study.store import Store
from learnerapp.text.words import HAN

STARRED, STARTER = 1, 2
MOST_FOUND = 500
LENGTH_BANDS, FK_BANDS = (8, 16), (4, 9)
_BATCH = 4000
_CHARACTER = re.compile(f"([{HAN}])")
Pairs = Iterable[tuple[str, str]]


class Example(NamedTuple):
    id: int
    collection: int
    en: str
    zh: str
    register: str | None
    score: float | None
    sl: int | None
    fk: float | None


@dataclass(frozen=True)
class Search:
    """`length` and `fk` are bands, from 0 to 2."""

    text: str = ""
    register: str | None = None
    length: int | None = None
    fk: int | None = None
    collection: int | None = None


def _spaced(text: str) -> str:
    """SQLite would take a run of Chinese for one word."""
    return text if text.isascii() else " ".join(_CHARACTER.split(text))


def _phrase(text: str) -> str:
    return '"' + _spaced(text).replace('"', " ").replace("\0", " ") + '"'


def keyword_span(text: str, query: str) -> tuple[int, int] | None:
    """Where a search's phrase stands in a sentence that it found."""
    parts = re.findall(rf"[{HAN}]|[^\W_{HAN}]+", query)
    found = parts and re.search(r"(?<![A-Za-z])" + r"[\W_]*".join(map(re.escape, parts)) + r"(?![A-Za-z])", text, re.I)
    return found.span() if found else None


class Bank:
    def __init__(self, store: Store, model: SentenceModel) -> None:
        self.store, self.model = store, model
        if not store.one("SELECT 1 FROM collections WHERE id = ?", STARRED):
            pairs = [(text, pair.zh) for pair in starter_pairs() for text in (pair.spoken, pair.written)]
            with store.transaction() as connection:
                if connection.execute("INSERT OR IGNORE INTO collections VALUES (?, '', NULL, 0)", [STARRED]).rowcount:
                    connection.execute("INSERT INTO collections VALUES (?, '', NULL, ?)", [STARTER, len(pairs)])
                    self._insert(STARTER, pairs)

    def collections(self) -> dict[int, str]:
        own = self.store.all("SELECT id, name FROM collections WHERE size IS NOT NULL")
        return dict(own) | {STARRED: tr("Starred"), STARTER: tr("Starter pairs (model-written)")}

    def _insert(self, collection: int, pairs: Sequence[tuple[str, str]]) -> None:
        verdicts = self.model.judge([en for en, _ in pairs], [zh for _, zh in pairs])
        bands = zip(
            np.digitize(verdicts.sl, LENGTH_BANDS).tolist(), np.digitize(verdicts.fk, FK_BANDS).tolist(), strict=True
        )
        first, rows = self.store.one("SELECT coalesce(max(id), 0) + 1 FROM examples"), []
        for at, (v, (length, fk)) in enumerate(zip(verdicts, bands, strict=True), first):
            register = "both" if v.neutral else v.label
            facets = f"c{collection}" + (f" {register} l{length} f{fk}" if register else "")
            rows.append((at, collection, v.en, v.zh, register, v.score, v.sl, v.fk, facets))
        self.store.connection.executemany("INSERT INTO examples VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
        indexed = [(row[0], _spaced(row[2]), _spaced(row[3]), row[-1]) for row in rows]
        self.store.connection.executemany("INSERT INTO search (rowid, en, zh, facets) VALUES (?, ?, ?, ?)", indexed)

    def _delete(self, rows: list[tuple[int, str, str, str]]) -> None:
        # An index without content must be told the words that it is to forget.
        forget = "INSERT INTO search (search, rowid, en, zh, facets) VALUES ('delete', ?, ?, ?, ?)"
        self.store.connection.executemany(
            forget, [(at, _spaced(en), _spaced(zh), facets) for at, en, zh, facets in rows]
        )
        self.store.connection.executemany("DELETE FROM examples WHERE id = ?", [row[:1] for row in rows])

    def add_collection(self, name: str, pairs: Pairs, report: Callable[[int], object] = int) -> int:
        """It is written in short steps, so that stars and answers can be saved meanwhile."""
        with self.store.transaction() as connection:
            collection = connection.execute("INSERT INTO collections (name) VALUES (?)", [name]).lastrowid or 0
        size, digest, pairs = 0, blake2b(digest_size=12), iter(pairs)
        try:
            while batch := list(islice(pairs, _BATCH)):
                digest.update(repr(batch).encode())
                with self.store.transaction():
                    self._insert(collection, batch)
                report(size := size + len(batch))
            if same := self.store.one("SELECT name FROM collections WHERE digest = ? AND size", digest.digest()):
                raise UserError(tr('These sentences are in the bank already, as "{name}".', name=same))
        except UserError:
            self.remove_collection(collection)
            raise
        with self.store.transaction() as connection:
            connection.execute(
                "UPDATE collections SET digest = ?, size = ? WHERE id = ?", [digest.digest(), size or None, collection]
            )
        return size

    def remove_collection(self, collection: int) -> None:
        """Stars are copies, and stay."""
        with self.store.transaction() as connection:
            connection.execute("UPDATE collections SET size = NULL WHERE id = ?", [collection])
        while rows := self.store.all(
            "SELECT id, en, zh, facets FROM examples WHERE collection = ? LIMIT ?", collection, _BATCH
        ):
            with self.store.transaction():
                self._delete(rows)
        with self.store.transaction() as connection:
            connection.execute("DELETE FROM collections WHERE id = ?", [collection])

    def starred(self) -> set[tuple[str, str]]:
        return set(self.store.all("SELECT en, zh FROM examples WHERE collection = ?", STARRED))

    def star(self, pairs: Pairs) -> int:
        with self.store.transaction():
            kept = self.starred()
            new = [pair for pair in dict.fromkeys(pairs) if pair not in kept]
            self._insert(STARRED, new)
        return len(new)

    def unstar(self, pairs: Pairs) -> None:
        with self.store.transaction():
            gone, rows = (
                set(pairs),
                self.store.all("SELECT id, en, zh, facets FROM examples WHERE collection = ?", STARRED),
            )
            self._delete([row for row in rows if row[1:3] in gone])

    def find(self, search: Search, most: int = MOST_FOUND) -> list[Example]:
        """Filters are words in the index too, so a rare combination is as quick as a common one."""
        bands = (("l", search.length), ("f", search.fk), ("c", search.collection), ("", search.register))
        terms = [f"facets:{letter}{value}" for letter, value in bands if value is not None]
        terms += [f"{{en zh}}:{_phrase(search.text)}"] if search.text.strip() else []
        everything = " OR ".join(f"facets:c{at}" for at in self.collections())
        unfinished = self.store.all("SELECT id FROM collections WHERE size IS NULL")
        query = " AND ".join(terms or [f"({everything})"]) + "".join(f" NOT facets:c{at}" for (at,) in unfinished)
        found = "SELECT rowid FROM search WHERE search MATCH ? LIMIT ?"
        rows = self.store.all(f"SELECT {', '.join(Example._fields)} FROM examples WHERE id IN ({found})", query, most)
        return [Example(*row) for row in rows]
