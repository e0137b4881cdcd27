"""A teacher's view: one row for each essay in a folder, and the wordings that the class uses most."""

from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePath

import numpy as np
from PySide6.QtWidgets import QWidget

from learnerapp.errors import UserError
from learnerapp.gui import dialogs
from learnerapp.gui.draft import tasks
from learnerapp.gui.jobs import JobBar
from learnerapp.gui.problems import Problems
from learnerapp.gui.reading import Reading
from learnerapp.gui.shell import Shell
from learnerapp.gui.table import Column, Table, text_keys
from learnerapp.gui.widgets import Label, button, column, row, split
from learnerapp.gui.wording import language
from learnerapp.messages import tr
from learnerapp.report.draft_report import ESSAY_TITLES, WORDING_TITLES, essay_cells
from learnerapp.study.draft import Essay, common_wordings
from learnerapp.study.rules import Aim


class Essays(QWidget):
    def __init__(self, shell: Shell, aim: Callable[[], Aim]) -> None:
        super().__init__()
        self.shell, self._aim = shell, aim
        self.found: list[Essay] = []
        self.common: list[tuple[str, int, int]] = []
        self._inputs: list[Path] = []
        self.job, self.problems = JobBar(), Problems()
        name = Column(
            ESSAY_TITLES[0],
            lambda at: PurePath(self.found[at].name).name,
            keys=lambda: text_keys([e.name for e in self.found]),
        )
        figures = [
            Column(title, partial(self._cell, at), 6, partial(self._keys, at), is_number=True)
            for at, title in enumerate(ESSAY_TITLES)
            if at
        ]
        self.table = Table(tr("Essays"), [name, *figures])
        wordings = [
            Column(title, partial(self._wording, at), 6 if at else -1, is_number=at > 0)
            for at, title in enumerate(WORDING_TITLES)
        ]
        self.wordings = Table(tr("The class's most common wordings"), wordings)
        self.wordings.activated.connect(lambda: shell.look_up(self.common[self.wordings.current][0]))
        self.export_button = button(tr("Export…"), self.export)
        self.export_button.setEnabled(False)
        opener = button(
            tr("Open a folder of essays…"), lambda: self.open_paths(dialogs.folder_to_open(self)), primary=True
        )
        purpose = Label(tr("One row for each essay, and the wordings that most of the class should change."), "faint")
        self.setLayout(
            column(
                row(opener, self.export_button, (purpose, 1)),
                self.problems,
                self.job,
                (split((self.table, 2), (self.wordings, 1)), 1),
            )
        )

    def _cell(self, place: int, at: int) -> str:
        return essay_cells(self.found[at])[place]

    def _keys(self, place: int) -> np.ndarray:
        return np.array(
            [(0, e.words, e.spoken, e.written, e.score, e.wordings.total())[place] for e in self.found], float
        )

    def _wording(self, place: int, at: int) -> object:
        return self.common[at][place]

    def open_paths(self, paths: list[Path]) -> None:
        if not paths:
            return
        for table in (self.table, self.wordings):
            table.show_all(0)
        self.found, self._inputs = [], paths
        self.problems.clear()
        self.export_button.setEnabled(False)
        arguments = Reading(paths=paths), self.shell.model_choice("sentences"), self._aim()
        self.job.start(tr("Reading…"), tasks.review_essays, *arguments, on_item=self._take, on_done=self._finish)

    def _take(self, item: Essay | UserError) -> None:
        if isinstance(item, UserError):
            self.problems.add(item)
        else:
            self.found.append(item)
            self.table.show_all(len(self.found))

    def _finish(self, _: object) -> None:
        self.common = common_wordings(self.found)
        self.wordings.show_all(len(self.common))
        self.export_button.setEnabled(bool(self.found))

    def export(self) -> None:
        if path := dialogs.file_to_save(self, "essays", dialogs.TABLES | dialogs.REPORTS):
            self.job.start(
                tr("Saving…"),
                tasks.export_essays,
                self.found,
                self._inputs,
                path,
                language(),
                on_done=self.shell.announce_saved,
            )
