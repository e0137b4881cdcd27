"""Annotate: make or open a project, and work in it."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMenu, QStackedWidget

from learnerapp.annotation.project import Project, is_project
from learnerapp.errors import UserError
from learnerapp.formats.records import Document, Entry, Pairing
from learnerapp.gui import dialogs
from learnerapp.gui.annotate import forms, tasks
from learnerapp.gui.annotate.workspace import PROJECTS, Workspace
from learnerapp.gui.jobs import Errand, stop_all
from learnerapp.gui.shell import Page, Pairs, Shell
from learnerapp.gui.widgets import add_action, button, empty_state, menu_button, row
from learnerapp.gui.wording import shown
from learnerapp.messages import tr
from learnerapp.text.talk import Transcript


class AnnotatePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.workspace: Workspace | None = None
        self._body, self.errand = QStackedWidget(), Errand(self)
        purpose = tr("The model labels everything. You check the least sure items first, audit the rest, and retrain.")
        self._start = button(tr("New project…"), self.new_project, primary=True)
        self._body.addWidget(
            empty_state(tr("Label a corpus"), purpose, self._start, menu_button(tr("Open…"), self._fill_menu))
        )
        self.setLayout(row(self._body))
        self.setFocusProxy(self._start)
        if (last := Path(shell.settings.get("project", ""))).is_file():
            try:
                self.open_project(last)
            except UserError as error:
                shell.announce(error.message)

    def _fill_menu(self, menu: QMenu) -> None:
        add_action(menu, tr("Open a project…"), self._ask_for_project)
        if self.workspace:
            add_action(menu, tr("New project…"), self.new_project)
            add_action(menu, tr("Close the project"), self._close_and_forget)
        menu.addSeparator()
        for name in self.shell.settings.recent("recent/projects"):
            add_action(menu, name, partial(self.open_project, Path(name)))

    def _ask_for_project(self) -> None:
        for path in dialogs.files_to_open(self, PROJECTS)[:1]:
            self.open_project(path)

    def _work_in(self, project: Project) -> None:
        self.close_project()
        try:
            self.workspace = Workspace(self.shell, project, self._fill_menu)
        except UserError:
            project.close()
            raise
        self.shell.project = project
        self._body.setCurrentIndex(self._body.addWidget(self.workspace))
        self.setFocusProxy(self.workspace)
        self.setFocus()
        self.shell.settings.set("project", str(project.path))
        self.shell.settings.add_recent("recent/projects", project.path)
        self.errand.run(project.check, lambda _: None)

    def open_project(self, path: Path) -> None:
        if not (self.workspace and path.exists() and path.samefile(self.workspace.project.path)):
            self._work_in(Project(path))

    def new_project(self, kind: str = "sentences") -> None:
        plan = forms.new_project(self, kind, self.shell.settings.get("annotator", ""))
        if plan and (path := dialogs.file_to_save(self, "project", PROJECTS)):
            self.shell.settings.set("annotator", plan[2])
            project = Project.create(path, *plan)
            with project.transaction():
                project.set_facts(model=self.shell.model_choice(project.model_kind))
            self._work_in(project)

    def close_project(self) -> None:
        if workspace := self.workspace:
            self.workspace = self.shell.project = None
            self.setFocusProxy(self._start)
            self.errand.stop()
            stop_all(workspace)
            self._body.removeWidget(workspace)
            workspace.setParent(None)
            workspace.deleteLater()
            workspace.project.close()

    def _close_and_forget(self) -> None:
        self.close_project()
        self.shell.settings.set("project", "")

    def _workspace_for(self, kind: str) -> Workspace | None:
        if not self.workspace or self.workspace.project.fact("kind") != kind:
            self.new_project(kind)
        return self.workspace if self.workspace and self.workspace.project.fact("kind") == kind else None

    def open_paths(self, paths: list[Path]) -> None:
        if is_project(paths[0]):
            self.open_project(paths[0])
            return
        if not self.workspace:
            self.new_project()
        if self.workspace:
            self.workspace.add_files(paths)

    def add_pairs(self, pairs: Pairs) -> None:
        if workspace := self._workspace_for("sentences"):
            workspace.add(
                [Document(shown(tr("Added in the window")), [Entry(en, zh, Pairing.ROW) for en, zh in pairs])]
            )

    def add_transcripts(self, transcripts: list[Transcript]) -> None:
        def document(talk: Transcript) -> Document:
            entries = [Entry(text, speaker=who) for text, who in zip(talk.texts, talk.speakers, strict=True)]
            return Document(str(talk.id), entries, columns=talk.columns)

        if workspace := self._workspace_for("transcripts"):
            workspace.add([document(talk) for talk in transcripts if talk.texts])

    def use_model(self, choice: str) -> None:
        if self.workspace:
            self.workspace.run_job(tr("Labelling…"), tasks.relabel, choice)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.close_project()
