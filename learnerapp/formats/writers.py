"""Results as a table for the terminal, CSV, JSON Lines or XLSX. Rows come in batches, and are never all in memory."""

import csv
import io
import marshal
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any
from unicodedata import east_asian_width

import orjson

from learnerapp.errors import file_error
from learnerapp.messages import tr
from learnerapp.saving import replacing

# Columns of equal length, by name.
Batch = dict[str, list[Any]]
Writer = Callable[[Iterable[Batch], IO[bytes]], None]

# A spreadsheet would run such a cell as a formula. It is written with an apostrophe before it, and read without.
FORMULA = re.compile(r"(?!-?\d+(?:\.\d+)?\Z)'*\s*[=+\-@]")
SUFFIXES = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "json",
    ".xlsx": "xlsx",
    ".txt": "table",
}
LABEL_COLOURS = {"spoken": "#FDE3CC", "written": "#D5E6F7", "both": "#E8E8E8"}
_ROWS_A_SHEET = 1_048_575
_LONGEST_CELL = 32_767
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_MAY_BE_FORMULA = re.compile(r"\0'*\s*[=+\-@]")


def with_own_columns(results: Batch, own: Sequence[Mapping[str, Any] | None]) -> Batch:
    """The user's columns go first. One that has a result's name becomes `input_` and that name."""
    names = dict.fromkeys(chain.from_iterable(filter(None, own)))
    batch: Batch = {}
    for name in names:
        free = name
        while free in results or free in batch or (free != name and free in names):
            free = f"input_{free}"
        batch[free] = [row.get(name) if row else None for row in own]
    return batch | results


def records(batch: Batch) -> Iterator[dict[str, Any]]:
    names = list(batch)
    for values in zip(*batch.values(), strict=True):
        record = dict(zip(names, values, strict=False))
        if record.get("note", "") is None:
            del record["note"]
        yield record


def write_json_lines(batches: Iterable[Batch], out: IO[bytes]) -> None:
    for batch in batches:
        out.write(b"".join([orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE) for record in records(batch)]))


def write_json(batches: Iterable[Batch], out: IO[bytes]) -> None:
    out.write(b"[")
    for number, record in enumerate(chain.from_iterable(map(records, batches))):
        out.write((b",\n" if number else b"\n") + orjson.dumps(record))
    out.write(b"\n]\n")


def _flat(column: list[Any]) -> list[Any]:
    """Lists and objects go into one cell as JSON."""
    if set(map(type, column)) <= {str, int, float, bool, type(None)}:
        return column
    return [
        orjson.dumps(v).decode() if isinstance(v, list | dict) else str(v) if isinstance(v, str) else v for v in column
    ]


@contextmanager
def _as_one_table(batches: Iterable[Batch]) -> Iterator[tuple[list[str], Iterator[list[list[Any]]]]]:
    """A header must name every column, and the last batch may bring a new one, so batches wait on disk."""
    names: dict[str, None] = {}
    with tempfile.SpooledTemporaryFile(8 << 20) as spool:
        sizes = []
        for batch in batches:
            names |= dict.fromkeys(batch)
            sizes.append(spool.write(marshal.dumps({name: _flat(column) for name, column in batch.items()})))
        spool.seek(0)
        kept = (marshal.loads(spool.read(size)) for size in sizes)
        yield list(names), ([b.get(name) or [None] * len(next(iter(b.values()))) for name in names] for b in kept)


def as_text_cells(column: Sequence[Any]) -> Sequence[Any]:
    if not _MAY_BE_FORMULA.search("\0" + "\0".join([cell for cell in column if type(cell) is str])):
        return column
    return [f"'{cell}" if type(cell) is str and FORMULA.match(cell) else cell for cell in column]


def _csv_cells(column: list[Any]) -> Sequence[Any]:
    if column and type(column[0]) is float and set(map(type, column)) <= {float, type(None)}:
        return orjson.dumps(column).decode()[1:-1].replace("null", "").split(",")  # five times as quick as repr
    return as_text_cells(_flat(column))


