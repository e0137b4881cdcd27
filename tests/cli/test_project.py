import orjson
import pytest

from learnerapp.annotation.project import Project


@pytest.fixture
def project(run, file, tmp_path):
    path = tmp_path / "p.learnerapp"
    run("project", "create", path, "--annotator", "A")
    data = "id,en,zh,label,page\n007,How's it going?,最近好吗？,,3\n008,The law applies.,本法适用。,Both,4\n"
    assert run("project", "import", path, file("in.csv", data, "gbk"))[0] == 0
    return path


def test_an_export_has_the_final_label_its_origin_and_the_users_columns(project, rows):
    found = rows("project", "export", project)
    assert [(r["id"], r["page"], r["label"], r["origin"]) for r in found] == [
        ("007", "3", "spoken", "model"),
        ("008", "4", "both", "person"),
    ]
    assert [row["id"] for row in rows("project", "export", project, "--status", "open")] == ["007"]
    assert rows("project", "status", project)[0]["done"] == 1


@pytest.mark.parametrize(
    ("name", "style"),
    [("o.csv", ()), ("o.xlsx", ()), ("o.jsonl", ("--style", "doccano")), ("o.json", ("--style", "label-studio"))],
)
def test_an_export_comes_back_with_only_peoples_labels_as_peoples(project, run, rows, tmp_path, name, style):
    assert run("project", "export", project, "-o", tmp_path / name, *style)[0] == 0
    run("project", "create", other := tmp_path / "other")
    run("project", "import", other, tmp_path / name)
    found = rows("project", "export", other)
    assert [(row["en"], row["label"], row["origin"]) for row in found] == [
        ("How's it going?", "spoken", "model"),
        ("The law applies.", "both", "person"),
    ]


def test_label_studio_gets_annotations_and_predictions(project, run, tmp_path):
    run("project", "export", project, "-o", tmp_path / "o.json", "--style", "label-studio")
    first, second = orjson.loads((tmp_path / "o.json").read_bytes())
    assert (first["data"]["text"], first["annotations"]) == ("How's it going?", [])
    assert first["predictions"][0]["result"][0]["value"] == {"choices": ["spoken"]}
    assert second["annotations"][0]["result"][0]["value"] == {"choices": ["both"]}


def test_copy_merge_and_agree(project, run, rows, tmp_path):
    run("project", "copy", project, copy := tmp_path / "b", "--colleague", "B", "--blind")
    with Project(copy) as opened:
        opened.label([1, 2], "written")
    assert rows("agree", project, copy)[0]["agreement"] == 0
    assert "disagree on 1" in run("project", "merge", project, copy)[2]
    assert rows("agree", project)[0]["items"] == 1


def test_a_project_of_transcripts(run, rows, samples, tmp_path):
    run("project", "create", path := tmp_path / "t", "--kind", "transcripts")
    run("project", "import", path, samples)
    first = rows("project", "export", path)[0]
    assert (first["id"], first["label"], first["turns"][0]["speaker"]) == ("buying a van.txt", "negotiation", "Buyer")


def test_a_project_is_never_replaced(project, run):
    before = project.read_bytes()
    assert (
        run("project", "create", project)[0]
        == run("project", "export", project, "-o", project, "--format", "csv")[0]
        == 1
    )
    assert project.read_bytes() == before
