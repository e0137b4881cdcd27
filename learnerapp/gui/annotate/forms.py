"""What the Annotate page asks before it acts."""

import getpass
from typing import Any

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QSpinBox, QWidget

from learnerapp.annotation import audit
from learnerapp.annotation.project import Item, Project
from learnerapp.gui import dialogs
from learnerapp.gui.jobs import Errand
from learnerapp.gui.widgets import Choice, Label, field
from learnerapp.gui.wording import shown
from learnerapp.messages import tr

_KINDS = {"sentences": tr("Sentences: spoken, both or written"), "transcripts": tr("Transcripts: 14 settings")}


def _typed(prompt: str, text: str | None) -> Any:
    made = field(prompt)
    made.setText(text or "")
    return made


def _number(value: int, low: int, high: int, suffix: str = "%") -> QSpinBox:
    return QSpinBox(suffix=suffix, minimum=low, maximum=high, value=value)


def new_project(parent: QWidget, kind: str, name: str) -> tuple[str, list[str], str] | None:
    """Its kind, its own labels if any, and the annotator."""
    kinds, labels = Choice(tr("Items"), _KINDS), field(tr("Optional, with commas between them"))
    kinds.choose(kind)
    who = _typed(tr("Your name"), name or getpass.getuser())
    purpose = tr("A project is one file. Every action is saved in it at once.")
    if not dialogs.ask(
        parent, tr("New project"), purpose, {tr("Items"): kinds, tr("Your own labels"): labels, tr("Your name"): who}
    ):
        return None
    return kinds.value, labels.text().replace("，", ",").split(","), who.text()


def one_line(parent: QWidget, title: str, purpose: str, text: str) -> str | None:
    typed = _typed(title, text)
    return str(typed.text()) if dialogs.ask(parent, title, purpose, {"": typed}) else None


def correction(parent: QWidget, item: Item, *, is_transcript: bool) -> tuple[str, str, str | None] | None:
    text, zh, speaker = (
        QPlainTextEdit(item.text, tabChangesFocus=True),
        _typed(tr("Chinese"), item.zh),
        _typed(tr("Speaker"), item.speaker),
    )
    fields: dict[str, QWidget] = {tr("Text"): text} | (
        {} if is_transcript else {tr("Chinese"): zh, tr("Speaker"): speaker}
    )
    purpose = (
        tr("One turn on each line: the speaker, a tab, and the words.")
        if is_transcript
        else tr("Mend what was misread.")
    )
    text.setTabChangesFocus(not is_transcript)
    if not dialogs.ask(parent, tr("Correct the text"), purpose, fields):
        return None
    return text.toPlainText(), zh.text(), speaker.text().strip() or None


def colleague(parent: QWidget) -> tuple[str, dict[str, Any]] | None:
    name, share, overlap = field(tr("Colleague's name")), _number(100, 1, 100), _number(100, 0, 100)
    blind = QCheckBox(shown(tr("Blind: without the model's labels or anyone else's")))
    purpose = tr(
        "Give the whole project, or a share of what is left. You both label the overlap, which measures your agreement."
    )
    fields: dict[str, QWidget] = {tr("Colleague's name"): name, tr("Share"): share, tr("Overlap"): overlap, "": blind}
    if not dialogs.ask(parent, tr("Copy for a colleague"), purpose, fields):
        return None
    return name.text(), {"share": share.value() / 100, "overlap": overlap.value() / 100, "blind": blind.isChecked()}


def audit_plan(parent: QWidget, project: Project) -> tuple[float, int] | None:
    threshold, size, outlook = _number(90, 50, 99), _number(100, 10, 5000, ""), Label(role="faint")
    errand = Errand(outlook)

    def show(count: int) -> None:
        claim = audit.claim(size.value(), size.value())
        outlook.say(
            tr(
                "{count:,} unchecked labels are that sure. A flawless sample would show: {claim}.",
                count=count,
                claim=claim,
            )
        )

    def update() -> None:
        least = threshold.value() / 100
        errand.run(lambda: audit.count_above(project, least), show)

    for number in (threshold, size):
        number.valueChanged.connect(lambda: update())
    update()
    purpose = tr(
        "You check a random sample of the model's surest labels. "
        "The rest can then be accepted, with a bound on how many are right."
    )
    chosen = dialogs.ask(
        parent, tr("Audit"), purpose, {tr("At least this sure"): threshold, tr("Size of the sample"): size, "": outlook}
    )
    errand.stop()
    return (threshold.value() / 100, size.value()) if chosen else None


def export_scope(parent: QWidget, listed: int, size: int) -> tuple[bool, str | None] | None:
    """Whether to export only what is listed, and for which tool."""
    scope = Choice(
        tr("Items"),
        {True: tr("The {count:,} items that are listed", count=listed), False: tr("All {count:,} items", count=size)},
    )
    style = Choice(tr("Form"), {None: tr("A table or a report"), "doccano": "doccano", "label-studio": "Label Studio"})
    purpose = tr("Each item goes out with its final label, and where that label came from.")
    return (
        (scope.value, style.value)
        if dialogs.ask(parent, tr("Export"), purpose, {tr("Items"): scope, tr("Form"): style})
        else None
    )
