import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import orjson
import pytest

from learnerapp.annotation import audit, copies
from learnerapp.annotation.importing import import_documents, relabel
from learnerapp.annotation.project import Project
from learnerapp.annotation.retraining import peoples_labels, retrain
from learnerapp.annotation.review import Query, find, status
from learnerapp.classify.sentence_model import sentence_model
from learnerapp.errors import UserError
from learnerapp.formats.reader import Reader


def labels(project, *ids):
    return [(item.label, item.origin) for item in project.items(ids)]


def test_importing_twice_adds_nothing_even_after_a_move(project, source):
    moved = Path(shutil.copy(source, source.with_name("moved.jsonl")))
    assert import_documents(project, Reader().read([source, moved])).added == 0
    source.write_bytes(source.read_bytes() + b'{"id": 999, "en": "One more.", "page": 8}\n')
    assert import_documents(project, Reader().read([source])).added == 1


def test_no_model_overwrites_a_person(project):
    project.label([1], "written")
    relabel(project, sentence_model("paper"), "paper")
    assert labels(project, 1) == [("written", "person")]
    assert project.items([1])[0].model == sentence_model("paper").card["name"]


def test_undo_and_redo_of_a_bulk_action_survive_a_restart(project):
    project.label([1], "both")
    project.label(range(1, 101), "written")
    project.close()
    with Project(project.path) as again:
        again.history.play(redo=False)
        assert labels(again, 1, 3) == [("both", "person"), ("spoken", "model")]
    with Project(project.path) as again:
        again.history.play(redo=True)
        assert status(again).by_origin["person"] == 100
        while again.history.play(redo=False):
            pass
        assert again.size == 0


def test_orders_filters_and_search(project):
    sure = [item.confidence for item in project.items(find(project, Query(order="unsure")))]
    assert sure == sorted(sure)
    project.label([5], "written")
    assert find(project, Query(order="against"))[0] == 5
    assert 5 not in find(project, Query("open"))
    assert find(project, Query(search="数学考试")).tolist() == [5, 6]
    assert find(project, Query(search="MATHS")).tolist() == [5]
    assert not len(find(project, Query(search="%' OR 1 --")))


def test_an_audit_gives_an_exact_bound_and_accepts_only_the_rest(project):
    assert audit.lower_bound(100, 100) == pytest.approx(0.05**0.01)
    audit.draw(project, 0.8, 20)
    with pytest.raises(UserError, match="whole sample"):
        audit.accept(project)
    for item in project.items(find(project, Query("audit"))):
        project.label([item.id], item.guess)
    above = audit.count_above(project, 0.8)
    assert audit.accept(project) == above == status(project).by_origin["accepted"]
    assert "at least 86% right" in project.marks(find(project, Query("accepted")))[0].note
    assert len(peoples_labels(project)) == 20


def test_a_blind_copy_holds_no_labels_and_merges_back(project, tmp_path):
    project.label([1, 2], "both")
    copies.write_copy(project, path := tmp_path / "b.learnerapp", "B", blind=True)
    with Project(path) as copy:
        assert (copy.size, copy.all("SELECT * FROM guesses"), copy.all("SELECT * FROM marks")) == (120, [], [])
        copy.label([1], "both")
        copy.label([2], "written")
    assert copies.merge(project, path) == (2, 0, 1)
    assert copies.merge(project, path).labels == 0
    assert labels(project, 1, 2) == [("both", "person"), (None, "disputed")]
    project.label([2], "written", settle=True)
    assert labels(project, 2) == [("written", "settled")]


def test_a_share_leaves_only_the_overlap_to_do_twice(project, tmp_path):
    assert copies.write_copy(project, tmp_path / "b", "B", share=0.5, overlap=0.2) == 60
    assert len(find(project, Query("open"))) == 72


def test_retraining_compares_on_labels_that_neither_model_learnt(project, tmp_path):
    project.label(range(1, 41, 2), "spoken")
    project.label(range(2, 41, 2), "written")
    first = retrain(project, tmp_path)
    relabel(project, sentence_model(first.path), str(first.path))
    project.label([41, 43], "spoken")
    second = retrain(project, tmp_path)
    assert [(found.labels, found.old.counts.sum(), found.new.counts.sum()) for found in (first, second)] == [
        (40, 40, 40),
        (42, 2, 2),
    ]
    assert first.path.exists()
    assert first.path != second.path


def test_a_second_writer_is_refused(project):
    with pytest.raises(UserError, match="another window"):
        Project(project.path)


def test_a_full_disk_loses_nothing(project, file):
    project.label([1], "both")
    project.all(f"PRAGMA max_page_count = {project.one('PRAGMA page_count')}")
    with pytest.raises(UserError, match="disk is full"):
        import_documents(project, Reader().read([file("more.txt", "It is a long day.\n" * 5000)]))
    assert (project.size, labels(project, 1)) == (120, [("both", "person")])


def test_a_damaged_or_newer_file_is_left_as_it_is(project, file):
    project.close()
    with closing(sqlite3.connect(project.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    for path, cause in ((project.path, "newer version"), (file("bad", b"SQLite format 3\0" + b"x" * 5000), "damaged")):
        before = path.read_bytes()
        with pytest.raises(UserError, match=cause):
            Project(path)
        assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="the script forks")
def test_a_hundred_kills_lose_no_confirmed_label(tmp_path):
    done = subprocess.run([sys.executable, Path(__file__).with_name("killing.py"), tmp_path], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    interrupted = orjson.loads(done.stdout)
    assert (sum(interrupted.values()), set(interrupted)) == (100, {"label", "import", "accept"})
