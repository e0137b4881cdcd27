import pytest

from learnerapp.annotation.agreement import Agreement


def test_two_raters_as_published():
    """Gwet's Handbook of Inter-Rater Reliability, as in the table cont3x3abstractors of his package irrCAC."""
    table = [[13, 0, 0], [0, 20, 7], [0, 4, 56]]
    pairs = [(str(a), str(b)) for a, row in enumerate(table) for b, count in enumerate(row) for _ in range(count)]
    found = Agreement(
        {name: dict(enumerate(given)) for name, given in zip("AB", zip(*pairs, strict=True), strict=True)}
    )
    estimates = found.estimates()
    assert [e.value for e in estimates.values()] == pytest.approx([0.89, 0.7964094, 0.7972585, 0.8493305])
    assert all(e.low < e.value < e.high for e in estimates.values())
    assert found.confusion().counts.tolist() == table
    assert found.estimates("0")["cohen_kappa"].value == 1


def test_four_raters_with_missing_labels_as_published():
    """Krippendorff, Computing Krippendorff's Alpha-Reliability (2011), example C; its AC1 is irrCAC's."""
    rows = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
    found = Agreement(
        {str(at): {n: x for n, x in enumerate(row) if x != "."} for at, row in enumerate(rows)}
    ).estimates()
    assert found["krippendorff_alpha"].value == pytest.approx(0.743, abs=5e-4)
    assert found["gwet_ac1"].value == pytest.approx(0.77544, abs=5e-5)


def test_tables_are_matched_by_id_or_else_by_text(file, rows):
    first = file("a.csv", "id,en,label\n1,Hi there,spoken\n2,It is so,written\n3,Go on,spoken\n")
    by_id = file("b.csv", "ID;text;Label\n3.0;Go on!;Ｓｐｏｋｅｎ.\n1.0;Hi there!;written\n")
    by_text = file("c.jsonl", [{"en": "It is so", "label": "written"}, {"en": "Hi there", "label": "spoken"}])
    assert [(row["items"], row["agreement"]) for other in (by_id, by_text) for row in rows("agree", first, other)] == [
        (2, 0.5),
        (2, 1),
    ]
