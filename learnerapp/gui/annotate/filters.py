"""Which of a project's items are listed, and in which order."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from learnerapp.annotation.project import Project
from learnerapp.annotation.review import ORDERS, STATUSES, Query
from learnerapp.gui.widgets import Choice, delay, field, row
from learnerapp.messages import tr
from learnerapp.report.label_words import label_name

_SURENESS = {
    None: tr("Any confidence"),
    (0, 0.6): tr("Under 60%"),
    (0.6, 0.9): tr("60% to 90%"),
    (0.9, 2): tr("90% or more"),
}
_MOST_FILES = 2000


class Filters(QWidget):
    def __init__(self, project: Project, changed: Callable[[], object]) -> None:
        super().__init__()
        self.project = project
        self.status = Choice(tr("Status"), {key: name for key, (name, _) in STATUSES.items()})
        self.order = Choice(tr("Order"), {key: name for key, (name, _) in ORDERS.items()})
        self.label = Choice(tr("Label"), {None: tr("Any label"), **{key: label_name(key) for key in project.labels}})
        self.confidence, self.file = Choice(tr("Confidence"), _SURENESS), Choice(tr("File"), {})
        self.file.setMaximumWidth(180)
        self.search = field(tr("Search"), delay(self, 250, changed).start)
        self.status.choose("open")
        for choice in (self.status, self.order, self.label, self.confidence, self.file):
            choice.currentIndexChanged.connect(lambda: changed())
        self.setLayout(row(self.status, self.order, self.label, self.confidence, self.file, (self.search, 1)))

    def list_files(self) -> None:
        self.file.offer(
            {None: tr("All files"), **dict(self.project.all("SELECT id, name FROM files LIMIT ?", _MOST_FILES))}
        )

    def show_only(self, status: str) -> None:
        self.search.clear()
        for choice in (self.label, self.confidence, self.file):
            choice.choose(None)
        self.status.choose(status)

    @property
    def query(self) -> Query:
        return Query(
            self.status.value,
            self.order.value,
            self.label.value,
            self.file.value,
            self.search.text(),
            self.confidence.value,
        )
