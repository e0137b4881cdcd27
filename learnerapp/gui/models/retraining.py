"""Retrains on the open project, and shows old against new before the switch."""

from PySide6.QtWidgets import QWidget

from learnerapp.annotation.comparison import Comparison
from learnerapp.errors import UserError
from learnerapp.gui.charts import Bar, Bars
from learnerapp.gui.jobs import JobBar
from learnerapp.gui.models import tasks
from learnerapp.gui.shell import Shell
from learnerapp.gui.table import BatchTable
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import Label, button, column, holder, row
from learnerapp.messages import tr
from learnerapp.report.label_words import label_name

NO_PROJECT = tr("Open a project on the Annotate page first.")


class Retraining(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, self.job = shell, JobBar()
        self.found: Comparison | None = None
        self.summary, self.bars, self.changed = (
            Label(role="heading"),
            Bars(tr("Old against new")),
            Label(role="heading"),
        )
        self.changes, self.switch = (
            BatchTable(tr("Items whose label would change")),
            button(tr("Switch the project to the new model"), self._switch, primary=True),
        )
        self._result = holder(
            column(self.summary, self.bars, row(self.switch, None), self.changed, (self.changes, 1), margin=14), "card"
        )
        self._result.hide()
        purpose = Label(
            tr("The bundled model is moved towards people's labels in the open project. The old model is kept."),
            "faint",
        )
        self.setLayout(
            column(row(button(tr("Retrain"), self.start), (purpose, 1)), self.job, (self._result, 100), None)
        )

    def start(self) -> None:
        if not self.shell.project:
            raise UserError(NO_PROJECT)
        self._result.hide()
        self._project = self.shell.project.path
        self.job.start(
            tr("Retraining…"),
            tasks.retrain,
            self._project,
            self.shell.settings.made_folder("models"),
            on_done=self._show,
        )

    def _show(self, found: Comparison) -> None:
        self.found = found
        tested = int(found.new.counts.sum())
        self.summary.say(
            tr(
                "Trained on {labels:,} labels. Accuracy on {tested:,} of them, which neither model had learnt from:",
                labels=found.labels,
                tested=tested,
            )
        )
        self.changed.say(
            tr(
                "The label would change on {count:,} of {size:,} unchecked items:",
                count=len(found.changes),
                size=found.compared,
            )
        )
        texts, old, new = zip(*found.changes, strict=True) if found.changes else ((), (), ())
        self.changes.show_batch(
            {
                tr("Item"): list(texts),
                tr("Old"): [label_name(x or "") for x in old],
                tr("New"): [label_name(x or "") for x in new],
            }
        )
        self._result.show()
        self.refresh()

    def refresh(self) -> None:
        if self.found:
            sides = (tr("Old"), self.found.old, colours().faint), (tr("New"), self.found.new, colours().accent)
            self.bars.show_bars(
                [
                    Bar(name, c.accuracy, f"{c.accuracy:.1%}", colour)
                    for name, c, colour in sides
                    if c and c.counts.any()
                ],
                1,
            )

    def _switch(self) -> None:
        if not self.shell.project or self.shell.project.path != self._project:
            raise UserError(NO_PROJECT)
        if self.found:
            self.shell.hand_to("annotate", "use_model", str(self.found.path))
