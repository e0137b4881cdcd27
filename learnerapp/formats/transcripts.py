"""Any document as a transcript."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from learnerapp.formats.labels import id_in
from learnerapp.formats.plain import text_entries
from learnerapp.formats.records import Document, Pairing
from learnerapp.formats.speech import spoken_words
from learnerapp.text.talk import Transcript

_LONG_ROW = 400  # characters, or some 80 words


def transcript_of(document: Document) -> Transcript:
    entries = list(document.entries)
    # A Chinese line beside English is its translation; without any English, the Chinese is the talk.
    has_english = any(entry.text for entry in entries)
    has_tags = bool(entries) and all(entry.tagged is not None for entry in entries)
    shared = (
        {k: v for k, v in (entries[0].columns or {}).items() if all((e.columns or {}).get(k) == v for e in entries)}
        if entries
        else {}
    )
    texts = [entry.text if has_english else entry.zh for entry in entries]
    return Transcript(
        texts if document.is_clean else list(map(spoken_words, texts)),
        [entry.speaker for entry in entries],
        document.file if document.id is None else document.id,
        [entry.start for entry in entries],
        {**shared, **document.columns},
        list(chain.from_iterable(entry.tagged or () for entry in entries)) if has_tags else None,
    )


def one_for_each_talk(documents: Iterable[Document]) -> Iterator[Document]:
    """A table of long texts holds a transcript in each row, and not one transcript of many sentences."""
    for document in documents:
        entries = list(document.entries)
        is_long = (e.pairing is Pairing.ROW and len(e.text) + 3 * len(e.zh) > _LONG_ROW for e in entries)
        if 2 * sum(is_long) <= len(entries):
            yield replace(document, entries=entries)
            continue
        for number, row in enumerate(entries, 1):
            name = id_in(row.columns) or f"{document.file}:{number}"
            columns = {key: value for key, value in (row.columns or {}).items() if key != "id"}
            yield Document(document.file, list(text_entries((row.text or row.zh).splitlines())), name, columns)


def transcripts_in(documents: Iterable[Document]) -> Iterator[Transcript]:
    return map(transcript_of, one_for_each_talk(documents))
