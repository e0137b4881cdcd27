import re
import xml.etree.ElementTree as ET
from ast import Call, parse, walk
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QInputMethodEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QMessageBox, QScrollBar, QWidget

import learnerapp
from learnerapp.bundled import RESOURCES
from learnerapp.formats.records import Layout
from learnerapp.gui import wording
from learnerapp.gui.app import report_error
from learnerapp.gui.window import PAGES
from learnerapp.messages import tr

TEXT = "The committee postponed its decision.\n委员会推迟了决定。\nHey, I'm <b>so</b> tired!\n嘿，我好累！"


@pytest.fixture
def check(page, settle):
    found = page("check")
    found.box.setPlainText(TEXT)
    settle()
    return found


def test_typing_at_launch_gives_a_verdict_with_reasons(window, qtbot, settle):
    qtbot.keyClicks(QApplication.focusWidget(), "I'm up to my ears in work.")
    settle()
    detail = window.page("check").detail
    assert "Spoken" in detail.headline.text()
    assert "idiom <i>up to my ears</i>" in detail.reasons.text().replace("Idiom", "idiom")


def test_pairs_are_listed_and_the_layout_can_be_overridden(check, qtmodeltester):
    assert check.results.verdicts.zh == ["委员会推迟了决定。", "嘿，我好累！"]
    qtmodeltester.check(check.table.model())
    check.layout_choice.choose(Layout.ENGLISH_ONLY)
    assert check.results.verdicts.zh == ["", ""]


def test_sort_filter_and_copy(check):
    check.table.horizontalHeader().setSortIndicator(4, Qt.SortOrder.AscendingOrder)
    assert check.table.rows.tolist() == [1, 0]
    check.search.setText("委员会")
    check.table.copy()
    assert QApplication.clipboard().text().split("\t")[:3] == [
        "Written",
        "The committee postponed its decision.",
        "委员会推迟了决定。",
    ]


def test_markup_in_the_text_stays_text(check):
    check.table.go_to(1)
    assert "<b>" not in check.detail.sentence.text()
    assert "&lt;" in check.detail.sentence.text()


def test_half_typed_pinyin_gets_no_verdict(page, settle):
    check = page("check")
    QApplication.sendEvent(check.box, QInputMethodEvent("ni hao", []))
    settle()
    assert len(check.results) == 0


def test_a_large_paste_goes_to_a_job(check, qtbot, settle):
    check.box.setPlainText("It is getting late, isn't it?\n" * 9000)
    qtbot.waitUntil(lambda: check.job.busy)
    settle()
    assert len(check.table.rows) == 9000


@pytest.mark.parametrize(
    ("name", "opening"), [("out.csv", "\ufeffpage,en".encode()), ("out.pdf", b"%PDF"), ("out.html", b"<!DOCTYPE")]
)
def test_a_dropped_file_is_summed_up_and_exported(window, file, settle, save_as, name, opening):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file("句子.csv", "page,英文,中文\n1,See you soon!,回头见！\n", "gbk"))])
    window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    )
    settle()
    check, path = window.page("check"), save_as(name)
    assert "Spoken 1 (100%)" in check.summary.shares.accessibleDescription()
    check.export_button.click()
    settle()
    assert path.read_bytes().startswith(opening)


def test_two_english_columns_ask_which(page, file, settle, monkeypatch):
    monkeypatch.setattr("learnerapp.gui.problems.ask_for_column", lambda _, problem: list(problem.previews)[1])
    check = page("check")
    check.open_paths(
        [
            file(
                "a.csv",
                "before,after\nI can't come today.,I cannot come today.\nIt's a good idea.,It is a good idea.\n",
            )
        ]
    )
    settle()
    assert check.results.verdicts.en[0] == "I cannot come today."


def test_text_language_and_theme_are_remembered(check, window, launch):
    window.switch_language()
    window.set_theme("dark")
    assert "书面语" in check.detail.headline.text()
    window.close()
    again = launch()
    assert (again.page("check").box.toPlainText(), again.page_list.item(0).text()) == (TEXT, "检查")
    assert QApplication.palette().window().color().lightness() < 60


def test_damaged_settings_do_not_stop_the_start(home, launch):
    home.mkdir()
    (home / "settings.ini").write_bytes(
        b"[General]\ntext_size=huge\ngeometry=7\nlanguage=1,2\nproject=a,b\n\xff\0[model]\n[model]\nsentences=gone.npz\n"
    )
    window = launch()
    assert all(window.page(name) for name in PAGES)
    assert window.shell.sentence_model.network


def test_an_unexpected_error_shows_a_dialog_and_keeps_the_text(check, window, home):
    report_error(window, ValueError, ValueError("boom"), None)
    assert "boom" in window.findChild(QMessageBox).detailedText()
    assert (home / "check.txt").read_text("utf-8") == TEXT


def test_everything_that_takes_the_keyboard_has_a_name(page, window):
    for name in PAGES:
        for widget in page(name).findChildren(QWidget):
            is_control = (
                widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisible() and not widget.focusProxy()
            )
            is_self_naming = (
                isinstance(widget, QAbstractButton | QScrollBar)
                or widget.inherits("QTabBar")
                or widget.inherits("QLabel")
                or widget.inherits("QScrollArea")
            )
            assert not is_control or is_self_naming or widget.accessibleName(), (name, widget)


def test_every_message_is_translated_with_its_placeholders(qapp):
    trees = (parse(path.read_text("utf-8")) for path in Path(learnerapp.__file__).parent.rglob("*.py"))
    used = {
        n.args[0].value
        for tree in trees
        for n in walk(tree)
        if isinstance(n, Call) and getattr(n.func, "id", "") == "tr"
    }
    listed = {
        m.findtext("source"): m.findtext("translation")
        for m in ET.parse(RESOURCES / "translations" / "zh_CN.ts").iter("message")
    }
    assert used == set(listed)
    wording.set_language("zh")
    try:
        for source, translation in listed.items():
            assert translation
            assert sorted(re.findall("{.*?}", source)) == sorted(re.findall("{.*?}", translation))
            assert wording.shown(tr(source)) == translation
    finally:
        wording.set_language("en")
