"""Inputs for the benchmarks, drawn from the corpus."""

import csv
import random
from html import escape
from itertools import cycle, islice
from pathlib import Path

import docx
import orjson
import xlsxwriter

from learnerapp.training.corpus import Corpus


def pairs(corpus: Corpus, size: int) -> list[tuple[str, str]]:
    found = [(e.en, e.zh) for e in corpus.test_examples("sentences/*") if e.zh and "\n" not in e.en + e.zh]
    random.Random(1).shuffle(found)
    return list(islice(cycle(found), size))


def transcripts(corpus: Corpus, words: int) -> list[dict]:
    found = [record for record in corpus.test_records("transcripts/*") if record["language"] == "en"]
    random.Random(1).shuffle(found)
    taken = []
    records = cycle(found)
    while words > 0:
        record = next(records)
        taken.append({"id": str(len(taken)), "turns": record["turns"]})
        words -= sum(len(turn["text"].split()) for turn in record["turns"])
    return taken


def write_lines(path: Path, records) -> Path:
    path.write_bytes(b"".join(orjson.dumps(record) + b"\n" for record in records))
    return path


def _clock(second: int) -> str:
    return f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02},000"


def write_pairs(path: Path, found: list[tuple[str, str]]) -> Path:
    """In the format that the file's extension names."""
    match path.suffix:
        case ".jsonl":
            write_lines(path, ({"en": en, "zh": zh} for en, zh in found))
        case ".csv" | ".tsv":
            with path.open("w", encoding="utf-8", newline="") as out:
                csv.writer(out, delimiter="," if path.suffix == ".csv" else "\t").writerows([("en", "zh"), *found])
        case ".txt":
            path.write_text("".join(f"{en}\n{zh}\n" for en, zh in found), "utf-8")
        case ".srt":
            cues = (f"{n}\n{_clock(n)} --> {_clock(n + 1)}\n{en}\n{zh}\n\n" for n, (en, zh) in enumerate(found, 1))
            path.write_text("".join(cues), "utf-8")
        case ".tmx":
            unit = '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="zh"><seg>{}</seg></tuv></tu>\n'
            body = "".join(unit.format(escape(en), escape(zh)) for en, zh in found)
            path.write_text(f'<tmx version="1.4"><header/><body>{body}</body></tmx>', "utf-8")
        case ".xlsx":
            with xlsxwriter.Workbook(path, {"strings_to_formulas": False, "strings_to_urls": False}) as book:
                sheet = book.add_worksheet()
                for at, row in enumerate([("en", "zh"), *found]):
                    sheet.write_row(at, 0, row)
        case ".docx":
            document = docx.Document()
            last = document.add_paragraph()
            for en, zh in found:
                last.insert_paragraph_before(f"{en}\t{zh}")
            document.save(path)
    return path
