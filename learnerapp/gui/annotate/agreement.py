"""How far the people in a project agree."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from learnerapp.annotation.agreement import MEASURES, Agreement, Estimate
from learnerapp.annotation.project import Project
from learnerapp.annotation.ratings import project_ratings
from learnerapp.errors import UserError
from learnerapp.formats.writers import Batch
from learnerapp.gui.jobs import Errand
from learnerapp.gui.table import BatchTable
from learnerapp.gui.widgets import Label, button, column, row
from learnerapp.messages import tr
from learnerapp.report.label_words import label_name, named_matrix


def _cell(estimate: Estimate) -> str:
    return "–" if estimate.value is None else f"{estimate.value:.2f}  ({estimate.low:.2f} – {estimate.high:.2f})"


def _measured(project: Project) -> tuple[str, Batch, Batch]:
    try:
        found = Agreement(project_ratings(project))
    except UserError:
        return tr("No item has labels from two people. Write a copy for a colleague, and merge it back."), {}, {}
    estimates = [found.estimates(label) for label in (None, *found.labels)]
    figures: Batch = {tr("Label"): [tr("All labels"), *map(label_name, found.labels)]}
    figures |= {title: [_cell(each[key]) for each in estimates] for key, title in MEASURES.items()}
    said = tr(
        "{count:,} items have labels from two or more of: {people}. In brackets are 95% intervals.",
        count=found.items,
        people=", ".join(found.ratings),
    )
    return said, figures, named_matrix(found.labels, found.confusion().counts.tolist(), tr("One person \\ the other"))


class AgreementView(QWidget):
    def __init__(self, project: Project, settle: Callable[[], object]) -> None:
        super().__init__()
        self.project, self.errand, self.summary = project, Errand(self), Label()
        self.figures, self.matrix = BatchTable(tr("Agreement")), BatchTable(tr("Confusion matrix"))
        self._settle = button(tr("Settle the disagreements"), settle, primary=True)
        self.setLayout(
            column(
                row((self.summary, 1), self._settle),
                (self.figures, 1),
                Label(tr("Confusion matrix"), "heading"),
                (self.matrix, 1),
            )
        )

    def measure(self) -> None:
        self.errand.run(lambda: _measured(self.project), self._show)

    def _show(self, found: tuple[str, Batch, Batch]) -> None:
        self.summary.say(found[0])
        self.figures.show_batch(found[1])
        self.matrix.show_batch(found[2])
        self._settle.setEnabled(bool(found[1]))
