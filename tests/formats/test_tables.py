import csv
import gzip
import io
import zipfile

import docx
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from learnerapp.errors import UserError
from learnerapp.formats.columns import AmbiguousColumns
from learnerapp.formats.reader import Reader
from learnerapp.formats.records import Choices
from learnerapp.formats.sources import Source
from learnerapp.formats.writers import save_batches, write_csv

PAIRS = [("I don’t know, Tom.", "我不知道，汤姆。"), ("None", "没有"), ("The report was published.", "报告已经发表。")]


def entries_of(path, **choices):
    return [entry for document in Reader(Choices(**choices)).read([path]) for entry in document.entries]


def pairs_of(path, **choices):
    return [(entry.text, entry.zh) for entry in entries_of(path, **choices)]


def lines(shape, head=""):
    return head + "".join(shape.format(n=n, en=en, zh=zh) for n, (en, zh) in enumerate(PAIRS, 1))


TEXTS = {
    "a.csv": lines('"{en}",{zh}\n', "English,Chinese\n"),
    "b.CSV": lines("{n};{zh};{en}\r\n;;\r\n", "例句表;;\r\n序号;中文;英文\r\n"),
    "c.tsv": lines("{en}\t{zh}\tCC-BY 2.0 (France) Attribution: tatoeba.org #{n}\r"),
    "d.txt": lines("{n}\t{en}\t{n}0\t{zh}\n"),
    "anki.txt": lines("<b>{en}</b>\t{zh}[sound:a.mp3]\n", "#separator:tab\n#html:true\n"),
    "e.jsonl": lines('{{"en": "{en}", "zh": "{zh}"}}\n\n'),
    "f.json": "[" + lines('{{"translation": {{"zh": "{zh}", "en": "{en}"}}}},')[:-1] + "]",
    "g.srt": lines("{n}\n00:00:{n}0,000 --> 00:00:{n}1,000\n{zh}\n{en}\n\n"),
}
XML = {
    "h.tmx": "<tmx><body>"
    + lines('<tu><tuv xml:lang="zh-CN"><seg>{zh}</seg></tuv><tuv xml:lang="EN"><seg>{en}</seg></tuv></tu>')
    + "</body></tmx>",
    "i.xlf": '<xliff version="1.2"><file source-language="en" target-language="zh"><body>'
    + lines('<trans-unit id="{n}"><source>{en}</source><target>{zh}</target></trans-unit>')
    + "</body></file></xliff>",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "gb18030", "utf-16"])
@pytest.mark.parametrize("name", TEXTS)
def test_text_formats_in_every_encoding(file, name, encoding):
    assert pairs_of(file(name, TEXTS[name], encoding)) == PAIRS


@pytest.mark.parametrize("name", XML)
def test_translation_memories(file, name):
    assert pairs_of(file(name, XML[name])) == PAIRS


def test_big5(file):
    assert (
        pairs_of(file("a.csv", "英文,中文\nThe report is out.,報告已經發表了。\n", "big5"))[0][1] == "報告已經發表了。"
    )


def test_every_sheet_is_read_and_ids_stay_text(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "表.xlsx") as book:
        for sheet in (book.add_worksheet(), book.add_worksheet()):
            for at, row in enumerate([["Unit 1"], [], ["id", "中文", "英文"], *(["007", zh, en] for en, zh in PAIRS)]):
                sheet.write_row(at, 0, row)
    assert pairs_of(tmp_path / "表.xlsx") == 2 * PAIRS
    assert entries_of(tmp_path / "表.xlsx")[0].columns == {"id": "007"}


def test_a_stray_cell_far_out_is_refused(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "Hello.")
        sheet.write("XFD1048576", "x")
    with pytest.raises(UserError, match="XFD1048576"):
        pairs_of(tmp_path / "a.xlsx")


