"""Rows of cells, from whatever file, as entries."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from typing import Any
from unicodedata import normalize

from learnerapp.formats.bilingual import is_chinese, line_pairs
from learnerapp.formats.columns import Roles, find_header, find_roles
from learnerapp.formats.records import Choices, Document, Entry, Pairing
from learnerapp.formats.speech import TIME, seconds, speech

SAMPLE = 200
_MOMENT = re.compile(rf"{TIME}|\d+(?:[.,]\d+)?(?:[eE][-+]?\d\d?)?")


def cell_text(cell: object) -> str:
    return cell.strip() if isinstance(cell, str) else "" if cell is None else str(cell)


def moment(cell: object) -> float | None:
    text = normalize("NFKC", cell_text(cell))
    return seconds(text) if _MOMENT.fullmatch(text) else None


def _names(header: Sequence[str] | None, width: int) -> list[str]:
    names: list[str] = []
    for at in range(width):
        name = (header[at] if header else "") or f"column {at + 1}"
        names.append(f"{name} {at + 1}" if name in names else name)
    return names


def _entries(rows: Iterable[Sequence[Any]], names: list[str], roles: Roles, kept: list[int]) -> Iterator[Entry]:
    english, chinese, speaker = roles.english, roles.chinese, None
    is_talk = roles.speaker is not None and (chinese is None or english is None)
    for row in rows:
        text = "" if english is None else cell_text(row[english])
        zh = "" if chinese is None else cell_text(row[chinese])
        if not text.isascii() and is_chinese(text) and not is_chinese(zh):
            # The two were typed the other way round in this row, or into one cell.
            text, zh = (zh, text) if zh else _in_one_cell(text)
        elif not text.isascii() and chinese is None:
            text, zh = _in_one_cell(text)
        elif english is None:
            text, zh = _in_one_cell(zh)
        own = {names[at]: row[at] for at in kept}
        if len(row) > len(names):
            own |= {f"column {at + 1}": row[at] for at in range(len(names), len(row)) if row[at] != ""}
        if roles.speaker is None and roles.start is None:
            yield Entry(text, zh, Pairing.ROW, own)
            continue
        if roles.speaker is not None:
            speaker = cell_text(row[roles.speaker]).rstrip(":：") or speaker
        start, end = (None if at is None else moment(row[at]) for at in (roles.start, roles.end))
        yield Entry(text, zh, Pairing.ALONE if is_talk else Pairing.ROW, own, speaker, start, end)


def _in_one_cell(cell: str) -> tuple[str, str]:
    pairs = line_pairs(cell.replace("\n", "\t"))
    return (" ".join(text for text, _ in pairs), "".join(zh for _, zh in pairs)) if pairs[0][1] else (cell, "")


def table_documents(
    file: str, rows: Iterable[Sequence[Any]], choices: Choices, header: Sequence[str] | None = None
) -> Iterator[Document]:
    """Without a `header`, one is looked for among the first rows. Empty rows are passed over."""
    filled = (row for row in rows if any(map(cell_text, row)))
    first = list(islice(filled, SAMPLE))
    if not first:
        return
    width = max(map(len, [*first, header or ()]))
    sample = [[*map(cell_text, row), *[""] * (width - len(row))] for row in first]
    skipped, header = (0, [*header, *[""] * width]) if header else find_header(sample)
    if skipped == len(first):
        return
    names = _names(header, width)
    roles = find_roles(file, names, sample[skipped:], choices, headed=header is not None)
    kept = [at for at in range(width) if at not in (roles.english, roles.chinese)]
    if len(first) < SAMPLE:
        kept = [at for at in kept if (header and header[at]) or any(row[at] for row in sample[skipped:])]
    padded = (
        row if len(row) >= width else [*row, *[""] * (width - len(row))] for row in chain(first[skipped:], filled)
    )
    entries = _entries(padded, names, roles, kept)
    if roles.speaker is None or (roles.chinese is not None and roles.english is not None):
        yield Document(file, entries)
    elif roles.document is None:
        yield Document(file, speech(entries))
    else:
        key = names[roles.document]
        for name, talk in groupby(entries, lambda entry: cell_text((entry.columns or {}).get(key))):
            yield Document(file, speech(talk), name or None)
