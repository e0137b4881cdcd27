"""JSON and JSON Lines: pairs, transcripts with `turns`, Whisper's output, and any other list of records."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import Any

import orjson

from learnerapp.formats.records import Choices, Document, Entry, Pairing
from learnerapp.formats.sources import Source
from learnerapp.formats.speech import cues_as_sentences, speech
from learnerapp.formats.tables import SAMPLE, cell_text, moment, table_documents
from learnerapp.messages import tr

# Python's json module writes a missing value from pandas this way, though it is not JSON.
_NAN = re.compile(r'(?<=":) ?NaN(?=\s*[,}])')
_TRANSCRIPT_KEYS = frozenset({"turns", "segments", "transcription"})
Numbered = tuple[int | None, Any]


def _parsed(source: Source, text: str, line: int | None = None) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if _NAN.search(text):
            return _parsed(source, _NAN.sub("null", text), line)
        raise source.error(tr("it is not valid JSON ({detail})", detail=error.msg), line or error.lineno) from None


def _string(source: Source, value: object, key: str, line: int | None) -> str:
    if isinstance(value, list | dict):
        raise source.error(tr('"{key}" must be text', key=key), line)
    return value if isinstance(value, str) else cell_text(value)


def _pairs(source: Source, records: Iterable[Numbered]) -> Iterator[Entry]:
    row = Pairing.ROW  # an enumeration's member is slow to look up
    for line, record in records:
        if not isinstance(record, dict):
            raise source.error(tr('a record must be an object with "en"'), line)
        text, zh = record.pop("en", ""), record.pop("zh", "")
        if type(text) is not str or type(zh) is not str:
            text, zh = _string(source, text, "en", line), _string(source, zh, "zh", line)
        yield Entry._make((text, zh, row, record, None, None, None, None))


def _utterances(source: Source, items: object, line: int | None) -> Iterator[Entry]:
    if not isinstance(items, list) or not all(isinstance(item, dict) and "text" in item for item in items):
        raise source.error(tr('"turns" must be a list of objects with "text"'), line)
    for item in items:
        text, speaker = _string(source, item["text"], "text", line), cell_text(item.get("speaker")) or None
        if "offsets" in item:  # whisper.cpp
            item = {"start": item["offsets"]["from"] / 1000, "end": item["offsets"]["to"] / 1000}
        start, end = (moment(item.get("start")), moment(item.get("end"))) if "start" in item else (None, None)
        yield Entry(text, "", Pairing.ALONE, None, speaker, start, end)


def _transcript(source: Source, record: dict[str, Any], line: int | None) -> Document:
    if "turns" in record:
        entries = list(speech(_utterances(source, record.pop("turns"), line)))
        name = record.pop("id", None)
        name = name if isinstance(name, int) else cell_text(name)
        return Document(source.name, entries, name if name != "" else line and f"{source.name}:{line}", record, True)
    segments = record.get("segments", record.get("transcription"))
    return Document(source.name, list(cues_as_sentences(_utterances(source, segments, line))))


def _is_transcript(record: object) -> bool:
    if type(record) is not dict or _TRANSCRIPT_KEYS.isdisjoint(record):
        return False
    return "turns" in record or isinstance(record.get("segments", record.get("transcription")), list)


def _flat(record: Any) -> dict[str, Any]:
    """Hugging Face's data sets nest a pair under `translation`, and Label Studio its fields under `data`."""
    if not isinstance(record, dict):
        return {f"column {at}": cell for at, cell in enumerate(record if isinstance(record, list) else [record], 1)}
    for key in ("translation", "data"):
        if isinstance(record.get(key), dict):
            inner = record.pop(key)
            record = record | inner
    return dict(record)


def _other_records(
    source: Source, sample: list[Numbered], rest: Iterator[Numbered], choices: Choices
) -> Iterator[Document]:
    records = (record for _, record in chain(sample, rest))
    if all(isinstance(record, list) for _, record in sample):
        return table_documents(source.name, (list(_flat(record).values()) for record in records), choices)
    flat = map(_flat, records)
    first = list(islice(flat, SAMPLE))
    names = list(dict.fromkeys(chain(*first)))
    rows = ([record.get(name) for name in names] for record in chain(first, flat))
    return table_documents(source.name, rows, choices, names)


def _documents(source: Source, records: Iterator[Numbered], choices: Choices) -> Iterator[Document]:
    for is_transcript, run in groupby(records, lambda numbered: _is_transcript(numbered[1])):
        if is_transcript:
            yield from (_transcript(source, record, line) for line, record in run)
            continue
        sample = list(islice(run, SAMPLE))
        keys = {key for _, record in sample if isinstance(record, dict) for key in record}
        if ("en" in keys or keys == {"zh"}) and not choices.english_column:
            yield Document(source.name, _pairs(source, chain(sample, run)))  # noqa: B031
        else:
            yield from _other_records(source, sample, run, choices)  # noqa: B031


def _is_one_record_a_line(source: Source) -> bool:
    first = list(islice((line.strip() for line in source.lines() if line.strip()), 2))
    return not first or (len(first) == 2 and first[0][0] + first[0][-1] in ("{}", "[]"))


def read_json(source: Source, choices: Choices) -> Iterator[Document]:
    """JSON and JSON Lines are often saved under each other's extension."""
    if _is_one_record_a_line(source):
        lines = enumerate(source.lines(), 1)
        return _documents(source, ((n, _parsed(source, line, n)) for n, line in lines if line.strip()), choices)
    data = _parsed(source, source.text())
    if isinstance(data, dict) and not _is_transcript(data) and not {"en", "text"} & data.keys():
        data = max((value for value in data.values() if isinstance(value, list)), key=len, default=data)
    return _documents(source, ((None, record) for record in (data if isinstance(data, list) else [data])), choices)
