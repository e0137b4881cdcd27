"""Excel and OpenDocument workbooks, and Word documents."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from typing import Any

from learnerapp.errors import UserError
from learnerapp.formats.columns import AmbiguousColumns
from learnerapp.formats.plain import text_entries
from learnerapp.formats.records import Choices, Document
from learnerapp.formats.sources import Source, checked_archive
from learnerapp.formats.tables import table_documents
from learnerapp.messages import tr

MAX_CELLS = 50_000_000

_LAST_CELL = re.compile(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SIGNS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_NOT_SHOWN = {f"{_W}pPr", f"{_W}rPr", f"{_W}del", f"{_W}moveFrom", f"{_W}rt", _FALLBACK}


def _plain(cell: object) -> object:
    """Workbooks keep every number as a float."""
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15:
        return int(cell)
    return str(cell) if isinstance(cell, datetime.date | datetime.time | datetime.timedelta) else cell


def _check_extent(source: Source, archive: zipfile.ZipFile) -> None:
    """calamine holds a sheet as a full rectangle, and ends the process if a stray cell makes that too large."""
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            with archive.open(name) as sheet:
                corner = _LAST_CELL.search(sheet.read(4096))
            columns = sum((letter - 64) * 26**at for at, letter in enumerate(corner[1][::-1])) if corner else 0
            if corner and columns * int(corner[2]) > MAX_CELLS:
                raise source.error(
                    tr(
                        "a sheet reaches to cell {cell}, past the limit of 50 million cells",
                        cell=(corner[1] + corner[2]).decode(),
                    )
                )


def read_workbook(source: Source, choices: Choices) -> Iterator[Document]:
    import python_calamine

    stream = io.BytesIO(source.read_bytes())
    if stream.read(2) == b"PK":
        _check_extent(source, checked_archive(source, stream))
    stream.seek(0)
    try:
        book = python_calamine.CalamineWorkbook.from_filelike(stream)
        problems: list[UserError] = []
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            rows = (list(map(_plain, row)) for row in (sheet.iter_rows() if sheet.height else ()))
            several = len(book.sheet_names) > 1
            try:
                for table in table_documents(f"{source.name} [{name}]" if several else source.name, rows, choices):
                    yield replace(table, file=source.name, id=table.id or (table.file if several else None))
            except AmbiguousColumns:
                raise
            except UserError as problem:  # a sheet of figures beside the sentences is no fault
                problems.append(problem)
        if problems and (choices.english_column or len(problems) == len(book.sheet_names)):
            raise problems[0]
    except python_calamine.PasswordError:
        raise source.error(tr("it is protected by a password")) from None
    except python_calamine.CalamineError:
        raise source.error(tr("it is damaged, protected by a password, or not what its name says")) from None


def _shown_text(element: Any) -> str:
    """python-docx's own `text` leaves out tracked insertions and content controls."""
    if element.tag == f"{_W}t":
        return str(element.text or "")
    if element.tag in _NOT_SHOWN:
        return ""
    return _SIGNS.get(element.tag) or "".join(map(_shown_text, element)) + "\n" * (element.tag == f"{_W}p")


def _blocks(parent: Any) -> Iterator[Any]:
    for element in parent:
        yield from [element] if element.tag in (f"{_W}p", f"{_W}tbl") else _blocks(element)


def _word_blocks(source: Source) -> Iterator[Any]:
    import docx
    from lxml.etree import LxmlError

    stream = io.BytesIO(source.read_bytes())
    checked_archive(source, stream)
    try:
        return _blocks(docx.Document(stream).element.body)
    except (LxmlError, KeyError, ValueError, AttributeError):
        raise source.error(tr("it is damaged, protected by a password, or not what its name says")) from None


def word_text(source: Source) -> str:
    return "".join(map(_shown_text, _word_blocks(source)))


def read_word(source: Source, choices: Choices) -> Iterator[Document]:
    parts = []
    for is_table, blocks in groupby(_word_blocks(source), lambda block: block.tag == f"{_W}tbl"):
        if not is_table:
            parts.append(list(text_entries("".join(map(_shown_text, blocks)).split("\n"), choices.layout)))
            continue
        for table in blocks:
            rows = [
                [_shown_text(cell).strip() for cell in row.iterchildren(f"{_W}tc")]
                for row in table.iterchildren(f"{_W}tr")
            ]
            if any(character.isalpha() for row in rows[1:] or rows for cell in row for character in cell):
                parts += [list(part.entries) for part in table_documents(source.name, rows, choices)]
    yield Document(source.name, chain(*parts))
