"""Plain text: pasted pairs, prose, a transcript with or without speakers, or a table with tabs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, zip_longest

from learnerapp.formats.bilingual import pasted_row
from learnerapp.formats.delimited import read_delimited
from learnerapp.formats.lines import bare_lines, has_speakers, unmarked
from learnerapp.formats.pairing import paired
from learnerapp.formats.records import Choices, Document, Entry, Layout, Pairing
from learnerapp.formats.sources import Source
from learnerapp.formats.speech import speech
from learnerapp.messages import tr

_SAMPLE = 400


def text_entries(lines: Iterable[str], layout: Layout = Layout.AUTOMATIC) -> Iterator[Entry]:
    lines = iter(lines)
    sample = list(islice(lines, _SAMPLE))
    with_speakers = layout is not Layout.ONE_LINE_EACH and has_speakers(sample)
    entries = paired(bare_lines(chain(sample, lines), with_speakers=with_speakers), layout)
    return speech(entries) if with_speakers else entries


def _is_table(sample: list[str]) -> bool:
    if sample and sample[0].startswith(("#separator:", "#html:")):
        return True
    tabbed = ["\t" in unmarked(line).strip() for line in sample if line.strip()]
    if not any(tabbed) or has_speakers(sample):
        return False
    # Titles above a table have no tabs.
    body = tabbed[min(tabbed.index(True), 3) :]
    return sum(body) > 1 and 3 * sum(body) >= 2 * len(body)


def _typed_row(entry: Entry) -> Entry:
    if entry.pairing is not Pairing.ROW:
        return entry
    text, zh = (side if side[:1].isalpha() else unmarked(side) for side in (entry.text, entry.zh))
    return pasted_row(entry._replace(text=text, zh=zh))


def read_plain(source: Source, choices: Choices) -> Iterator[Document]:
    if choices.layout is Layout.AUTOMATIC and _is_table(list(islice(source.lines(), _SAMPLE))):
        for table in read_delimited(source, choices, "\t"):
            yield replace(table, entries=map(_typed_row, table.entries))
    else:
        yield Document(source.name, text_entries(source.lines(), choices.layout))


def read_parallel(english: Source, chinese: Source) -> Iterator[Document]:
    """Line n of one file translates line n of the other."""
    sizes = [
        max((n for n, line in enumerate(side.lines(), 1) if line.strip()), default=0) for side in (english, chinese)
    ]
    if sizes[0] != sizes[1]:
        cause = tr(
            "it has {lines} lines, but {other} has {others}", lines=sizes[0], other=chinese.name, others=sizes[1]
        )
        raise english.error(cause)
    pairs = zip_longest(map(str.strip, english.lines()), map(str.strip, chinese.lines()), fillvalue="")
    yield Document(english.name, (Entry(text, zh, Pairing.ROW) for text, zh in pairs if text or zh))
