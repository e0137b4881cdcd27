"""Either paper's tables, on the open project or on labelled files."""

from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from learnerapp.errors import UserError
from learnerapp.formats.writers import Batch, save_batches
from learnerapp.gui import dialogs
from learnerapp.gui.jobs import JobBar
from learnerapp.gui.models import tasks
from learnerapp.gui.models.retraining import NO_PROJECT
from learnerapp.gui.problems import Problems
from learnerapp.gui.reading import Reading
from learnerapp.gui.shell import Shell
from learnerapp.gui.table import BatchTable
from learnerapp.gui.widgets import Choice, Label, add_action, button, column, menu_button, row
from learnerapp.messages import tr

_PAPERS = {
    "sentences": tr("Li et al.: sentences, Tables 1 to 3"),
    "settings": tr("Shi et al.: settings, Tables II and III"),
}
_KEYS = {
    "sentences": tr(
        "Per cent. A is accuracy, P precision and R recall; C is the 10-fold closed test, "
        "O the open test on a fifth of the data or your test file; S is spoken, W written."
    ),
    "settings": tr(
        "Per cent, on a random split and on folds that keep each family of sources whole. "
        "Below is the confusion matrix of the best feature set on the random split."
    ),
}
_NAMES = {
    str(name): name
    for name in (
        tr("table"), tr("set"), tr("features"), tr("method"), tr("bundled model"), tr("our recipe"),
        tr("accuracy (random)"), tr("macro recall (random)"), tr("accuracy (families)"), tr("macro recall (families)"),
    )
}  # fmt: skip


class Experiments(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, self.job, self.problems = shell, JobBar(), Problems()
        self.rows: Batch = {}
        self.paper, self.table, self.matrix = (
            Choice(tr("Paper"), _PAPERS),
            BatchTable(tr("Results")),
            BatchTable(tr("Confusion matrix")),
        )
        self.key = Label(
            tr("Files need a column “label” or “setting”. A folder needs a folder for each label."), "faint"
        )
        self.export_button = button(tr("Export…"), self.export)
        self.export_button.setEnabled(False)
        self.matrix.hide()
        tools = row(self.paper, menu_button(tr("Run on…"), self._fill_menu), self.export_button, None)
        self.setLayout(column(tools, self.key, self.problems, self.job, (self.table, 3), (self.matrix, 2)))

    def _fill_menu(self, menu: QMenu) -> None:
        add_action(menu, tr("People's labels in the open project"), self.run_on_project)
        add_action(menu, tr("Files…"), lambda: self.run_on_files(dialogs.files_to_open(self)))
        add_action(menu, tr("A folder…"), lambda: self.run_on_files(dialogs.folder_to_open(self)))
        if self.paper.value == "sentences":
            add_action(menu, tr("Training files, and then a test file…"), self._run_with_test)

    def run_on_project(self) -> None:
        if not self.shell.project:
            raise UserError(NO_PROJECT)
        self.paper.choose(self.shell.project.model_kind)
        self._run(self.shell.project.path, None)

    def run_on_files(self, paths: list[Path]) -> None:
        if paths:
            self._run(Reading(paths=paths), None)

    def _run_with_test(self) -> None:
        if (paths := dialogs.files_to_open(self)) and (tests := dialogs.files_to_open(self)):
            self._run(Reading(paths=paths), Reading(paths=tests))

    def _run(self, data: Path | Reading, test: Reading | None) -> None:
        self.rows = {}
        self.table.show_batch({})
        self.matrix.hide()
        self.problems.clear()
        self.export_button.setEnabled(False)
        self.key.say(_KEYS[self.paper.value])
        self.job.start(
            tr("Running…"), tasks.experiment, self.paper.value, data, test, on_item=self._take, on_done=self._finish
        )

    def _take(self, item: Batch | UserError) -> None:
        if isinstance(item, UserError):
            self.problems.add(item)
            return
        self.rows = {name: self.rows.get(name, []) + values for name, values in item.items()}
        named = {name: [_NAMES.get(value, value) for value in values] for name, values in self.rows.items()}
        self.table.show_batch({_NAMES.get(name, name): values for name, values in named.items()})

    def _finish(self, matrix: Batch | None) -> None:
        self.matrix.show_batch(matrix or {})
        self.matrix.setVisible(bool(matrix))
        self.export_button.setEnabled(True)

    def export(self) -> None:
        if path := dialogs.file_to_save(self, "experiment", dialogs.TABLES):
            save_batches([self.rows], path)
            self.shell.announce_saved(path)
