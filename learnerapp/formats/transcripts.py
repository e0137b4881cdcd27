"""Any document as a transcript."""

from itertools import chain

from learnerapp.formats.records import Document
from learnerapp.formats.speech import spoken_words
from learnerapp.text.talk import Transcript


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
