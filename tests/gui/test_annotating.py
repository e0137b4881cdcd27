import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSpinBox

import learnerapp
from learnerapp.annotation.copies import write_copy
from learnerapp.annotation.project import Project
from learnerapp.annotation.review import status


@pytest.fixture
def workspace(page, fill_in, save_as, file, registers, settle):
    annotate = page("annotate")
    fill_in()
    save_as("项目.learnerapp")
    annotate.open_paths([file("in.jsonl", [{"en": record["en"]} for record in registers])])
    settle()
    annotate.workspace.review.filters.order.choose("file")
    annotate.workspace.review.table.go_to(0)
    annotate.window().activateWindow()
    annotate.setFocus()
    QApplication.processEvents()
    return annotate.workspace


def test_transcripts_fill_a_table_and_a_bad_file_is_marked(page, samples, file, settle, save_as):
    talks = page("transcripts")
    talks.open_paths([samples, file("bad.srt", b"\0\1")])
    settle()
    assert sorted(verdict.setting or "" for verdict in talks.verdicts) == ["", "classroom", "negotiation", "news"]
    talks.search.setText("van")
    talks.view.detail.clues["class"].picked.emit(0)
    assert "price" in [selection.cursor.selectedText() for selection in talks.view.text.extraSelections()]
    path = save_as("out.csv")
    talks.export()
    settle()
    assert [row["setting"] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())] == ["negotiation"]


def test_a_pasted_transcript_has_a_timeline_that_leads_to_the_text(page, samples):
    talks = page("transcripts")
    QApplication.clipboard().setText((samples / "lecture with questions.txt").read_text("utf-8"))
    talks.paste()
    talks.view.timeline.picked.emit(len(talks.view.found.scenes) - 1)
    assert talks.view.text.extraSelections()[0].cursor.selectedText().endswith("show the working")


def test_keys_label_skip_flag_go_back_and_undo(workspace, qtbot):
    table, project = workspace.review.table, workspace.project
    qtbot.keyClicks(table, " 2s3bf")
    found = [(item.origin, item.label, item.flagged) for item in project.items([1, 2, 3, 4])]
    assert found == [("person", "spoken", 0), ("person", "both", 0), ("model", "spoken", 0), ("person", "written", 1)]
    for _ in range(3):
        qtbot.keyClick(table, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (status(project).done, table.current) == (1, 2)
    table.selectAll()
    qtbot.keyClicks(table, "2")
    assert status(project).by_label["both"] == 119


def test_a_note_and_a_correction(workspace, fill_in):
    fill_in(lambda dialog: dialog.findChild(QLineEdit).setText("<ask>"))
    workspace.review.note()
    fill_in(lambda dialog: dialog.findChild(QPlainTextEdit).setPlainText("Attendance is compulsory."))
    workspace.review.correct()
    assert "<ask>" in workspace.review.view.state.text()
    assert workspace.review.view.item.guess == "written"


def test_an_audit_from_start_to_end(workspace, fill_in, settle):
    fill_in(lambda dialog: dialog.findChildren(QSpinBox)[1].setValue(10))
    workspace.start_audit()
    settle()
    for _ in range(len(workspace.review.table.rows)):
        assert not workspace.accept_rest.isEnabled()
        workspace.review.accept()
    assert "at least 74.1% right" in workspace.audit_text.text()
    workspace.accept_rest.click()
    settle()
    assert status(workspace.project).by_origin["accepted"] > 10


def test_a_colleagues_copy_is_merged_measured_and_settled(workspace, fill_in, save_as, settle):
    workspace.project.label([1, 2], "spoken")
    fill_in(lambda dialog: dialog.findChild(QLineEdit).setText("B"))
    path = save_as("b.learnerapp")
    workspace.write_copy()
    settle()
    with Project(path) as copy:
        copy.label([1], "spoken")
        copy.label([2], "written")
    workspace.merge([path])
    settle()
    assert workspace.agreement.summary.text().startswith("2 items")
    workspace.show_only("disputed")
    workspace.review.label("written")
    assert workspace.project.items([2])[0].origin == "settled"


def test_retrain_switch_and_go_back(workspace, window, settle):
    project = workspace.project
    project.label(range(1, 21), "both")
    window.shell.hand_to("models", "retrain")
    settle()
    models = window.page("models")
    assert models.retraining.found.changes
    models.retraining.switch.click()
    settle()
    assert project.items([50])[0].model.startswith("项目")
    workspace.undo.click()
    assert project.items([50])[0].model == "Bundled sentence model"


def test_an_export_follows_the_filter(workspace, fill_in, save_as, settle):
    workspace.review.filters.search.setText("maths")
    settle()
    fill_in()
    path = save_as("out.jsonl")
    workspace.export()
    settle()
    assert len(path.read_bytes().splitlines()) == 1


def test_models_are_listed_exported_imported_and_chosen(page, window, settle, save_as):
    library = page("models").library
    library.table.go_to(1)
    path = save_as("theirs.npz")
    library.export()
    library.add([path])
    settle()
    assert "Top terms" in library.card.toPlainText()
    library.use.click()
    assert window.shell.sentence_model.network is None


def test_a_papers_experiment_on_files(page, file, registers, settle):
    experiments = page("models").experiments
    experiments.run_on_files([file("a.jsonl", registers)])
    settle()
    assert (len(experiments.table.rows), experiments.rows["features"][-1]) == (15, "bundled model")


def test_sentences_and_transcripts_go_from_page_to_page(page, window, samples, fill_in, save_as, settle):
    window.shell.hand_to("draft", "add_pairs", [("See you!", "再见！")])
    assert window.page("draft").editor.toPlainText() == "See you!"
    talks = list(learnerapp.read_transcripts(samples))
    for method, given, guess in (
        ("add_pairs", [("See you!", "再见！")], "spoken"),
        ("add_transcripts", talks, "negotiation"),
    ):
        fill_in()
        save_as(method)
        window.shell.hand_to("annotate", method, given)
        settle()
        assert (window.shell.project.size, window.shell.project.items([1])[0].guess) == (len(given), guess)


def test_own_labels_start_without_a_model_and_get_one_by_retraining(page, window, file, registers, settle, tmp_path):
    Project.create(tmp_path / "own", "sentences", ["Chat", "Prose"]).close()
    annotate = page("annotate")
    annotate.open_paths([tmp_path / "own"])
    annotate.open_paths([file("in.jsonl", [{"en": record["en"]} for record in registers])])
    settle()
    review, project = annotate.workspace.review, annotate.workspace.project
    assert review.view.item.guess is None
    for label in ["chat", "prose"] * 30:
        review.view.buttons[label].click()
    window.shell.hand_to("models", "retrain")
    settle()
    window.page("models").retraining.switch.click()
    settle()
    right = [item.guess == ("prose", "chat")[item.id % 2] for item in project.items(range(61, 121))]
    assert sum(right) > 50


def test_a_blind_copy_shows_no_opinion(workspace, window, tmp_path, settle):
    write_copy(workspace.project, tmp_path / "blind", "B", blind=True)
    window.page("annotate").open_project(tmp_path / "blind")
    settle()
    view = window.page("annotate").workspace.review.view
    assert view.item.text
    assert not (
        view.sentence.isVisible() or view.state.text() or any(made.isChecked() for made in view.buttons.values())
    )
