"""An open project: its review and agreement, undo, the audit, and the work that is done in jobs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QProgressBar, QWidget

from learnerapp.annotation import audit, review
from learnerapp.annotation.project import SUFFIX, Project
from learnerapp.errors import UserError
from learnerapp.formats.records import Choices, Document
from learnerapp.gui import dialogs
from learnerapp.gui.annotate import forms, tasks
from learnerapp.gui.annotate.agreement import AgreementView
from learnerapp.gui.annotate.review import Review
from learnerapp.gui.jobs import Errand, JobBar
from learnerapp.gui.problems import Problems
from learnerapp.gui.reading import Reading
from learnerapp.gui.shell import Shell
from learnerapp.gui.widgets import Label, Tabs, add_action, button, column, delay, holder, menu_button, row, shortcut
from learnerapp.gui.wording import bind, language
from learnerapp.messages import tr

PROJECTS: dialogs.Kinds = {tr("Annotation project"): [SUFFIX]}
_FOR_TOOLS: dict[str | None, dialogs.Kinds] = {
    "doccano": {"JSON Lines": [".jsonl"]},
    "label-studio": {"JSON": [".json"]},
}
_STEPS = {
    "label": tr("labelling"), "settle": tr("labelling"), "flag": tr("flagging"), "note": tr("the note"),
    "correct": tr("the correction"), "import": tr("the import"), "model": tr("the change of model"),
    "merge": tr("the merge"), "share": tr("the sharing"), "audit": tr("the audit"), "accept": tr("the acceptance"),
    "annotator": tr("the change of name"),
}  # fmt: skip


class Workspace(QWidget):
    def __init__(self, shell: Shell, project: Project, fill_project_menu: Callable[[QMenu], None]) -> None:
        super().__init__()
        self.shell, self.project, self._fill_project_menu = shell, project, fill_project_menu
        self.job, self.problems, self.errand = JobBar(), Problems(), Errand(self)
        self.review, self.agreement = (
            Review(shell, project, self.run_job),
            AgreementView(project, partial(self.show_only, "disputed")),
        )
        self.tabs = Tabs({tr("Review"): self.review, tr("Agreement"): self.agreement})
        self.undo, self.redo = (
            button(tr("Undo"), partial(self.play, redo=False)),
            button(tr("Redo"), partial(self.play, redo=True)),
        )
        self.status, self.bar = Label(role="faint", wrap=False), QProgressBar(textVisible=False)
        self.bar.setFixedWidth(120)
        self.tabs.put_in_corner(self.status, self.bar)
        self.audit_text, self.accept_rest = (
            Label(),
            button(tr("Accept the rest"), lambda: self.run_job(tr("Saving…"), tasks.accept, then="open"), primary=True),
        )
        audit_tools = (
            button(tr("Show the sample"), partial(self.show_only, "audit")),
            self.accept_rest,
            button(tr("Give up"), self._abandon),
        )
        self.audit_bar = holder(row((self.audit_text, 1), *audit_tools, margin=8), "card")
        importer = button(tr("Import…"), lambda: self.add_files(dialogs.files_to_open(self)))
        files = menu_button(tr("Project…"), self._fill_menu), importer, button(tr("Export…"), self.export)
        retrainer = button(tr("Retrain…"), lambda: shell.hand_to("models", "retrain"))
        work = self.undo, self.redo, button(tr("Audit…"), self.start_audit), retrainer
        self._tools = holder(row(*files, *work, (Label(project.path.stem, "heading"), 1)))
        self.setLayout(column(self._tools, self.problems, self.job, self.audit_bar, (self.tabs, 1)))
        self.setFocusProxy(self.review)
        self._count_soon, self._paths = delay(self, 400, self._count), list[Path]()
        self.review.changed.connect(self._show_state)
        self.job.ended.connect(self._resume)
        self.tabs.currentChanged.connect(lambda at: self.agreement.measure() if at else None)
        self.problems.column_chosen.connect(lambda name: self.add_files(self._paths, name))
        shortcut(QKeySequence.StandardKey.Undo, self, self.undo.click)
        shortcut(QKeySequence.StandardKey.Redo, self, self.redo.click)
        shortcut("Ctrl+F", self, self.review.filters.search.setFocus)
        shortcut("Ctrl+E", self, self.export)
        self._resume()

    def run_job(self, title: str, task: Callable[..., Any], *arguments: Any, then: str | None = None) -> None:
        """Nothing else writes meanwhile. `then` is the status to list afterwards."""
        if self.job.busy:
            raise UserError(tr("Wait for the project's present work to end, or cancel it."))

        def done(message: str | None) -> None:
            self.shell.announce(message or "")
            if then:
                self.show_only(then)

        self.job.start(
            title, tasks.on_project, self.project.path, task, *arguments, on_item=self.problems.add, on_done=done
        )
        for part in (self._tools, self.audit_bar, self.tabs):
            part.setEnabled(False)

    def _resume(self, choose: int | None = None) -> None:
        for part in (self._tools, self.audit_bar, self.tabs):
            part.setEnabled(True)
        self.review.reload(choose)
        self.review.setFocus()
        if self.tabs.currentIndex():
            self.agreement.measure()
        self._show_state()

    def show_only(self, status: str) -> None:
        self.tabs.setCurrentIndex(0)
        self.review.filters.show_only(status)
        self.review.setFocus()

    def _show_state(self) -> None:
        for control, redo in ((self.undo, False), (self.redo, True)):
            step = self.project.history.next_step(redo=redo)
            control.setEnabled(bool(step))
            bind(control, toolTip=_STEPS.get(step[1], "") if step else "")
        found = audit.progress(self.project)
        self.audit_bar.setVisible(bool(found))
        if found:
            self.accept_rest.setEnabled(is_done := found.checked == found.size)
            said = tr("Audit: {checked} of {size} checked.", checked=found.checked, size=found.size)
            outcome = tr(
                "The model was right on {right} of {size}. Its labels are {claim}.",
                right=found.right,
                size=found.size,
                claim=is_done and audit.claim(found.right, found.size),
            )
            self.audit_text.say(outcome if is_done else said)
        if not self._count_soon.isActive():
            self._count_soon.start()

    def _count(self) -> None:
        if self.errand.busy:
            self._count_soon.start()
        else:
            self.errand.run(partial(review.status, self.project), self._show_count)

    def _show_count(self, found: review.Status) -> None:
        done = tr("{done:,} of {size:,} done", done=found.done, size=found.items)
        self.status.say(tr("{done} · {pace:.0f} a minute", done=done, pace=found.pace) if found.pace else done)
        self.bar.setValue(100 * found.done // max(found.items, 1))

    def play(self, *, redo: bool) -> None:
        if not (step := self.project.history.next_step(redo=redo)):
            return
        if self.project.history.is_large(-step[0] if redo else step[0]):
            self.run_job(tr("Saving…"), tasks.play, redo)
            return
        self.project.history.play(redo=redo)
        self._resume(step[2])
        self.shell.announce(
            tr("Redone: {step}", step=_STEPS[step[1]]) if redo else tr("Undone: {step}", step=_STEPS[step[1]])
        )

    def add(self, given: Reading | list[Document]) -> None:
        self.problems.clear()
        self.run_job(tr("Importing…"), tasks.add, given)

    def add_files(self, paths: list[Path], english_column: str | None = None) -> None:
        if paths:
            self._paths = paths
            self.add(Reading(paths=paths, choices=Choices(english_column=english_column)))

    def start_audit(self) -> None:
        if audit.progress(self.project):
            self.show_only("audit")
        elif plan := forms.audit_plan(self, self.project):
            self.run_job(tr("Saving…"), tasks.draw, *plan, then="audit")

    def _abandon(self) -> None:
        audit.abandon(self.project)
        self._show_state()
        self.show_only("open")

    def export(self) -> None:
        listed = self.review.table.rows
        if scope := forms.export_scope(self, len(listed), self.project.size):
            kinds = _FOR_TOOLS.get(scope[1], dialogs.TABLES | dialogs.REPORTS)
            if path := dialogs.file_to_save(self, self.project.path.stem, kinds):
                self.run_job(tr("Saving…"), tasks.export, listed if scope[0] else None, path, scope[1], language())

    def write_copy(self) -> None:
        if (plan := forms.colleague(self)) and (
            path := dialogs.file_to_save(self, f"{self.project.path.stem}-copy", PROJECTS)
        ):
            self.run_job(tr("Saving…"), tasks.write_copy, path, *plan)

    def merge(self, paths: list[Path]) -> None:
        if paths:
            self.tabs.setCurrentIndex(1)
            self.run_job(tr("Merging…"), tasks.merge, paths)

    def _rename(self) -> None:
        purpose = tr("Labels that you give from now on carry this name.")
        if (name := forms.one_line(self, tr("Your name"), purpose, self.project.fact("annotator"))) and name.strip():
            self.project.work_as(name)
            self._resume()

    def _fill_menu(self, menu: QMenu) -> None:
        add_action(menu, tr("Import a folder…"), lambda: self.add_files(dialogs.folder_to_open(self)))
        add_action(menu, tr("Write a copy for a colleague…"), self.write_copy)
        add_action(menu, tr("Merge copies…"), lambda: self.merge(dialogs.files_to_open(self, PROJECTS)))
        add_action(menu, tr("Working as {name}…", name=self.project.fact("annotator")), self._rename)
        menu.addSeparator()
        self._fill_project_menu(menu)
