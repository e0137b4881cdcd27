"""Questions and messages. Their text is always plain, since it may hold the user's own."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QFormLayout, QMessageBox, QWidget

from learnerapp.formats.reader import READER_OF
from learnerapp.gui.widgets import Label, column
from learnerapp.gui.wording import shown
from learnerapp.messages import tr

Kinds = dict[str, list[str]]

READABLE: Kinds = {tr("Text, tables, subtitles and transcripts"): [*READER_OF, ".TextGrid", ".zip", ".gz"]}
TABLES: Kinds = {tr("Excel workbook"): [".xlsx"], "CSV": [".csv"], "JSON Lines": [".jsonl"]}
REPORTS: Kinds = {tr("Report as a web page"): [".html"], tr("Report as PDF"): [".pdf"]}


def _message(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "learnerapp", "", parent=parent.window() if parent else None)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(shown(text))
    return box


def show_error(parent: QWidget | None, text: str, details: str = "") -> None:
    box = _message(parent, QMessageBox.Icon.Warning, text)
    box.setDetailedText(details)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def confirm(parent: QWidget, text: str, action: str) -> bool:
    box = _message(parent, QMessageBox.Icon.Question, text)
    go = box.addButton(shown(action), QMessageBox.ButtonRole.AcceptRole)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.exec()
    box.deleteLater()
    return box.clickedButton() is go


def ask(parent: QWidget, title: str, purpose: str, fields: Mapping[str, QWidget]) -> bool:
    """Shows a form. If it is accepted, the caller reads the answers from its own fields at once."""
    dialog = QDialog(parent.window())
    dialog.setWindowTitle(shown(title))
    dialog.setMinimumWidth(480)
    form = QFormLayout()
    for name, widget in fields.items():
        form.addRow(shown(name), widget) if name.strip() else form.addRow(widget)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column(Label(purpose), form, buttons, margin=18, space=14))
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    for widget in fields.values():
        widget.setParent(None)
    dialog.deleteLater()
    return accepted


def _filters(kinds: Kinds) -> list[str]:
    return [f"{shown(name)} ({' '.join(f'*{suffix}' for suffix in suffixes)})" for name, suffixes in kinds.items()]


def files_to_open(parent: QWidget, kinds: Kinds = READABLE) -> list[Path]:
    filters = ";;".join(_filters({**kinds, tr("All files"): [""]}))
    return list(map(Path, QFileDialog.getOpenFileNames(parent, shown(tr("Open")), "", filters)[0]))


def folder_to_open(parent: QWidget) -> list[Path]:
    return [Path(name) for name in [QFileDialog.getExistingDirectory(parent, shown(tr("Open a folder")))] if name]


def file_to_save(parent: QWidget, name: str, kinds: Kinds) -> Path | None:
    """The dialog adds the extension itself, so that its question about overwriting is about the right file."""
    filters, suffixes = _filters(kinds), [listed[0] for listed in kinds.values()]
    dialog = QFileDialog(parent, shown(tr("Save")))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(filters)
    dialog.setDefaultSuffix(suffixes[0])
    dialog.selectFile(name)
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[filters.index(chosen)]))
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
