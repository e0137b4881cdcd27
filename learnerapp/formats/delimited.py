"""CSV, TSV and Anki's text export."""

import csv
import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Literal

from learnerapp.formats.columns import role_of
from learnerapp.formats.records import Choices, Document
from learnerapp.formats.sources import MAX_LINE, Source
from learnerapp.formats.tables import SAMPLE, table_documents
from learnerapp.formats.writers import FORMULA
from learnerapp.messages import tr

_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_PREAMBLE = re.compile(r"(?i)#[a-z ]+:|# |sep=.\s*$")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}")

csv.field_size_limit(MAX_LINE)


def _delimiter(sample: list[str]) -> str | None:
    """csv.Sniffer takes the commas and spaces of sentences for separators; here most rows must agree on a width."""
    best: tuple[float, str | None] = 0.6, None
    for delimiter in "\t;|,":
        rows = [row for row in csv.reader(sample, delimiter=delimiter) if any(row)]
        if any(len(row) > 1 and sum(bool(role_of(cell)) for cell in row) > 1 for row in rows[:20]):
            return delimiter
        first = next((at for at, row in enumerate(rows) if len(row) > 1), len(rows))
        if body := rows[min(first, 4) :] if first < len(rows) else None:
            width, agreeing = Counter(map(len, body)).most_common(1)[0]
            # In prose a space follows the comma, and then a small letter.
            is_prose = 2 * sum(bool(re.match(" [a-zI]", row[-1])) for row in body) > len(body) and delimiter in ",;"
            if width > 1 and not is_prose and agreeing / len(body) > best[0]:
                best = agreeing / len(body), delimiter
    return best[1]


def _quoting(lines: Iterable[str], delimiter: str) -> Literal[0, 3]:
    """Excel quotes cells in files with tabs; in Tatoeba's lists and typed ones, quotes are part of the sentence."""
    try:
        for row in csv.reader(lines, delimiter=delimiter, strict=True):
            if any("\n" in cell and (delimiter in cell or len(row) == 1) for cell in row):
                return csv.QUOTE_NONE
    except csv.Error:
        return csv.QUOTE_NONE
    return csv.QUOTE_MINIMAL


def _rows(source: Source, skipped: int, delimiter: str | None) -> Iterator[list[str]]:
    separator = delimiter or "\x1f"
    quoting = csv.QUOTE_MINIMAL if separator in ",;" else _quoting(islice(source.lines(), skipped, None), separator)
    lines = islice(source.lines(), skipped, None)
    reader = csv.reader(lines, delimiter=separator, quoting=quoting, strict=True, skipinitialspace=separator != " ")
    width, line = 0, skipped
    try:
        for row in reader:
            if width and len(row) > width and any(row[width:]):
                cause = tr("the row has more cells than the header; put quotes around text that holds a separator")
                raise source.error(cause, line + 1)
            if not width and line < 20 and separator in ",;" and sum(bool(role_of(cell)) for cell in row) > 1:
                width = len(row)
            line = reader.line_num + skipped
            yield [cell[1:] if cell[:1] == "'" and FORMULA.match(cell, 1) else cell for cell in row]
    except csv.Error:
        raise source.error(tr("a quotation mark is not closed, or text follows it within the cell"), line + 1) from None


def _anki_rows(rows: Iterable[list[str]], settings: dict[str, str]) -> Iterator[list[str]]:
    not_fields = {
        int(v) - 1
        for key, v in settings.items()
        if key in ("guid column", "notetype column", "deck column") and v.isdecimal()
    }
    for row in rows:
        fields = [_CLOZE.sub(r"\1", cell) for at, cell in enumerate(row) if at not in not_fields]
        if settings.get("html") == "true":
            fields = [" ".join(html.unescape(_MARKUP.sub(_tag_gap, cell)).split()) for cell in fields]
        yield fields


def _tag_gap(tag: re.Match[str]) -> str:
    return " " if re.match(r"</?(?:br|div|p|li)\b|\[", tag[0]) else ""


def read_delimited(source: Source, choices: Choices, delimiter: str | None = None) -> Iterator[Document]:
    sample = list(islice(source.lines(), SAMPLE))
    preamble = list(takewhile(lambda line: _PREAMBLE.match(line) and "\t" not in line.rstrip(), sample))
    settings = {key.lower(): value.strip() for key, _, value in (line[1:].partition(":") for line in preamble)}
    named = settings.get("separator", "")
    delimiter = _ANKI_SEPARATORS.get(named.lower(), named[:1]) or delimiter or _delimiter(sample[len(preamble) :])
    if not delimiter and source.suffix == ".tsv":
        delimiter = "\t"
    rows = _rows(source, len(preamble), delimiter)
    return table_documents(source.name, _anki_rows(rows, settings) if named or "html" in settings else rows, choices)
