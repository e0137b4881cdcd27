"""The training corpus: its sources, their licences and their records."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import orjson

from learnerapp.errors import UserError


@dataclass(frozen=True, slots=True)
class Example:
    en: str
    zh: str = ""
    label: str | None = None
    grade: float | None = None
    source: str = ""

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> "Example":
        grade = fmean(record["grades"]) if record.get("grades") else record.get("formality")
        return cls(record["en"], record.get("zh") or "", record.get("label"), grade, record.get("source", ""))


class Corpus:
    def __init__(self, folder: Path, *, noncommercial: bool = True) -> None:
        self.folder = folder
        self.noncommercial = noncommercial
        index = folder / "sources.json"
        if not index.is_file():
            raise UserError(f"{folder}: not a corpus folder, because it has no sources.json")
        self.sources: dict[str, dict[str, Any]] = {
            name: source
            for part in orjson.loads(index.read_bytes()).values()
            for name, source in part.items()
            if noncommercial or source["tier"] != "noncommercial"
        }

    def test_records(self, pattern: str) -> Iterator[dict[str, Any]]:
        for path in sorted(self.folder.glob(f"{pattern}.jsonl.gz")):
            with gzip.open(path) as lines:
                yield from map(orjson.loads, lines)

    def training_records(self, pattern: str) -> Iterator[dict[str, Any]]:
        """The records that the chosen licences allow us to learn from."""
        return (record for record in self.test_records(pattern) if record["source"] in self.sources)

    def training_examples(self, pattern: str) -> list[Example]:
        return list(map(Example.from_record, self.training_records(pattern)))

    def test_examples(self, pattern: str) -> list[Example]:
        return list(map(Example.from_record, self.test_records(pattern)))