def test_word_paragraphs_and_tables(tmp_path):
    document = docx.Document()
    document.add_paragraph("See you!")
    document.add_paragraph("再见！")
    for row, pair in zip(document.add_table(3, 2).rows, PAIRS, strict=True):
        row.cells[0].text, row.cells[1].text = pair
    document.save(tmp_path / "a.docx")
    assert pairs_of(tmp_path / "a.docx") == [("See you!", "再见！"), *PAIRS]


def test_parallel_files(file):
    file("x.zh", lines("{zh}\n"))
    assert pairs_of(file("x.en", lines("{en}\n"))) == PAIRS
    with pytest.raises(UserError, match="it has 1 lines"):
        pairs_of(file("x.en", "Hello.\n"))


def zipped(**members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return stream.getvalue()


def test_archives_are_read_in_place_up_to_a_depth(file):
    archive = zipped(a_csv_gz=gzip.compress(TEXTS["a.csv"].encode()))
    assert pairs_of(file("folder/a.zip", archive).parent) == PAIRS
    for _ in range(3):
        archive = zipped(a_zip=archive)
    with pytest.raises(UserError, match="nested"):
        pairs_of(file("deep.zip", archive))


def test_two_english_columns_need_a_choice(file):
    path = file("a.csv", "first,second\nI am fine.,I am well.\nGo away now.,Please leave now.\n")
    with pytest.raises(AmbiguousColumns, match="--english-column"):
        pairs_of(path)
    assert pairs_of(path, english_column="2")[-1] == ("Please leave now.", "")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "no text"),
        ("a.txt", b"\x00\x01\x02" * 50, "binary"),
        ("a.pdf", b"%PDF-1.4", "not supported"),
        ("a.xlsx", b"PK\x03\x04 broken", "damaged"),
        ("a.docx", b"\xd0\xcf\x11\xe0 locked", "password"),
        ("a.txt.gz", b"\x1f\x8b\x08 cut", "damaged"),
        ("a.jsonl", b'{"en": "Hi."}\n{"en": \n', "line 2"),
        ("a.csv", b'en,zh\n"Hi,there\n', "line 2"),
        ("a.tmx", b'<!DOCTYPE tmx [<!ENTITY a "b">]><tmx>&a;</tmx>', "entities"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(file, name, content, cause):
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        pairs_of(file(name, content))


@given(st.lists(st.text("=+-@' \"a,;1", max_size=5).map(lambda start: f"{start}word.".strip()), min_size=1, max_size=5))
def test_formulas_are_written_as_text_and_read_back_unchanged(texts):
    out = io.BytesIO()
    write_csv([{"en": texts, "zh": ["好"] * len(texts)}], out)
    assert not any(row[0].lstrip()[0] in "=+-@" for row in csv.reader(out.getvalue().decode().splitlines()))
    documents = Reader().read_sources([Source.of_bytes("a.csv", out.getvalue())])
    assert [entry.text for document in documents for entry in document.entries] == texts


def test_xlsx_holds_no_formula_and_has_a_frozen_header_and_filters(tmp_path):
    path = tmp_path / "a.xlsx"
    save_batches([{"en": ["=SUM(A1) is text.", "{=1} too."], "label": ["spoken", "written"]}], path)
    with zipfile.ZipFile(path) as archive:
        sheet = archive.read("xl/worksheets/sheet1.xml").decode()
    assert "<f>" not in sheet and "<f " not in sheet
    assert all(part in sheet for part in ('state="frozen"', "<autoFilter", "<conditionalFormatting"))
    assert pairs_of(path)[0] == ("=SUM(A1) is text.", "")


def test_a_failed_write_leaves_the_old_file_whole(file):
    def full_disk():
        yield {"en": ["Hi."]}
        raise OSError(28, "No space left on device")

    path = file("out/a.jsonl", "old")
    with pytest.raises(UserError, match="the disk is full"):
        save_batches(full_disk(), path)
    assert [(found.name, found.read_text()) for found in path.parent.iterdir()] == [("a.jsonl", "old")]