def _csv_bytes(rows: Iterable[Iterable[Any]], delimiter: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode()


def write_csv(batches: Iterable[Batch], out: IO[bytes], delimiter: str = ",") -> None:
    """Rows wait on disk for the header, which must name every column. Those from before a new column are padded."""
    names: dict[str, None] = {}
    with tempfile.SpooledTemporaryFile(8 << 20) as spool:
        parts = []
        for batch in batches:
            names |= dict.fromkeys(batch)
            empty = [None] * len(next(iter(batch.values())))
            rows = zip(*(_csv_cells(batch.get(name, empty)) for name in names), strict=True)
            parts.append((len(names), spool.write(_csv_bytes(rows, delimiter))))
        spool.seek(0)
        out.write(_csv_bytes([as_text_cells(list(names))], delimiter))
        for columns, size in parts:
            part = spool.read(size)
            if columns < len(names):
                csv.field_size_limit(max(size, csv.field_size_limit()))
                narrow = csv.reader(io.StringIO(part.decode(), newline=""), delimiter=delimiter)
                part = _csv_bytes((row + [""] * (len(names) - columns) for row in narrow), delimiter)
            out.write(part)


def write_xlsx(batches: Iterable[Batch], out: IO[bytes]) -> None:
    import xlsxwriter

    options = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False, "use_zip64": True}
    with _as_one_table(batches) as (names, parts):
        book = xlsxwriter.Workbook(out, options | {"nan_inf_to_errors": True})
        sheet, row = None, _ROWS_A_SHEET
        for values in chain.from_iterable(zip(*columns, strict=True) for columns in parts):
            if row == _ROWS_A_SHEET:
                sheet, row = _new_sheet(book, names), 0
            row += 1
            for column, value in enumerate(values):
                _write_cell(sheet, row, column, value)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None


def _write_cell(sheet: Any, row: int, column: int, value: object) -> None:
    if isinstance(value, str):
        if len(value) > _LONGEST_CELL:
            raise file_error("XLSX", tr("a cell can hold 32,767 characters; export as CSV or JSON Lines"), row + 1)
        sheet.write_string(row, column, value)  # `write` would still take {=...} for a formula
    elif value is not None:
        sheet.write(row, column, value)


def _new_sheet(book: Any, names: list[str]) -> Any:
    sheet, bold = book.add_worksheet(), book.add_format({"bold": True, "bottom": 1})
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, _ROWS_A_SHEET, len(names) - 1)
    for column, name in enumerate(names):
        sheet.set_column(column, column, 55 if name in ("en", "zh", "text") else max(12, len(name) + 4))
        sheet.write_string(0, column, name, bold)
        for label, colour in LABEL_COLOURS.items() if name in ("label", "model_label") else ():
            rule = {
                "type": "cell",
                "criteria": "==",
                "value": f'"{label}"',
                "format": book.add_format({"bg_color": colour}),
            }
            sheet.conditional_format(1, column, _ROWS_A_SHEET, column, rule)
    return sheet


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    # A file's control characters must not steer the terminal.
    return f"{value:.2f}" if isinstance(value, float) else "" if value is None else _CONTROL.sub(" ", str(value))


def width(text: str) -> int:
    """In a terminal's cells, of which a Chinese character takes two."""
    return len(text) if text.isascii() else sum(1 + (east_asian_width(character) in "WF") for character in text)


def table_lines(batches: Iterable[Batch]) -> Iterator[str]:
    with _as_one_table(batches) as (names, parts):
        widths: list[int] = []
        for columns in parts:
            cells = [list(map(_shown, column)) for column in columns]
            if not widths:
                cells = [[_shown(name), *column] for name, column in zip(names, cells, strict=True)]
                widths = [min(60, max(map(width, column))) for column in cells]
            for row in zip(*cells, strict=True):
                yield "  ".join(
                    cell + " " * (size - width(cell)) for cell, size in zip(row, widths, strict=True)
                ).rstrip()


def write_table(batches: Iterable[Batch], out: IO[bytes]) -> None:
    out.writelines(f"{line}\n".encode() for line in table_lines(batches))


WRITERS: dict[str, Writer] = {
    "table": write_table,
    "csv": write_csv,
    "tsv": lambda batches, out: write_csv(batches, out, "\t"),
    "jsonl": write_json_lines,
    "json": write_json,
    "xlsx": write_xlsx,
}


def format_of(path: Path) -> str:
    if path.suffix.lower() not in SUFFIXES:
        raise file_error(path, tr("its extension names no format; use .csv, .xlsx, .jsonl or .html"))
    return SUFFIXES[path.suffix.lower()]


def save_batches(batches: Iterable[Batch], path: Path, kind: str | None = None) -> None:
    kind = kind or format_of(path)
    with replacing(path) as draft, draft.open("wb") as out:
        if kind in ("csv", "tsv"):
            out.write("\ufeff".encode())  # without it, Excel reads the file in the system's code page
        WRITERS[kind](batches, out)
