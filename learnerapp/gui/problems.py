"""The files that could not be read, and the choice of column where a table has two that could be the English."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from learnerapp.errors import UserError
from learnerapp.formats.columns import AmbiguousColumns
from learnerapp.gui import dialogs
from learnerapp.gui.widgets import Label, button, column, holder, row
from learnerapp.gui.wording import shown
from learnerapp.messages import tr


def ask_for_column(parent: QWidget, problem: AmbiguousColumns) -> str | None:
    group, previews = QButtonGroup(), []
    for at, (name, cells) in enumerate(problem.previews.items()):
        choice = QRadioButton(name.replace("&", "&&"))
        choice.setChecked(at == 0)
        group.addButton(choice, at)
        previews.append(
            holder(column(choice, *(Label(cell[:120], "faint") for cell in cells), None, margin=10), "card")
        )
    question = tr("More than one column could be the English. Which should be judged?")
    chosen = dialogs.ask(parent, tr("Choose a column"), question, {"": (panel := holder(row(*previews)))})
    name = list(problem.previews)[group.checkedId()]
    panel.deleteLater()
    return name if chosen else None


class Problems(QWidget):
    column_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.found: list[UserError] = []
        self.label = Label(role="notice")
        self._choose, self._list = button(tr("Choose a column…"), self.choose), button(tr("List them"), self._list_all)
        self.setLayout(row((self.label, 1), self._choose, self._list))
        self.hide()

    def clear(self) -> None:
        self.found = []
        self.hide()

    def add(self, problem: UserError) -> None:
        self.found.append(problem)
        several = tr(
            "{count} files could not be read. The first: {cause}", count=len(self.found), cause=self.found[0].message
        )
        alone = tr("More than one column could be the English.") if self.ambiguous else problem.message
        self.label.say(several if len(self.found) > 1 else alone)
        self._list.setVisible(len(self.found) > 1)
        self._choose.setVisible(bool(self.ambiguous))
        self.show()

    @property
    def ambiguous(self) -> AmbiguousColumns | None:
        return next((problem for problem in self.found if isinstance(problem, AmbiguousColumns)), None)

    def choose(self) -> None:
        if self.ambiguous and (name := ask_for_column(self, self.ambiguous)):
            self.column_chosen.emit(name)

    def _list_all(self) -> None:
        lines = [shown(problem.message) for problem in self.found]
        dialogs.show_error(self, "\n".join(lines[:12]), "\n".join(lines) if len(lines) > 12 else "")
