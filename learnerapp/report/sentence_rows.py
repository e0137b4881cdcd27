"""From documents to rows of results about sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from learnerapp.classify.explanation import Explanation, Term
from learnerapp.classify.sentence_model import BATCH
from learnerapp.classify.verdicts import Verdicts
from learnerapp.formats.bilingual import sentence_entries
from learnerapp.formats.records import Document, Entry
from learnerapp.formats.writers import Batch, with_own_columns

# Keeps a batch's memory small when its rows are long.
_STEP, _MOST_CHARACTERS = 256, 2_000_000


@dataclass(frozen=True)
class Sentences:
    """A batch of sentences, each with the file that it came from."""

    entries: list[Entry]
    files: list[str]

    @property
    def en(self) -> list[str]:
        return [entry.text for entry in self.entries]

    @property
    def zh(self) -> list[str]:
        return [entry.zh for entry in self.entries]


def in_batches(documents: Iterable[Document], size: int = BATCH) -> Iterator[Sentences]:
    batch, characters = Sentences([], []), 0
    for document in documents:
        entries = sentence_entries(document.entries)
        while step := list(islice(entries, _STEP)):
            batch.entries.extend(step)
            batch.files.extend([document.file if document.id is None else str(document.id)] * len(step))
            characters += sum([len(entry.text) + len(entry.zh) for entry in step])
            if len(batch.entries) >= size or characters > _MOST_CHARACTERS:
                yield batch
                batch, characters = Sentences([], []), 0
    if batch.entries:
        yield batch


def _term(t: Term) -> dict[str, object]:
    return {
        "term": t.term,
        "weight": round(t.weight, 6),
        "start": t.start,
        "end": t.end,
        "field": t.field,
        "kind": t.kind,
    }


def explanation_columns(explanations: list[Explanation]) -> Batch:
    return {
        "terms": [list(map(_term, e.terms)) for e in explanations],
        **{
            name: [round(getattr(e, name), 6) for e in explanations]
            for name in ("sl_weight", "asn_weight", "bias", "raw")
        },
    }


def result_rows(sentences: Sentences, verdicts: Verdicts, extra: Batch | None = None, *, name_files: bool) -> Batch:
    entries = sentences.entries
    origin: Batch = {"file": sentences.files} if name_files else {}
    # A table's own columns already say who spoke and when.
    for name, values in zip(Entry._fields[4:7], list(zip(*entries, strict=True))[4:7], strict=False):
        if values.count(None) < len(values) and not any(name in (entry.columns or ()) for entry in entries):
            origin[name] = list(values)
    return with_own_columns(origin | verdicts.columns() | (extra or {}), [entry.columns for entry in entries])
