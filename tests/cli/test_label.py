import csv
import os
import subprocess
import sys
import zipfile

import pytest


def test_one_record_gives_one_row(file, rows):
    records = [
        {"en": "Nice to meet you!", "id": 7, "label": "mine"},
        {"en": "", "zh": "你好"},
        {"en": "Hi. It is over."},
    ]
    first, second, third = rows("label", file("a.jsonl", records))
    assert (first["label"], first["input_label"], first["id"], first["sl"], first["fk"]) == (
        "spoken",
        "mine",
        7,
        4,
        -2.23,
    )
    assert (second["label"], second["score"]) == (None, None)
    assert second["note"]
    assert third["sl"] == 4


def test_explain_adds_terms_and_suggestions_for_the_aim(file, rows):
    path = file("a.txt", "We can't purchase the tickets.")
    (written,), (spoken,) = rows("label", path, "--explain"), rows("label", path, "--explain", "--aim", "spoken")
    assert all(written["en"][term["start"] : term["end"]] == term["term"] for term in written["terms"])
    assert [(s["span"], s["replacements"]) for s in written["suggestions"]] == [([3, 8], ["cannot"])]
    assert spoken["suggestions"][0]["replacements"] == ["buy"]


def test_standard_input_and_a_gbk_console():
    command = [sys.executable, "-m", "learnerapp", "label", "-"]
    environment = os.environ | {"PYTHONIOENCODING": "gbk"}
    done = subprocess.run(
        command, input="Thanks a lot! 😀 多谢！".encode(), capture_output=True, env=environment, check=True
    )
    assert "spoken" in done.stdout.decode("gbk")
    assert "多谢" in done.stdout.decode("gbk")


@pytest.mark.parametrize("name", ["结果.csv", "out.xlsx", "out.jsonl", "out.json", "out.tsv"])
def test_every_output_reads_back_unchanged(file, run, rows, tmp_path, name):
    records = [
        {"en": "=SUM(A1) is what I typed.", "zh": "+我打的是这个。"},
        {"en": "@Tom, come here!", "zh": "汤姆，过来！"},
    ]
    assert run("label", file("in.jsonl", records), "-o", tmp_path / name)[0] == 0
    assert [{"en": row["text"], "zh": row["zh"]} for row in rows("read", tmp_path / name)] == records


def test_a_spreadsheet_gets_no_formula(file, run, tmp_path):
    path = file("in.jsonl", [{"en": "=1+1 is two"}])
    for name in ("o.csv", "o.xlsx"):
        run("label", path, "-o", tmp_path / name)
    assert next(csv.DictReader((tmp_path / "o.csv").read_text("utf-8-sig").splitlines()))["en"] == "'=1+1 is two"
    with zipfile.ZipFile(tmp_path / "o.xlsx") as book:
        sheet = book.read("xl/worksheets/sheet1.xml").decode()
    assert "<t>=1+1 is two</t>" in sheet
    assert "<f>" not in sheet


@pytest.mark.parametrize("command", ["label", "setting", "essays"])
def test_a_report_keeps_the_users_text_as_text(file, run, tmp_path, command):
    path = file(
        "a.jsonl", [{"id": "<script>", "turns": [{"speaker": "A", "text": "I can't say if 1 < 2 & so on. " * 20}]}]
    )
    assert run(command, path, "-o", tmp_path / "r.html")[0] == 0
    report = (tmp_path / "r.html").read_text("utf-8")
    assert "&lt;" in report
    assert "<script" not in report


def test_the_input_is_never_overwritten(file, run):
    path = file("a.csv", "en\nHello there\n")
    status, _, message = run("label", path, "-o", path)
    assert (status, path.read_text()) == (1, "en\nHello there\n")
    assert "also an input" in message


def test_an_error_is_one_line_and_leaves_the_old_output(file, run):
    output = file("out.csv", "old")
    status, _, message = run("label", file("a.jsonl", '{"en": "Hi"}\n{"en": "Ho"}\n{broken\n'), "-o", output)
    assert (status, output.read_text(), message.count("\n")) == (1, "old", 1)
    assert "a.jsonl, line 3" in message


def test_a_bad_file_in_a_batch_is_named_and_the_rest_go_on(file, run, tmp_path):
    file("in/a.txt", b"\0\1\2")
    file("in/b.txt", "See you tomorrow!")
    status, out, message = run("label", tmp_path / "in")
    assert status == 1
    assert "See you" in out
    assert "a.txt" in message


def test_setting_gives_one_row_a_record_in_order(file, rows, talks):
    found = rows("setting", file("t.jsonl", [talks[0], {"id": 5, "turns": []}, talks[-1]]), "--explain")
    assert [row["id"] for row in found] == [talks[0]["id"], 5, talks[-1]["id"]]
    assert [(row["setting"], row["speakers"]) for row in found] == [
        ("negotiation", 2),
        (None, None),
        ("commentary", None),
    ]
    assert found[0]["terms"][0]["weight"] > 0
    assert found[1]["note"]


def test_essays_gives_a_row_each_and_the_common_wordings(file, run, rows, tmp_path):
    file("class/a.txt", "Lots of kids like it. The results were analysed.")
    file("class/b.txt", "Some kids are late.")
    assert [(row["sentences"], row["suggestions"]) for row in rows("essays", tmp_path / "class")] == [(2, 2), (1, 1)]
    assert ["kids", "2", "2"] in [line.split() for line in run("essays", tmp_path / "class")[1].splitlines()]


def test_a_long_file_is_shared_with_a_helper_and_keeps_its_order_and_late_columns(file, run, tmp_path, monkeypatch):
    monkeypatch.setattr("learnerapp.cli.sentences.BATCH", 256)
    records = [{"en": f"Hey, it's\nnumber {at}!"} for at in range(2000)] + [{"en": "It is required.", "late": "x"}]
    assert run("label", file("a.jsonl", records), "-o", tmp_path / "o.csv")[0] == 0
    with (tmp_path / "o.csv").open(encoding="utf-8-sig", newline="") as written:
        found = list(csv.DictReader(written))
    assert [(row["en"], row["late"]) for row in found] == [(r["en"], r.get("late", "")) for r in records]
    assert [row["label"] for row in found] == ["spoken"] * 2000 + ["written"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_named(file, run):
    status, _, message = run("label", file("a.txt", "See you!"), "--format", "csv", "-o", "/dev/full")
    assert (status, message) == (1, "learnerapp: /dev/full: the disk is full\n")
