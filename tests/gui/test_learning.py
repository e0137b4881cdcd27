import docx
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor

from learnerapp.study.bank import STARRED


def test_a_suggestion_is_applied_with_one_click_and_undone_with_one(page, settle):
    draft = page("draft")
    draft.editor.setPlainText("😀 The results were analysed.\n😀 The scheme helps kids from poor families.")
    draft.editor.moveCursor(QTextCursor.MoveOperation.End)
    settle()
    assert [selection.cursor.selectedText() for selection in draft.editor.extraSelections()][-1] == "kids"
    draft.advice.buttons[0].click()
    assert draft.editor.toPlainText().endswith("helps children from poor families.")
    draft.editor.undo()
    assert draft.editor.toPlainText().endswith("helps kids from poor families.")
    (mistake,) = page("study").practice.due()
    assert mistake.choices[mistake.answer] == "kids"


def test_the_list_follows_the_aim_and_leads_to_the_sentence(page, settle):
    draft = page("draft")
    draft.editor.setPlainText("Payment is required prior to delivery. Hey, I'm off!")
    settle()
    assert draft.table.rows.tolist() == [1]
    draft.aim.choose("spoken")
    assert draft.table.rows.tolist() == [0]
    draft.strip.picked.emit(1)
    assert draft.editor.textCursor().position() == len("Payment is required prior to delivery. ")


def test_a_draft_is_saved_as_it_is_typed(page, qtbot, home):
    qtbot.keyClicks(page("draft").editor, "Dear Sir")
    qtbot.waitUntil(lambda: (home / "draft.txt").exists() and (home / "draft.txt").read_text() == "Dear Sir")


def test_a_word_file_is_opened_and_exported(page, settle, save_as, tmp_path):
    document = docx.Document()
    for paragraph in ("1. My trip", "It's a <long> way."):
        document.add_paragraph(paragraph)
    document.save(tmp_path / "作文.docx")
    draft = page("draft")
    draft.open_paths([tmp_path / "作文.docx"])
    settle()
    assert draft.editor.toPlainText() == "1. My trip\nIt's a <long> way."
    for name in ("out.docx", "out.html"):
        save_as(name)
        draft.export()
        settle()
    assert [paragraph.text for paragraph in docx.Document(tmp_path / "out.docx").paragraphs] == [
        "1. My trip",
        "It's a <long> way.",
    ]
    assert "It&#x27;s → It is" in (tmp_path / "out.html").read_text("utf-8")


def test_two_wordings_and_a_class(page, file, settle, tmp_path):
    draft = page("draft")
    for field, text in zip(
        draft.compare.fields, ("We've got to fix it.", "The defect must be corrected."), strict=True
    ):
        field.setText(text)
    assert "right one" in draft.compare.outcome.text()
    for name in "ab":
        file(f"class/{name}.txt", "Some kids are late.")
    draft.open_paths([tmp_path / "class"])
    settle()
    assert (len(draft.essays.found), draft.essays.common) == (2, [("kids", 2, 2)])


def test_a_word_is_clicked_and_a_sentence_starred_from_check(page, window, settle):
    check = page("check")
    check.box.setPlainText("My kids love zebras.")
    settle()
    window.shell.star(check.results.pairs(check.table.selected()))
    check.detail.sentence.linkActivated.emit("3:7")
    settle()
    study = window.page("study")
    assert (study.isVisible(), study.examples.card.title.text()) == (True, "kids")
    study.examples.collection.choose(STARRED)
    assert [example.en for example in study.examples.found] == ["My kids love zebras."]


def test_a_collection_is_imported_and_searched(page, file, settle):
    study = page("study")
    study.open_paths([file("mine.txt", "I saw a zebra.\t我看见一匹斑马。")])
    settle()
    study.look_up("斑马")
    assert [example.en for example in study.examples.found] == ["I saw a zebra."]


def test_a_round_of_practice_from_the_keyboard(page, qtbot, window):
    study = page("study")
    study.tabs.setCurrentWidget(rounds := study.rounds)
    qtbot.keyClick(window, Qt.Key.Key_Return)
    for at, question in enumerate(rounds.round):
        qtbot.keyClick(window, str(1 + (question.answer if at else not question.answer)))
        assert ("✓" if at else "✗") in rounds.feedback.text()
        qtbot.keyClick(window, Qt.Key.Key_Return)
    assert (rounds.sentence.text(), len(study.practice.mistakes())) == ("9 of 10 right", 1)


def test_two_windows_lose_no_draft(launch, home):
    first, second, idle = (launch().page("draft") for _ in range(3))
    for draft, text in ((first, "One"), (second, "Two"), (idle, "")):
        draft.editor.setPlainText(text)
        draft.keep()
    assert sorted((path.name, path.read_text()) for path in home.glob("draft*")) == [
        ("draft-of-another-window.txt", "One"),
        ("draft.txt", "Two"),
    ]


def test_tints_follow_a_jump_to_the_end_of_a_long_draft(page, settle):
    editor = page("draft").editor
    editor.setPlainText("The results were analysed in detail.\n" * 300 + "Hey, I'm off!")
    settle()
    editor.moveCursor(QTextCursor.MoveOperation.End)
    settle()
    assert "Hey, I'm off!" in [selection.cursor.selectedText() for selection in editor.extraSelections()]
