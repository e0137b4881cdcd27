"""Saves a report from within a job: as HTML, or printed to PDF."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QGuiApplication, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from learnerapp.errors import file_error
from learnerapp.gui.wording import set_language, shown
from learnerapp.messages import tr
from learnerapp.report.markup import Wording
from learnerapp.report.page import save_page
from learnerapp.saving import replacing

MOST_ITEMS_IN_PDF = 5000


def is_report(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm", ".pdf")


def save_report(make: Callable[[Wording], Iterable[str]], path: Path, items: int, language: str) -> None:
    set_language(language)
    parts = make(shown)
    if path.suffix.lower() != ".pdf":
        save_page(parts, path)
        return
    if items > MOST_ITEMS_IN_PDF:
        raise file_error(path, tr("a PDF can hold 5,000 items; filter the list, or export a web page"))
    app = QGuiApplication.instance() or QGuiApplication(["learnerapp"])  # fonts need one
    document = QTextDocument(app)
    document.setHtml("".join(parts))
    # Printed to memory, because Qt does not report a failed write.
    printed = QBuffer()
    printed.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(printed)
    writer.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait, QMarginsF()))
    document.print_(writer)
    with replacing(path) as draft:
        draft.write_bytes(printed.data().data())
