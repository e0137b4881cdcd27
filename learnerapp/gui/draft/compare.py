"""Two wordings side by side."""

from PySide6.QtWidgets import QWidget

from learnerapp.gui.sentence_detail import SentenceDetail
from learnerapp.gui.shell import Shell
from learnerapp.gui.widgets import Label, column, field, row, scrolling
from learnerapp.messages import tr

_ALIKE = 0.3


class Compare(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, self.outcome = shell, Label(role="heading")
        self.fields = field(tr("One wording"), self.judge), field(tr("Another wording"), self.judge)
        self.details = SentenceDetail(), SentenceDetail()
        for detail in self.details:
            detail.word_clicked.connect(shell.look_up)
        sides = (
            (column(typed, (scrolling(detail), 1)), 1) for typed, detail in zip(self.fields, self.details, strict=True)
        )
        self.setLayout(column(self.outcome, (row(*sides, space=12), 1)))
        shell.models_changed.connect(self.judge)
        self.judge()

    def judge(self) -> None:
        for typed, detail in zip(self.fields, self.details, strict=True):
            detail.show_pair(self.shell.sentence_model, typed.text(), "")
        left, right = (detail.explanation and detail.explanation.verdict.score for detail in self.details)
        if not left or not right:
            self.outcome.say(tr("Type two ways of saying the same thing."))
        elif abs(left - right) < _ALIKE:
            self.outcome.say(tr("They are about equally formal."))
        else:
            said = (
                tr("The left one is nearer to writing.") if left > right else tr("The right one is nearer to writing.")
            )
            self.outcome.say(tr("{outcome} ({left:.1f} and {right:.1f})", outcome=said, left=left, right=right))
